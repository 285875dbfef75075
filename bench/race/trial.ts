import type { Engine } from "../engines/types.ts";
import { measureQuality, type Quality } from "../quality/quality.ts";
import { smallGame } from "../scenes/hinged.ts";
import type { Pose, Scene } from "../scenes/types.ts";
import { Simulation } from "../simulation.ts";
import { mean, sum } from "../statistics.ts";

export const TURNS = 20;
const WARM_UP_MS = 1000;

export interface Progress {
  stepMs: number[];
  /** The x, y and angle of each body. They are packed, since they cross between threads. */
  poses: Float32Array;
  /** The x and y of each particle of the scene's liquid. */
  particles?: Float32Array;
}

export interface TrialResult {
  stepMs: number[];
  /** False if the time ran out before the scene's last step. */
  complete: boolean;
  quality: Quality;
}

export function packPoses(poses: Pose[]): Float32Array {
  return new Float32Array(poses.flatMap(({ x, y, angle }) => [x, y, angle]));
}

/** Gives the JIT and WebAssembly tier-up the same start for every engine. */
export function warmUp(engine: Engine, scene: Scene = smallGame()): void {
  const simulation = new Simulation(engine(scene), scene);
  const end = performance.now() + WARM_UP_MS;
  while (performance.now() < end) simulation.step();
  simulation.world.dispose();
}

/** One reading ends a step and starts the next, so a coarse clock errs by one tick over them all. */
function timeSteps(simulation: Simulation, stepMs: number[], until: number): void {
  let start = performance.now();
  while (stepMs.length < until) {
    simulation.step();
    const end = performance.now();
    stepMs.push(end - start);
    start = end;
  }
}

/**
 * Times one engine on one scene. It yields between turns, so that the caller can interleave the
 * engines and a change in the machine's speed hits them all alike.
 */
export function* trial(
  engine: Engine,
  scene: Scene,
  budgetMs: number,
): Generator<Progress, TrialResult> {
  const simulation = new Simulation(engine(scene), scene);
  for (let i = 0; i < scene.settleSteps; i++) simulation.step();

  const stepMs: number[] = [];
  const moments: Pose[][] = [];
  yield { stepMs, poses: packPoses(simulation.poses()), particles: simulation.world.particles?.() };
  for (let turn = 1; turn <= TURNS && sum(stepMs) < budgetMs; turn++) {
    timeSteps(simulation, stepMs, (scene.timedSteps * turn) / TURNS);
    const poses = simulation.poses();
    moments.push(poses);
    yield { stepMs, poses: packPoses(poses), particles: simulation.world.particles?.() };
  }
  // Judging is slow, so it has a turn of its own.
  const particles = simulation.world.particles?.();
  simulation.world.dispose();
  const complete = stepMs.length === scene.timedSteps;
  return { stepMs, complete, quality: measureQuality(scene, moments, particles) };
}

/** How many times as long as `reference` a run took, over the steps that both made. */
export function timeRatio(
  run: Pick<TrialResult, "stepMs">,
  reference: Pick<TrialResult, "stepMs">,
): number {
  const steps = Math.min(run.stepMs.length, reference.stepMs.length);
  return mean(run.stepMs.slice(0, steps)) / mean(reference.stepMs.slice(0, steps));
}
