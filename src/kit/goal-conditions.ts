// What meets a goal now.
import type { Fluid } from "../fluid/index.ts";
import { lengthOf } from "../physics/helpers.ts";
import {
  type Body,
  type Geometry,
  type HitEvent,
  type Point,
  type World,
  math,
} from "../physics/index.ts";
import type { AboveGoalOptions, HitGoalOptions, ReachGoalOptions } from "./goal-options.ts";

/** The points of a shape, in its body's frame, among which its furthest in any direction is. */
function cornersOf(geometry: Geometry): readonly Point[] {
  if ("points" in geometry) return geometry.points;
  if ("from" in geometry) return [geometry.from, geometry.to];
  if (geometry.kind === "circle") return [geometry];
  const { x, y, width, height, angle } = geometry;
  const [cos, sin] = [math.cos(angle), math.sin(angle)];
  return [-width / 2, width / 2].flatMap((along) =>
    [-height / 2, height / 2].map((across) => ({
      x: x + cos * along - sin * across,
      y: y + sin * along + cos * across,
    })),
  );
}

function isAbove(body: Body, line: number): boolean {
  const up = body.engine.gravity.y < 0 ? 1 : -1;
  return body.sharedShapes.some(({ geometry, sensor }) => {
    const radius = "radius" in geometry ? geometry.radius : 0;
    const passes = (corner: Point): boolean => up * (body.toWorld(corner).y - line) + radius >= 0;
    return !sensor && cornersOf(geometry).some(passes);
  });
}

export function isInPlace(body: Body, goal: ReachGoalOptions | AboveGoalOptions): boolean {
  if (goal.maxSpeed !== undefined && lengthOf(body.vx, body.vy) > goal.maxSpeed) return false;
  if (goal.kind === "above") return isAbove(body, goal.y);
  const { x, y, width, height } = goal.area;
  const { center } = body;
  return Math.abs(center.x - x) <= width / 2 && Math.abs(center.y - y) <= height / 2;
}

/** The liquids with this tag, or all. They are known by their kind, so that goals load none of prall/fluid. */
export function liquidsOf(world: World, tag?: string): Fluid[] {
  const liquids = world.actors.filter(({ kind }) => kind === "prall/fluid") as Fluid[];
  return tag === undefined ? liquids : liquids.filter((liquid) => liquid.tag === tag);
}

/** The targets that this hit counts for: none, one or both of its bodies. */
export function targetsOf({ body, other, speed }: HitEvent, goal: HitGoalOptions): Body[] {
  if (goal.minSpeed !== undefined && speed < goal.minSpeed) return [];
  const counts = (target: Body, by: Body): Body[] =>
    target.tag === goal.tag && (goal.by === undefined || by.tag === goal.by) ? [target] : [];
  return [...counts(body, other), ...counts(other, body)];
}
