// Compiled into the module, these give the same bits on every device. JavaScript's own do not.
import { cosOf, rotationOf, sinOf } from "./rotation";

export function sin(angle: f64): f64 {
  return sinOf(rotationOf(angle));
}

export function cos(angle: f64): f64 {
  return cosOf(rotationOf(angle));
}

export function atan2(y: f64, x: f64): f64 {
  return Math.atan2(y, x);
}
