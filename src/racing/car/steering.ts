import { math } from "../../physics/index.ts";
import { type Motion, within } from "./motion.ts";
import { type CarSpec, gripAtSpeed } from "./spec.ts";
import { FRONT_PEAK_SLIP, REAR_PEAK_SLIP } from "./tyres.ts";

/** The rear slip angle past which the car is in a slide. */
const SLIDE = 1.5 * REAR_PEAK_SLIP;
/** At 1 the wheels only trail into a slide, as their caster makes them. More than 1 ends it. */
const ASSISTED_COUNTERSTEER = 2;

/** The angle that full steering gives. At speed it is little more than the tyres can use. */
export function lockAt(spec: CarSpec, speed: number): number {
  const tightest = math.atan2(spec.wheelbase * gripAtSpeed(spec, speed), speed * speed);
  return Math.min(spec.maxSteer, tightest + 0.75 * FRONT_PEAK_SLIP);
}

/** From the car's heading to the way that its rear axle goes. It fades out at a walking pace. */
export function rearSlip(spec: CarSpec, { forward, sideways, spin }: Motion): number {
  if (forward <= 0) return 0;
  return math.atan2(sideways - (spin * spec.wheelbase) / 2, Math.max(forward, spec.wheelbase));
}

/** The angle that the front wheels take by themselves. */
export function countersteer(spec: CarSpec, slip: number): number {
  return (slip - within(slip, SLIDE)) * (spec.assists ? ASSISTED_COUNTERSTEER : 1);
}

/** The angle of a front wheel, `side` from the middle, whose axle points at the centre of the turn. */
export function ackermann(spec: CarSpec, steerAngle: number, side: number): number {
  const slope = math.tan(steerAngle);
  return math.atan2(spec.wheelbase * slope, spec.wheelbase - side * slope);
}
