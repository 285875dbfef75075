// The frame of the thirty reference cases: metres, y up, default settings, and no friction unless given.
import { World } from "prall";

export const smooth = { friction: 0 };
export const space = () => new World({ gravity: { x: 0, y: 0 } });
export const earth = () => new World({ gravity: { x: 0, y: -10 } });

/** A world whose floor has its top at y = 0. */
export function floored(surface = smooth, width = 40) {
  const world = earth();
  world.box({ type: "static", y: -0.5, width, height: 1, ...surface });
  return world;
}
