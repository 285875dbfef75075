// The pitch, with boards around it so that play never stops. The centre spot is the origin.
import type { Body, Point, World } from "prall";

/** Side 0 defends the left goal, and side 1 the right one. */
export type Side = 0 | 1;

export const SIDES: readonly Side[] = [0, 1];
/** In metres, from the centre spot. The corners are cut, so that the ball cannot stick in them. */
export const PITCH = { halfLength: 10, halfWidth: 5.8, corner: 1.6 };
export const GOAL = { halfWidth: 2.2, depth: 1.3 };
export const BALL_RADIUS = 0.28;
const POST_RADIUS = 0.12;
const BOARD_RADIUS = 0.3;

export function rivalOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** The sign of x in the direction that a side attacks. */
export function forwardOf(side: Side): number {
  return side === 0 ? 1 : -1;
}

export function clamp(value: number, limit: number): number {
  return Math.min(Math.max(value, -limit), limit);
}

/** The boards from the left post to the right one, along the top (−1) or the bottom (1). */
export function boardLine(edge: number, margin = 0): Point[] {
  const x = PITCH.halfLength + margin;
  const y = PITCH.halfWidth + margin;
  const right = [
    { x: x - PITCH.corner, y: edge * y },
    { x, y: edge * (y - PITCH.corner) },
    { x, y: edge * (GOAL.halfWidth + margin) },
  ];
  const left = right.map((point) => ({ x: -point.x, y: point.y })).reverse();
  return [...left, ...right];
}

/** The net from post to post, at the left (−1) or the right end (1). */
export function netLine(end: number, margin = 0): Point[] {
  const front = end * (PITCH.halfLength + margin);
  const back = front + end * GOAL.depth;
  const y = GOAL.halfWidth + margin;
  return [
    { x: front, y: -y },
    { x: back, y: -y },
    { x: back, y },
    { x: front, y },
  ];
}

function fence(world: World, points: Point[], tag: string, restitution: number): void {
  const surface = { tag, restitution, restitutionMix: "least", friction: 0 } as const;
  for (const [index, to] of points.slice(1).entries()) {
    world.capsule({ ...surface, type: "static", from: points[index], to, radius: BOARD_RADIUS });
  }
}

export function buildPitch(world: World): void {
  for (const sign of [-1, 1]) {
    fence(world, boardLine(sign, BOARD_RADIUS), "board", 0.75);
    fence(world, netLine(sign, BOARD_RADIUS), "net", 0.05);
    for (const y of [-GOAL.halfWidth, GOAL.halfWidth]) {
      const place = { x: sign * PITCH.halfLength, y };
      world.circle({ ...place, type: "static", tag: "post", radius: POST_RADIUS });
    }
  }
}

export function createBall(world: World): Body {
  return world.circle({
    tag: "ball",
    radius: BALL_RADIUS,
    mass: 0.45,
    restitution: 0.75,
    friction: 0.1,
    drag: 0.7, // Seen from above, the grass is a drag and not a floor.
    angularDrag: 1,
  });
}
