import { math } from "prall";
import { distance, expectAbove, expectBelow, expectNear, runFor } from "../support/measure.ts";
import { speedOf } from "../support/measure.ts";
import { range, spread, trials, whole } from "../support/trials.ts";
import { debrisInRoom, sloppyPyramid } from "./everyday.ts";
import { everyBody, expectLaws, gainsNoEnergy, staysAboveFloor } from "./laws.ts";
import { TURN, add, addFloor, anyShape, at, box, createWorld, polar } from "./parts.ts";

trials("debris stays in a room of lines, and gains no energy", 16, (random) => {
  debrisInRoom(createWorld(), random);
});

trials("a boulder presses no pebble through the floor, and adds no energy", [16, 233], (random) => {
  const world = createWorld();
  addFloor(world);
  for (let index = 0; index < 30; index++) {
    const place = at(0.32 * (index % 10) - 1.5, 0.16 + 0.32 * Math.floor(index / 10));
    add(world, anyShape(random, 0.15), place);
  }
  add(world, anyShape(random, random(0.8, 1.5)), {
    x: random(-0.5, 0.5),
    y: random(3, 8),
    angle: random(0, TURN),
    density: random(1, 4),
  });
  expectLaws(world, 3, [staysAboveFloor(world), gainsNoEnergy(world)]);
});

trials("a pyramid that is placed a little too tight or too loose stands", 12, (random) => {
  sloppyPyramid(createWorld(), random);
});

trials("loot that is made on one spot comes apart, and is not fired away", 5, (random) => {
  const world = createWorld();
  addFloor(world);
  const loot = range(whole(random, 5, 50), () => {
    const pose = { x: random(-0.1, 0.1), y: random(0.4, 0.6), angle: random(0, TURN) };
    return add(world, box(0.4, 0.4), pose);
  });
  const staysCalm = everyBody(world, (body) => expectBelow(speedOf(body), 15, "a piece's speed"));
  expectLaws(world, 4, [staysCalm, staysAboveFloor(world)]);
  for (const [index, piece] of loot.entries()) {
    for (const other of loot.slice(0, index)) {
      expectAbove(distance(piece, other), 0.3, "the distance between two pieces");
    }
  }
});

// A brick can tip only if the friction is more than its length over its height.
trials("a flat brick slides down a slope without tipping", 40, (random) => {
  const world = createWorld();
  const height = spread(random, 0.1, 1);
  const aspect = random(1.5, 3);
  const friction = random(0.1, 0.7) * aspect;
  const slope = math.atan2(1.1 * friction, 1);
  addFloor(world, 2, { angle: slope, friction });
  const place = polar(height / 2, slope + TURN / 4);
  const brick = add(world, box(aspect * height, height), { ...place, angle: slope, friction });
  runFor(world, 4, () => expectNear(brick.angle, slope, 0.02, "the brick's angle"));
});
