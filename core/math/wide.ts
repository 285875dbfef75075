// Arithmetic on four f32 lanes at once.
import { LEAST_DIVISOR } from "../tuning";

/** @inline */
export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

/** @inline */
export function zero(): v128 {
  return f32x4.splat(0);
}

/** @inline */
export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

/** @inline */
export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

/** @inline */
export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/** @inline */
export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

/** @inline */
export function scale(a: v128, factor: f64): v128 {
  return f32x4.mul(a, f32x4.splat(factor as f32));
}

/** @inline */
export function neg(a: v128): v128 {
  return f32x4.neg(a);
}

/** @inline */
export function abs(a: v128): v128 {
  return f32x4.abs(a);
}

/** Gives `a` where `b` is NaN, as does `max`. @inline */
export function min(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

/** @inline */
export function max(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

/** Never gives NaN. @inline */
export function clamp(value: v128, low: v128, high: v128): v128 {
  return max(low, min(high, value));
}

/** @inline */
export function dot(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return add(mul(ax, bx), mul(ay, by));
}

/** @inline */
export function cross(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return sub(mul(ax, by), mul(ay, bx));
}

/** 1 / value, and zero in empty lanes. @inline */
export function reciprocal(value: v128): v128 {
  return v128.and(div(splat(1), value), f32x4.gt(value, splat(LEAST_DIVISOR)));
}

/** (a0, b0, a1, b1) @inline */
export function zipLow(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 4, 1, 5);
}

/** (a2, b2, a3, b3) @inline */
export function zipHigh(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 6, 3, 7);
}

/** (a0, a1, b0, b1) @inline */
export function lowHalves(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 1, 4, 5);
}

/** (a2, a3, b2, b3) @inline */
export function highHalves(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 3, 6, 7);
}

/** (a2, a3, a0, a1) @inline */
export function swapHalves(a: v128): v128 {
  return f32x4.shuffle(a, a, 2, 3, 0, 1);
}

/** The greatest lane, in every lane. @inline */
export function greatestLane(a: v128): v128 {
  const pairs = max(a, swapHalves(a));
  return max(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2));
}

/** The least lane of each of four vectors. @inline */
export function leastOfEach(a: v128, b: v128, c: v128, d: v128): v128 {
  const first = min(zipLow(a, b), zipHigh(a, b));
  const second = min(zipLow(c, d), zipHigh(c, d));
  return min(lowHalves(first, second), highHalves(first, second));
}
