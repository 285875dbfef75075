// The solver's passes over hinges, four at a time.
import { add, cross, div, dot, highHalves, lowHalves, min, mul, neg } from "../math/wide";
import { reciprocal, splat, sub, zero } from "../math/wide";
import { MOVED, SIDE_A, SIDE_B, VELOCITY } from "../solver/gather";
import { angles, applyImpulses, firstPair, secondPair } from "../solver/gather";
import { LaneKind, Lanes } from "../solver/lanes";
import { JOINT_LEAK, JOINT_PUSH } from "../tuning";
import { Drive, driveImpulse } from "./drive";
import { PinBlock } from "./hinge";

export function warmStartPins(lanes: Lanes): void {
  const driven = lanes.kind == LaneKind.DrivenPin;
  for (let at = lanes.start, end = lanes.end; at < end; at += lanes.blockSize) {
    const block = changetype<PinBlock>(at);
    const torque = driven ? block.drive.impulse : zero();
    block.owedA = zero();
    block.owedB = zero();
    applyAtPin(block, block.impulseX, block.impulseY, torque, torque);
  }
}

export function solvePins(lanes: Lanes, rate: f32): void {
  pass(lanes, rate, false, false);
}

export function solveDrivenPins(lanes: Lanes, rate: f32): void {
  pass(lanes, rate, true, false);
}

export function relaxPins(lanes: Lanes, rate: f32): void {
  pass(lanes, rate, false, true);
}

export function relaxDrivenPins(lanes: Lanes, rate: f32): void {
  pass(lanes, rate, true, true);
}

/** @inline */
function pass(lanes: Lanes, rate: f32, driven: bool, relaxing: bool): void {
  const size = offsetof<PinBlock>() + (driven ? offsetof<Drive>() : 0);
  const pushRate = splat(rate * JOINT_PUSH);
  const halfTime = splat(0.5 / rate);
  const fastestSquared = splat(rate * rate);
  const leak = splat(JOINT_LEAK);
  for (let at = lanes.start, end = lanes.end; at < end; at += size) {
    const block = changetype<PinBlock>(at);
    if (relaxing) followMove(block, driven);
    const ax = block.armAX;
    const ay = block.armAY;
    const bx = block.armBX;
    const by = block.armBY;
    const turnsA = block.invInertiaA;
    const turnsB = block.invInertiaB;
    const owedA = relaxing ? zero() : block.owedA;
    const owedB = relaxing ? zero() : block.owedB;
    const low = firstPair(block, VELOCITY);
    const high = secondPair(block, VELOCITY);
    let spinA = angles(block, SIDE_A, VELOCITY);
    let spinB = angles(block, SIDE_B, VELOCITY);
    if (!relaxing) {
      spinA = sub(spinA, mul(turnsA, owedA));
      spinB = add(spinB, mul(turnsB, owedB));
    }
    let speedX = sub(lowHalves(low, high), cross(by, ay, spinA, spinB));
    let speedY = add(highHalves(low, high), cross(bx, ax, spinA, spinB));
    if (!relaxing) {
      // Aiming at where the anchors will be, on their arcs, keeps a swinging body's energy.
      const bendA = mul(halfTime, min(fastestSquared, mul(spinA, spinA)));
      const bendB = mul(halfTime, min(fastestSquared, mul(spinB, spinB)));
      speedX = add(speedX, sub(mul(block.errorX, pushRate), cross(bx, ax, bendA, bendB)));
      speedY = add(speedY, sub(mul(block.errorY, pushRate), cross(by, ay, bendA, bendB)));
    }

    // The pin's 2 × 2 response. Its determinant is written so that nothing cancels.
    const linear = add(block.invMassA, block.invMassB);
    const fromX = dot(mul(turnsA, ax), mul(turnsB, bx), ax, bx);
    const fromY = dot(mul(turnsA, ay), mul(turnsB, by), ay, by);
    const mixed = dot(mul(turnsA, ax), mul(turnsB, bx), ay, by);
    const skew = cross(ax, ay, bx, by);
    const bothTurn = mul(mul(turnsA, skew), mul(turnsB, skew));
    const factor = reciprocal(add(mul(linear, add(linear, add(fromX, fromY))), bothTurn));
    const massXX = mul(factor, add(linear, fromX));
    const massYY = mul(factor, add(linear, fromY));
    const massXY = mul(factor, mixed);
    let x = neg(dot(massXX, massXY, speedX, speedY));
    let y = neg(dot(massXY, massYY, speedX, speedY));
    if (!relaxing) {
      x = sub(x, mul(leak, block.impulseX));
      y = sub(y, mul(leak, block.impulseY));
    }

    let torque = zero();
    if (driven) {
      // A torque comes with the push at the pin that keeps it closed, so it meets the true inertia.
      const slipX = neg(dot(turnsA, turnsB, ay, by));
      const slipY = dot(turnsA, turnsB, ax, bx);
      const spin = add(sub(spinB, spinA), dot(slipX, slipY, x, y));
      const spanX = sub(bx, ax);
      const spanY = sub(by, ay);
      const spanned = mul(mul(turnsA, dot(spanX, spanY, spanX, spanY)), turnsB);
      const response = mul(mul(factor, linear), add(mul(linear, add(turnsA, turnsB)), spanned));
      const inertia = reciprocal(response);
      torque = driveImpulse(block.drive, spin, zero(), response, inertia, rate, relaxing);
      x = sub(x, mul(torque, dot(massXX, massXY, slipX, slipY)));
      y = sub(y, mul(torque, dot(massXY, massYY, slipX, slipY)));
    }
    block.impulseX = add(block.impulseX, x);
    block.impulseY = add(block.impulseY, y);
    if (relaxing) {
      block.stepImpulseX = add(block.stepImpulseX, block.impulseX);
      block.stepImpulseY = add(block.stepImpulseY, block.impulseY);
    }
    applyAtPin(block, x, y, add(torque, owedA), add(torque, owedB));
  }
}

