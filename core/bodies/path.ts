// Tells when a body has left the path for which its pairs were checked.
import { angleOf, motion } from "../math/motion";
import { abs, sub } from "../math/wide";
import { Body } from "../records/body";
import { world } from "../records/world";
import { STRAY } from "../tuning";

/** Beyond this turn in a step, in radians, contact points that were fixed at its start mislead. */
const FAST_TURN: f64 = 0.3;

/** A fast spinner is never expected to spin, so that it is swept in every substep. @inline */
export function expectStride(body: Body, stride: v128): void {
  const spinsFast = Math.abs(angleOf(stride)) * world.substeps > FAST_TURN;
  body.path.expectedStride = spinsFast ? f32x4.replace_lane(stride, 2, 0) : stride;
}

/** @inline */
export function hasStrayed(body: Body, stride: v128): bool {
  return v128.any_true(f32x4.gt(abs(sub(stride, body.path.expectedStride)), body.path.strayLimit));
}

export function setStrayLimit(body: Body): void {
  const limit = (STRAY * body.size) / world.substeps;
  body.path.strayLimit = motion(limit, limit, limit / body.reach);
}
