import type { Scene } from "../scenes/types.ts";
import type { Engine } from "./types.ts";

/** Each engine is loaded on demand, and runs in Node and in a browser. */
export const engines = {
  prall: async (): Promise<Engine> => (await import("./prall.ts")).createWorld,
  box2d: async (): Promise<Engine> => (await import("./box2d.ts")).load(),
  rapier: async (): Promise<Engine> => (await import("./rapier.ts")).load(),
  planck: async (): Promise<Engine> => (await import("./planck.ts")).createWorld,
  matter: async (): Promise<Engine> => (await import("./matter.ts")).createWorld,
};

export type EngineName = keyof typeof engines;

/** Those for scenes with a liquid. */
export const liquidEngines = {
  prall: async (): Promise<Engine> => (await import("./prall-fluid.ts")).createWetWorld,
  liquidfun: async (): Promise<Engine> => (await import("./liquidfun.ts")).load(),
};

export type RacerName = EngineName | keyof typeof liquidEngines;

export function enginesFor({ liquid }: Scene): Partial<Record<RacerName, () => Promise<Engine>>> {
  return liquid ? liquidEngines : engines;
}
