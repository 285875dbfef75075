// A rotation is the f64 pair (cos, sin).
import { lowBitsOf } from "./scalar";

const QUARTER_TURN_HEAD: f64 = 1.5707963267341256; // the first 33 bits, so multiples are exact
const QUARTER_TURN_TAIL: f64 = 6.077100506506192e-11;

/** The Taylor coefficients of cos x and of sin x / x, in pairs, by powers of x². */
// prettier-ignore
const SERIES = memory.data<f64>([
  1, 1,
  -1.0 / 2, -1.0 / 6,
  1.0 / 24, 1.0 / 120,
  -1.0 / 720, -1.0 / 5040,
  1.0 / 40320, 1.0 / 362880,
  -1.0 / 3628800, -1.0 / 39916800,
  1.0 / 479001600, 1.0 / 6227020800,
  -1.0 / 87178291200, -1.0 / 1307674368000,
], 16);

/** The rotations by 0, 1, 2 and 3 quarter turns. */
const QUADRANTS = memory.data<f64>([1, 0, 0, 1, -1, 0, 0, -1], 16);

/** Two neighbouring terms of both series. @inline */
function twoTerms(first: usize, square: v128): v128 {
  const next = f64x2.mul(v128.load(SERIES + 16 * (first + 1)), square);
  return f64x2.add(v128.load(SERIES + 16 * first), next);
}

/** Good to 1e-15 within an eighth of a turn. Summed as a tree (Estrin), which is quicker. @inline */
function smallRotation(angle: f64): v128 {
  const square = f64x2.splat(angle * angle);
  const fourth = f64x2.mul(square, square);
  const low = f64x2.add(twoTerms(0, square), f64x2.mul(twoTerms(2, square), fourth));
  const high = f64x2.add(twoTerms(4, square), f64x2.mul(twoTerms(6, square), fourth));
  const sum = f64x2.add(low, f64x2.mul(high, f64x2.mul(fourth, fourth)));
  return f64x2.mul(sum, f64x2(1, angle));
}

/** @inline */
function compose(cos: f64, sin: f64, rotation: v128): v128 {
  const turned = f64x2.mul(f64x2(-sin, sin), f64x2.shuffle(rotation, rotation, 1, 0));
  return f64x2.add(f64x2.mul(f64x2.splat(cos), rotation), turned);
}

export function rotationOf(angle: f64): v128 {
  const quarters = nearest(angle * (2 / Math.PI));
  const rest = angle - quarters * QUARTER_TURN_HEAD - quarters * QUARTER_TURN_TAIL;
  const quadrant = QUADRANTS + 16 * (lowBitsOf(quarters) & 3);
  return compose(load<f64>(quadrant), load<f64>(quadrant, 8), smallRotation(rest));
}

/** A rotation turned on by an angle, which is mostly a small one. */
export function turnedBy(cos: f64, sin: f64, angle: f64): v128 {
  return compose(cos, sin, Math.abs(angle) < 0.78 ? smallRotation(angle) : rotationOf(angle));
}

/** @inline */
export function cosOf(rotation: v128): f64 {
  return f64x2.extract_lane(rotation, 0);
}

/** @inline */
export function sinOf(rotation: v128): f64 {
  return f64x2.extract_lane(rotation, 1);
}
