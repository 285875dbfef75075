// What runs inside a racer's process or worker.
import { enginesFor } from "../engines/index.ts";
import { raceScenes } from "../scenes/index.ts";
import { puddle } from "../scenes/liquids.ts";
import type { Entry, Report } from "./race.ts";
import { trial, warmUp } from "./trial.ts";

let turns: ReturnType<typeof trial> | undefined;

async function prepare(entry: Entry): Promise<ReturnType<typeof trial>> {
  const scene = raceScenes.find(({ name }) => name === entry.scene)!.create();
  const engine = await enginesFor(scene)[entry.engine]!();
  warmUp(engine, scene.liquid && puddle());
  return trial(engine, scene, entry.budgetMs);
}

/** The first turn loads the engine, warms it up and builds the scene. */
export async function takeTurn(entry: Entry): Promise<Report> {
  try {
    turns ??= await prepare(entry);
    return turns.next().value;
  } catch (error) {
    return { failure: String(error) };
  }
}
