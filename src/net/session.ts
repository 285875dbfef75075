import { check, worldOf } from "../physics/helpers.ts";
import { type Body, type Pose, PrallError, type World } from "../physics/index.ts";
import type { Handler, Unsubscribe } from "../physics/index.ts";
import type { Effect, EffectOptions, SessionEvents } from "./events.ts";
import type { SessionStats, SessionStatus } from "./events.ts";
import type { Settings } from "./options.ts";
import { type Notice, noticeOf } from "./play/effects.ts";
import type { Code } from "./play/input-form.ts";
import { Playback, SEAT_NOTICES } from "./play/playback.ts";

/** Of a longer gap between calls, `advance` counts only this many seconds, as a world's does. */
const LONGEST_GAP = 0.25;
/** Times that add up to a whole frame must not fall short of it by rounding. */
const ROUNDING = 1e-6;
const EVENTS = ["status", "join", "leave", "repair"] as const;
const EFFECT_NAME = /^[\w .-]{1,64}$/;

/** @internal */
export const wholeFrames = (clock: number): number => Math.floor(clock + ROUNDING);

/** One peer's part in an online game. `hostSession`, `joinSession`, `hostRoom` and `joinRoom` make one. */
export abstract class Session {
  /** The world that it plays. */
  readonly world: World;
  /** @internal */
  protected readonly settings: Settings;
  /** @internal */
  protected readonly playback: Playback;
  /** @internal The seconds that `advance` has counted. */
  protected now = 0;
  /** @internal The game's time in frames, with the part of a frame that has passed. */
  protected clock = 0;
  /** @internal */
  protected seat: number | undefined = undefined;
  /** @internal */
  protected readonly figures = { ping: 0, repairs: 0, badMessages: 0 };
  #status: SessionStatus = "joining";
  #reason = "";
  #advancing = false;
  readonly #handlers = new Set<{ name: string; handler: Handler<never> }>();
  readonly #effects = new Map<string, Handler<never>>();
  /** Handlers wait for the end of `advance`, when the world is at its latest frame. */
  readonly #calls: (() => void)[] = [];
  readonly #failures: unknown[] = [];

  /** @internal */
  constructor(settings: Settings) {
    this.world = settings.world;
    this.settings = settings;
    this.playback = new Playback(settings, (work) => this.attempt(work));
    for (const name of ["join", "leave"] as const) {
      this.#effects.set(SEAT_NOTICES[name], (player: number) => this.emit(name, { player }));
    }
  }

  /** Where it stands. */
  get status(): SessionStatus {
    return this.#status;
  }

  /** Why it is lost, refused or ended, in words for a player. Otherwise "". */
  get reason(): string {
    return this.#reason;
  }

  /** This peer's seat, from 0. A spectator, a server and a guest that is not yet let in have none. */
  get player(): number | undefined {
    return this.seat;
  }

  /** The seats that are taken in the world as it is now. */
  get players(): number[] {
    return [...this.playback.players];
  }

  /** How many frames of the game the world has played. A frame is one step. */
  get frame(): number {
    return this.playback.frame;
  }

  /** How many of those are final. The others rest on guesses. */
  get confirmedFrame(): number {
    return this.playback.settled;
  }

  /** How far the time has come from the frame before the last to the last, from 0 to 1. */
  get blend(): number {
    return Math.min(Math.max(this.clock - this.frame, 0), 1);
  }

  /** Counts its corrections and faults. */
  stats(): SessionStats {
    const { rollbacks, replayedFrames } = this.playback;
    return { ...this.figures, rollbacks, replayedFrames };
  }

  /**
   * Lets time pass, in place of `world.advance`: it reads messages, corrects and steps the world, sends,
   * and calls handlers. If the game's own code throws, it finishes first and then throws that.
   */
  advance(seconds: number): void {
    const counted = Math.min(check.nonNegative("advance: seconds", seconds), LONGEST_GAP);
    if (this.#advancing) {
      throw new PrallError("not-now", "advance: a session cannot advance inside its own advance");
    }
    if (this.isOver) return;
    this.playback.refuseOtherSteps();
    this.#advancing = true;
    try {
      this.now += counted;
      this.playback.smoothing.fade(counted);
      this.run(counted);
      this.playback.tidy();
      this.#deliver();
    } finally {
      this.#advancing = false;
    }
    this.#throwFailure();
  }

