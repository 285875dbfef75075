// Joints that cannot close, because a wall is in their way.
import { expectAbove, expectBelow, runFor, speedOf } from "../support/measure.ts";
import { pick, spread, trials } from "../support/trials.ts";
import { addSaggingBridge } from "./figures.ts";
import { dynamicBodies, staysApart } from "./laws.ts";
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
