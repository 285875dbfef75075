// A rotation is the f64 pair (cos, sin).

const QUARTER_TURN_HEAD: f64 = 1.5707963267341256; // the first 33 bits, so multiples are exact
const QUARTER_TURN_TAIL: f64 = 6.077100506506192e-11;

/** One step of Horner's rule, for both series at once. @inline */
function term(sum: v128, square: v128, cosine: f64, sine: f64): v128 {
  return f64x2.add(f64x2.mul(sum, square), f64x2(cosine, sine));
}

/** Cosine and sine by their Taylor series on an eighth of a turn, good to 1e-15. */
export function rotationOf(angle: f64): v128 {
  const quarters = nearest(angle * (2 / Math.PI));
  const rest = angle - quarters * QUARTER_TURN_HEAD - quarters * QUARTER_TURN_TAIL;
  const square = f64x2.splat(rest * rest);
  let sum = f64x2(-1.0 / 87178291200, -1.0 / 1307674368000);
  sum = term(sum, square, 1.0 / 479001600, 1.0 / 6227020800);
  sum = term(sum, square, -1.0 / 3628800, -1.0 / 39916800);
  sum = term(sum, square, 1.0 / 40320, 1.0 / 362880);
  sum = term(sum, square, -1.0 / 720, -1.0 / 5040);
  sum = term(sum, square, 1.0 / 24, 1.0 / 120);
  sum = term(sum, square, -1.0 / 2, -1.0 / 6);
  sum = term(sum, square, 1, 1);
  const cos = cosOf(sum);
  const sin = sinOf(sum) * rest;
  // The quadrant as an exact rotation, since a branch on it would be mispredicted.
  const quadrant = (quarters as i64 as i32) & 3;
  const sign = 1 - (quadrant & 2);
  const quadrantSin = (sign * (quadrant & 1)) as f64;
  const quadrantCos = (sign as f64) - quadrantSin;
  return f64x2(cos * quadrantCos - sin * quadrantSin, sin * quadrantCos + cos * quadrantSin);
}

/** @inline */
export function cosOf(rotation: v128): f64 {
  return f64x2.extract_lane(rotation, 0);
}

/** @inline */
export function sinOf(rotation: v128): f64 {
  return f64x2.extract_lane(rotation, 1);
}
