import { check, worldOf } from "../../physics/helpers.ts";
import { Actor, type Body, PrallError, createActor } from "../../physics/index.ts";
import { Car } from "../car/car.ts";
import { checkTrack } from "../car/create.ts";
import type { Track } from "../track/track.ts";
import { isSameTrack } from "./ghost-file.ts";
import {
  Ghost,
  LONGEST_GHOST,
  MOST_SECTORS,
  POSE_INTERVAL,
  checkGhost,
  poseCount,
} from "./ghost.ts";
import { type LapFault, type Progress, advance, startProgress } from "./progress.ts";

/** The options of `createLapTimer`. */
export interface LapTimerOptions {
  /** The track to time it on. Default: the car's. */
  track?: Track | undefined;
  /** How many parts of equal length a lap is timed in. Default 3. */
  sectors?: number | undefined;
  /** The record to beat, such as one from `loadGhost`. */
  best?: Ghost | undefined;
}

/** A finished lap. */
export interface Lap {
  /** From 1. */
  readonly number: number;
  /** In seconds. */
  readonly time: number;
  /** The seconds of each sector. */
  readonly sectors: readonly number[];
  /** Why the lap does not count, or null if it does. */
  readonly fault: LapFault | null;
}

/** What a lap timer can hear, by name. */
export interface LapTimerEvents {
  /** A sector was finished. `number` counts from 1 in each lap. */
  sector: { readonly number: number; readonly time: number };
  /** A lap was finished, whether it counts or not. */
  lap: Lap;
  /** A lap has beaten the record. It follows that lap's `lap` event. */
  best: Ghost;
  /** The lap under way has ceased to count. */
  fault: LapFault;
}

interface TimerMemory {
  progress: Progress;
  /** The next line to cross, counted in sectors from the start. */
  gate: number;
  /** Seconds into the lap, or null while none is under way. */
  time: number | null;
  sectorStart: number;
  sectors: number[];
  fault: LapFault | null;
  poses: number;
}

interface TimerSetup {
  body: Body;
  track: Track;
  sectors: number;
  start: Progress;
  record: Ghost | undefined;
}

/** Numbers in one run of a trace. A new pose copies the last run alone, and a snapshot copies none. */
const RUN = 768;

interface Results {
  readonly laps: readonly Lap[];
  readonly record: Ghost | undefined;
  /** The poses of the lap under way, as x, y and angle. */
  readonly trace: readonly (readonly number[])[];
}

