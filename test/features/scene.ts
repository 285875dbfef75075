// The scenes here are in metres with y down, and the floor's top is at y = 0.
import { World } from "prall";

export const G = 9.81;

export function floored(surface = {}) {
  const world = new World();
  const floor = world.box({
    type: "static",
    y: 0.5,
    width: 200,
    height: 1,
    tag: "floor",
    ...surface,
  });
  return { world, floor };
}

export const weightless = () => new World({ gravity: { x: 0, y: 0 } });

export const crateOn = (world, row = 0, options = {}) =>
  world.box({ y: -0.5 - row, width: 1, height: 1, ...options });

/** A list that gathers the events of one name. */
export function heard(source, name) {
  const events = [];
  source.on(name, (event) => events.push(event));
  return events;
}
