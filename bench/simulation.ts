import type { EngineWorld } from "./engines/types.ts";
import type { Pose, Scene } from "./scenes/types.ts";

/** A scene, built in one engine's world. */
export class Simulation {
  readonly world: EngineWorld;
  /** The engine's handles, in the scene's order. */
  bodies: unknown[];
  readonly #scene: Scene;
  #steps = 0;
  #replaced = 0;

  constructor(world: EngineWorld, scene: Scene) {
    this.world = world;
    this.#scene = scene;
    this.bodies = scene.bodies.map((body) => world.add(body));
    for (const hinge of scene.hinges)
      world.hinge(hinge, this.bodies[hinge.a], this.bodies[hinge.b]);
  }

  step(): void {
    this.world.step();
    this.turnOver();
  }

  /** Destroys and creates the bodies that are due after a step. */
  turnOver(): void {
    if (!this.#scene.turnover) return;
    const { bodies, inlets, perStep } = this.#scene.turnover;
    const due = Math.floor(++this.#steps * perStep);
    for (; this.#replaced < due; this.#replaced++) {
      const oldest = bodies[this.#replaced % bodies.length];
      const inlet = inlets[this.#replaced % inlets.length];
      this.world.remove(this.bodies[oldest]);
      this.bodies[oldest] = this.world.add({ ...this.#scene.bodies[oldest], ...inlet });
    }
  }

  poses(): Pose[] {
    return this.bodies.map((body) => {
      const pose = { x: 0, y: 0, angle: 0 };
      this.world.readPose(body, pose);
      return pose;
    });
  }
}
