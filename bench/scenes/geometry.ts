import type { Geometry, Point, Pose } from "./types.ts";

/** Any shape as a convex core (a point, a segment or a polygon) with a radius around it. */
export interface Rounded {
  points: Point[];
  radius: number;
}

export function distance(p: Point, q: Point): number {
  return Math.hypot(p.x - q.x, p.y - q.y);
}

export function toWorld(pose: Pose, { x, y }: Point): Point {
  const cos = Math.cos(pose.angle);
  const sin = Math.sin(pose.angle);
  return { x: pose.x + cos * x - sin * y, y: pose.y + sin * x + cos * y };
}

export function toLocal(pose: Pose, { x, y }: Point): Point {
  return toWorld({ x: 0, y: 0, angle: -pose.angle }, { x: x - pose.x, y: y - pose.y });
}

export function roundedOf(shape: Geometry): Rounded {
  switch (shape.kind) {
    case "circle":
      return { points: [{ x: shape.x, y: shape.y }], radius: shape.radius };
    case "capsule":
      return { points: [shape.from, shape.to], radius: shape.radius };
    case "segment":
      return { points: [shape.from, shape.to], radius: 0 };
    case "polygon":
      return { points: shape.points, radius: 0 };
    case "box": {
      const corner = (signX: number, signY: number): Point => ({
        x: shape.x + (signX * shape.width) / 2,
        y: shape.y + (signY * shape.height) / 2,
      });
      return { points: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], radius: 0 };
    }
  }
}

/** The middle, direction and half length of a capsule or segment. */
export function axisOf({ from, to }: { from: Point; to: Point }): Pose & { half: number } {
  return {
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2,
    angle: Math.atan2(to.y - from.y, to.x - from.x),
    half: distance(from, to) / 2,
  };
}
