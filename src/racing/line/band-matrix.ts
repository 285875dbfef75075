/** A factor below this couples nothing. Dropping it saves work and keeps out slow subnormals. */
const NEGLIGIBLE = 1e-30;
/** A pivot that rounding has eaten is held at this share of its diagonal entry. */
const LEAST_PIVOT = 1e-13;

/**
 * A positive definite matrix whose entries lie near the diagonal, also round the corners, as those
 * of a closed line do. It is solved in linear time: taking the rows from both ends in turn
 * (0, n − 1, 1, n − 2, …) makes it a plain band of twice the width, which Cholesky's method keeps.
 */
export class BandMatrix {
  private readonly size: number;
  private readonly reach: number;
  /** For each row, the diagonal entry and the `reach` entries after it. */
  private readonly entries: Float64Array;
  private readonly place: Int32Array;
  private readonly factors: Float64Array;
  private readonly work: Float64Array;

  constructor(size: number, reach: number) {
    this.size = size;
    this.reach = reach;
    this.entries = new Float64Array(size * (reach + 1));
    this.place = new Int32Array(size).map((_, i) => Math.min(2 * i, 2 * (size - i) - 1));
    // Rows of padding spare the loops a test for the end.
    this.factors = new Float64Array((size + 2 * reach) * (2 * reach + 1));
    this.work = new Float64Array(size + 2 * reach);
  }

  clear(): void {
    this.entries.fill(0);
  }

  addDiagonal(row: number, value: number): void {
    this.entries[row * (this.reach + 1)] += value;
  }

  /** Adds weight · v · vᵀ, where v is `vector` in the rows `first`, `first + stride`, and so on. */
  addSquare(first: number, stride: number, vector: Float64Array, weight: number): void {
    const { entries, size, reach } = this;
    for (let a = 0, row = first; a < vector.length; a++, row += stride) {
      const scaled = weight * vector[a];
      let at = (row < size ? row : row - size) * (reach + 1);
      for (let b = a; b < vector.length; b++, at += stride) entries[at] += scaled * vector[b];
    }
  }

  /** Replaces `vector` with the x for which matrix · x = vector, and returns x · vector. */
  solve(vector: Float64Array): number {
    const { size, place, factors, work } = this;
    const width = 2 * this.reach + 1;
    this.fold();
    work.fill(0);
    for (let i = 0; i < size; i++) work[place[i]] = vector[i];
    for (let row = 0; row < size; row++) this.eliminate(row);
    for (let row = size - 1; row >= 0; row--) {
      let sum = work[row];
      for (let k = 1; k < width; k++) sum -= factors[row * width + k] * work[row + k];
      work[row] = sum / factors[row * width];
    }
    let product = 0;
    for (let i = 0; i < size; i++) {
      product += vector[i] * work[place[i]];
      vector[i] = work[place[i]];
    }
    return product;
  }

  private fold(): void {
    const { size, reach, entries, place, factors } = this;
    const width = 2 * reach + 1;
    factors.fill(0);
    for (let i = 0; i < size; i++) {
      const a = place[i];
      for (let k = 0; k <= reach; k++) {
        const b = place[i + k < size ? i + k : i + k - size];
        factors[a < b ? a * width + b - a : b * width + a - b] += entries[i * (reach + 1) + k];
      }
    }
  }

  private eliminate(row: number): void {
    const { factors, work, reach } = this;
    const width = 2 * reach + 1;
    const start = row * width;
    const original = row & 1 ? this.size - 1 - (row >> 1) : row >> 1;
    factors[start] = Math.max(factors[start], LEAST_PIVOT * this.entries[original * (reach + 1)]);
    const inverse = 1 / factors[start];
    for (let k = 1; k < width; k++) {
      const factor = factors[start + k] * inverse;
      if (Math.abs(factor) < NEGLIGIBLE) continue;
      const below = start + k * (width - 1);
      for (let j = k; j < width; j++) factors[below + j] -= factor * factors[start + j];
      work[row + k] -= factor * work[row];
    }
  }
}
