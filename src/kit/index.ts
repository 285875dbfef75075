// Building blocks for games. Each takes the world first, and rewinds and clones with it.

export type { Point } from "../physics/point.ts";
