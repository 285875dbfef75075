// prall with a liquid, at its default settings. It is apart, so that no other measure loads prall/fluid.
import { createFluid } from "prall/fluid";
import type { Liquid, Scene } from "../scenes/types.ts";
import { createWorld } from "./prall.ts";

export function createWetWorld(scene: Scene): ReturnType<typeof createWorld> {
  const world = createWorld(scene);
  const { spacing, positions } = scene.liquid as Liquid;
  const water = createFluid(world.native, { spacing, particles: { positions } });
  return { ...world, particles: () => Float32Array.from(water.positions) };
}
