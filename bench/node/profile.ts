import { buildWorld } from "../engines/prall.ts";
import type { Scene, SceneEntry } from "../scenes/types.ts";
import { sum } from "../statistics.ts";
import { count, printTable } from "./table.ts";

/** The mean microseconds of each stage of a step. */
function profile(scene: Scene): Map<string, number> {
  const world = buildWorld(scene);
  for (let i = 0; i < scene.settleSteps; i++) world.step();
  const stages = new Map<string, number>();
  for (let i = 0; i < scene.timedSteps; i++) {
    for (const [stage, ms] of Object.entries(world.profileStep())) {
      stages.set(stage, (stages.get(stage) ?? 0) + (1000 * ms) / scene.timedSteps);
    }
  }
  return stages;
}

export function reportProfile(scenes: SceneEntry[]): void {
  const profiles = scenes.map((scene) => profile(scene.create()));
  const rows = profiles.map((stages, i) => {
    const times = [...stages.values()];
    return [scenes[i].name, ...times.map(count), count(sum(times))];
  });
  printTable("prall's step by stage, µs", ["scene", ...profiles[0].keys(), "total"], rows);
}
