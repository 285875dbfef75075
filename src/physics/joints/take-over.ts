import { rotate } from "../trigonometry.ts";
import type { Point } from "../point.ts";

interface Frame {
  readonly angle: number;
  toWorld(point: Point): Point;
  toLocal(point: Point): Point;
}

/**
 * The options that change when another body takes the place of one of a joint's. A joint that keeps an
 * angle stays where it is in the world, so that nothing jumps. One that spans a gap has nothing to change.
 */
export function takenOver(
  options: Record<string, unknown>,
  kind: string,
  side: "a" | "b",
  old: Frame,
  body: Frame,
): Record<string, unknown> {
  const { restAngle, ratio, localAxis } = options;
  if (typeof restAngle !== "number") return {};
  const turn = body.angle - old.angle;
  if (kind === "gear")
    return { restAngle: restAngle + (side === "a" ? 1 : (ratio as number)) * turn };
  const anchor = side === "a" ? "localAnchorA" : "localAnchorB";
  return {
    restAngle: restAngle + (side === "a" ? -turn : turn),
    [anchor]: body.toLocal(old.toWorld(options[anchor] as Point)),
    ...(side === "a" &&
      localAxis !== undefined && { localAxis: rotate(localAxis as Point, -turn) }),
  };
}
