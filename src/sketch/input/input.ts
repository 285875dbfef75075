import type { Size } from "../../draw/camera.ts";
import type { Point } from "../../physics/index.ts";
import { type KeyChange, Keyboard } from "./keyboard.ts";
import { type PointerChange, Pointers } from "./pointers.ts";

export type Change = KeyChange | PointerChange;

/** How far a stick must tilt to press an arrow key. */
const STICK_PRESS = 0.5;

/** Queues what the player does, and hands it to the step in whose time it happened. */
export class Input {
  readonly keyboard = new Keyboard();
  readonly pointers: Pointers;
  readonly stick = { x: 0, y: 0 };
  #queue: { change: Change; time: number }[] = [];
  readonly #switchedOn = new Set<string>();

  constructor({ width, height }: Size) {
    this.pointers = new Pointers({ x: width / 2, y: height / 2 });
  }

  /** `time` is in the host's seconds. Without it, the change is for the next step. */
  push(change: Change, time = -Infinity): void {
    this.#queue.push({ change, time });
  }

  /** For a source that is polled: it presses or releases its key when it has changed. */
  setSwitch(source: string, key: string, down: boolean): void {
    if (down === this.#switchedOn.has(source)) return;
    if (down) this.#switchedOn.add(source);
    else this.#switchedOn.delete(source);
    this.push({ kind: "key", key, down, source });
  }

  tilt({ x, y }: Point): void {
    Object.assign(this.stick, { x, y });
    this.setSwitch("stick left", "arrowleft", x < -STICK_PRESS);
    this.setSwitch("stick right", "arrowright", x > STICK_PRESS);
    this.setSwitch("stick up", "arrowup", y < -STICK_PRESS);
    this.setSwitch("stick down", "arrowdown", y > STICK_PRESS);
  }

  /** Applies the changes up to a time. One that would hide another waits, with those behind it. */
  take(until: number): void {
    const waiting = new Set<string | number>();
    this.#queue = this.#queue.filter(({ change, time }) => {
      const lane = change.kind === "key" ? change.key : change.id;
      if (time > until || waiting.has(lane) || !this.#hasRoomFor(change)) {
        waiting.add(lane);
        return true;
      }
      this.#apply(change);
      return false;
    });
  }

  /** While paused nothing may pile up: the next step sees the outcome of it all. */
  takeAll(): void {
    for (const { change } of this.#queue.splice(0)) this.#apply(change);
  }

  endStep(): void {
    this.keyboard.endStep();
    this.pointers.endStep();
  }

  #hasRoomFor(change: Change): boolean {
    return change.kind === "key"
      ? this.keyboard.hasRoomFor(change)
      : this.pointers.hasRoomFor(change);
  }

  #apply(change: Change): void {
    if (change.kind === "key") this.keyboard.apply(change);
    else this.pointers.apply(change);
  }
}
