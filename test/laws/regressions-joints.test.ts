// Single scenes of joints that have gone wrong.
import { test } from "vitest";
import { distance, expectAbove, expectBelow, expectNear, runFor } from "../support/measure.ts";
import { range } from "../support/trials.ts";
import { expectLaws, jointsStayClosed } from "./laws.ts";
import { ORIGIN, TURN, addLoadedChain, addStatic, at, createWorld, polar } from "./parts.ts";

test.each([
  ["driven at 3 rad/s", { x: 2, radius: 0.1 }, { speed: 3, maxTorque: 12.5 }],
  ["struck at 15 m/s", { x: 1, radius: 0.05, vy: 15 }, null],
  ["let go from rest", { x: 3, radius: 0.02 }, null],
])("a ball on a hinge far outside it keeps to its circle when %s", (_, ball, motor) => {
  const world = createWorld({ gravity: at(0, 9.81) });
  const bob = world.circle(ball);
  world.hinge(addStatic(world), bob, { anchor: ORIGIN, motor });
  runFor(world, 10, () => expectBelow(distance(bob, ORIGIN) / ball.x, 1.1, "its distance in arms"));
});

test("a loaded chain stretches alike, alone and beside 30 others", () => {
  function stretchAmong(chains) {
    const world = createWorld({ gravity: at(0, -9.81), sleep: false });
    const [load] = range(chains, (index) =>
      addLoadedChain(world, at(5 * index, 0), { links: 21, ratio: 100 }),
    );
    const start = load.y;
    runFor(world, 5);
    return (start - load.y) / 10;
  }
  const most = Math.min(0.005, 1.25 * stretchAmong(1) + 0.0002);
  expectBelow(stretchAmong(31), most, "its stretch among others");
});

/** A hub that a motor turns at 1 rad/s, with four blades that `attach` joins to it. */
function addRotor(world, attach) {
  const hub = world.circle({ radius: 0.5 });
  world.hinge(addStatic(world), hub, { anchor: ORIGIN, motor: { speed: 1, maxTorque: 1000 } });
  for (let index = 0; index < 4; index++) {
    const angle = (TURN * index) / 4;
    const blade = world.box({ ...polar(2, angle), angle, width: 3, height: 0.4 });
    attach(hub, blade, angle);
  }
  return hub;
}

const spinsBelow = (hub, most) => () =>
  expectBelow(Math.abs(hub.angularVelocity), most, "the hub's spin");

test("four blades that are welded to a driven hub turn steadily", () => {
  const world = createWorld();
  const hub = addRotor(world, (a, b, angle) => world.weld(a, b, { anchor: polar(0.5, angle) }));
  expectLaws(world, 5, [spinsBelow(hub, 2), jointsStayClosed(world, 0.02)]);
});

test("four blades on short sliders round a driven hub turn steadily", () => {
  const world = createWorld();
  const limits = { min: 0, max: 0.1 };
  const hub = addRotor(world, (a, b, angle) => {
    world.slider(a, b, { anchor: polar(0.5, angle), axis: polar(1, angle), limits });
  });
  expectLaws(world, 10, [spinsBelow(hub, 3)]);
});

/** Three folded stages, with a rod as the ram. The arms touch nothing, so joints bear the load. */
function addScissorLift(world) {
  const ground = addStatic(world);
  const { x: half, y: rise } = polar(2.5, 0.15);
  const stage = 2 * rise;
  const arm = { from: at(-2.5, 0), to: at(2.5, 0), radius: 0.15, collidesWith: [] };
  const roller = (a, b, anchor) => world.wheel(a, b, { anchor, axis: at(1, 0), spring: null });
  const falling = [];
  let [left, right] = [ground, ground];
  for (let level = 0; level < 3; level++) {
    const y = level * stage;
    const up = world.capsule({ ...arm, y: y + rise, angle: 0.15 });
    const down = world.capsule({ ...arm, y: y + rise, angle: -0.15 });
    world.hinge(left, up, { anchor: at(-half, y) });
    if (level === 0) roller(ground, down, at(half, 0));
    else world.hinge(right, down, { anchor: at(half, y) });
    world.hinge(up, down, { anchor: at(0, y + rise) });
    falling.push(down);
    [left, right] = [down, up];
  }
  const deck = world.box({ y: 3 * stage + 0.4, width: 6, height: 0.4 });
  world.hinge(deck, left, { anchor: at(-half, 3 * stage) });
  roller(deck, right, at(half, 3 * stage));
  const ends = { anchorA: at(-half, 0), anchorB: falling[1].toWorld(at(0.5, 0)) };
  return { deck, ram: world.rod(ground, falling[1], ends) };
}

test("a scissor lift holds a crate, and raises it level as its ram grows", () => {
  const world = createWorld();
  const { deck, ram } = addScissorLift(world);
  const start = deck.y;
  world.box({ x: -1, y: start + 0.7, width: 1, height: 1, density: 3 });
  runFor(world, 5);
  expectBelow(start - deck.y, 0.1, "the sag at rest");

  const laws = [jointsStayClosed(world, 0.02)];
  const extend = () => (ram.length += 0.25 * world.timeStep);
  expectLaws(world, 6, [...laws, extend]);
  expectLaws(world, 4, laws);
  expectAbove(deck.y - start, 3, "the rise");
  expectNear(deck.angle, 0, 0.03, "the deck's tilt");
});

test("a chain whose middle link is set down 20 m away pulls itself together", () => {
  const world = createWorld();
  addLoadedChain(world, ORIGIN, { links: 20, ratio: 1 });
  runFor(world, 0.5);
  world.bodies[10].x += 20;
  runFor(world, 2);
  expectLaws(world, 1, [jointsStayClosed(world, 0.01)]);
});
