import { type Point, distance, turn } from "../point.ts";

export interface Measures {
  area: number;
  centroid: Point;
  /** The second moment of area about the centroid. */
  moment: number;
}

/** The parallel axis theorem. */
export function combine(parts: readonly Measures[]): Measures {
  const sum = (term: (part: Measures) => number): number =>
    parts.reduce((total, part) => total + term(part), 0);
  const area = sum((part) => part.area);
  const centroid = {
    x: sum((part) => part.area * part.centroid.x) / area,
    y: sum((part) => part.area * part.centroid.y) / area,
  };
  const moment = sum(
    (part) => part.moment + part.area * squared(distance(part.centroid, centroid)),
  );
  return { area, centroid, moment };
}

function squared(value: number): number {
  return value * value;
}

export function triangleMeasures(a: Point, b: Point, c: Point): Measures {
  const area = turn(a, b, c) / 2;
  const sides = squared(distance(a, b)) + squared(distance(b, c)) + squared(distance(c, a));
  const centroid = { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3 };
  return { area, centroid, moment: (area * sides) / 36 };
}
