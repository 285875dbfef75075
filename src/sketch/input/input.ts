import type { Size } from "../../draw/camera.ts";
import type { Point } from "../../physics/index.ts";
import type { Player } from "../types/input.ts";
import { type KeyChange, Keyboard } from "./keyboard.ts";
import { makePlayer } from "./players.ts";
import { type PointerChange, Pointers } from "./pointers.ts";

export type Change = KeyChange | PointerChange;

/** How far a stick must tilt to press an arrow key. */
const STICK_PRESS = 0.5;

/** Queues what the player does, and hands it to the step in whose time it happened. */
export class Input {
  readonly keyboard: Keyboard;
  readonly pointers: Pointers;
  /** One for each player, along the world's axes. */
  readonly sticks = [0, 1].map(() => ({ x: 0, y: 0 }));
  readonly players: readonly [Player, Player];
  readonly #down: number;
  #queue: { change: Change; time: number }[] = [];
  readonly #switchedOn = new Set<string>();

  constructor({ width, height }: Size, yUp: boolean) {
    const down = (this.#down = yUp ? -1 : 1);
    this.keyboard = new Keyboard(down);
    const [first, second] = this.sticks.map((stick, i) =>
      makePlayer(i, this.keyboard, stick, down),
    );
    this.players = [first, second];
    this.pointers = new Pointers({ x: width / 2, y: height / 2 });
  }

  /** `time` is in the host's seconds. Without it, the change is for the next step. */
  push(change: Change, time = -Infinity): void {
    this.#queue.push({ change, time });
  }

  /** A key under all the names that it answers to. */
  pushKey(names: readonly string[], change: Omit<KeyChange, "kind" | "key">, time?: number): void {
    for (const key of names) {
      this.push({ ...change, kind: "key", key, source: `${change.source} ${key}` }, time);
    }
  }

  /** For a source that is polled: it presses or releases its key when it has changed. */
  setSwitch(source: string, key: string, down: boolean): void {
    if (down === this.#switchedOn.has(source)) return;
    if (down) this.#switchedOn.add(source);
    else this.#switchedOn.delete(source);
    this.push({ kind: "key", key, down, source });
  }

  /** `y` is down the picture. The first player's stick also presses the arrow keys. */
  tilt({ x, y }: Point, player = 0): void {
    Object.assign(this.sticks[player], { x, y: this.#down * y + 0 });
    for (const [way, tilt] of Object.entries({ left: -x, right: x, up: -y, down: y })) {
      this.setSwitch(`stick ${player} ${way}`, `${player} ${way}`, tilt > STICK_PRESS);
      if (player === 0) this.setSwitch(`stick ${way}`, `arrow${way}`, tilt > STICK_PRESS);
    }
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

  /** What was pressed during a pause must not act, unseen, when it ends. */
  forgetPresses(): void {
    this.takeAll();
    this.endStep();
    this.pointers.swallow();
  }

  get isIdle(): boolean {
    return this.keyboard.isIdle && this.pointers.touches.length === 0;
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
