import type { Keys } from "../types/input.ts";
import { checkKey, isGameKey } from "./key-names.ts";

export interface KeyChange {
  kind: "key";
  key: string;
  down: boolean;
  /** Whether it comes from a button on the screen. */
  byButton?: boolean;
  /** The physical key or button. Several can stand for one key, which is held while any is. */
  source: string;
}

export class Keyboard implements Keys {
  /** The keys that the sketch has asked about, which the page then keeps from the browser. */
  readonly asked = new Set<string>();
  readonly #sources = new Map<string, string>();
  readonly #pressed = new Set<string>();
  readonly #released = new Set<string>();

  /** Those of this step's presses that were made by a button on the screen. */
  readonly #byButton = new Set<string>();
  /** 1 if the world's y points down the picture, and −1 if it points up. */
  readonly #down: number;

  constructor(down: number) {
    this.#down = down;
  }

  // Arrow functions, so that they can be taken off the object.
  held = (...keys: string[]): boolean =>
    this.#names("keys.held", keys).some((key) => this.has("held", key));

  pressed = (...keys: string[]): boolean =>
    this.#names("keys.pressed", keys).some((key) => this.#pressed.has(key));

  released = (...keys: string[]): boolean =>
    this.#names("keys.released", keys).some((key) => this.#released.has(key));

  get x(): number {
    return Number(this.held("ArrowRight", "KeyD")) - Number(this.held("ArrowLeft", "KeyA"));
  }

  get y(): number {
    const down = Number(this.held("ArrowDown", "KeyS")) - Number(this.held("ArrowUp", "KeyW"));
    return this.#down * down + 0;
  }

  /** Whether a card may go on. A button that has a job in the game, such as Retry, is not "any key". */
  get anyPressed(): boolean {
    const hasJob = (key: string): boolean =>
      this.asked.has(key) && !/^(space|enter|arrow)/.test(key);
    return [...this.#byButton].some(hasJob) ? false : [...this.#pressed].some(isGameKey);
  }

  /** For a name that has been checked, or that is a player's. */
  has(what: "held" | "pressed" | "released", name: string): boolean {
    this.asked.add(name);
    if (what === "released") return this.#released.has(name);
    return this.#pressed.has(name) || (what === "held" && this.#isDown(name));
  }

  get isIdle(): boolean {
    return this.#sources.size + this.#pressed.size + this.#released.size === 0;
  }

  /** Whether this step can take the change without hiding an earlier one. */
  hasRoomFor({ key, down }: KeyChange): boolean {
    return !(down ? this.#pressed : this.#released).has(key);
  }

  apply({ key, down, source, byButton }: KeyChange): void {
    if (down && byButton) this.#byButton.add(key);
    const wasDown = this.#isDown(key);
    if (down) this.#sources.set(source, key);
    else this.#sources.delete(source);
    if (this.#isDown(key) !== wasDown) (down ? this.#pressed : this.#released).add(key);
  }

  endStep(): void {
    this.#pressed.clear();
    this.#released.clear();
    this.#byButton.clear();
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
