// The arithmetic of hinges, for a run of blocks.
import { Exchange, Impulses } from "../graph/gather";
import { driveImpulse } from "../joints/drive";
import { xOf } from "../math/motion";
import { abs, add, cross, div, dot, min, mul, reciprocal, sub, zero } from "../math/wide";
import { PinBlock, pinBlockSize } from "../records/joint-blocks";
import { SolverConstants } from "./constants";

export function warmStartPins(
  start: usize,
  end: usize,
  driven: bool,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  const size = pinBlockSize(driven);
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const block = changetype<PinBlock>(at);
    const torque = driven ? block.drive.impulse : zero();
    block.owedA = zero();
    block.owedB = zero();
    updateMass(block, constants);
    giveImpulses(block, exchange, block.impulseX, block.impulseY, torque, torque);
    const sound = isSound(block, exchange.impulses, constants);
    if (!i32x4.all_true(sound)) restartOthers(block, exchange.impulses, sound, driven);
  }
}

export function solvePins(
  start: usize,
  end: usize,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  pass(start, end, false, false, exchanges, constants);
}

export function relaxPins(
  start: usize,
  end: usize,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  pass(start, end, false, true, exchanges, constants);
}

/** Solves or relaxes. A drive costs so much more than that choice that one copy serves for both. */
export function passDrivenPins(
  start: usize,
  end: usize,
  relaxing: bool,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  pass(start, end, true, relaxing, exchanges, constants);
}

/** @inline */
function pass(
  start: usize,
  end: usize,
  driven: bool,
  relaxing: bool,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  const size = pinBlockSize(driven);
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const block = changetype<PinBlock>(at);
    const ax = block.armAX;
    const ay = block.armAY;
    const bx = block.armBX;
    const by = block.armBY;
    const owedA = relaxing ? zero() : block.owedA;
    const owedB = relaxing ? zero() : block.owedB;
    let spinA = exchange.velocity.angleA;
    let spinB = exchange.velocity.angleB;
    if (!relaxing) {
      spinA = sub(spinA, mul(block.invInertiaA, owedA));
      spinB = add(spinB, mul(block.invInertiaB, owedB));
    }
    let closeX = sub(cross(by, ay, spinA, spinB), exchange.velocity.x);
    let closeY = sub(cross(ax, bx, spinB, spinA), exchange.velocity.y);
    if (!relaxing) {
      // Aiming at where the anchors will be, on their arcs, keeps a swinging body's energy.
      const bendA = mul(constants.halfTime, min(constants.rateSquared, mul(spinA, spinA)));
      const bendB = mul(constants.halfTime, min(constants.rateSquared, mul(spinB, spinB)));
      closeX = add(
        closeX,
        sub(cross(bx, ax, bendA, bendB), mul(block.errorX, constants.jointPush)),
      );
      closeY = add(
        closeY,
        sub(cross(by, ay, bendA, bendB), mul(block.errorY, constants.jointPush)),
      );
    }
    let x = dot(block.massXX, block.massXY, closeX, closeY);
    let y = dot(block.massXY, block.massYY, closeX, closeY);
    if (!relaxing) {
      x = sub(x, mul(constants.softness, block.impulseX));
      y = sub(y, mul(constants.softness, block.impulseY));
    }

    let turnA = owedA;
    let turnB = owedB;
    if (driven) {
      // A torque comes with the push at the pin that keeps it closed, so it meets the true inertia.
      const slipX = sub(zero(), dot(block.invInertiaA, block.invInertiaB, ay, by));
      const slipY = dot(block.invInertiaA, block.invInertiaB, ax, bx);
      const spin = add(sub(spinB, spinA), dot(slipX, slipY, x, y));
      const response = block.turnResponse;
      const rate = f32x4.extract_lane(constants.rate, 0);
      const inertia = reciprocal(response);
      const torque = driveImpulse(
        block.drive,
        spin,
        zero(),
        response,
        inertia,
        rate,
        xOf(constants.jointPush) as f32,
        relaxing,
      );
      x = sub(x, mul(torque, dot(block.massXX, block.massXY, slipX, slipY)));
      y = sub(y, mul(torque, dot(block.massXY, block.massYY, slipX, slipY)));
      turnA = add(turnA, torque);
      turnB = add(turnB, torque);
    }
    const impulseX = add(block.impulseX, x);
    const impulseY = add(block.impulseY, y);
    block.impulseX = impulseX;
    block.impulseY = impulseY;
    if (relaxing) {
      block.stepImpulseX = add(block.stepImpulseX, impulseX);
      block.stepImpulseY = add(block.stepImpulseY, impulseY);
      if (driven) block.drive.stepImpulse = add(block.drive.stepImpulse, block.drive.impulse);
    }
    giveImpulses(block, exchange, x, y, turnA, turnB);
    const sound = isSound(block, exchange.impulses, constants);
    if (!i32x4.all_true(sound)) restartOthers(block, exchange.impulses, sound, driven);
  }
}

/** @inline */
function isSound(block: PinBlock, impulses: Impulses, constants: SolverConstants): v128 {
  const speed = mul(add(abs(impulses.x), abs(impulses.y)), add(block.invMassA, block.invMassB));
  const spin = dot(abs(impulses.turnA), abs(impulses.turnB), block.invInertiaA, block.invInertiaB);
  return f32x4.lt(add(speed, spin), constants.runaway);
}