/** The tangent of half a small angle. Any value gives a true rotation, so a large one is safe. @inline */
function halfTangent(angle: v128): v128 {
  return mul(angle, add(splat(0.5), mul(splat(1.0 / 24), mul(angle, angle))));
}

/** Turns the arms with their bodies, and notes how far that and the move have opened the pin. @inline */
function followMove(block: PinBlock, driven: bool): void {
  const turnA = angles(block, SIDE_A, MOVED);
  const turnB = angles(block, SIDE_B, MOVED);
  const halfA = halfTangent(turnA);
  const halfB = halfTangent(turnB);
  const sinA = div(add(halfA, halfA), add(splat(1), mul(halfA, halfA)));
  const sinB = div(add(halfB, halfB), add(splat(1), mul(halfB, halfB)));
  const shiftAX = neg(mul(sinA, add(block.armAY, mul(halfA, block.armAX))));
  const shiftAY = mul(sinA, sub(block.armAX, mul(halfA, block.armAY)));
  const shiftBX = neg(mul(sinB, add(block.armBY, mul(halfB, block.armBX))));
  const shiftBY = mul(sinB, sub(block.armBX, mul(halfB, block.armBY)));
  const low = firstPair(block, MOVED);
  const high = secondPair(block, MOVED);
  block.armAX = add(block.armAX, shiftAX);
  block.armAY = add(block.armAY, shiftAY);
  block.armBX = add(block.armBX, shiftBX);
  block.armBY = add(block.armBY, shiftBY);
  block.errorX = add(block.errorX, add(lowHalves(low, high), sub(shiftBX, shiftAX)));
  block.errorY = add(block.errorY, add(highHalves(low, high), sub(shiftBY, shiftAY)));
  block.owedA = cross(shiftAX, shiftAY, block.impulseX, block.impulseY);
  block.owedB = cross(shiftBX, shiftBY, block.impulseX, block.impulseY);
  if (driven) block.drive.position = add(block.drive.position, sub(turnB, turnA));
}

/** @inline */
function applyAtPin(block: PinBlock, x: v128, y: v128, torqueA: v128, torqueB: v128): void {
  const turnA = add(cross(block.armAX, block.armAY, x, y), torqueA);
  applyImpulses(block, x, y, turnA, add(cross(block.armBX, block.armBY, x, y), torqueB));
}
