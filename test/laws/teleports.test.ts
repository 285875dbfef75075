// Static and kinematic bodies that the user moves by setting their pose in each step.
import { expectAbove, expectBelow, runFor } from "../support/measure.ts";
import { pick, range, spread, trials } from "../support/trials.ts";
import { addRoom, addRubble, walls } from "./figures.ts";
import { staysInRoom } from "./laws.ts";
import { ORIGIN, add, addStatic, anyShape, at, box, circle, createWorld } from "./parts.ts";

const anyImmovable = (random) => ({ type: pick(random, ["static", "kinematic"]) });

trials("a lift whose height is set in each step keeps its stacks on top", 30, (random) => {
  const world = createWorld();
  const thickness = random(0.1, 0.5);
  const lift = add(world, box(6, thickness, { y: -thickness / 2 }), anyImmovable(random));
  const stacks = range(4, (column) => {
    const side = random(0.2, 1);
    const crates = range(3, (row) =>
      add(world, box(side, side), at(1.3 * column - 2, side * (row + 0.5))),
    );
    return { side, crates };
  });
  runFor(world, 1);
  const speed = spread(random, 0.2, 3);
  runFor(world, 3, () => {
    for (const { side, crates } of stacks) {
      const sunk = lift.y + 2.5 * side - crates[2].y;
      expectBelow(sunk / side, 0.15, "the depth to which a stack has sunk, in crates");
    }
    lift.y += speed * world.timeStep;
  });
});

trials("so it does a crate on a slack rope", 20, (random) => {
  const world = createWorld();
  const lift = add(world, box(6, 0.2, { y: -0.1 }), anyImmovable(random));
  const side = random(0.2, 1);
  const crate = add(world, box(side, side), { y: side / 2 });
  world.rope(addStatic(world), crate, { anchorA: at(2, 5), length: 10 });
  const speed = spread(random, 0.2, 2);
  runFor(world, 1.5, () => {
    expectAbove((crate.y - lift.y) / side, 0.25, "the height of its centre, in sides");
    lift.y += speed * world.timeStep;
  });
});

trials("a pointer whose place is set in each step swings a door aside", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const door = add(world, box(0.1, 2), { y: 1 });
  world.hinge(addStatic(world), door, { anchor: at(0, 2) });
  const pointer = add(world, circle(0.4), { ...anyImmovable(random), x: -0.6, y: 0.8 });
  const speed = spread(random, 0.3, 2);
  runFor(world, 2 / speed, () => (pointer.x += speed * world.timeStep));
  // The pointer's centre ends at that angle from the hinge.
  expectAbove(door.angle, Math.atan(1.4 / 1.2), "its angle");
});

trials("a drum whose angle is set in each step keeps its cargo", 30, (random) => {
  const world = createWorld();
  const drum = add(world, walls(5, random(0.1, 0.4)), anyImmovable(random));
  const cargo = range(6, (index) => add(world, anyShape(random, 0.3), { x: 0.7 * index - 1.8 }));
  const spin = spread(random, 0.2, 2);
  runFor(world, 6, () => {
    for (const { x, y } of cargo.map((body) => drum.toLocal(body)))
      expectBelow(Math.max(Math.abs(x), Math.abs(y)), 2.5, "the way out to a body");
    drum.angle += spin * world.timeStep;
  });
});

trials(
  "a paddle that is set further on sweeps a heap ahead, and none of it out of the room",
  20,
  (random) => {
    const world = createWorld();
    addRoom(world, 12, 10);
    const rubble = addRubble(world, random, {
      count: 12,
      columns: 6,
      reach: 0.3,
      from: at(-1.6, 0.35),
    });
    const paddle = add(world, box(0.4, 8), { ...anyImmovable(random), x: -5.7, y: 4 });
    runFor(world, 1);
    const speed = spread(random, 1, 5);
    const inRoom = staysInRoom(world, 12, 10);
    runFor(world, 11.5 / speed, () => {
      inRoom();
      if (paddle.x < 2)
        expectAbove(Math.min(...rubble.map(({ x }) => x)), paddle.x, "the last body's place");
      paddle.x += speed * world.timeStep;
    });
  },
);