/** Clears the impulses of the lanes that are not sound. */
function restartOthers(block: PinBlock, impulses: Impulses, sound: v128, driven: bool): void {
  impulses.x = v128.and(impulses.x, sound);
  impulses.y = v128.and(impulses.y, sound);
  impulses.turnA = v128.and(impulses.turnA, sound);
  impulses.turnB = v128.and(impulses.turnB, sound);
  block.impulseX = v128.and(block.impulseX, sound);
  block.impulseY = v128.and(block.impulseY, sound);
  block.stepImpulseX = v128.and(block.stepImpulseX, sound);
  block.stepImpulseY = v128.and(block.stepImpulseY, sound);
  if (!driven) return;
  const drive = block.drive;
  drive.stepImpulse = v128.and(drive.stepImpulse, sound);
  drive.limitImpulse = v128.and(drive.limitImpulse, sound);
  drive.motorImpulse = v128.and(drive.motorImpulse, sound);
  drive.springImpulse = v128.and(drive.springImpulse, sound);
}

/** Inverts the pin's 2 × 2 response. Its determinant is written so that nothing cancels. @inline */
function updateMass(block: PinBlock, constants: SolverConstants): void {
  const ax = block.armAX;
  const ay = block.armAY;
  const bx = block.armBX;
  const by = block.armBY;
  const turnsA = block.invInertiaA;
  const turnsB = block.invInertiaB;
  const linear = add(block.invMassA, block.invMassB);
  const fromX = dot(mul(turnsA, ax), mul(turnsB, bx), ax, bx);
  const fromY = dot(mul(turnsA, ay), mul(turnsB, by), ay, by);
  const skew = cross(ax, ay, bx, by);
  const bothTurn = mul(mul(turnsA, skew), mul(turnsB, skew));
  const determinant = add(mul(linear, add(linear, add(fromX, fromY))), bothTurn);
  const factor = v128.and(div(constants.one, determinant), f32x4.gt(determinant, zero()));
  block.massXX = mul(factor, add(linear, fromX));
  block.massYY = mul(factor, add(linear, fromY));
  block.massXY = mul(factor, dot(mul(turnsA, ax), mul(turnsB, bx), ay, by));
  const spanX = sub(bx, ax);
  const spanY = sub(by, ay);
  const spanned = mul(mul(turnsA, dot(spanX, spanY, spanX, spanY)), turnsB);
  block.turnResponse = mul(mul(factor, linear), add(mul(linear, add(turnsA, turnsB)), spanned));
}

/** The tangent of half a small angle. Any value gives a true rotation, so a large one is safe. @inline */
function halfTangent(angle: v128, constants: SolverConstants): v128 {
  return mul(angle, add(constants.half, mul(constants.oneOver24, mul(angle, angle))));
}

/** Turns the arms with their bodies, and notes how far that and the move have opened the pins. */
export function followPins(
  start: usize,
  end: usize,
  driven: bool,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  const size = pinBlockSize(driven);
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const block = changetype<PinBlock>(at);
    const moved = exchange.moved;
    const halfA = halfTangent(moved.angleA, constants);
    const halfB = halfTangent(moved.angleB, constants);
    const sinA = div(add(halfA, halfA), add(constants.one, mul(halfA, halfA)));
    const sinB = div(add(halfB, halfB), add(constants.one, mul(halfB, halfB)));
    const ax = block.armAX;
    const ay = block.armAY;
    const bx = block.armBX;
    const by = block.armBY;
    const shiftAX = mul(sinA, sub(sub(zero(), ay), mul(halfA, ax)));
    const shiftAY = mul(sinA, sub(ax, mul(halfA, ay)));
    const shiftBX = mul(sinB, sub(sub(zero(), by), mul(halfB, bx)));
    const shiftBY = mul(sinB, sub(bx, mul(halfB, by)));
    block.armAX = add(ax, shiftAX);
    block.armAY = add(ay, shiftAY);
    block.armBX = add(bx, shiftBX);
    block.armBY = add(by, shiftBY);
    block.errorX = add(block.errorX, add(moved.x, sub(shiftBX, shiftAX)));
    block.errorY = add(block.errorY, add(moved.y, sub(shiftBY, shiftAY)));
    block.owedA = cross(shiftAX, shiftAY, block.impulseX, block.impulseY);
    block.owedB = cross(shiftBX, shiftBY, block.impulseX, block.impulseY);
    if (driven) block.drive.position = add(block.drive.position, sub(moved.angleB, moved.angleA));
  }
  for (let at = start; at < end; at += size) updateMass(changetype<PinBlock>(at), constants);
}

/** @inline */
function giveImpulses(
  block: PinBlock,
  exchange: Exchange,
  x: v128,
  y: v128,
  torqueA: v128,
  torqueB: v128,
): void {
  exchange.impulses.x = x;
  exchange.impulses.y = y;
  exchange.impulses.turnA = add(cross(block.armAX, block.armAY, x, y), torqueA);
  exchange.impulses.turnB = add(cross(block.armBX, block.armBY, x, y), torqueB);
}
