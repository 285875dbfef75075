// A world as bare lines in its own units, for the debug views of other renderers.
import { polygonOf } from "../physics/helpers.ts";
import type { Area, Body, Geometry, Point, World } from "../physics/index.ts";

export interface Wire {
  color: number;
  points: readonly Point[];
}

const COLORS = {
  static: 0x4fd1b5,
  moving: 0xffc15e,
  asleep: 0x8fa3c8,
  sensor: 0xff3d81,
  joint: 0xffffff,
};

function pointsOf(geometry: Geometry): readonly Point[] {
  if (geometry.kind === "segment") return [geometry.from, geometry.to];
  if (geometry.kind === "chain" && !geometry.loop) return geometry.points;
  const points = geometry.kind === "chain" ? geometry.points : polygonOf(geometry);
  // A spoke shows a circle's turning.
  return [...points, points[0], ...(geometry.kind === "circle" ? [geometry] : [])];
}

function colorOf({ type, sleeping }: Body): number {
  return type === "static" ? COLORS.static : sleeping ? COLORS.asleep : COLORS.moving;
}

/** Those that reach into `view`, if that is given. */
export function* wiresOf(world: World, view?: Area): Generator<Wire> {
  const isSeen = (points: readonly Point[], axis: "x" | "y", size: number): boolean =>
    !view ||
    (points.some((point) => point[axis] > view[axis] - size / 2) &&
      points.some((point) => point[axis] < view[axis] + size / 2));
  for (const body of world.bodies) {
    const { x, y, rotation } = body.copyPoseTo({ x: 0, y: 0, rotation: 0 });
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    for (const { geometry, sensor } of body.sharedShapes) {
      const points = pointsOf(geometry).map((at) => ({
        x: x + cos * at.x - sin * at.y,
        y: y + sin * at.x + cos * at.y,
      }));
      if (!isSeen(points, "x", view?.width ?? 0) || !isSeen(points, "y", view?.height ?? 0))
        continue;
      yield { color: sensor ? COLORS.sensor : colorOf(body), points };
    }
  }
  for (const { anchorA, anchorB, b } of world.joints)
    yield { color: COLORS.joint, points: [anchorA, anchorB, b.center] };
}
