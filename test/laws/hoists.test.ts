// Heavy loads that hang from pulleys, or bear on things through a far lighter part.
import { expectAbove, expectBelow, runFor, sum } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addLinksBetweenBanks } from "./figures.ts";
import { expectLaws, gainsNoEnergy, jointsStayClosed, staysApart } from "./laws.ts";
import { add, addFloor, addStatic, anyShape, at, box, circle, createWorld } from "./parts.ts";

const BUCKET = [box(1.6, 0.08), ...[-0.8, 0.8].map((x) => box(0.08, 1, { x, y: 0.5 }))];

trials("a full bucket that is hoisted up to its pulley hangs there calmly", 12, (random) => {
  const world = createWorld();
  const bucket = add(world, BUCKET, { y: 4 });
  const cargo = range(whole(random, 4, 16), (index) =>
    add(world, anyShape(random, 0.17), {
      ...at(0.36 * (index % 4) - 0.54, 4.23 + 0.36 * Math.floor(index / 4)),
      density: spread(random, 1, 20),
    }),
  );
  const mass = sum([bucket, ...cargo], (each) => each.mass);
  const weight = add(world, box(1, 1), { x: 4, y: 4, density: mass * random(1.1, 1.3) });
  world.pulley(bucket, weight, { groundA: at(0, 6), groundB: at(4, 6), anchorA: at(0, 5.5) });
  expectLaws(world, 8, [gainsNoEnergy(world), jointsStayClosed(world, 0.02)]);
  runFor(world, 2, () => expectBelow(Math.abs(weight.vy), 0.05, "the weight's speed"));
  staysApart(world, 0.02)();
});

/** Links of the width `pitch` between two banks, of which the right one is lower by `fall`. */
function addSpan(world, { count, pitch, thickness, sag, fall = 0 }) {
  const pins = range(count + 1, (index) => {
    const share = index / count;
    return at(pitch * index, 10 - thickness / 2 - fall * share - sag * Math.sin(Math.PI * share));
  });
  return addLinksBetweenBanks(world, pins, thickness);
}

trials("a heavy lorry on light wheels does not sink into a light bridge", 10, (random) => {
  const world = createWorld();
  const [count, pitch] = [whole(random, 10, 30), random(0.5, 1)];
  const thickness = random(0.1, 0.25);
  const [plank] = addSpan(world, { count, pitch, thickness, sag: random(0, 0.5) });
  for (const x of [-100, count * pitch + 100]) addStatic(world, box(200, 1), { x, y: 9.5 });
  const start = pick(random, [at(-3, 10), at((count * pitch) / 2, random(10, 11))]);
  const density = (plank.mass * spread(random, 100, 2000)) / 1.25;
  const chassis = add(world, box(2.5, 0.5), { x: start.x, y: start.y + 0.9, density });
  const motor = { speed: -random(5, 25), maxTorque: 1.2 * chassis.mass };
  for (const side of [-1, 1]) {
    const wheel = add(world, circle(0.4), { x: start.x + side, y: start.y + 0.4, friction: 1 });
    world.hinge(chassis, wheel, { anchor: wheel.center, motor });
  }
  expectLaws(world, 3, [jointsStayClosed(world, 0.05), staysApart(world, 0.15)]);
});

trials("nor does a trolley with a heavy load sink through its chain", 10, (random) => {
  const world = createWorld();
  const count = whole(random, 15, 30);
  const links = addSpan(world, { count, pitch: 0.4, thickness: 0.06, sag: 0.3, fall: count / 12 });
  const wheel = add(world, circle(random(0.15, 0.3)), { x: 0.6, y: 10.3 });
  const density = (links[0].mass * spread(random, 100, 3000)) / 0.36;
  world.rope(wheel, add(world, box(0.6, 0.6), { x: 0.6, y: 8.5, density }));
  const staysOnChain = () => {
    const below = links.find(({ x }) => Math.abs(x - wheel.x) < 0.2);
    if (below) expectAbove(below.toLocal(wheel.center).y, 0, "the height of its axle");
  };
  expectLaws(world, 1.5, [gainsNoEnergy(world), staysOnChain]);
});

trials("nor a ram that is guided by a rail, and lands on a light foot", 10, (random) => {
  const world = createWorld();
  const [plank] = addSpan(world, { count: 16, pitch: 0.6, thickness: 0.15, sag: random(0, 0.5) });
  const y = random(10.5, 11.5);
  const ram = add(world, box(1, 1), {
    x: 4.8,
    y: y + 0.3,
    density: plank.mass * spread(random, 100, 2000),
  });
  world.slider(addStatic(world), ram, { axis: at(0, 1) });
  world.weld(ram, add(world, box(0.8, 0.3), { x: 4.8, y: y - 0.35 }));
  expectLaws(world, 2, [gainsNoEnergy(world), staysApart(world, 0.1)]);
});

trials(
  "the light bumpers of two heavy cars that crash do not sink into each other",
  20,
  (random) => {
    const world = createWorld();
    addFloor(world);
    const [density, speed] = [spread(random, 1, 300), random(2, 20)];
    for (const side of [-1, 1]) {
      const vx = -side * speed;
      const chassis = add(world, box(3, 0.6), { x: 5 * side, y: 0.9, vx, density });
      world.weld(chassis, add(world, box(0.3, 0.5), { x: 3.35 * side, y: 0.9, vx }));
      for (const axle of [-1, 1]) {
        const rolling = { x: 5 * side + axle, y: 0.4, vx, angularVelocity: -vx / 0.4 };
        const wheel = add(world, circle(0.4), rolling);
        world.hinge(chassis, wheel, { anchor: wheel.center });
      }
    }
    expectLaws(world, 2, [
      gainsNoEnergy(world),
      jointsStayClosed(world, 0.05),
      staysApart(world, 0.15),
    ]);
  },
);
