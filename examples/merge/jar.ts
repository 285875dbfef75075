// The jar. The middle of its floor is the origin.
import type { Body, World } from "prall";

/** In metres. `height` is up to the line that the heap must stay below. */
export const JAR = { width: 6.4, height: 7.2, wall: 0.2 };
export const DROP_Y = -8.8;
const WALL_HEIGHT = 20; // Far above the glass that is drawn, so that no fruit spills.

/** Gives the sensor that covers all above the line. */
export function buildJar(world: World): Body {
  const { width, height } = JAR;
  // With "least", the glass is slippery and dead, whatever a fruit's own surface is.
  const glass = {
    type: "static",
    tag: "jar",
    friction: 0.1,
    frictionMix: "least",
    restitutionMix: "least",
  } as const;
  world.box({ ...glass, y: 0.5, width: width + 2, height: 1 });
  for (const side of [-1, 1]) {
    const x = side * (width / 2 + 0.5);
    world.box({ ...glass, x, y: -WALL_HEIGHT / 2, width: 1, height: WALL_HEIGHT });
  }

  const brim = { y: -(height + WALL_HEIGHT) / 2, width, height: WALL_HEIGHT - height };
  return world.box({ ...brim, type: "static", tag: "jar", sensor: true });
}
