// The measurements behind docs/known-limits.md. Each builds one scene at default settings.
import { World, seededRandom } from "prall";
import { energyOf, extremes, run } from "../support/measure.ts";
import { range } from "../support/trials.ts";
import { hingeInRow } from "./links.ts";

const elastic = { friction: 0, restitution: 1 };

function floored() {
  const world = new World({ gravity: { x: 0, y: -9.81 } });
  world.box({ type: "static", y: -0.5, width: 400, height: 1 });
  return world;
}

function stack(world, count, size, drop) {
  const crate = (row) =>
    world.box({
      x: 0.01 * size * (row % 2),
      y: drop + size * (row + 0.5),
      width: size,
      height: size,
    });
  return range(count, crate).at(-1);
}

/** The share of its height that a tower has lost after 10 s. */
export function towerSag(count, size) {
  const world = floored();
  const top = stack(world, count, size, 0);
  run(world, 600);
  return (count - 0.5 - top.y / size) / count;
}

/** How high the top of a stack of 1 m crates comes back up, as a share of the 4 m that it fell. */
export function stackRebound(count) {
  const world = floored();
  const top = stack(world, count, 1, 4);
  run(world, 55);
  return (extremes(world, 120, () => top.y).most - count + 0.5) / 4;
}

/** How deep a heavy crate sinks at worst when set on a light one, as a share of their side. */
export function crush(ratio, size) {
  const world = floored();
  stack(world, 1, size, 0);
  const heavy = world.box({ y: 1.5 * size, width: size, height: size, density: ratio });
  return 1.5 - extremes(world, 300, () => heavy.y).least / size;
}

/** The worst stretch of a chain of 20 links that is let go hanging straight, with a load of `ratio` links. */
export function chainStretch(ratio, size) {
  const world = new World();
  const hook = world.body({ type: "static" });
  const links = range(21, (index) =>
    world.box({
      y: size * (index + 0.5),
      width: size / 5,
      height: size,
      density: index < 20 ? 1 : ratio,
    }),
  );
  const gaps = hingeInRow(
    world,
    [hook, ...links],
    range(21, (index) => ({ x: 0, y: size * index })),
  );
  return extremes(world, 300, gaps).most / (20 * size);
}

/** The share of their energy that 25 elastic bodies lose in 10 s in a weightless room. */
export function gasLoss(shape) {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const random = seededRandom(1);
  world.walls({ width: 10, height: 10, ...elastic });
  const bodies = range(25, (index) =>
    world.body({
      x: 1 + 2 * (index % 5),
      y: 1 + 2 * Math.floor(index / 5),
      vx: random(-4, 4),
      vy: random(-4, 4),
      shapes: [{ ...shape, ...elastic }],
    }),
  );
  const energy = energyOf(bodies);
  run(world, 600);
  return 1 - energyOf(bodies) / energy;
}

/** The share of its drop to which an elastic ball still rises after a second. */
export function heightKept(drop) {
  const world = floored();
  const ball = world.circle({ y: 0.1 + drop, radius: 0.1, ...elastic });
  run(world, 60);
  return (ball.y - 0.1 + ball.vy ** 2 / (2 * 9.81)) / drop;
}

/** The share of its speed that a blow loses in a row of touching elastic balls. */
export function cradleLoss(count) {
  const world = new World({ gravity: { x: 0, y: 0 } });
  world.circle({ x: -2, vx: 5, radius: 0.5, ...elastic });
  const last = range(count, (x) => world.circle({ x, radius: 0.5, ...elastic })).at(-1);
  run(world, 60);
  return 1 - last.vx / 5;
}

/** By how many metres four 1 m crates are squeezed against a wall, when the last has its speed set in every step. */
export function pressedDepth(speed) {
  const world = floored();
  world.box({ type: "static", x: 0.5, y: 2, width: 1, height: 4 });
  const row = range(4, (index) =>
    world.box({ x: -0.5 - index, y: 0.5, width: 1, height: 1, fixedRotation: true }),
  );
  const depth = () => {
    row[3].vx = speed;
    return row[3].x + 3.5;
  };
  return extremes(world, 180, depth).most;
}

/** The share of its height that a pyramid of 1 m crates has lost after 3 s. */
export function pyramidSag(rows) {
  const world = floored();
  const rowOf = (row) =>
    range(rows - row, (index) =>
      world.box({ x: index + (row - rows) / 2, y: row + 0.5, width: 1, height: 1 }),
    );
  const top = range(rows).flatMap(rowOf).at(-1);
  run(world, 180);
  return (rows - 0.5 - top.y) / rows;
}
