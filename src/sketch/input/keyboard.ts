import type { Keys } from "../types/input.ts";
import { checkKey, isGameKey } from "./key-names.ts";

export interface KeyChange {
  kind: "key";
  key: string;
  down: boolean;
  /** The physical key or button. Several can stand for one key, which is held while any is. */
  source: string;
}

export class Keyboard implements Keys {
  /** The keys that the sketch has asked about, which the page then keeps from the browser. */
  readonly asked = new Set<string>();
  readonly #sources = new Map<string, string>();
  readonly #pressed = new Set<string>();
  readonly #released = new Set<string>();

  // Arrow functions, so that they can be taken off the object.
  held = (...keys: string[]): boolean =>
    this.#names("keys.held", keys).some((key) => this.#isDown(key) || this.#pressed.has(key));

  pressed = (...keys: string[]): boolean =>
    this.#names("keys.pressed", keys).some((key) => this.#pressed.has(key));

  released = (...keys: string[]): boolean =>
    this.#names("keys.released", keys).some((key) => this.#released.has(key));

  get x(): number {
    return Number(this.held("ArrowRight", "d")) - Number(this.held("ArrowLeft", "a"));
  }

  get y(): number {
    return Number(this.held("ArrowDown", "s")) - Number(this.held("ArrowUp", "w"));
  }

  get anyPressed(): boolean {
    return [...this.#pressed].some(isGameKey);
  }

  /** Whether this step can take the change without hiding an earlier one. */
  hasRoomFor({ key, down }: KeyChange): boolean {
    return !(down ? this.#pressed : this.#released).has(key);
  }

  apply({ key, down, source }: KeyChange): void {
    const wasDown = this.#isDown(key);
    if (down) this.#sources.set(source, key);
    else this.#sources.delete(source);
    if (this.#isDown(key) !== wasDown) (down ? this.#pressed : this.#released).add(key);
  }

  endStep(): void {
    this.#pressed.clear();
    this.#released.clear();
  }

  #isDown(key: string): boolean {
    return [...this.#sources.values()].includes(key);
  }

  #names(call: string, keys: readonly string[]): string[] {
    if (keys.length === 0) checkKey(`${call}: key`, undefined);
    const names = keys.map((key) => checkKey(`${call}: key`, key));
    for (const name of names) this.asked.add(name);
    return names;
  }
}
