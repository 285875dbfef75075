// Tells when a body has left the path for which its pairs were checked.
import { angleOf, motion, xOf, yOf } from "../math/motion";
import { abs, sub } from "../math/wide";
import { Body } from "../records/body";
import { world } from "../records/world";
import { FAST_TURN, IMPACT_BUDGET, SWEEP_TOLERANCE } from "../tuning";

/** A fast spinner is never expected to spin, so that it is swept in every substep. @inline */
export function expectSweep(body: Body, sweep: v128): void {
  const isFast = Math.abs(angleOf(sweep)) * world.substeps > FAST_TURN;
  body.path.expectedSweep = isFast ? f32x4.replace_lane(sweep, 2, 0) : sweep;
}

/** For plans that end with this substep. No sweep has a fourth lane, so any next one is off this path. @inline */
export function expectBriefly(body: Body, sweep: v128): void {
  body.path.expectedSweep = f32x4.replace_lane(sweep, 3, 1);
}

/** @inline */
export function plansBriefly(body: Body): bool {
  return f32x4.extract_lane(body.path.expectedSweep, 3) != 0;
}

/** @inline */
export function isOffPath(body: Body, sweep: v128): bool {
  return v128.any_true(
    f32x4.gt(abs(sub(sweep, body.path.expectedSweep)), body.path.sweepTolerance),
  );
}

export function setSweepTolerance(body: Body): void {
  const limit = (SWEEP_TOLERANCE * body.size) / world.substeps;
  body.path.sweepTolerance = motion(limit, limit, limit / body.reach);
}

/** Whether its outline turns much in a step that displaces it by `travel`. @inline */
export function spinsFast(body: Body, travel: v128): bool {
  return body.reach > 0 && Math.abs(angleOf(travel)) > FAST_TURN;
}

/** Whether a displacement takes the body further than its own extent. @inline */
export function outrunsItself(body: Body, way: v128): bool {
  return Math.abs(xOf(way)) + Math.abs(yOf(way)) > body.size + body.reach;
}

/** It has had many impacts lately and is still being pushed, so it will hardly keep its course. @inline */
export function isJostled(body: Body): bool {
  return body.path.effort >= IMPACT_BUDGET && !body.path.free;
}
