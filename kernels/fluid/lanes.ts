// A vector's lanes are a cell's four sides, or a body's x, y and turn, or a pair of values twice.
import { add, swapHalves } from "../../core/math/wide";

export enum Side {
  Left,
  Right,
  Low,
  High,
}

export const ALL_SIDES = 15;

/** Two f32 in the place of one f64, so that a record can hold half a vector. */
export type Pair = f64;

/** @inline */
export function unpack(pair: Pair): v128 {
  return f64x2.splat(pair);
}

/** @inline */
export function pack(value: v128): Pair {
  return f64x2.extract_lane(value, 0);
}

/** @inline */
export function pairOf(x: f32, y: f32): Pair {
  return pack(f32x4(x, y, 0, 0));
}

/** @inline */
export function first(value: v128): f32 {
  return f32x4.extract_lane(value, 0);
}

/** @inline */
export function second(value: v128): f32 {
  return f32x4.extract_lane(value, 1);
}

/** @inline */
export function third(value: v128): f32 {
  return f32x4.extract_lane(value, 2);
}

/** @inline */
export function fourth(value: v128): f32 {
  return f32x4.extract_lane(value, 3);
}

/** @inline */
export function total(value: v128): f32 {
  const halves = add(value, swapHalves(value));
  return first(halves) + second(halves);
}

/** (x, y) as a value for each side: x, x, y, y. @inline */
export function bySide(pair: v128): v128 {
  return v128.shuffle<f32>(pair, pair, 0, 0, 1, 1);
}

/** The sums over opposite sides: x and y of `a`, then of `b`. @inline */
export function byAxis(a: v128, b: v128): v128 {
  return add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
}

/** Four f32 from four addresses. @inline */
export function gather(a: usize, b: usize, c: usize, d: usize): v128 {
  return v128.load32_lane(
    d,
    v128.load32_lane(c, v128.load32_lane(b, v128.load32_zero(a), 1), 2),
    3,
  );
}

/** All ones in each lane whose bit is set. @inline */
export function lanesOf(bits: i32): v128 {
  const each = i32x4(1, 2, 4, 8);
  return i32x4.eq(v128.and(i32x4.splat(bits), each), each);
}

/** @inline */
export function outward(side: Side): f32 {
  return side & 1 ? 1 : -1;
}

/** @inline */
export function isAlongX(side: Side): bool {
  return side < Side.Low;
}

/** @inline */
export function least(a: f32, b: f32): f32 {
  return a < b ? a : b;
}

/** @inline */
export function most(a: f32, b: f32): f32 {
  return a > b ? a : b;
}

/** A vector in memory, whose lanes can be picked at run time. */
@unmanaged
export class Lanes {
  all: v128;

  @inline at(lane: i32): f32 {
    return load<f32>(changetype<usize>(this) + 4 * lane);
  }

  @inline set(lane: i32, value: f32): void {
    store<f32>(changetype<usize>(this) + 4 * lane, value);
  }
}

/** The field at this offset in a record. @inline */
export function lanesIn<T>(record: T, offset: usize): Lanes {
  return changetype<Lanes>(changetype<usize>(record) + offset);
}

/** The impulse on a body from a unit of pressure in a cell that has the body on this side. @inline */
export function pushAlong(side: Side, armX: f32, armY: f32): v128 {
  const sign = outward(side);
  return isAlongX(side) ? f32x4(sign, 0, -sign * armY, 0) : f32x4(0, sign, sign * armX, 0);
}

/** @inline */
export function plus(pair: Pair, toFirst: f32, toSecond: f32): Pair {
  return pack(add(unpack(pair), f32x4(toFirst, toSecond, 0, 0)));
}

/** The pressure that the liquid's weight adds over a distance. @inline */
export function headOver(x: f64, y: f64, fall: v128): f32 {
  return first(fall) * (x as f32) + second(fall) * (y as f32);
}
