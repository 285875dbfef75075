/** Entries lie at most this far from the diagonal. The inner loops are written out for it. */
const REACH = 6;
const WIDTH = REACH + 1;
/** A coupling below this share of its pivot is far too weak to change a step. */
const NEGLIGIBLE: f64 = 1e-12;
/** A pivot that rounding has eaten is held at this share of its diagonal entry. */
const LEAST_PIVOT: f64 = 1e-13;

/**
 * A positive definite matrix whose entries lie near the diagonal, also round the corners, as those
 * of a closed line do. Cholesky's method solves it in linear time. The corners tie the first rows to
 * the last `REACH`, the border. That tie spreads down the rows as a spike, which soon dies away.
 */
export class BandMatrix {
  private readonly size: i32;
  /** For each row, the diagonal entry and those after it. Spare rows at the end stand for the first ones. */
  private readonly entries: Float64Array;
  private readonly diagonal: Float64Array;
  /** For each row, its entries in the border's columns. */
  private readonly spikes: Float64Array;
  private readonly work: Float64Array;

  /** It has at least twice `REACH` rows. */
  constructor(size: i32) {
    this.size = size;
    this.entries = new Float64Array((size + REACH) * WIDTH);
    this.diagonal = new Float64Array(size);
    this.spikes = new Float64Array(size * REACH);
    this.work = new Float64Array(size + REACH);
  }

  clear(): void {
    this.entries.fill(0);
  }

  addDiagonal(row: i32, value: f64): void {
    this.entries[row * WIDTH] += value;
  }

  /** Adds weight · v · vᵀ, where v is `vector` in the rows `first`, `first + stride`, and so on. */
  addSquare(first: i32, stride: i32, vector: Float64Array, weight: f64): void {
    const entries = this.entries;
    const count = vector.length;
    for (let a = 0; a < count; a++) {
      const scaled = weight * vector[a];
      let at = (first + a * stride) * WIDTH;
      for (let b = a; b < count; b++, at += stride) entries[at] += scaled * vector[b];
    }
  }

  /** `addSquare` for five rows in a row, which is most of a solve's work. */
  addSquareOfFive(first: i32, vector: Float64Array, weight: f64): void {
    const entries = this.entries;
    const at = first * WIDTH;
    const a = vector[0];
    const b = vector[1];
    const c = vector[2];
    const d = vector[3];
    const e = vector[4];
    entries[at] += weight * a * a;
    entries[at + 1] += weight * a * b;
    entries[at + 2] += weight * a * c;
    entries[at + 3] += weight * a * d;
    entries[at + 4] += weight * a * e;
    entries[at + WIDTH] += weight * b * b;
    entries[at + WIDTH + 1] += weight * b * c;
    entries[at + WIDTH + 2] += weight * b * d;
    entries[at + WIDTH + 3] += weight * b * e;
    entries[at + 2 * WIDTH] += weight * c * c;
    entries[at + 2 * WIDTH + 1] += weight * c * d;
    entries[at + 2 * WIDTH + 2] += weight * c * e;
    entries[at + 3 * WIDTH] += weight * d * d;
    entries[at + 3 * WIDTH + 1] += weight * d * e;
    entries[at + 4 * WIDTH] += weight * e * e;
  }

  /** Replaces `vector` with the x for which matrix · x = vector, and returns x · vector. It spends the matrix. */
  solve(vector: Float64Array): f64 {
    const size = this.size;
    const work = this.work;
    const border = size - REACH;
    this.takeCorners();
    work.set(vector);
    let spikeEnd = REACH;
    for (let row = 0; row < size; row++) {
      this.eliminate(row);
      if (row < spikeEnd && this.eliminateSpike(row))
        spikeEnd = row + WIDTH < border ? row + WIDTH : border;
    }
    for (let row = size - 1; row >= 0; row--) this.substitute(row, row < spikeEnd);
    this.spikes.fill(0, 0, spikeEnd * REACH);
    let product: f64 = 0;
    for (let i = 0; i < size; i++) {
      product += vector[i] * work[i];
      vector[i] = work[i];
    }
    return product;
  }

  /** Moves what lies past the last row or column to where it belongs. */
  private takeCorners(): void {
    const size = this.size;
    const entries = this.entries;
    const spikes = this.spikes;
    const diagonal = this.diagonal;
    for (let i = 0; i < REACH * WIDTH; i++) entries[i] += entries[size * WIDTH + i];
    for (let column = 0; column < REACH; column++) {
      const start = (size - REACH + column) * WIDTH;
      for (let row = 0; row <= column; row++) {
        const at = start + REACH - column + row;
        spikes[row * REACH + column] = entries[at];
        entries[at] = 0;
      }
    }
    for (let row = 0; row < size; row++) diagonal[row] = entries[row * WIDTH];
  }

