import { expectAbove, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { thrownPlank } from "./everyday.ts";
import {
  expectLaws,
  expectRest,
  gainsNoEnergy,
  movesByItsVelocity,
  staysAboveFloor,
} from "./laws.ts";
import { LINE, TURN, add, addFloor, addStatic, anyShape, box, createWorld } from "./parts.ts";
import { at, capsule } from "./parts.ts";

trials("a dropped plank stays above the floor, and gains no energy", 750, (random) => {
  const world = createWorld();
  const length = random(0.5, 3);
  const angle = random(-1, 1) * pick(random, [0.1, 1.6]);
  addFloor(world, pick(random, [LINE, LINE, 0.02, 1]));
  add(world, box(length, length / random(8, 40)), { y: random(2, 6), angle });
  expectLaws(world, 2.5, [staysAboveFloor(world), gainsNoEnergy(world)]);
});

trials("a thrown plank stays above the floor, and gains no energy", 750, (random) => {
  thrownPlank(createWorld(), random);
});

trials("a heap of planks comes to rest on the floor", 8, (random) => {
  const world = createWorld();
  addFloor(world);
  const planks = range(whole(random, 6, 20), (index) => {
    const pose = { x: random(-1, 1), y: 1 + 1.7 * index, angle: random(0, Math.PI) };
    return add(world, box(random(1, 1.6), random(0.06, 0.15)), pose);
  });
  expectLaws(world, 5, [movesByItsVelocity(world, 0.25)]);
  runFor(world, 19);
  expectRest(world);
  for (const plank of planks) expectAbove(plank.y, 0, "the height of a plank");
});

trials("no stick hangs in the air as a bin is filled with them", [12, 129, 356], (random) => {
  const world = createWorld();
  const restitution = pick(random, [0, 0.3, 0.3]);
  addFloor(world);
  for (const x of [-4.5, 4.5]) addStatic(world, box(1, 40), at(x, 20));
  for (let index = 0, count = whole(random, 20, 60); index < count; index++) {
    const [length, thickness] = [random(0.6, 1.4), spread(random, 0.03, 0.15)];
    const shape = pick(random, [box(length, thickness), capsule(length, thickness / 2)]);
    const place = at(1.55 * (index % 5) - 3.1, 1 + 1.55 * Math.floor(index / 5));
    add(world, shape, { ...place, angle: random(0, TURN), restitution });
  }
  expectLaws(world, 4, [movesByItsVelocity(world, 0.25), gainsNoEnergy(world)]);
});

trials("a thin shelf on two posts stops what falls on it", 40, (random) => {
  const world = createWorld();
  const thickness = random(0.02, 0.08);
  addFloor(world);
  for (const x of [-1.2, 1.2]) addStatic(world, box(1, 1), { x, y: 0.5 });
  const shelf = add(world, box(3.4, thickness), { y: 1 + thickness / 2 });
  const load = add(world, anyShape(random, random(0.1, 0.5)), {
    x: random(-0.2, 0.2),
    y: random(2, 8),
    angle: random(0, TURN),
    density: spread(random, 1, 10),
  });
  function staysOnTop() {
    const { x, y } = shelf.toLocal(load.center);
    if (Math.abs(x) < 1.7) expectAbove(y, 0, "the height of the load over the shelf");
  }
  expectLaws(world, 2, [staysOnTop, gainsNoEnergy(world)]);
});
