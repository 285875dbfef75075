// What the page knows of a track, its line and the laps on it, and the jobs that bring it up to date.
import { type Remote, wrap } from "comlink";
import {
  type LineOptions,
  type ReadTrackOptions,
  type RecordedLap,
  type TrackOptions,
  trackLimits,
} from "prall/racing";
import type { FileFacts, Road, Solution, Solver } from "./solver.ts";

export interface Settings {
  /** What to tell the reader of a file with these facts. */
  sizes(facts: FileFacts): ReadTrackOptions;
  limits(): LineOptions;
  changed(): void;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size <= trackLimits.characters) return new Uint8Array(await file.arrayBuffer());
  throw new Error(`${file.name} is over ${trackLimits.characters / 1e6} MB.`);
}

export class Study {
  name = "";
  /** Undefined for a built-in track. */
  facts: FileFacts | undefined;
  /** Undefined while a line of the file has yet to be picked. */
  road: Road | undefined;
  solution: Solution | undefined;
  laps: RecordedLap[] = [];
  lap: RecordedLap | undefined;
  problem = "";
  /** Jobs that wait or are under way. */
  jobs = 0;
  readonly #solver: Remote<Solver>;
  readonly #settings: Settings;
  #choice: ReadTrackOptions = {};
  #queue = Promise.resolve();
  #solveWaits = false;

  constructor(settings: Settings, closed: AbortSignal) {
    const worker = new Worker(new URL("./solver.ts", import.meta.url), { type: "module" });
    closed.addEventListener("abort", () => worker.terminate());
    this.#solver = wrap<Solver>(worker);
    this.#settings = settings;
  }

  useTrack(name: string, track: TrackOptions): void {
    this.#run(async () => {
      const road = await this.#solver.use(track);
      Object.assign(this, { name, facts: undefined });
      await this.#take(road);
    });
  }

  /** A file that cannot be parsed leaves the page as it was. */
  openFile(file: File): void {
    this.#run(async () => {
      const facts = await this.#solver.open(await bytesOf(file));
      Object.assign(this, { name: file.name, facts });
      this.#choice = {};
      this.#dropRoad();
      if (facts.isClear) await this.#read();
    });
  }

  /** Reads the file again, with another line or lap, or with the sizes as they now are. */
  choose(choice = this.#choice): void {
    this.#run(async () => {
      this.#choice = choice;
      await this.#read();
    });
  }

  showLines(): void {
    this.#run(async () => this.#dropRoad());
  }

  addLaps(source: File | RecordedLap): void {
    this.#run(async () => {
      const laps =
        source instanceof File ? await this.#solver.lapsIn(await bytesOf(source)) : [source];
      this.laps = [...this.laps, ...laps];
      this.lap = laps.toSorted((a, b) => (a.time ?? Infinity) - (b.time ?? Infinity))[0];
      await this.#solve();
    });
  }

  /** The number of the picked lap in the track's file, if the road was made from another. */
  get otherRoad(): number | undefined {
    const number = (this.road?.laps.findIndex((lap) => lap === this.lap) ?? -1) + 1;
    return number > 0 && number !== this.road?.lap ? number : undefined;
  }

  useLap(number: number): void {
    this.choose({ ...this.#choice, lap: number });
  }

  /** A timed lap is laid over the line. One without times can only become the track. */
  pickLap(lap: RecordedLap): void {
    const index = this.road?.laps.indexOf(lap) ?? -1;
    if (lap.time === null && index >= 0) return this.useLap(index + 1);
    this.lap = lap === this.lap ? undefined : lap;
    this.solveAgain();
  }

  /** However fast a slider moves, one solve waits at most, and it takes the latest values. */
  solveAgain(): void {
    if (this.#solveWaits) return;
    this.#solveWaits = true;
    this.#run(async () => {
      this.#solveWaits = false;
      if (this.road) await this.#solve();
    });
  }

  #dropRoad(): void {
    Object.assign(this, { road: undefined, solution: undefined, laps: [], lap: undefined });
  }

  async #read(): Promise<void> {
    const sizes = this.#settings.sizes(this.facts as FileFacts);
    if (this.#choice.edges) delete sizes.width;
    await this.#take(await this.#solver.read({ ...sizes, ...this.#choice }));
  }

  async #take(road: Road): Promise<void> {
    this.#dropRoad();
    this.road = road;
    this.laps = road.laps.filter(({ time }) => time !== null || road.laps.length > 1);
    await this.#solve();
  }

  async #solve(): Promise<void> {
    try {
      this.solution = await this.#solver.solve(this.#settings.limits(), this.lap?.points);
    } catch (error) {
      this.solution = undefined;
      throw error;
    }
    if (typeof this.solution.compared === "string") this.problem = this.solution.compared;
  }

  #run(job: () => Promise<void>): void {
    this.jobs++;
    this.#queue = this.#queue.then(async () => {
      this.problem = "";
      await job().catch((error: Error) => (this.problem = error.message));
      this.jobs--;
      this.#settings.changed();
    });
  }
}
