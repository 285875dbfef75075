// A limit, a spring and a motor along one free direction of a joint. Hinges run four at a time;
// other joints use the first lane.
import { lesser } from "../math/scalar";
import { add, clamp, div, max, min, mul, neg, splat, sub, zero } from "../math/wide";
import { Joint } from "../records/joint";
import { Drive } from "../records/joint-blocks";
import { Lane } from "../records/lanes";
import { EXPLICIT_BELOW, HUGE, IMPLICIT_ABOVE, JOINT_PUSH, SOFTNESS } from "../tuning";
import { STIFFEST_SPRING } from "../tuning";

export function setLimits(drive: Lane, lower: f64, upper: f64): void {
  drive.write(offsetof<Drive>("lower"), Math.max(lower, -HUGE));
  drive.write(offsetof<Drive>("upper"), Math.min(upper, HUGE));
}

export function setMotor(drive: Lane, joint: Joint, time: f64): void {
  drive.write(offsetof<Drive>("motorSpeed"), joint.motorSpeed);
  drive.write(offsetof<Drive>("motorLimit"), lesser(joint.motorLimit * time, HUGE));
}

/** `mass` is what the spring moves, which turns a frequency into a stiffness. */
export function setSpring(drive: Lane, joint: Joint, rest: f64, mass: f64, time: f64): void {
  const rate = 2 * Math.PI * joint.frequency;
  const stiffness = joint.stiffness + mass * rate * rate;
  const damping = joint.damping + 2 * joint.dampingRatio * Math.sqrt(stiffness * mass);
  drive.write(offsetof<Drive>("springRest"), rest);
  drive.write(offsetof<Drive>("springPull"), stiffness * time);
  drive.write(offsetof<Drive>("springDrag"), damping * time);
  drive.write(offsetof<Drive>("springLimit"), lesser(joint.springLimit * time, HUGE));
}

/**
 * The change of impulse along the direction, whose speed changes by `response` for each unit.
 * `bend` is the speed that the direction's own turning will add during the move.
 */
export function driveImpulse(
  drive: Drive,
  startSpeed: v128,
  bend: v128,
  response: v128,
  mass: v128,
  rate: f32,
  push: f32,
  relaxing: bool,
): v128 {
  const before = drive.impulse;
  let speed = startSpeed;
  if (!relaxing)
    speed = add(speed, mul(response, springChange(drive, speed, response, mass, rate)));
  // The speeds that reach neither limit in this substep.
  const toLower = sub(drive.lower, drive.position);
  const toUpper = sub(drive.upper, drive.position);
  const closeRate = splat(rate);
  const pushRate = splat(relaxing ? 0 : push);
  const slowest = min(mul(toLower, closeRate), mul(toLower, pushRate));
  const fastest = max(mul(toUpper, closeRate), mul(toUpper, pushRate));
  // A motor stops at a limit of its own accord. Pressing on it, a strong one would go through.
  const target = clamp(drive.motorSpeed, slowest, fastest);
  speed = add(speed, mul(response, motorChange(drive, sub(target, speed), mass)));

  const beyond = v128.or(f32x4.gt(toLower, zero()), f32x4.lt(toUpper, zero()));
  const kept = sub(splat(1), v128.and(splat(relaxing ? 0 : SOFTNESS), beyond));
  const unaided = sub(add(speed, bend), mul(response, mul(kept, drive.limitImpulse)));
  drive.limitImpulse = mul(mass, sub(clamp(unaided, slowest, fastest), unaided));
  return sub(drive.impulse, before);
}

/** What resists a spring's speed: its damper, and the share of its pull that is taken implicitly. */
export function springDragOf(drive: Drive, stiffness: v128, response: v128, rate: f32): v128 {
  const pullPerSpeed = mul(stiffness, splat(1 / rate));
  const excess = sub(mul(pullPerSpeed, response), splat(EXPLICIT_BELOW));
  const ramp = mul(excess, splat(1 / (IMPLICIT_ABOVE - EXPLICIT_BELOW)));
  const implicitness = clamp(ramp, zero(), splat(1 / JOINT_PUSH));
  return add(drive.springDrag, mul(implicitness, pullPerSpeed));
}

function springChange(drive: Drive, speed: v128, response: v128, mass: v128, rate: f32): v128 {
  const before = drive.springImpulse;
  const stiffness = min(drive.springPull, mul(mass, splat(STIFFEST_SPRING * rate)));
  const pull = mul(stiffness, sub(drive.springRest, drive.position));
  const unaided = sub(speed, mul(response, before));
  const drag = springDragOf(drive, stiffness, response, rate);
  const wanted = div(sub(pull, mul(drag, unaided)), add(splat(1), mul(drag, response)));
  drive.springImpulse = clamp(wanted, neg(drive.springLimit), drive.springLimit);
  return sub(drive.springImpulse, before);
}

function motorChange(drive: Drive, lacking: v128, mass: v128): v128 {
  const before = drive.motorImpulse;
  const wanted = add(before, mul(mass, lacking));
  drive.motorImpulse = clamp(wanted, neg(drive.motorLimit), drive.motorLimit);
  return sub(drive.motorImpulse, before);
}
