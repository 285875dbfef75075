// What the feature scenes share. They are in metres, with y down and the floor at y = 0.
import { type Area, type Body, type Point, type Random, World } from "prall";

export const STAGE: Area = { x: 0, y: -5.5, width: 21, height: 13 };
export const ROOM = { x: 0, y: -5.5, width: 20, height: 11, thickness: 0.5 };

export const at = (x: number, y: number): Point => ({ x, y });

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A world with four walls, which also serve as an anchor for joints. */
export function room(gravity?: Point): { world: World; walls: Body } {
  const world = new World({ gravity });
  return { world, walls: world.walls(ROOM) };
}

export function crate(world: World, x: number, y: number, size: number = 1): Body {
  return world.box({ x, y, width: size, height: size });
}

export function tower(world: World, x: number, count: number, size: number): Body[] {
  return times(count, (level) => crate(world, x, -(level + 0.5) * size, size));
}

export function pebble(world: World, x: number, y: number, random: Random): Body {
  const size = random(0.3, 0.6);
  return random() < 0.5 ? crate(world, x, y, size) : world.circle({ x, y, radius: size / 2 });
}

/** Calls `action` in the first step, and then at every interval, with the number of earlier calls. */
export function every(world: World, seconds: number, action: (turn: number) => void): void {
  const steps = Math.round(seconds / world.timeStep);
  world.on("step", () => {
    const turn = (world.stepCount - 1) / steps;
    if (Number.isInteger(turn)) action(turn);
  });
}

/** Makes a body at every interval, and destroys the oldest once there are more than `most`. */
export function pour(world: World, seconds: number, most: number, make: () => Body): void {
  const poured: Body[] = [];
  every(world, seconds, () => {
    if (poured.push(make()) > most) poured.shift()?.destroy();
  });
}

/** Links that run level from `start` to the right, each hinged to the one before. */
export function links(world: World, holder: Body, start: Point, count: number): Body {
  const link = { from: at(-0.25, 0), to: at(0.25, 0), radius: 0.1, y: start.y };
  let last = holder;
  for (let index = 0; index < count; index++) {
    const next = world.capsule({ ...link, x: start.x + index / 2 + 0.25 });
    world.hinge(last, next, { anchor: at(start.x + index / 2, start.y) });
    last = next;
  }
  return last;
}
