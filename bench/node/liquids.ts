import { createWetWorld } from "../engines/prall-fluid.ts";
import { type TrialResult, timeRatio } from "../race/trial.ts";
import { lake, liquidScenes, puddle } from "../scenes/liquids.ts";
import type { Scene } from "../scenes/types.ts";
import { Simulation } from "../simulation.ts";
import { geometricMean, mean, percentile } from "../statistics.ts";
import { allocatedBytes } from "./allocation.ts";
import { count, figure, printTable } from "./table.ts";
import type { Venue } from "./venues.ts";

const PARTICLES = [10_000, 30_000, 100_000];
const PARTICLES_A_METRE = 1200;
const TURNS = 10;
const STEPS_A_TURN = 20;
const ALLOCATION_STEPS = 5000;

function stepper(scene: Scene): (steps: number) => void {
  const { world } = new Simulation(createWetWorld(scene), scene);
  return (steps) => {
    for (let step = 0; step < steps; step++) world.step();
  };
}

async function reportRace(venue: Venue, budgetMs: number): Promise<void> {
  const rows: string[][] = [];
  const ratios: number[] = [];
  for (const { name } of liquidScenes) {
    const outcomes = await venue.run({ scene: name, engines: ["prall", "liquidfun"], budgetMs });
    for (const outcome of outcomes)
      if ("failure" in outcome) throw new Error(`${name} failed. ${outcome.failure}`);
    const results = outcomes as TrialResult[];
    const both = (text: (result: TrialResult) => string): string => results.map(text).join(" / ");
    ratios.push(timeRatio(results[1], results[0]));
    rows.push([
      results[1].complete ? name : `${name} (${results[1].stepMs.length} steps)`,
      both(({ stepMs }) => figure(mean(stepMs))),
      both(({ stepMs }) => figure(percentile(stepMs, 0.99))),
      figure(ratios.at(-1)!),
      both(({ quality }) => count(100 * quality.volumeLost!)),
      both(({ quality }) => count(quality.escaped)),
    ]);
  }
  rows.push(["geometric mean", "", "", figure(geometricMean(ratios)), "", ""]);
  printTable(
    "Liquids: prall / LiquidFun",
    ["scene", "ms/step", "p99 ms", "× prall", "% of volume lost", "escaped"],
    rows,
  );
}

/** The lakes take turns, so that a change in the machine's speed hits them alike. */
function reportGrowth(): void {
  const scenes = PARTICLES.map((particles) => lake(particles / PARTICLES_A_METRE));
  const lakes = scenes.map((scene) => ({
    particles: scene.liquid!.positions.length / 2,
    step: stepper(scene),
    ms: 0,
    bytes: 0,
  }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const each of lakes) {
      const [start, before] = [performance.now(), process.memoryUsage().external];
      each.step(STEPS_A_TURN);
      each.ms += performance.now() - start;
      each.bytes += process.memoryUsage().external - before;
    }
  }
  const rows = lakes.map(({ particles, ms, bytes }) =>
    [particles, (1e6 * ms) / (TURNS * STEPS_A_TURN * particles), bytes / particles].map(count),
  );
  printTable(
    "prall's cost per particle in a lake",
    ["particles", "ns/step", "bytes that its steps take"],
    rows,
  );
}

export async function reportLiquids(venue: Venue, budgetMs: number): Promise<void> {
  await reportRace(venue, budgetMs);
  const step = stepper(puddle());
  step(ALLOCATION_STEPS);
  reportGrowth();
  const bytes = allocatedBytes(() => step(ALLOCATION_STEPS)) / ALLOCATION_STEPS;
  console.log(`\nJavaScript bytes allocated per step of puddle: ${count(bytes)}`);
}
