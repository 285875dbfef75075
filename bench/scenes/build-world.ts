import { World } from "prall";
import type { Scene } from "./types.ts";

/** Builds a scene in prall, at default settings. `world.bodies` is in the scene's order. */
export function buildWorld(scene: Scene): World {
  const world = new World({ gravity: scene.gravity, sleep: scene.sleep });
  const bodies = scene.bodies.map(({ shapes, density, angularVelocity, ...state }) =>
    world.body({
      ...state,
      angularVelocity: state.type === "static" ? undefined : angularVelocity,
      shapes: shapes.map((shape) => ({ ...shape, ...scene.material, density })),
    }),
  );
  for (const { a, b, anchor } of scene.hinges) world.hinge(bodies[a], bodies[b], { anchor });
  return world;
}
