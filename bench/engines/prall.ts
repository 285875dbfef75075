import { buildWorld } from "../scenes/build-world.ts";
import type { Scene } from "../scenes/types.ts";
import type { Simulation } from "./types.ts";

export function simulate(scene: Scene): Simulation {
  const world = buildWorld(scene);
  return {
    step: () => world.step(),
    poses: () => world.bodies.map(({ x, y, angle }) => ({ x, y, angle })),
    dispose(): void {}, // The garbage collector frees the world.
  };
}
