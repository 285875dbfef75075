import type { Engine } from "./types.ts";

/** Each engine is loaded on demand, and runs in Node and in a browser. */
export const engines = {
  prall: async (): Promise<Engine> => (await import("./prall.ts")).simulate,
  box2d: async (): Promise<Engine> => (await import("./box2d.ts")).load(),
  rapier: async (): Promise<Engine> => (await import("./rapier.ts")).load(),
  planck: async (): Promise<Engine> => (await import("./planck.ts")).simulate,
  matter: async (): Promise<Engine> => (await import("./matter.ts")).simulate,
};

export type EngineName = keyof typeof engines;
