// Kinematic bodies that go on where a thing has no way out. They pass through it, and leave it whole and in the world.
import { expectNear, runFor } from "../support/measure.ts";
import { pick, spread, trials } from "../support/trials.ts";
import { addRagdoll, addRoom, addRubble, addSaggingBridge } from "./figures.ts";
import { expectLaws, jointsStayClosed, staysAboveFloor, staysInRoom } from "./laws.ts";
import { LINE, add, addFloor, addStatic, anyShape, at, box, createWorld } from "./parts.ts";

trials("a kinematic body that runs into a sign does not tear it off its hinge", 40, (random) => {
  const world = createWorld();
  const sign = add(world, box(0.15, 2), { y: 2 });
  world.hinge(addStatic(world), sign, { anchor: at(0, 3) });
  const vx = spread(random, 0.7, 10);
  add(world, anyShape(random, 0.5), { type: "kinematic", x: -1, y: random(2, 3.3), vx });
  expectLaws(world, 3 / vx, [jointsStayClosed(world, 0.03)]);
});

trials("nor a locked door", 20, (random) => {
  const world = createWorld();
  const door = add(world, box(0.1, 2), { y: 1 });
  const limits = { min: -1.5, max: random(0, 0.2) };
  world.hinge(addStatic(world), door, { anchor: at(0, 2), limits });
  const vx = spread(random, 1, 8);
  add(world, box(0.6, 1.6), { type: "kinematic", x: -1, y: 0.8, vx });
  expectLaws(world, 3 / vx, [jointsStayClosed(world, 0.03)]);
});

trials("nor a bridge from its banks", 20, (random) => {
  const world = createWorld();
  addSaggingBridge(world, 0, 0.6);
  const vy = pick(random, [-1, 1]) * spread(random, 1, 10);
  const place = at(random(-2, 2), -1.6 * Math.sign(vy));
  add(world, anyShape(random, random(0.3, 1)), { type: "kinematic", ...place, vy });
  expectLaws(world, 4 / Math.abs(vy), [jointsStayClosed(world, 0.05)]);
});

trials("a lift does not stretch the rope that ties its load down", 20, (random) => {
  const world = createWorld();
  const vy = spread(random, 1, 5);
  add(world, box(3, 0.3), { type: "kinematic", y: 0.15, vy });
  const crate = add(world, box(0.6, 0.6), { y: 0.6 });
  world.rope(addStatic(world), crate, { anchorA: at(random(-0.3, 0.3), 0), length: 2 });
  expectLaws(world, 4 / vy, [jointsStayClosed(world, 0.1)]);
});

trials("a kinematic press neither tears a ragdoll nor drives it into the floor", 10, (random) => {
  const world = createWorld();
  addFloor(world);
  addRagdoll(world, at(0, 1.3), random(0, 6));
  runFor(world, 1.5);
  const seconds = spread(random, 0.3, 2);
  const press = add(world, box(random(1, 5), 1), { type: "kinematic", y: 2.5 });
  press.moveTo({ y: 0.5 + random(0.01, 0.15) }, seconds);
  expectLaws(world, seconds + 0.5, [jointsStayClosed(world, 0.2), staysAboveFloor(world)]);
});

trials("a press that comes down to the floor leaves a crate on it", 30, (random) => {
  const world = createWorld();
  addFloor(world, pick(random, [LINE, 1]));
  const height = pick(random, [0.1, 0.6]);
  const crate = add(world, box(1, height), { y: height / 2 });
  const press = add(world, box(3, 1), { type: "kinematic", y: 1.5 });
  const seconds = spread(random, 0.125, 2);
  for (const y of [0.5, 2]) {
    press.moveTo({ y }, seconds);
    expectLaws(world, seconds + 0.5, [staysAboveFloor(world)]);
  }
  expectNear(crate.y, height / 2, 0.005, "its height at the end");
});

trials("a compactor presses no rubble out of a room of lines", 12, (random) => {
  const world = createWorld();
  addRoom(world, 6, 10);
  addRubble(world, random, { count: 24, columns: 6, reach: 0.3, from: at(-1.6, 0.35) });
  runFor(world, 1);
  const vx = spread(random, 1, 8);
  add(world, box(random(0.1, 1), 20), { type: "kinematic", x: -2.7, vx });
  expectLaws(world, 7 / vx, [staysInRoom(world, 6, 10)]);
});
