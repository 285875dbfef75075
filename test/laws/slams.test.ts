// Joined things take many blows in a short time, and so have little effort left for the next.
import { distance, expectBelow, speedOf } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addLinks, addRagdoll } from "./figures.ts";
import { expectLaws, gainsNoEnergy, jointsStayClosed, staysAboveFloor } from "./laws.ts";
import { LINE, TURN, add, addFloor, anyShape, at, box, createWorld, polar } from "./parts.ts";

function addWeldedTower(world, x, random) {
  const side = random(0.2, 0.5);
  const blocks = range(whole(random, 3, 12), (row) =>
    add(world, box(side, side), { x, y: side * (row + 0.5), density: spread(random, 0.5, 8) }),
  );
  for (let row = 1; row < blocks.length; row++) {
    world.weld(blocks[row - 1], blocks[row], { anchor: at(x, side * row) });
  }
}

trials("welded towers that a rock mows down stay in one piece", [10, 17, 371], (random) => {
  const world = createWorld();
  addFloor(world);
  for (const x of [-2.4, -0.8, 0.8, 2.4]) addWeldedTower(world, x, random);
  const shot = { x: -6, y: random(1, 3), vx: random(20, 50), density: spread(random, 2, 30) };
  add(world, anyShape(random, random(0.2, 0.8)), shot);
  expectLaws(world, 1, [staysAboveFloor(world), jointsStayClosed(world, 0.05)]);
});

trials("a rope that falls on its end gains no energy", [6, 555, 860], (random) => {
  const world = createWorld();
  addFloor(world, pick(random, [1, LINE]));
  const step = random(0.2, 0.6);
  const pins = [at(0, random(0.5, 3))];
  for (let left = whole(random, 10, 40); left > 0; left--) {
    pins.push(polar(step, TURN / 4 + random(-0.15, 0.15), pins.at(-1)));
  }
  addLinks(world, pins, step * random(0.12, 0.3));
  expectLaws(world, 2.5, [gainsNoEnergy(world), jointsStayClosed(world, 0.05)]);
});

trials(
  "a ragdoll's limb does not whirl away the rock that falls on it",
  [10, 41, 89, 171],
  (random) => {
    const world = createWorld();
    addFloor(world);
    for (const x of [-0.9, 0, 0.9]) addRagdoll(world, at(x, 1), random(0, TURN));
    const fall = { x: random(-0.5, 0.5), y: random(4, 10), density: spread(random, 5, 20) };
    const rock = add(world, anyShape(random, random(0.8, 1.2)), fall);
    let last = { place: rock.center, speed: 0 };
    const keepsItsPace = () => {
      const now = { place: rock.center, speed: speedOf(rock) };
      const way = Math.max(last.speed, now.speed) * world.timeStep;
      expectBelow(distance(last.place, now.place) - way, 0.05, "the way beyond its speed");
      last = now;
    };
    expectLaws(world, 2, [keepsItsPace]);
  },
);