/** Times a body's origin round a track, in simulated seconds. */
export class LapTimer extends Actor<object, LapTimerEvents> {
  /** @internal */
  static readonly kind = "prall/lapTimer";
  /** @internal */
  static override readonly events = ["sector", "lap", "best", "fault"];
  /** @internal */
  declare readonly setup: TimerSetup;
  /** @internal */
  declare readonly memory: TimerMemory;
  /** @internal */
  override kept: Results;
  /** The body that it times. */
  readonly body: Body;
  /** The track that it times it on. */
  readonly track: Track;
  readonly #sectors: number;

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = {
      progress: { ...this.setup.start },
      gate: 0,
      time: null,
      sectorStart: 0,
      sectors: [],
      fault: null,
      poses: 0,
    };
    this.kept = { laps: [], record: this.setup.record, trace: [] };
    this.body = this.setup.body;
    this.track = this.setup.track;
    this.#sectors = this.setup.sectors;
  }

  /** Whether a lap is under way: not before the start line, nor after an open track's finish. */
  get running(): boolean {
    return this.memory.time !== null;
  }

  /** Seconds into the lap under way, or 0. */
  get time(): number {
    return this.memory.time ?? 0;
  }

  /** Why the lap under way does not count, or null. */
  get fault(): LapFault | null {
    return this.memory.fault;
  }

  /** Along the centre line from the start, counting whole laps. The leader of a race has the most. */
  get distance(): number {
    return this.memory.progress.along;
  }

  /** The finished laps, with those that do not count. */
  get laps(): Lap[] {
    return [...this.kept.laps];
  }

  /** The record: the fastest lap that counts, or the one that was given to beat. */
  get best(): Ghost | undefined {
    return this.kept.record;
  }

  /** @internal A body that stands on the line is timed from now, and any other from the line. */
  override start(): void {
    const { memory, track } = this;
    const { progress } = memory;
    const { left, right } = track.at(0);
    if (progress.along < -1e-6 * (left + right)) return;
    const onLine = progress.along <= (left + right) / 2;
    if (!onLine && track.closed) {
      memory.gate = this.#sectors;
      return;
    }
    memory.gate = 1;
    this.#startLap();
    if (!onLine) memory.fault = "shortCut";
  }

  /** @internal */
  override afterStep(seconds: number): void {
    const { memory, track } = this;
    const { progress } = memory;
    const from = { ...progress };
    const fault = advance(progress, track, this.body, seconds);
    if (fault && this.running && !memory.fault) {
      memory.fault = fault;
      this.emit("fault", fault);
    }
    const poseAt = (share: number): number[] =>
      (["x", "y", "angle"] as const).map((key) => from[key] + share * (progress[key] - from[key]));
    let done = 0;
    const runTo = (share: number): void => {
      if (memory.time !== null) {
        const stepStart = memory.time - done * seconds;
        memory.time += (share - done) * seconds;
        while (memory.poses < poseCount(memory.time) - 1 && memory.time <= LONGEST_GHOST) {
          this.#keepPose(poseAt((memory.poses * POSE_INTERVAL - stepStart) / seconds));
        }
      }
      done = share;
    };
    while (track.closed || memory.gate <= this.#sectors) {
      const gate = (memory.gate * track.length) / this.#sectors;
      if (progress.along < gate) break;
      runTo(from.along < gate ? (gate - from.along) / (progress.along - from.along) : done);
      this.#cross(poseAt(done), fault);
    }
    runTo(1);
  }

  #keepPose(pose: number[]): void {
    const { trace } = this.kept;
    const last = trace.at(-1);
    const runs = last && last.length < RUN ? trace.with(-1, [...last, ...pose]) : [...trace, pose];
    this.kept = { ...this.kept, trace: runs };
    this.memory.poses++;
  }

  #cross(pose: number[], fault: LapFault | null): void {
    const { memory } = this;
    const gate = memory.gate++;
    const { time } = memory;
    if (time !== null) {
      const sector = time - memory.sectorStart;
      memory.sectorStart = time;
      this.emit("sector", Object.freeze({ number: memory.sectors.push(sector), time: sector }));
    }
    if (gate % this.#sectors !== 0) return;
    if (time !== null) this.#finishLap(time, pose);
    if (!this.track.closed && gate > 0) return;
    this.#startLap();
    // A short cut across the line shortens both laps.
    memory.fault = fault;
    if (fault) this.emit("fault", fault);
  }

  #startLap(): void {
    Object.assign(this.memory, { time: 0, sectorStart: 0, sectors: [], fault: null, poses: 0 });
  }

  #finishLap(time: number, pose: number[]): void {
    const { memory } = this;
    const { fault } = memory;
    const sectors = Object.freeze([...memory.sectors]);
    const { laps, trace } = this.kept;
    let { record } = this.kept;
    const lap = Object.freeze({ number: laps.length + 1, time, sectors, fault });
    this.emit("lap", lap);
    if (!fault && time <= LONGEST_GHOST && time < (record?.time ?? Infinity)) {
      record = new Ghost({ track: this.track, time, sectors, poses: [...trace, pose].flat() });
      this.emit("best", record);
    }
    this.kept = { laps: [...laps, lap], record, trace: [] };
    memory.time = null;
  }
}

/** Times a car, or any body. */
export function createLapTimer(racer: Car | Body, options: LapTimerOptions = {}): LapTimer {
  const car = racer instanceof Car ? racer : undefined;
  const body = car?.body ?? (racer as Body);
  const world = worldOf("createLapTimer: racer", body, "a car or a body");
  const given = check.options("createLapTimer: ", options, ["track", "sectors", "best"]);
  const track = checkTrack("createLapTimer: track", check.or(given.track, car?.track));
  const sectors = check.integer(
    "createLapTimer: sectors",
    check.or(given.sectors, 3),
    1,
    MOST_SECTORS,
  );
  const record =
    given.best === undefined ? undefined : checkGhost("createLapTimer: best", given.best);
  if (record && !isSameTrack(record.track, track)) {
    throw new PrallError(
      "invalid-argument",
      "createLapTimer: the record was driven on another track",
    );
  }
  body.editable("createLapTimer");
  const start = startProgress(track, body, car?.track === track ? car.memory.distance : undefined);
  return createActor(world, LapTimer, { body, track, sectors, start, record });
}
