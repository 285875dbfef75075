import type { Engine } from "./engines/types.ts";
import { measureQuality, type Quality } from "./quality/quality.ts";
import { smallGame } from "./scenes/hinged.ts";
import type { Pose, Scene } from "./scenes/types.ts";
import { Simulation } from "./simulation.ts";
import { mean, sum } from "./statistics.ts";

const TURNS = 20;
const WARM_UP_MS = 1000;

export interface TrialResult {
  stepMs: number[];
  /** False if the time ran out before the scene's last step. */
  complete: boolean;
  quality: Quality;
}

/** Gives the JIT and WebAssembly tier-up the same start for every engine. */
export function warmUp(engine: Engine): void {
  const scene = smallGame();
  const simulation = new Simulation(engine(scene), scene);
  const end = performance.now() + WARM_UP_MS;
  while (performance.now() < end) simulation.step();
  simulation.world.dispose();
}

/**
 * Times one engine on one scene. It yields between turns, so that the caller can interleave the
 * engines and a change in the machine's speed hits them all alike.
 */
export function* trial(
  engine: Engine,
  scene: Scene,
  budgetMs: number,
): Generator<void, TrialResult> {
  const simulation = new Simulation(engine(scene), scene);
  for (let i = 0; i < scene.settleSteps; i++) simulation.step();

  const stepMs: number[] = [];
  const moments: Pose[][] = [];
  for (let turn = 1; turn <= TURNS && sum(stepMs) < budgetMs; turn++) {
    yield;
    while (stepMs.length < (scene.timedSteps * turn) / TURNS) {
      const start = performance.now();
      simulation.step();
      stepMs.push(performance.now() - start);
    }
    moments.push(simulation.poses());
  }
  // Judging is slow, so it waits for a turn of its own.
  yield;
  simulation.world.dispose();
  const complete = stepMs.length === scene.timedSteps;
  return { stepMs, complete, quality: measureQuality(scene, moments) };
}

/** How many times as long as `reference` a run took, over the steps that both made. */
export function timeRatio(
  run: Pick<TrialResult, "stepMs">,
  reference: Pick<TrialResult, "stepMs">,
): number {
  const steps = Math.min(run.stepMs.length, reference.stepMs.length);
  return mean(run.stepMs.slice(0, steps)) / mean(reference.stepMs.slice(0, steps));
}
