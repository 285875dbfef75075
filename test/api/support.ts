import { PrallError, World } from "prall";
import { expect } from "vitest";

export const G = 9.81;
export const at = (x, y) => ({ x, y });
export const weightless = (options = {}) => new World({ gravity: at(0, 0), ...options });

/** A static floor whose top is at y = 0. */
export const addFloor = (world, options = {}) =>
  world.box({ type: "static", y: 0.5, width: 200, height: 1, ...options });

/** The events of these names, each with its `name`, in a list that fills as they come. */
export function record(source, ...names) {
  const events = [];
  for (const name of names) source.on(name, (event) => events.push({ name, ...event }));
  return events;
}

export const namesOf = (events) => events.map(({ name }) => name);
export const idsOf = (bodies) => bodies.map(({ id }) => id);

export function refusalOf(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof PrallError) return error;
    throw error;
  }
  throw new Error("the call was accepted");
}

export function expectPoint(point, x, y, digits = 4) {
  expect(point.x).toBeCloseTo(x, digits);
  expect(point.y).toBeCloseTo(y, digits);
}

/** A heap of mixed bodies in a room, with a joint and a field. */
export function busyWorld(count, options = {}) {
  const world = new World(options);
  const columns = Math.ceil(Math.sqrt(count));
  world.walls({ width: columns + 2, height: columns + 2 });
  const bodies = Array.from({ length: count }, (_, index) => {
    const place = { x: 1 + (index % columns), y: 1 + Math.floor(index / columns), vx: index % 3 };
    return index % 2
      ? world.box({ ...place, width: 0.7, height: 0.5, angle: index })
      : world.circle({ ...place, radius: 0.3, material: "football" });
  });
  world.rod(bodies[0], bodies[1]);
  world.wind({ vx: 1 });
  return world;
}
