// Pushes the bodies that a survey has reported, many in one call.
import type { Engine } from "../engine.ts";
import * as layout from "../generated/layout.ts";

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

  #pushEach(core: layout.CoreExports): void {
    const { numbers, first, stride, count } = this;
    const { space, family } = this.#engine;
    const rate = 1 / family.settings.timeStep;
    for (let at = first; at < first + count * stride; at += stride) {
      const body = numbers[at] | 0;
      const stillTime = (body - layout.WORLD_ADDRESS + layout.Body_stillTime) >> 2;
      const before = space.f32[stillTime];
      if (this.#kind === "impulse")
        core.applyImpulse(body, numbers[at + 1], numbers[at + 2], numbers[at + 3]);
      else
        core.applyForce(
          body,
          rate * numbers[at + 1],
          rate * numbers[at + 2],
          rate * numbers[at + 3],
        );
      if (this.#kind === "support") space.f32[stillTime] = before;
    }
  }
}
