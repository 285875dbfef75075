// What runs inside a racer's process or worker.
import { engines } from "../engines/index.ts";
import { allScenes } from "../scenes/index.ts";
import type { Entry, Report } from "./race.ts";
import { trial, warmUp } from "./trial.ts";

let turns: ReturnType<typeof trial> | undefined;

async function prepare(entry: Entry): Promise<ReturnType<typeof trial>> {
  const engine = await engines[entry.engine]();
  warmUp(engine);
  const scene = allScenes.find(({ name }) => name === entry.scene)!.create();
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
