// The three sets, in metres.
import { type Body, type World, math } from "prall";
import { type SoftBody, createBridge, createChain, createSoftBody, createVehicle } from "prall/kit";

export const FLOOR = 14;
export const SLING = { x: 4.5, y: 9.3 };
export const TARGET_RADIUS = 0.55;

/** A target floats, unless it is given weight. */
function target(world: World, x: number, y: number, gravityScale = 0): Body {
  return world.circle({ x, y, radius: TARGET_RADIUS, density: 0.2, gravityScale, tag: "target" });
}

function wall(world: World, x: number, y: number, width: number, height: number): Body {
  return world.box({ type: "static", x, y, width, height, tag: "wall" });
}

function stackCrates(world: World, x: number, count: number): void {
  for (let row = 0; row < count; row++) {
    world.box({ x, y: FLOOR - 0.5 - row, width: 1, height: 1, density: 0.25, tag: "crate" });
  }
}

function hangTarget(world: World, x: number, y: number): void {
  const ends = { from: { x, y: 0 }, to: { x, y: y - TARGET_RADIUS }, b: target(world, x, y, 1) };
  createChain(world, { ...ends, links: 8, tag: "rope" });
}

export function buildStage(world: World): void {
  wall(world, 14, FLOOR + 1, 60, 2);
  wall(world, 28.3, 0, 1, 2 * FLOOR);
}

/** Each builds its scene, and gives its jellies, which need drawing. */
export const LEVELS: Record<string, (world: World) => SoftBody[]> = {
  "Warming up"(world) {
    stackCrates(world, 17, 2);
    stackCrates(world, 22, 7);
    target(world, 14, 6);
    target(world, 19.5, 8);
    target(world, 24.5, 11);
    return [];
  },

  Piñatas(world) {
    hangTarget(world, 13, 4);
    hangTarget(world, 18, 6.5);
    hangTarget(world, 22.5, 5);
    // The last target hides under a bridge that breaks.
    const a = wall(world, 14.5, 12, 1, 4);
    const b = wall(world, 23.5, 12, 1, 4);
    const ends = { a, b, from: { x: 15, y: 10.1 }, to: { x: 23, y: 10.1 } };
    createBridge(world, { ...ends, links: 10, breakForce: 110, drag: 0.5, tag: "crate" });
    target(world, 20.5, 12.8);
    return [];
  },

  "Special delivery"(world) {
    wall(world, 15, 11, 0.8, 6);
    wall(world, 15, 1.5, 0.8, 3);
    // A van drives to and fro, with a target on its roof.
    const van = createVehicle(world, { x: 19, y: 13, topSpeed: 2, tag: "van" });
    world.weld(van.chassis, target(world, 19, 12, 1));
    world.on("step", () => {
      van.throttle = math.sin(world.time) > 0 ? 1 : -1;
    });
    target(world, 15, 5.5);
    target(world, 23, 5);
    target(world, 25.5, 9);
    const jelly = { x: 11.5, y: 12.4, radius: 1.5, frequency: 2.5, density: 0.3, tag: "jelly" };
    return [createSoftBody(world, jelly)];
  },
};
