import * as check from "../physics/check.ts";
import type { Point } from "../physics/index.ts";
import { claimGame } from "./game.ts";
import { checkKey, namesOf } from "./input/key-names.ts";
import type { PointerChange } from "./input/pointers.ts";
import { renderFrame } from "./render/frame.ts";
import { RunningSketch } from "./running.ts";
import { RUN_OPTIONS, Session } from "./session.ts";
import type { Headless, HeadlessOptions } from "./types/host.ts";
import type { Game } from "./types/sketch.ts";

const MOUSE = -1;
const LAST_FINGER = 1000;

function pointerId(call: string, finger: unknown): number {
  return finger === undefined ? MOUSE : check.integer(`${call}: finger`, finger, 0, LAST_FINGER);
}

class HeadlessSketch extends RunningSketch implements Headless {
  readonly sounds: readonly string[];
  readonly #frameSeconds: number;
  /** Where each pointer was last. */
  readonly #pixels = new Map<number, Point>();

  constructor(session: Session, sounds: readonly string[], rate: number) {
    super(session);
    this.sounds = sounds;
    this.#frameSeconds = 1 / rate;
    session.start();
    this.#draw();
  }

  run(seconds: number): void {
    const { session } = this;
    const total = check.nonNegative("run: seconds", seconds);
    for (let frame = 0; frame * this.#frameSeconds < total; frame++) {
      session.owed += Math.min(this.#frameSeconds, total - frame * this.#frameSeconds);
      while (session.claimStep()) session.step();
      this.#draw();
    }
  }

  step(count = 1): void {
    this.run(check.integer("step: count", count, 0, 1e9) * this.world.timeStep);
  }

  until(done: () => boolean, seconds = 60): boolean {
    check.callable("until: done", done);
    const steps = Math.round(check.nonNegative("until: seconds", seconds) / this.world.timeStep);
    for (let step = 0; !done(); step++) {
      if (step === steps) return false;
      this.step();
    }
    return true;
  }

  press(key: string): void {
    this.#key("press", key, true);
    this.#key("press", key, false);
  }

  keyDown(key: string): void {
    this.#key("keyDown", key, true);
  }

  keyUp(key: string): void {
    this.#key("keyUp", key, false);
  }

  tap(at: Point = this.sketch.camera, finger?: number): void {
    this.#point("tap", "down", at, finger);
    this.pointerUp(finger);
  }

  pointerDown(at: Point, finger?: number): void {
    this.#point("pointerDown", "down", at, finger);
  }

  pointerMove(to: Point, finger?: number): void {
    this.#point("pointerMove", "move", to, finger);
  }

  pointerUp(finger?: number): void {
    const id = pointerId("pointerUp", finger);
    const pixel = this.#pixels.get(id);
    if (pixel) this.session.input.push({ kind: "pointer", action: "up", id, pixel });
  }

  drag(from: Point, to: Point, seconds = 0.25, finger?: number): void {
    const start = check.point("drag: from", from);
    const end = check.point("drag: to", to);
    const steps = Math.max(
      1,
      Math.round(check.nonNegative("drag: seconds", seconds) / this.world.timeStep),
    );
    this.#point("drag", "down", start, finger);
    this.step();
    for (let step = 1; step <= steps; step++) {
      const x = start.x + ((end.x - start.x) * step) / steps;
      const y = start.y + ((end.y - start.y) * step) / steps;
      this.pointerMove({ x, y }, finger);
      // The release comes with the last move, as it does in a throw.
      if (step === steps) this.pointerUp(finger);
      this.step();
    }
  }

  stick(tilt: Point, player = 0): void {
    this.session.input.tilt(
      check.point("stick: tilt", tilt, 1),
      check.integer("stick: player", player, 0, 1),
    );
  }

  drop(name: string, content: string | Uint8Array): void {
    const bytes =
      content instanceof Uint8Array
        ? content
        : new TextEncoder().encode(check.text("drop: content", content));
    this.session.takeFile({ name: check.text("drop: name", name), bytes });
    this.#draw();
  }

  restart(): void {
    this.session.restart();
    this.#draw();
  }

  protected afterSeek(): void {
    this.#draw();
  }

  #draw(): void {
    renderFrame(this.session, null, { paused: false });
  }

  #key(call: string, given: string, down: boolean): void {
    const key = checkKey(`${call}: key`, given);
    this.session.input.pushKey(namesOf(key), { down, source: key });
  }

  #point(call: string, action: PointerChange["action"], at: Point, finger?: number): void {
    const id = pointerId(call, finger);
    const pixel = this.sketch.camera.toScreen(check.point(`${call}: point`, at));
    this.#pixels.set(id, pixel);
    this.session.input.push({ kind: "pointer", action, id, pixel });
  }
}

/** Plays a sketch without a page, for tests. Its drawing code runs too, on no canvas. */
export function headless(game: Game, options: HeadlessOptions = {}): Headless {
  const given = check.options("headless: ", options, [...RUN_OPTIONS, "rate"]);
  const rate = check.between("headless: rate", check.or(given.rate, 60), 1, 1000);
  const sounds: string[] = [];
  const session = new Session(claimGame("headless: game", game), given, {
    call: "headless",
    seed: 1,
    invitation: null,
    storage: (): undefined => undefined,
    play: ({ name }): void => void sounds.push(name),
  });
  return new HeadlessSketch(session, sounds, rate);
}
