// Pushes the bodies that a survey has reported, many in one call.
import * as offsets from "../bodies/offsets.ts";
import type { Engine } from "../engine.ts";
import * as layout from "../generated/layout.ts";
import { INVERSE_MASS } from "./survey.ts";

/** A `"support"` is a force that lets a body fall asleep under it. */
export type PushKind = "force" | "support" | "impulse";

/** Rows of numbers, each of a body's address and then an impulse's x, y and turn. */
export class Pushes {
  numbers: Float64Array = new Float64Array();
  first = 0;
  stride = 0;
  count = 0;
  readonly #engine: Engine;
  #kind: PushKind = "force";
  readonly #work = (core: layout.CoreExports): void => this.#pushEach(core);

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** A force gives its impulse over the coming step. */
  apply(kind: PushKind): void {
    this.#kind = kind;
    this.#engine.edit(this.#work);
  }

  /** A call into the core boxes its fractions, so only a body that must be woken is pushed by one. */
  #pushEach(core: layout.CoreExports): void {
    const { numbers, first, stride, count } = this;
    const { space, family } = this.#engine;
    const isImpulse = this.#kind === "impulse";
    const rate = isImpulse ? 1 : 1 / family.settings.timeStep;
    for (let at = first; at < first + count * stride; at += stride) {
      if (numbers[at + 1] === 0 && numbers[at + 2] === 0 && numbers[at + 3] === 0) continue;
      const address = numbers[at] | 0;
      const body = address - layout.WORLD_ADDRESS;
      if (space.u8[body + layout.Body_asleep]) {
        const push = isImpulse ? core.applyImpulse : core.applyForce;
        push(address, rate * numbers[at + 1], rate * numbers[at + 2], rate * numbers[at + 3]);
        continue;
      }
      const { f32 } = space;
      const sum = (body + (isImpulse ? offsets.velocity : offsets.force)) >> 2;
      for (let axis = 0; axis < 3; axis++) {
        const factor = isImpulse ? f32[((body + INVERSE_MASS) >> 2) + axis] : rate;
        f32[sum + axis] += factor * numbers[at + 1 + axis];
      }
      if (this.#kind !== "support") f32[(body + layout.Body_stillTime) >> 2] = 0;
    }
  }
}
