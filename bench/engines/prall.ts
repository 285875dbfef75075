// prall at its default settings. It needs no flag for a fast body.
import { World, type Body, type Snapshot } from "prall";
import type { Scene } from "../scenes/types.ts";
import { Simulation } from "../simulation.ts";
import type { EngineWorld } from "./types.ts";

export function createWorld(scene: Scene): EngineWorld<Body> & { native: World } {
  const world = new World({ gravity: scene.gravity, sleep: scene.sleep });
  const { friction, restitution } = scene.material;
  let snapshot: Snapshot;
  return {
    native: world,
    add({ type, x, y, angle, vx, vy, angularVelocity, density, shapes: geometry }): Body {
      const shapes = geometry.map((shape) => ({ friction, restitution, density, ...shape }));
      if (type === "static") return world.body({ type, x, y, angle, shapes });
      return world.body({ type, x, y, angle, vx, vy, angularVelocity, shapes });
    },
    remove: (body) => body.destroy(),
    hinge: ({ anchor, limits }, a, b) => void world.hinge(a, b, { anchor, limits }),
    step: () => world.step(),
    readPose(body, into): void {
      into.x = body.x;
      into.y = body.y;
      into.angle = body.angle;
    },
    raycast: (from, to) => world.raycast(from, to)?.fraction ?? Infinity,
    save: () => void (snapshot = world.snapshot(snapshot)),
    restore(bodies): Body[] {
      world.restore(snapshot);
      return bodies;
    },
    async storage(): ReturnType<NonNullable<EngineWorld["storage"]>> {
      // Imported late, or it would count in the start-up.
      const { loadWorld, saveWorld } = await import("prall/save");
      return { write: () => saveWorld(world), read: (bytes) => void loadWorld(bytes) };
    },
    dispose(): void {}, // The garbage collector frees the world.
  };
}

/** A scene as a plain world, which destroys and creates the scene's bodies as it is stepped. */
export function buildWorld(scene: Scene): World {
  const world = createWorld(scene);
  const simulation = new Simulation(world, scene);
  if (scene.turnover) world.native.on("step", () => simulation.turnOver());
  return world.native;
}
