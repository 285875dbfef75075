// A goalkeeper, who plays by itself. It is too slow for a hard shot at the far corner.
import { Actor, type Body, type HitEvent, type World, createActor } from "prall";
import { GOAL, PITCH, type Side, clamp, forwardOf } from "./pitch.ts";

export const KEEPER_RADIUS = 0.45;
const OFF_THE_LINE = 0.2; // m: too little to wedge the ball against a post or to hide it behind.
const RANGE = GOAL.halfWidth - 1.1; // m to each side
const FOLLOWED_SHARE = 0.5; // Of the ball's y. Less than 1 narrows the angle.
const RATE = 6; // 1/s
const TOP_SPEED = 1.5; // m/s
const CLEARANCE_SPEED = 7; // m/s

interface Setup {
  side: Side;
  body: Body;
  ball: Body;
}

export class Keeper extends Actor<Setup> {
  static readonly kind = "football/keeper";

  override beforeStep(): void {
    const { body, ball } = this.setup;
    const wanted = clamp(FOLLOWED_SHARE * ball.y, RANGE);
    body.vy = clamp(RATE * (wanted - body.y), TOP_SPEED);
  }

  /** It punches a ball in front of it up the pitch. */
  override hit(event: HitEvent): void {
    const { side, body, ball } = this.setup;
    const pair = [event.body, event.other];
    if (!pair.includes(body) || !pair.includes(ball)) return;
    const forward = forwardOf(side);
    if (forward * (ball.x - body.x) < 0) return;
    ball.vx = forward * Math.max(forward * ball.vx, CLEARANCE_SPEED);
  }
}

export function createKeeper(world: World, side: Side, ball: Body): Keeper {
  const x = -forwardOf(side) * (PITCH.halfLength - OFF_THE_LINE);
  const body = world.circle({ type: "kinematic", tag: "keeper", x, radius: KEEPER_RADIUS });
  return createActor(world, Keeper, { side, body, ball });
}
