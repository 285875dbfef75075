// What a game pays besides the big step. Scenes are handed in, because making one loads prall,
// which would then be missing from its own start-up.
import { engines, type EngineName } from "../engines/index.ts";
import type { Point, Pose, Scene } from "../scenes/types.ts";
import { Simulation } from "../simulation.ts";
import { mean, percentile } from "../statistics.ts";

export interface Job {
  measure: keyof typeof measures;
  engine: EngineName;
  scene: Scene;
  rays?: { from: Point; to: Point }[];
  /** How long to repeat each action. */
  durationMs: number;
}

export interface Measurement {
  /** One for each action that the measure times. */
  ms: number[];
  /** What shows that the engine did the work. */
  checks?: string[];
}

/** The steps that must repeat after a restore. */
const REPLAY_STEPS = 20;

/** The median time of an action over the later half of its runs, when the JIT has settled. */
function steadyMs(durationMs: number, batch: number, action: () => void): number {
  const times: number[] = [];
  const end = performance.now() + durationMs;
  while (times.length < 3 || performance.now() < end) {
    const start = performance.now();
    for (let i = 0; i < batch; i++) action();
    times.push((performance.now() - start) / batch);
  }
  return percentile(times.slice(times.length / 2), 0.5);
}

async function stepOnce({ engine, scene }: Job): Promise<Simulation> {
  const createWorld = await engines[engine]();
  const simulation = new Simulation(createWorld(scene), scene);
  simulation.step();
  return simulation;
}

/** Gives an action that copies every pose to a sprite, as a game does for each frame. */
function poseReader(simulation: Simulation): () => void {
  const { world, bodies } = simulation;
  const sprites = simulation.poses();
  return () => {
    for (let i = 0; i < bodies.length; i++) world.readPose(bodies[i], sprites[i]);
  };
}

function posesLater(simulation: Simulation): Pose[] {
  for (let i = 0; i < REPLAY_STEPS; i++) simulation.step();
  return simulation.poses();
}

/** A measure gives null for an engine that lacks the feature. */
export const measures = {
  async startUp(job: Job): Promise<Measurement> {
    const start = performance.now();
    await stepOnce(job);
    return { ms: [performance.now() - start] };
  },

  async step(job: Job): Promise<Measurement> {
    const simulation = await stepOnce(job);
    const step = (): void => simulation.step();
    const read = poseReader(simulation);
    const frame = (): void => {
      step();
      read();
    };
    return { ms: [step, frame].map((action) => steadyMs(job.durationMs, 200, action)) };
  },

  async poses(job: Job): Promise<Measurement> {
    return { ms: [steadyMs(job.durationMs, 10, poseReader(await stepOnce(job)))] };
  },

  async rays(job: Job): Promise<Measurement | null> {
    const { raycast } = (await stepOnce(job)).world;
    if (!raycast) return null;
    const rays = job.rays!;
    const fractions = new Float64Array(rays.length);
    const ms = steadyMs(job.durationMs, 1, () => {
      for (let i = 0; i < rays.length; i++) fractions[i] = raycast(rays[i].from, rays[i].to);
    });
    const hits = [...fractions].filter(Number.isFinite);
    return { ms: [ms], checks: [String(hits.length), mean(hits).toFixed(3)] };
  },

  async snapshot(job: Job): Promise<Measurement | null> {
    const simulation = await stepOnce(job);
    const { save, restore } = simulation.world;
    if (!save || !restore) return null;
    posesLater(simulation);
    const saveMs = steadyMs(job.durationMs, 1, save);
    const expected = JSON.stringify(posesLater(simulation));
    const restoreMs = steadyMs(job.durationMs, 1, () => {
      simulation.bodies = restore(simulation.bodies);
    });
    const repeats = JSON.stringify(posesLater(simulation)) === expected;
    return { ms: [saveMs, restoreMs], checks: [repeats ? "yes" : "no"] };
  },

  async storage(job: Job): Promise<Measurement | null> {
    const simulation = await stepOnce(job);
    const storage = await simulation.world.storage?.();
    if (!storage) return null;
    posesLater(simulation);
    const bytes = storage.write();
    const actions = [storage.write, (): void => storage.read(bytes)];
    const ms = actions.map((action) => steadyMs(job.durationMs, 1, action));
    return { ms, checks: [(bytes.length / 1000).toFixed(0)] };
  },
};
