/**
 * Liquids that keep their volume, float bodies and turn wheels. Start at {@link createFluid}.
 * @packageDocumentation
 */
import { providePlugin } from "../physics/helpers.ts";
import { fluidPlugin } from "./plugin.ts";

export { createDrain, createFluid, createTap, fluidsOf } from "./create.ts";
export type { Fluid } from "./fluid.ts";
export { fluidLimits } from "./limits.ts";
export type {
  DrainOptions,
  FluidOptions,
  FluidRegion,
  ParticleLists,
  ParticleOptions,
  Pool,
  PourOptions,
  TapOptions,
} from "./options.ts";
export type { Drain, Outlet, Tap } from "./outlets.ts";

providePlugin("prall/fluid", fluidPlugin);
