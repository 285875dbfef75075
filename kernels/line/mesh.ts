/** The columns that the host fills, and the one that it reads, with one number for each spoke. */
export enum Column {
  X,
  Y,
  DirectionX,
  DirectionY,
  Lower,
  Upper,
  /** The squared speed to start from, on the chord after the spoke. */
  Square,
  Offset,
}

/** Spokes across the road, as src/racing/line/mesh.ts lays them. */
export class Mesh {
  readonly count: i32;
  readonly closed: bool;
  /** The gap between spokes on a straight. */
  readonly spacing: f64;
  readonly table: Float64Array;
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  /** The direction of the guide line, to which a spoke is square. */
  readonly dxs: Float64Array;
  readonly dys: Float64Array;

  constructor(count: i32, closed: bool, spacing: f64) {
    const table = new Float64Array((Column.Offset + 1) * count);
    this.count = count;
    this.closed = closed;
    this.spacing = spacing;
    this.table = table;
    this.xs = table.subarray(Column.X * count);
    this.ys = table.subarray(Column.Y * count);
    this.dxs = table.subarray(Column.DirectionX * count);
    this.dys = table.subarray(Column.DirectionY * count);
  }

  at(column: Column, spoke: i32): f64 {
    return this.table[column * this.count + spoke];
  }
}