  /** Listens for one of its events. */
  on<K extends keyof SessionEvents>(name: K, handler: Handler<SessionEvents[K]>): Unsubscribe {
    check.oneOf("session.on: name", name, EVENTS);
    const entry = { name, handler: check.callable("session.on: handler", handler) };
    this.#handlers.add(entry);
    return () => void this.#handlers.delete(entry);
  }

  /**
   * Wraps a sound, a spark or a message, so that it plays once however often its frame is replayed. A
   * confirmed effect's value must be plain data, and every peer must give that effect the same name.
   */
  effect<Value = void>(
    name: string,
    play: (value: Value) => void,
    options: EffectOptions = {},
  ): Effect<Value> {
    if (!EFFECT_NAME.test(check.text("effect: name", name))) {
      throw check.invalid("effect: name", "1 to 64 letters, digits, spaces or . _ -", name);
    }
    if (this.#effects.has(name)) throw check.invalid("effect: name", "a new one", name);
    check.callable("effect: play", play);
    const given = check.or(check.options("effect: ", options, ["when"]).when, "predicted");
    const when = check.oneOf("effect: when", given, ["predicted", "confirmed"]);
    this.#effects.set(name, play);
    return (value, key) => {
      const { activity, frame, notices, predicted } = this.playback;
      // A rewind fires `add` and `remove`, but nothing happens in it.
      if (activity === "rewinding") return;
      if (activity === "resting") {
        const message = `the effect "${name}" can be caused only in a frame: in update, or in a handler of the world`;
        throw new PrallError("not-now", message);
      }
      if (when === "confirmed") notices.push(noticeOf(frame, name, value));
      else if (predicted.isNew(name, key, frame) && !this.isStale(frame)) {
        this.#calls.push(() => play(value));
      }
    };
  }

  /** As `body.copyPoseTo`, between frames, but a correction fades in and does not jump. */
  copyPoseTo<T extends Pose>(body: Body, target: T): T {
    if (worldOf("copyPoseTo: body", body) !== this.world) {
      throw new PrallError("other-world", "copyPoseTo: body is of another world");
    }
    this.playback.smoothing.shift(body, body.copyPoseTo(target, this.blend));
    return target;
  }

  /** Says goodbye and closes its channels. When the host leaves, the game ends for all. */
  leave(): void {
    if (this.isOver) return;
    this.hangUp();
    this.setStatus("ended", "you have left the game");
    if (this.#advancing) return;
    this.#deliver();
    this.#throwFailure();
  }

  /** @internal */
  get isOver(): boolean {
    return this.#status === "ended" || this.#status === "refused";
  }

  /** @internal */
  protected abstract run(seconds: number): void;
  /** @internal */
  protected abstract hangUp(): void;
  /** @internal Whether a frame is too long ago for its predicted effects to be worth playing. */
  protected abstract isStale(frame: number): boolean;

  /** @internal */
  protected setStatus(status: SessionStatus, reason = ""): void {
    if (status === this.#status || this.isOver) return;
    this.#status = status;
    this.#reason = reason;
    this.emit("status", { status, reason });
  }

  /** @internal */
  protected emit<K extends keyof SessionEvents>(name: K, event: SessionEvents[K]): void {
    this.#calls.push(() => {
      for (const entry of Array.from(this.#handlers)) {
        if (entry.name === name) this.attempt(() => entry.handler({ ...event } as never));
      }
    });
  }

  /** @internal */
  protected announce([, name, value]: Notice): void {
    this.#calls.push(() => this.#effects.get(name)?.(structuredClone(value) as never));
  }

  /** @internal */
  protected readInput(): Code {
    const { form, input } = this.settings;
    let code = form.idle;
    this.attempt(() => (code = form.encode("input()", input?.())));
    return code;
  }

  /** @internal The other peers play on, so a fault in the game's code must not stop this one halfway. */
  protected attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (this.#failures.length === 0) this.#failures.push(error);
    }
  }

  #deliver(): void {
    while (this.#calls.length > 0) for (const call of this.#calls.splice(0)) this.attempt(call);
  }

  #throwFailure(): void {
    if (this.#failures.length > 0) throw this.#failures.pop();
  }
}
