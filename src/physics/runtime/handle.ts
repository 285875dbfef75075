import { PrallError } from "../error.ts";
import type { Runtime } from "./runtime.ts";

/**
 * Something in a world. It stands for the same thing for good: once that is destroyed it refuses to
 * act, until a restore brings it back.
 */
export abstract class Handle {
  /** @internal */
  readonly engine: Runtime;
  /** @internal Only loading a save into its world moves it. */
  address: number;
  /** @internal Shared with its counterparts in clones. */
  identity: object | undefined = undefined;
  #alive = true;

  /** @internal */
  constructor(engine: Runtime, address: number) {
    this.engine = engine;
    this.address = address;
  }

  /** False once it has been destroyed. */
  get alive(): boolean {
    return this.#alive;
  }

  /** @internal */
  setAlive(alive: boolean): void {
    this.#alive = alive;
  }

  /** @internal Its address, for the call named. */
  record(name: string): number {
    this.engine.space.refuseIfRetired();
    if (this.#alive) return this.address;
    throw new PrallError("destroyed", `${name}: it has been destroyed; check \`alive\` first`);
  }

  /** @internal Its address, for a call that changes the world. */
  editable(name: string): number {
    const address = this.record(name);
    this.engine.beginEdit(name);
    return address;
  }

  /** @internal The same thing in a clone. */
  abstract copyFor(engine: Runtime): Handle;
}
