// A motion is one vector (x, y, angle, 0): a velocity, a displacement, an impulse or a Jacobian.
import { mul } from "./wide";

/** @inline */
export function motion(x: f64, y: f64, angle: f64): v128 {
  return f32x4(x as f32, y as f32, angle as f32, 0);
}

/** @inline */
export function xOf(value: v128): f64 {
  return f32x4.extract_lane(value, 0) as f64;
}

/** @inline */
export function yOf(value: v128): f64 {
  return f32x4.extract_lane(value, 1) as f64;
}

/** @inline */
export function angleOf(value: v128): f64 {
  return f32x4.extract_lane(value, 2) as f64;
}

/** The sum of the three products, such as a Jacobian times a velocity. @inline */
export function project(a: v128, b: v128): f64 {
  const products = mul(a, b);
  return xOf(products) + yOf(products) + angleOf(products);
}

/** The linear part along a direction. @inline */
export function along(value: v128, x: f64, y: f64): f64 {
  return xOf(value) * x + yOf(value) * y;
}

/** A push along (x, y) at the end of an arm, with the torque that it gives. @inline */
export function pushAt(x: f64, y: f64, armX: f64, armY: f64): v128 {
  return motion(x, y, armX * y - armY * x);
}

/** Of its linear part. @inline */
export function squaredLength(vector: v128): f64 {
  return along(vector, xOf(vector), yOf(vector));
}
