import type { EngineName } from "../engines/index.ts";
import type { SceneEntry } from "../scenes/types.ts";
import { geometricMean, mean, percentile } from "../statistics.ts";
import { timeRatio, type TrialResult } from "../race/trial.ts";
import { count, figure, printTable } from "./table.ts";
import type { Venue } from "./venues.ts";

function millimeters(meters: number | undefined): string {
  return meters === undefined ? "-" : (1000 * meters).toFixed(1);
}

function row(engine: EngineName, result: TrialResult, ratio: number): string[] {
  const { stepMs, complete, quality } = result;
  return [
    complete ? engine : `${engine} (${stepMs.length} steps)`,
    figure(mean(stepMs)),
    figure(percentile(stepMs, 0.99)),
    figure(percentile(stepMs, 1)),
    figure(ratio),
    ...[quality.overlap, quality.drift, quality.hingeGap].map(millimeters),
    quality.pastLimit === undefined ? "-" : ((quality.pastLimit * 180) / Math.PI).toFixed(1),
    count(quality.escaped),
  ];
}

/** Step time and quality of each engine on each scene, relative to the first engine. */
export async function reportSpeed(
  venue: Venue,
  scenes: SceneEntry[],
  engines: EngineName[],
  budgetMs: number,
): Promise<void> {
  const speedHead = ["engine", "ms/step", "p99 ms", "slowest ms", `× ${engines[0]}`];
  const qualityHead = ["overlap mm", "drift mm", "hinge gap mm", "past limit °", "escaped"];
  const ratios: number[][] = [];
  for (const scene of scenes) {
    const outcomes = await venue.run({ scene: scene.name, engines, budgetMs });
    const results = outcomes.map((outcome, i) => {
      if ("failure" in outcome)
        throw new Error(`${engines[i]} failed on ${scene.name}. ${outcome.failure}`);
      return outcome;
    });
    const sceneRatios = results.map((result) => timeRatio(result, results[0]));
    ratios.push(sceneRatios);
    const rows = engines.map((engine, i) => row(engine, results[i], sceneRatios[i]));
    printTable(`${scene.name}: ${scene.description}`, [...speedHead, ...qualityHead], rows);
  }
  const means = engines.map((_, i) => geometricMean(ratios.map((ofScene) => ofScene[i])));
  printTable(
    `Step time, ${engines[0]} = 1`,
    ["scene", ...engines],
    [
      ...scenes.map(({ name }, i) => [name, ...ratios[i].map(figure)]),
      ["geometric mean", ...means.map(figure)],
    ],
  );
}
