// A level's liquids. prall/fluid is found, not imported, so that a program without liquids loads none of it.
import type { Fluid } from "../fluid/index.ts";
import type { FluidPlugin } from "../fluid/plugin.ts";
import { needPlugin } from "../physics/actors/plugins.ts";
import type { World } from "../physics/index.ts";
import { copyData } from "./data.ts";
import { type Options, withoutDefaults } from "./defaults.ts";
import { atPath } from "./errors.ts";
import { shortest } from "./shortest.ts";

const USUAL_PART = { vx: 0, vy: 0, open: true };

export function needFluids(): FluidPlugin {
  return needPlugin<FluidPlugin>("prall/fluid", "fluids: the level holds a liquid");
}

export function addFluid(world: World, path: string, { data, ...options }: Options): void {
  const fluid = atPath(path, () => needFluids().createFluid(world, options));
  fluid.data = copyData(`${path}.data`, data, "invalid-file");
}

/** `usual` has the options of a liquid that was given none. */
export function saveFluid(path: string, fluid: Fluid, usual: object): unknown {
  const { pools, taps, drains, particles, data, ...settings } = fluid.toOptions();
  const brief = (parts: readonly object[] = []): Options[] | undefined =>
    parts.length > 0 ? parts.map((part) => withoutDefaults(part, USUAL_PART)) : undefined;
  const entry = {
    ...withoutDefaults(settings, usual),
    pools: brief(pools),
    taps: brief(taps),
    drains: brief(drains),
    data,
    particles: particles && { ...particles, velocities: particles.velocities?.map(shortest) },
  };
  return copyData(path, entry, "invalid-argument");
}
