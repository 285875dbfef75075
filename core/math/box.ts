// A box is one vector (minX, minY, −maxX, −maxY), so that a union is a single `min`.
import { SINGLE_ROUNDING } from "../tuning";
import { abs, add, lowHalves, min, mul, neg, splat, sub, swapHalves, zero } from "./wide";

/** @inline */
export function emptyBox(): v128 {
  return splat(Infinity);
}

/** @inline */
export function boxOf(minX: f64, minY: f64, maxX: f64, maxY: f64): v128 {
  const box = f32x4(minX as f32, minY as f32, -maxX as f32, -maxY as f32);
  return sub(box, mul(abs(box), splat(SINGLE_ROUNDING)));
}

/** @inline */
export function boxAround(x: f64, y: f64, radius: f64): v128 {
  return boxOf(x - radius, y - radius, x + radius, y + radius);
}

/** @inline */
export function inflate(box: v128, margin: f64): v128 {
  return sub(box, splat(margin as f32));
}

/** The box that holds `box` all the way along a displacement. @inline */
export function sweptBox(box: v128, displacement: v128): v128 {
  return add(box, min(zero(), lowHalves(displacement, neg(displacement))));
}

/** @inline */
export function contains(outer: v128, inner: v128): bool {
  return i32x4.all_true(f32x4.le(outer, inner));
}

/** @inline */
export function overlaps(a: v128, b: v128): bool {
  return i32x4.all_true(f32x4.le(a, neg(swapHalves(b))));
}

/** Width plus height. @inline */
export function halfPerimeter(box: v128): f32 {
  const sides = add(box, swapHalves(box));
  return -(f32x4.extract_lane(sides, 0) + f32x4.extract_lane(sides, 1));
}