  /** Leaves one over the pivot in its place. */
  private eliminate(row: i32): void {
    const entries = this.entries;
    const work = this.work;
    const at = row * WIDTH;
    const least = LEAST_PIVOT * this.diagonal[row];
    const inverse = 1 / (entries[at] > least ? entries[at] : least);
    entries[at] = inverse;
    const known = work[row] * inverse;
    const a = entries[at + 1];
    const b = entries[at + 2];
    const c = entries[at + 3];
    const d = entries[at + 4];
    const e = entries[at + 5];
    const f = entries[at + 6];
    entries[at + WIDTH] -= inverse * a * a;
    entries[at + WIDTH + 1] -= inverse * a * b;
    entries[at + WIDTH + 2] -= inverse * a * c;
    entries[at + WIDTH + 3] -= inverse * a * d;
    entries[at + WIDTH + 4] -= inverse * a * e;
    entries[at + WIDTH + 5] -= inverse * a * f;
    entries[at + 2 * WIDTH] -= inverse * b * b;
    entries[at + 2 * WIDTH + 1] -= inverse * b * c;
    entries[at + 2 * WIDTH + 2] -= inverse * b * d;
    entries[at + 2 * WIDTH + 3] -= inverse * b * e;
    entries[at + 2 * WIDTH + 4] -= inverse * b * f;
    entries[at + 3 * WIDTH] -= inverse * c * c;
    entries[at + 3 * WIDTH + 1] -= inverse * c * d;
    entries[at + 3 * WIDTH + 2] -= inverse * c * e;
    entries[at + 3 * WIDTH + 3] -= inverse * c * f;
    entries[at + 4 * WIDTH] -= inverse * d * d;
    entries[at + 4 * WIDTH + 1] -= inverse * d * e;
    entries[at + 4 * WIDTH + 2] -= inverse * d * f;
    entries[at + 5 * WIDTH] -= inverse * e * e;
    entries[at + 5 * WIDTH + 1] -= inverse * e * f;
    entries[at + 6 * WIDTH] -= inverse * f * f;
    work[row + 1] -= known * a;
    work[row + 2] -= known * b;
    work[row + 3] -= known * c;
    work[row + 4] -= known * d;
    work[row + 5] -= known * e;
    work[row + 6] -= known * f;
  }

  /** Tells whether the row has a spike worth passing on. */
  private eliminateSpike(row: i32): bool {
    const entries = this.entries;
    const spikes = this.spikes;
    const work = this.work;
    const border = this.size - REACH;
    let isAlive = false;
    for (let column = 0; column < REACH; column++) {
      const factor = spikes[row * REACH + column] * entries[row * WIDTH];
      if (Math.abs(factor) < NEGLIGIBLE) continue;
      isAlive = true;
      work[border + column] -= factor * work[row];
      const corner = (border + column) * WIDTH - column;
      for (let k = column; k < REACH; k++) entries[corner + k] -= factor * spikes[row * REACH + k];
      if (row + REACH < border) this.passDown(row, column, factor);
      else this.passIntoBorder(row, column, factor);
    }
    return isAlive;
  }

  private passDown(row: i32, column: i32, factor: f64): void {
    const entries = this.entries;
    const spikes = this.spikes;
    const from = row * WIDTH;
    const to = row * REACH + column;
    spikes[to + REACH] -= factor * entries[from + 1];
    spikes[to + 2 * REACH] -= factor * entries[from + 2];
    spikes[to + 3 * REACH] -= factor * entries[from + 3];
    spikes[to + 4 * REACH] -= factor * entries[from + 4];
    spikes[to + 5 * REACH] -= factor * entries[from + 5];
    spikes[to + 6 * REACH] -= factor * entries[from + 6];
  }

  private passIntoBorder(row: i32, column: i32, factor: f64): void {
    const entries = this.entries;
    const spikes = this.spikes;
    const border = this.size - REACH;
    for (let k = 1; k <= REACH; k++) {
      const change = factor * entries[row * WIDTH + k];
      const other = row + k - border;
      const at =
        other < column
          ? (border + other) * WIDTH + column - other
          : (border + column) * WIDTH + other - column;
      if (other < 0) spikes[(row + k) * REACH + column] -= change;
      else entries[at] -= other == column ? 2 * change : change;
    }
  }

  private substitute(row: i32, hasSpike: bool): void {
    const entries = this.entries;
    const spikes = this.spikes;
    const work = this.work;
    const border = this.size - REACH;
    const at = row * WIDTH;
    let sum = work[row];
    if (hasSpike) for (let k = 0; k < REACH; k++) sum -= spikes[row * REACH + k] * work[border + k];
    // The nearest row comes last, since it was the last to be known.
    sum -= entries[at + 6] * work[row + 6] + entries[at + 5] * work[row + 5];
    sum -= entries[at + 4] * work[row + 4] + entries[at + 3] * work[row + 3];
    sum -= entries[at + 2] * work[row + 2] + entries[at + 1] * work[row + 1];
    work[row] = sum * entries[at];
  }
}
