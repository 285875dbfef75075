// Many things are stopped in a moment, each by the one before it.
import { expectAbove, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { BRACKET, addRoom, addShortChain } from "./figures.ts";
import { expectLaws, gainsNoEnergy, staysInRoom } from "./laws.ts";
import { add, addFloor, anyShape, at, box, circle, createWorld } from "./parts.ts";

const CARGO = [
  (world, place, random, options) => add(world, anyShape(random, 0.25), { ...place, ...options }),
  (world, place, random, options) =>
    add(world, box(0.5, random(0.025, 0.08)), { ...place, ...options }),
  (world, place, _, options) => add(world, BRACKET, { ...place, ...options }),
  (world, place, _, options) => addShortChain(world, place, options),
];

trials("cargo that a heavy block rams into a wall stays in the room", [6, 56], (random) => {
  const world = createWorld();
  addRoom(world, 20, 8);
  const restitution = pick(random, [0, 0.3]);
  for (const index of range(whole(random, 30, 50))) {
    const place = at(9.5 - 0.55 * (index % 8), 0.4 + 0.55 * Math.floor(index / 8));
    pick(random, CARGO)(world, place, random, { restitution, density: spread(random, 0.5, 20) });
  }
  const height = random(2.5, 5);
  const ram = { x: 2, y: height / 2, vx: random(20, 50), density: spread(random, 3, 50) };
  add(world, box(random(2, 5), height), ram);
  expectLaws(world, 1.2, [staysInRoom(world, 20, 8), gainsNoEnergy(world)]);
});

trials(
  "a stack of plates that falls is not squashed, and so does not spring back",
  20,
  (random) => {
    const world = createWorld();
    addFloor(world);
    const thickness = random(0.06, 0.2);
    const pitch = thickness * pick(random, [1, 1.2, 2]);
    const drop = random(0.5, 2);
    for (const index of range(whole(random, 10, 25)))
      add(world, box(1.5, thickness), at(random(-0.03, 0.03), drop + pitch * index));
    expectLaws(world, 2.5, [gainsNoEnergy(world)]);
  },
);

trials("nor does a brick wall", 10, (random) => {
  const world = createWorld();
  addFloor(world);
  const width = spread(random, 0.3, 1);
  const height = width / random(2, 4);
  const pitch = height * pick(random, [1, 1.05, 1.3]);
  const drop = random(0.2, 1.5);
  const columns = whole(random, 3, 8);
  for (const row of range(whole(random, 8, 20))) {
    for (const column of range(columns - (row % 2))) {
      const place = at(1.01 * width * (column + (row % 2) / 2), drop + pitch * row);
      add(world, box(width, height), place);
    }
  }
  expectLaws(world, 2.5, [gainsNoEnergy(world)]);
});

trials("nor do balls in a tube", [20, 42, 44, 45], (random) => {
  const world = createWorld();
  const width = spread(random, 0.1, 0.4);
  addRoom(world, width * random(1.02, 1.5), 30);
  const pitch = width * random(1, 1.5);
  const drop = random(0.2, 2);
  for (const index of range(whole(random, 15, 30)))
    add(world, circle(width / 2), at(width * random(-0.01, 0.01), drop + pitch * index));
  expectLaws(world, 3, [gainsNoEnergy(world)]);
});

trials("planks that land one by one on a stack do not squash it", 20, (random) => {
  const world = createWorld();
  addFloor(world);
  const thickness = random(0.04, 0.08);
  const pitch = thickness * random(1.5, 3);
  const planks = range(whole(random, 20, 35), (index) =>
    add(world, box(random(1.5, 2.5), thickness), at(random(-0.1, 0.1), pitch * (index + 0.5))),
  );
  const restingHeight = thickness * (planks.length - 0.5);
  runFor(world, 2, () => expectAbove(planks.at(-1).y / restingHeight, 0.96, "the stack's height"));
});
