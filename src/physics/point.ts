/** A point or a vector. */
export interface Point {
  /** The first coordinate. */
  x: number;
  /** The second coordinate. */
  y: number;
}

/** An upright rectangle. Like a box, it is placed by its middle. */
export interface Area {
  /** The x of its middle. */
  x: number;
  /** The y of its middle. */
  y: number;
  /** Its full size along x. */
  width: number;
  /** Its full size along y. */
  height: number;
}

/** `Math.hypot` differs between browsers. A square root does not. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

/** Twice the area of the triangle, above zero if a → b → c turns from +x towards +y. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}
