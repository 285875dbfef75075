// WebAssembly's own min and max branch to handle NaN. The vector forms are one instruction.

/** @inline */
export function lesser(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

/** @inline */
export function greater(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

/** @inline */
export function within(value: f64, low: f64, high: f64): f64 {
  return greater(low, lesser(high, value));
}

/** @inline */
export function lengthOf(x: f64, y: f64): f64 {
  return Math.sqrt(x * x + y * y);
}

/** Those of a whole number. Adding 1.5 · 2^52 leaves them at the end, where a conversion would branch. @inline */
export function lowBitsOf(whole: f64): u32 {
  return reinterpret<u64>(whole + 6755399441055744.0) as u32;
}

/** Zero stands for infinite mass, so it has to invert to zero. @inline */
export function inverse(value: f64): f64 {
  return value > 0 ? 1 / value : 0;
}

/** The time for which a steady push counts while speed decays at `rate`: (1 − e^(−rate·time)) / rate. */
export function decayedTime(rate: f64, time: f64): f64 {
  return rate > 0 ? -Math.expm1(-rate * time) / rate : time;
}
