export type * from "./types/graphics.ts";
export type * from "./types/host.ts";
export type * from "./types/input.ts";
export type * from "./types/sketch.ts";
