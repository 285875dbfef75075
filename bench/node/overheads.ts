import { seededRandom } from "prall";
import type { EngineName } from "../engines/index.ts";
import { createWorld } from "../engines/prall.ts";
import type { Job, Measurement } from "../overheads/measures.ts";
import { mixed, tiny } from "../scenes/piles.ts";
import type { Scene } from "../scenes/types.ts";
import { Simulation } from "../simulation.ts";
import { percentile, sum } from "../statistics.ts";
import { bundleSize } from "./bundle-size.ts";
import { startChild } from "./child.ts";
import { figure, printTable } from "./table.ts";

/** The engines take turns, with a fresh process each time, and the median counts. */
const ROUNDS = 3;
/** One start-up is a single short sample. */
const START_UP_ROUNDS = 9;
/** The share of the budget for which each action is repeated. */
const BUDGET_SHARE = 0.1;

interface Overhead {
  title: string;
  job: Pick<Job, "measure" | "scene" | "rays">;
  rounds?: number;
  unit: "ms" | "µs";
  actions: string[];
  /** The time that is compared. Default: that of all actions together. */
  compared?(ms: number[]): number;
  checks?: string[];
}

/** The first bodies of the mixed scene once they have piled up, so that all engines get one pile. */
function pile(count: number): Scene {
  const scene = mixed();
  scene.bodies.length = 1 + count;
  const simulation = new Simulation(createWorld(scene), scene);
  for (let i = 0; i < scene.timedSteps; i++) simulation.step();
  for (const [i, pose] of simulation.poses().entries()) Object.assign(scene.bodies[i], pose);
  return scene;
}

function raysFromAbove(): Job["rays"] {
  const random = seededRandom(12);
  return Array.from({ length: 10_000 }, () => {
    const from = { x: random(-50, 50), y: random(22, 30) };
    const angle = random(-1.2, 1.2);
    return { from, to: { x: from.x + 40 * Math.sin(angle), y: from.y - 40 * Math.cos(angle) } };
  });
}

function listOverheads(): Overhead[] {
  const [smallPile, largePile] = [pile(1000), pile(3000)];
  return [
    {
      title: "Start-up: from the import to the end of the first step of ten bodies",
      job: { measure: "startUp", scene: tiny() },
      rounds: START_UP_ROUNDS,
      unit: "ms",
      actions: ["start-up"],
    },
    {
      title: "A step of ten bodies that stay awake",
      job: { measure: "step", scene: tiny() },
      unit: "µs",
      actions: ["step", "step and poses"],
      compared: ([, withPoses]) => withPoses,
    },
    {
      title: "Reading the x, y and angle of 3,000 bodies",
      job: { measure: "poses", scene: largePile },
      unit: "µs",
      actions: ["poses"],
    },
    {
      title: "10,000 rays of 40 m, cast down at a pile of 3,000 bodies",
      job: { measure: "rays", scene: largePile, rays: raysFromAbove() },
      unit: "ms",
      actions: ["rays"],
      checks: ["hits", "mean fraction"],
    },
    {
      title: "Snapshot and restore of a pile of 1,000 bodies",
      job: { measure: "snapshot", scene: smallPile },
      unit: "ms",
      actions: ["snapshot", "restore"],
      checks: ["repeats exactly"],
    },
    {
      title: "Saving that pile as bytes, and loading them",
      job: { measure: "storage", scene: smallPile },
      unit: "ms",
      actions: ["save", "load"],
      checks: ["kB"],
    },
  ];
}

async function probe(job: Job): Promise<Measurement | null> {
  const child = startChild<Job, Measurement | null>("probe.js");
  const answer = await child.ask(job);
  child.stop();
  if (answer && "failure" in answer) throw new Error(`${job.engine} failed. ${answer.failure}`);
  return answer;
}

async function reportOverhead(
  overhead: Overhead,
  engines: EngineName[],
  durationMs: number,
): Promise<void> {
  const { title, job, rounds = ROUNDS, unit, actions, compared = sum, checks = [] } = overhead;
  const samples = engines.map((): Measurement[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, engine] of engines.entries()) {
      const measurement = await probe({ ...job, engine, durationMs });
      if (measurement) samples[i].push(measurement);
    }
  }
  const medians = samples.map((runs) =>
    actions.map((_, action) =>
      percentile(
        runs.map(({ ms }) => ms[action]),
        0.5,
      ),
    ),
  );
  const head = [...actions.map((action) => `${action}, ${unit}`), `× ${engines[0]}`, ...checks];
  const rows = engines.map((engine, i) => {
    if (samples[i].length === 0) return [engine, ...head.map(() => "-")];
    const times = medians[i].map((ms) => figure(unit === "ms" ? ms : 1000 * ms));
    const ratio = samples[0].length ? figure(compared(medians[i]) / compared(medians[0])) : "-";
    return [engine, ...times, ratio, ...(samples[i][0].checks ?? [])];
  });
  printTable(title, ["engine", ...head], rows);
}

export async function reportOverheads(engines: EngineName[], budgetMs: number): Promise<void> {
  for (const overhead of listOverheads())
    await reportOverhead(overhead, engines, BUDGET_SHARE * budgetMs);
  const sizes = engines.map(bundleSize);
  printTable(
    "A bundle that drops a ball, WebAssembly included",
    ["engine", "minified, kB", "gzipped, kB", `× ${engines[0]}`],
    sizes.map(({ plain, gzipped }, i) => [
      engines[i],
      ...[plain / 1000, gzipped / 1000, gzipped / sizes[0].gzipped].map(figure),
    ]),
  );
}
