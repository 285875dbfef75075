import { PrallError, type Snapshot } from "../../physics/index.ts";
import { loadWorld } from "../../save/index.ts";
import { netLimits } from "../limits.ts";
import type { Settings } from "../options.ts";
import { type Notice, PredictedEffects, noticeOf } from "./effects.ts";
import { Smoothing } from "./smoothing.ts";
import type { Timeline } from "./timeline.ts";

/** Peers compare the world's hash at every frame that is a multiple of this. */
export const HASH_INTERVAL = 30;
const KEPT_HASHES = 32;

/** The names under which joining and leaving travel as confirmed effects. */
export const SEAT_NOTICES = { join: "prall/join", leave: "prall/leave" } as const;

/** Plays the world along the timelines, and goes back when one of them changes. */
export class Playback {
  /** The next frame to play. */
  frame = 0;
  /** The inputs of all frames before this one are final. */
  confirmed = 0;
  timelines: Timeline[] = [];
  /** The players of the frame that was played last. */
  players: number[] = [];
  /** The confirmed effects that the frames played have caused, until they are taken. */
  notices: Notice[] = [];
  /** The world's hash before some of the latest frames. */
  readonly hashes = new Map<number, string>();
  readonly predicted: PredictedEffects;
  readonly smoothing: Smoothing;
  activity: "resting" | "playing" | "rewinding" = "resting";
  rollbacks = 0;
  replayedFrames = 0;
  readonly #settings: Settings;
  readonly #attempt: (work: () => void) => void;
  /** The world before each frame that is not confirmed. */
  readonly #snapshots = new Map<number, Snapshot>();
  readonly #spareSnapshots: Snapshot[] = [];
  #firstWrong = Infinity;
  /** The frame of the last save that was loaded. There is no going back before it. */
  #floor = 0;
  #stepCount: number | undefined = undefined;

  /** `attempt` runs the game's own code, and keeps what that throws for later. */
  constructor(settings: Settings, attempt: (work: () => void) => void) {
    this.#settings = settings;
    this.#attempt = attempt;
    this.predicted = new PredictedEffects(settings.world.timeStep);
    this.smoothing = new Smoothing(settings.world, settings.smoothing);
  }

  /** After `correct`, the frames before this one are never played again. */
  get settled(): number {
    return Math.min(this.frame, this.confirmed);
  }

  /** Takes note that a timeline has changed from this frame on. */
  doubt(frame: number): void {
    if (frame >= this.frame) return;
    this.#firstWrong = Math.min(this.#firstWrong, Math.max(frame, this.#floor));
  }

  /** Plays again from the first frame that was played with a wrong guess. */
  correct(): void {
    const [from, until] = [this.#firstWrong, this.frame];
    this.#firstWrong = Infinity;
    if (from >= until) return;
    this.rollbacks++;
    this.replayedFrames += until - from;
    this.smoothing.across(() => {
      this.rewind(from);
      this.playTo(until);
    });
  }

  rewind(frame: number): void {
    const target = Math.max(frame, this.#floor);
    if (target >= this.frame) return;
    this.activity = "rewinding";
    this.#attempt(() => this.#settings.world.restore(this.#snapshots.get(target)!));
    this.#arriveAt(target);
  }

  /** Overwrites the world with a save of `frame`, and plays on towards where it was. */
  load(bytes: Uint8Array, frame: number, catchesUp: boolean): void {
    const { world, kinds } = this.#settings;
    const until = catchesUp ? Math.min(this.frame, frame + netLimits.prediction) : frame;
    this.smoothing.across(() => {
      this.activity = "rewinding";
      try {
        loadWorld(bytes, { into: world, kinds });
      } finally {
        this.activity = "resting";
      }
      this.#snapshots.clear();
      this.hashes.clear();
      this.#floor = frame;
      this.#firstWrong = Infinity;
      this.#arriveAt(frame);
      this.playTo(until);
    });
  }

  playTo(frame: number): void {
    while (this.frame < frame) this.#playFrame();
  }

  /** The confirmed effects of the settled frames, each given once. */
  takeNotices(): Notice[] {
    const count = this.notices.findLastIndex(([frame]) => frame < this.settled) + 1;
    return this.notices.splice(0, count);
  }

  /** Lets go of what only a replay of the settled frames would need. */
  tidy(): void {
    for (const [frame, snapshot] of this.#snapshots) {
      if (frame >= this.settled) continue;
      this.#snapshots.delete(frame);
      this.#spareSnapshots.push(snapshot);
    }
  }

  /** A second loop that steps the world is the likeliest mistake in a game that goes online. */
  refuseOtherSteps(): void {
    const expected = this.#stepCount;
    this.#stepCount = this.#settings.world.stepCount;
    if (expected === undefined || expected === this.#stepCount) return;
    const message = "advance: the session steps the world, so do not step or restore it yourself";
    throw new PrallError("not-now", message);
  }

  #arriveAt(frame: number): void {
    this.activity = "resting";
    this.frame = frame;
    this.players = this.#playersAt(frame - 1);
    this.#stepCount = this.#settings.world.stepCount;
    this.predicted.rewind(frame);
    this.notices = this.notices.filter(([at]) => at < frame);
  }

  #playersAt(frame: number): number[] {
    return [...this.timelines.keys()].filter((seat) => this.timelines[seat].at(frame) !== null);
  }

  #playFrame(): void {
    const { world, form, update } = this.#settings;
    const { frame } = this;
    if (frame >= this.confirmed) {
      const reuse = this.#snapshots.get(frame) ?? this.#spareSnapshots.pop();
      this.#snapshots.set(frame, world.snapshot(reuse));
    }
    const inputs = this.timelines.map((timeline) => {
      const code = timeline.at(frame);
      return code === null ? undefined : form.decode(code);
    });
    this.#stepCount = world.stepCount;
    this.activity = "playing";
    this.#changePlayers(inputs);
    this.#attempt(() => update(inputs));
    this.#attempt(() => this.refuseOtherSteps());
    this.#attempt(() => world.step());
    this.activity = "resting";
    this.#stepCount = world.stepCount;
    if (++this.frame % HASH_INTERVAL !== 0) return;
    this.hashes.set(this.frame, world.hash());
    this.hashes.delete(this.frame - KEPT_HASHES * HASH_INTERVAL);
  }

  #changePlayers(inputs: readonly unknown[]): void {
    const { addPlayer, removePlayer } = this.#settings;
    for (let player = 0; player < inputs.length; player++) {
      const isThere = inputs[player] !== undefined;
      if (isThere === this.players.includes(player)) continue;
      this.notices.push(noticeOf(this.frame, SEAT_NOTICES[isThere ? "join" : "leave"], player));
      this.players = isThere
        ? [...this.players, player].toSorted()
        : this.players.filter((other) => other !== player);
      this.#attempt(() => (isThere ? addPlayer : removePlayer)?.(player));
    }
  }
}
