import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { check } from "../physics/helpers.ts";
import * as kernel from "./generated/fluid.ts";
import { fluidLimits } from "./limits.ts";

/** The bytes of a record in each of the kernel's lasting tables, in the order of its enum `Part`. */
export const RECORD_BYTES: readonly number[] = [32, 16, 32, 64];
/** In each record: the bytes at its start that hold f64, and the bytes after those that hold f32. */
const NUMBERS = [
  [16, 16],
  [0, 16],
  [0, 16],
  [16, 48],
];
const VERSION = 1;
const LARGEST = 1e15;

function decode(name: string, text: unknown, part: number): Uint8Array {
  const bytes = new Uint8Array(fromBase64(text === "" ? "" : check.text(name, text)));
  const size = RECORD_BYTES[part];
  const [doubles, singles] = NUMBERS[part];
  check.integer(
    `${name}: the number of its records`,
    bytes.length / size,
    0,
    4 * fluidLimits.particles,
  );
  const view = new DataView(bytes.buffer);
  for (let record = 0; record < bytes.length; record += size) {
    for (let at = 0; at < doubles; at += 8)
      check.finite(name, view.getFloat64(record + at, true), LARGEST);
    for (let at = 0; at < singles; at += 4)
      check.finite(name, view.getFloat32(record + doubles + at, true), LARGEST);
  }
  return bytes;
}

/** A liquid at one moment, which snapshots share and saves hold. It never changes. */
export class Contents {
  static readonly kind = "prall/fluid-contents";
  /** The records of kernels/fluid/state.ts. */
  readonly parts: readonly Uint8Array[];

  constructor(given: readonly Uint8Array[] | object) {
    if (Array.isArray(given) && given[0] instanceof Uint8Array) {
      this.parts = given;
      return;
    }
    const saved = check.object("a liquid", given);
    check.integer("a liquid's version", saved.version, VERSION, VERSION);
    this.parts = kernel.Part_names.map((name, part) =>
      decode(`a liquid's ${name}`, saved[name], part),
    );
    const tints = this.parts[kernel.Part_Tints].length / RECORD_BYTES[kernel.Part_Tints];
    check.integer(
      "a liquid's particles",
      this.count,
      tints,
      Math.min(tints, fluidLimits.particles),
    );
  }

  get count(): number {
    return this.parts[kernel.Part_Particles].length / RECORD_BYTES[kernel.Part_Particles];
  }

  toOptions(): object {
    const parts = kernel.Part_names.map((name, part) => [name, toBase64(this.parts[part])]);
    return { version: VERSION, ...Object.fromEntries(parts) };
  }
}
