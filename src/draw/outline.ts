import type { Geometry, Point, Shape } from "../physics/index.ts";
import { polygonOf } from "../physics/shapes/figure.ts";

/** A shape as drawing sees it, in its body's frame. */
export interface Outline {
  form: "circle" | "capsule" | "polygon" | "line";
  points: readonly Point[];
  radius: number;
  /** The furthest it gets from the body's origin. */
  reach: number;
  /** Half its extent along the axis where that is least. */
  girth: number;
}

const outlines = new WeakMap<Geometry, Outline>();

function boxCorners({ x, y, width, height, angle }: Extract<Geometry, { kind: "box" }>): Point[] {
  const corner = (along: number, across: number): Point => ({
    x: x + (along * width * Math.cos(angle) - across * height * Math.sin(angle)) / 2,
    y: y + (along * width * Math.sin(angle) + across * height * Math.cos(angle)) / 2,
  });
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

function extent(points: readonly Point[], axis: "x" | "y"): number {
  const least = points.reduce((value, point) => Math.min(value, point[axis]), Infinity);
  return points.reduce((value, point) => Math.max(value, point[axis] - least), 0);
}

function measure(form: Outline["form"], points: readonly Point[], radius = 0): Outline {
  const reach = radius + points.reduce((most, { x, y }) => Math.max(most, Math.hypot(x, y)), 0);
  const girth = radius + Math.min(extent(points, "x"), extent(points, "y")) / 2;
  return { form, points, radius, reach, girth };
}

function fromGeometry(geometry: Geometry): Outline {
  switch (geometry.kind) {
    case "circle":
      return measure("circle", [{ x: geometry.x, y: geometry.y }], geometry.radius);
    case "capsule":
      return measure("capsule", [geometry.from, geometry.to], geometry.radius);
    case "box":
      return measure("polygon", geometry.cornerRadius ? polygonOf(geometry) : boxCorners(geometry));
    case "polygon":
      return measure("polygon", geometry.cornerRadius ? polygonOf(geometry) : geometry.points);
    case "segment":
      return measure("line", [geometry.from, geometry.to]);
    case "chain":
      return measure(
        "line",
        geometry.loop ? [...geometry.points, geometry.points[0]] : geometry.points,
      );
  }
}

/** A geometry never changes, so its outline is worked out once. */
export function outlineOf({ geometry }: Shape): Outline {
  let outline = outlines.get(geometry);
  if (!outline) outlines.set(geometry, (outline = fromGeometry(geometry)));
  return outline;
}
