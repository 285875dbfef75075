import type { RacerName } from "../engines/index.ts";
import type { Progress, TrialResult } from "./trial.ts";

export interface Heat {
  scene: string;
  engines: RacerName[];
  budgetMs: number;
}

/** One engine's part in a heat. */
export type Entry = Omit<Heat, "engines"> & { engine: RacerName };

export type Outcome = TrialResult | { failure: string };
export type Report = Progress | Outcome;

/** A process or a worker for one engine, so that engines share no heap and no JIT state. */
export interface Racer {
  /** A racer that dies reports a failure. */
  takeTurn(entry: Entry): Promise<Report>;
  stop(): void;
}

export interface Spectator {
  /** Hears of each turn. No engine runs until it is done. */
  watch?(engine: RacerName, report: Report): Promise<void>;
  /** Ends the race in mid-turn, and makes it reject. */
  signal?: AbortSignal;
}

/** Runs the engines by turns, one at a time, and gives their outcomes in order. */
export async function race(
  { engines, ...heat }: Heat,
  startRacer: () => Racer,
  { watch, signal }: Spectator = {},
): Promise<Outcome[]> {
  signal?.throwIfAborted();
  const aborted = new Promise<never>((_, reject) =>
    signal?.addEventListener("abort", () => reject(signal.reason)),
  );
  const racers: Racer[] = [];
  const outcomes = engines.map((): Outcome | undefined => undefined);
  try {
    while (outcomes.includes(undefined)) {
      for (const [i, engine] of engines.entries()) {
        if (outcomes[i]) continue;
        racers[i] ??= startRacer();
        const report = await Promise.race([aborted, racers[i].takeTurn({ ...heat, engine })]);
        if (!("poses" in report)) outcomes[i] = report;
        await Promise.race([aborted, watch?.(engine, report)]);
      }
    }
    return outcomes as Outcome[];
  } finally {
    for (const racer of racers) racer.stop();
  }
}
