import * as kernel from "./generated/functions.ts";
import { lengthOf } from "./point.ts";
import { compileModule } from "./runtime/compile.ts";
import { atan2 } from "./trigonometry.ts";

let loaded: kernel.Exports | undefined;

function functions(): kernel.Exports {
  loaded ??= new WebAssembly.Instance(compileModule(kernel.WASM))
    .exports as unknown as kernel.Exports;
  return loaded;
}

/**
 * Functions that give the same bits on every device, which those of `Math` do not. Use them in game
 * logic that must replay exactly. `Math.sqrt`, `abs`, `min`, `max`, `floor` and `round` are safe.
 */
export const math = {
  /** The sine of an angle in radians. */
  sin: (angle: number): number => functions().sin(angle),
  /** The cosine. */
  cos: (angle: number): number => functions().cos(angle),
  /** The tangent. */
  tan: (angle: number): number => math.sin(angle) / math.cos(angle),
  /** The angle with this sine. */
  asin: (value: number): number => math.atan2(value, Math.sqrt((1 - value) * (1 + value))),
  /** The angle with this cosine. */
  acos: (value: number): number => math.atan2(Math.sqrt((1 - value) * (1 + value)), value),
  /** The angle with this tangent. */
  atan: (value: number): number => math.atan2(value, 1),
  /** The angle of a vector, from −π to π. */
  atan2: (y: number, x: number): number => atan2(y, x),
  /** e to a power. */
  exp: (power: number): number => functions().exp(power),
  /** The natural logarithm. */
  log: (value: number): number => functions().log(value),
  /** A base to a power. */
  pow: (base: number, power: number): number => functions().pow(base, power),
  /** The length of a vector. */
  hypot: (x: number, y: number): number => lengthOf(x, y),
} as const;
