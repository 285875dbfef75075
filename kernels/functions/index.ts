// These give the same bits on every device. The core needs none of them, so only a program that uses `math` loads them.

export function sin(angle: f64): f64 {
  return Math.sin(angle);
}

export function cos(angle: f64): f64 {
  return Math.cos(angle);
}

export function exp(power: f64): f64 {
  return Math.exp(power);
}

export function log(value: f64): f64 {
  return Math.log(value);
}

export function pow(base: f64, power: f64): f64 {
  return Math.pow(base, power);
}
