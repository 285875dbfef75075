// Joints that cannot close, because a wall or a kinematic body is in their way.
import { expectAbove, expectBelow, runFor, speedOf } from "../support/measure.ts";
import { pick, spread, trials } from "../support/trials.ts";
import { addRagdoll, addSaggingBridge } from "./figures.ts";
import {
  dynamicBodies,
  expectLaws,
  jointsStayClosed,
  staysAboveFloor,
  staysApart,
} from "./laws.ts";
import { LINE, add, addFloor, addStatic, anyShape, at, box, createWorld } from "./parts.ts";
import { segment } from "./parts.ts";

/** Its face is at x = 0, and it reaches to the left of that. */
function addWall(world, thickness) {
  const slab = box(thickness, 8, { x: -thickness / 2, y: 4 });
  return addStatic(world, thickness === LINE ? segment(at(0, 0), at(0, 8)) : slab);
}

trials("a rope that is made shorter does not draw its load through a wall", 40, (random) => {
  const world = createWorld();
  addFloor(world);
  const wall = addWall(world, pick(random, [LINE, 0.05, 0.3, 1]));
  const reach = spread(random, 0.1, 0.6);
  const load = add(world, anyShape(random, reach), {
    ...at(1.5, reach),
    density: spread(random, 0.5, 100),
  });
  const anchors = { anchorA: at(-2, random(0.3, 3)), anchorB: load.center };
  const rope = world.rope(wall, load, { ...anchors, collide: true });
  const speed = spread(random, 1, 30);
  runFor(world, 4, () => {
    rope.length = Math.max(0.5, rope.length - speed * world.timeStep);
    expectAbove(load.x, 0, "the load's distance from the wall");
    // A fall of 3 m adds less than 8 m/s.
    expectBelow(speedOf(load), speed + 8, "its speed");
  });
  staysApart(world, 0.03)();
});

trials("a bridge whose ends are made in its banks comes to rest", 10, (random) => {
  const world = createWorld();
  const depth = random(0.02, 0.4);
  for (const side of [-1, 1]) addStatic(world, box(2, 4), at(side * (4 - depth), random(0, 0.3)));
  for (const plank of addSaggingBridge(world, 1.7, 0.3))
    Object.assign(plank, { drag: 2, angularDrag: 2 });
  runFor(world, 8);
  const awake = dynamicBodies(world).filter(({ sleeping }) => !sleeping);
  expectBelow(awake.length, 0, "the planks that are awake");
});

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
