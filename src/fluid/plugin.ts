import { Contents } from "./contents.ts";
import { createFluid } from "./create.ts";
import { Fluid } from "./fluid.ts";
import { Drain, Tap } from "./outlets.ts";

/** What levels and saves need of liquids. */
export const fluidPlugin = { createFluid, kinds: [Fluid, Contents, Tap, Drain] };
export type FluidPlugin = typeof fluidPlugin;
