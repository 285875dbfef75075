// Things of several parts that are made across a thin wall, whose two sides push them opposite ways.
import { expectNear, runFor } from "../support/measure.ts";
import { pick, range, trials } from "../support/trials.ts";
import { addLinks, addRagdoll } from "./figures.ts";
import { expectLaws, jointsStayClosed, staysAboveFloor, staysApart } from "./laws.ts";
import { LINE, TURN, add, addFloor, addStatic, at, box, circle, createWorld } from "./parts.ts";
import { polar, segment } from "./parts.ts";

const THINGS = {
  ragdoll: addRagdoll,
  chain: (world, middle, angle) =>
    addLinks(
      world,
      range(9, (pin) => polar(0.3 * (pin - 4), angle, middle)),
      0.08,
    ),
  hammer: (world, middle, angle) =>
    add(world, [box(1.6, 0.12), box(0.3, 0.6, { x: 0.8 }), circle(0.2, { x: -0.8 })], {
      ...middle,
      angle,
    }),
};

for (const [name, addThing] of Object.entries(THINGS)) {
  trials(
    `a ${name} that is made across a platform comes free of it, in one piece`,
    20,
    (random) => {
      const world = createWorld();
      addFloor(world);
      const thickness = pick(random, [LINE, 0.1, 0.3]);
      const slab = box(8, thickness, { y: 3 });
      addStatic(world, thickness === LINE ? segment(at(-4, 3), at(4, 3)) : slab);
      addThing(world, at(0, 3 + random(-0.6, 0.6)), random(0, TURN));
      expectLaws(world, 6, [jointsStayClosed(world, 0.03), staysAboveFloor(world)]);
      staysApart(world, 0.01)();
    },
  );
}

trials("so does a ragdoll that a post is made on", 20, (random) => {
  const world = createWorld();
  addFloor(world);
  addRagdoll(world, at(0, 1.5), random(0, TURN));
  runFor(world, 2);
  addStatic(world, box(random(0.1, 1), random(0.3, 2), { x: random(-0.5, 0.5) }));
  expectLaws(world, 5, [jointsStayClosed(world, 0.03)]);
  staysApart(world, 0.01)();
  // Until then a limb may hang down inside the post, which reaches into the floor.
  staysAboveFloor(world)();
});

trials("a body that a handler lets through a wall stays on the floor under it", 10, (random) => {
  const world = createWorld();
  addFloor(world, pick(random, [LINE, 1]), { friction: 0 });
  const wall = addStatic(world, box(random(1, 4), 2, { x: 3, y: 1 }));
  const vx = random(2, 4);
  const ghost = add(world, pick(random, [box(0.5, 0.5), circle(0.25)]), { y: 0.25, vx });
  ghost.on("beforeHit", (hit) => hit.other === wall && hit.pass());
  runFor(world, 3, () => expectNear(ghost.y, 0.25, 0.005, "its height"));
  expectNear(ghost.x, 3 * vx, 0.01, "its way");
});
