import type { Projection } from "../../draw/camera.ts";
import type { Point } from "../../physics/index.ts";
import type { Pointer } from "../types/input.ts";

export interface PointerChange {
  kind: "pointer";
  /** A press is cancelled when the browser or the system takes it over. */
  action: "down" | "move" | "up" | "cancel";
  id: number;
  pixel: Point;
}

/** Seconds over which velocity is averaged: pointer events and steps do not come in time. */
const VELOCITY_SPAN = 0.05;
/** Pixels of the screen by which a press may miss: a fingertip hides what it aims at. */
const REACH = 12;

class TrackedPointer implements Pointer {
  id = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  start: Point = { x: 0, y: 0 };
  pixel: Point;
  reach = 0;
  held = false;
  pressed = false;
  released = false;
  /** Its pixel in the last few steps, oldest first. */
  #recent: Point[] = [];
  #seen = false;

  constructor(pixel: Point) {
    this.pixel = pixel;
  }

  apply({ action, id, pixel }: PointerChange): void {
    // Appearing somewhere is not a movement.
    if (action === "down" || id !== this.id || !this.#seen) this.#recent = [];
    this.#seen = true;
    this.id = id;
    this.pixel = pixel;
    if (action === "down") this.held = this.pressed = true;
    if (action === "up" && this.held) [this.held, this.released] = [false, true];
    if (action === "cancel") this.held = false;
  }

  place(projection: Projection): void {
    Object.assign(this, projection.toWorld(this.pixel));
    if (this.pressed) this.start = { x: this.x, y: this.y };
  }

  measure(projection: Projection, dt: number): void {
    const steps = Math.max(1, Math.round(VELOCITY_SPAN / dt));
    this.#recent = [...this.#recent.slice(-steps), this.pixel];
    const from = projection.toWorld(this.#recent[0]);
    const seconds = Math.max(1, this.#recent.length - 1) * dt;
    this.vx = (this.x - from.x) / seconds;
    this.vy = (this.y - from.y) / seconds;
  }
}

export class Pointers {
  readonly primary: TrackedPointer;
  readonly #touches = new Map<number, TrackedPointer>();

  constructor(middle: Point) {
    this.primary = new TrackedPointer(middle);
  }

  get touches(): Pointer[] {
    return [...this.#touches.values()];
  }

  /** A press and its release fall in different steps, so that every press is seen as held. */
  hasRoomFor({ action, id }: PointerChange): boolean {
    const touch = this.#touches.get(id);
    if (action === "down") return !touch?.released && !this.primary.released;
    return !touch?.pressed && !touch?.released;
  }

  apply(change: PointerChange): void {
    const { action, id, pixel } = change;
    const { primary } = this;
    const otherFinger = action !== "down" && this.#touches.has(id);
    const free = !primary.held && (action === "down" || !primary.released) && !otherFinger;
    if (id === primary.id || free) primary.apply(change);
    if (action === "down") this.#touches.set(id, new TrackedPointer(pixel));
    this.#touches.get(id)?.apply(change);
    if (action === "cancel") this.#touches.delete(id);
  }

  /** `scale` is the screen's pixels to one of the picture's. */
  beginStep(projection: Projection, dt: number, scale: number): void {
    for (const pointer of [this.primary, ...this.#touches.values()]) {
      pointer.place(projection);
      pointer.reach = REACH / Math.min(1, scale) / projection.camera.zoom;
      pointer.measure(projection, dt);
    }
  }

  endStep(): void {
    this.primary.pressed = this.primary.released = false;
    for (const [id, touch] of this.#touches) {
      touch.pressed = false;
      if (touch.released) this.#touches.delete(id);
    }
  }

  /** Forgets the presses under way, so that the tap that dismisses a card does not end in a shot. */
  swallow(): void {
    this.primary.held = false;
    this.#touches.clear();
  }
}
