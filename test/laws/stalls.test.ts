// Motors and drives that are meant never to give way, and so are given a huge strength.
import { expectBelow, expectNear, expectWithin, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addRoom } from "./figures.ts";
import { expectLaws, expectRest, jointsKeepAngles, jointsStayClosed } from "./laws.ts";
import { staysApart, staysInRoom } from "./laws.ts";
import { ORIGIN, add, addBar, addStatic, anyShape, at, box, circle, createWorld } from "./parts.ts";

const anyStrength = (random) => spread(random, 100, 1e12);

trials("a flipper of any strength stops at its limits, and leaves them at once", 20, (random) => {
  const world = createWorld();
  const flipper = addBar(world, ORIGIN, at(1, 0), spread(random, 0.02, 0.3));
  const [speed, maxTorque] = [random(3, 30), anyStrength(random)];
  const hinge = world.hinge(addStatic(world), flipper, {
    anchor: ORIGIN,
    limits: { min: 0, max: 1 },
    motor: { speed, maxTorque },
  });
  expectLaws(world, 1, [jointsKeepAngles(world, 0.005), jointsStayClosed(world, 0.002)]);
  expectNear(flipper.angle, 1, 0.005, "its angle");
  hinge.motor = { speed: -0.5, maxTorque };
  runFor(world, 0.1);
  expectWithin(1 - flipper.angle, 0.05, 0.1, "its way back");
});

trials("a ram of any strength stalls at a wall", 20, (random) => {
  const world = createWorld();
  addStatic(world, box(pick(random, [0.02, 1]), 5), { x: 2 });
  const ram = add(world, box(1, 0.2), { density: spread(random, 1, 100) });
  const motor = { speed: random(1, 10), maxForce: anyStrength(random) };
  world.slider(addStatic(world), ram, { axis: at(1, 0), motor });
  expectLaws(world, 2, [staysApart(world, 0.01), () => expectBelow(ram.x, 1.5, "its place")]);
  expectRest(world);
});

trials("a wall stops a body under a drive of any strength", 20, (random) => {
  const world = createWorld();
  addRoom(world, 6, 6);
  const body = add(world, anyShape(random, 0.5), { y: 3 });
  const aim = pick(random, [{ target: at(10, 1) }, { target: null, vx: random(2, 10), vy: -2 }]);
  const strength = anyStrength(random);
  world.drive(addStatic(world), body, { ...aim, maxForce: strength, maxTorque: strength });
  expectLaws(world, 5, [staysInRoom(world, 6, 6)]);
  staysApart(world, 0.02)();
  expectNear(body.vx, 0, 0.02, "its speed towards the wall");
});

trials("a scissor lift rests at the end of its travel", 6, (random) => {
  const world = createWorld();
  const ground = addStatic(world);
  const rise = random(0.3, 1);
  const foot = add(world, box(0.1, 0.1), { x: 1, group: 1 });
  const motor = { speed: -random(1, 2), maxForce: spread(random, 1e6, 1e12) };
  world.slider(ground, foot, { axis: at(1, 0), limits: { min: -1.5, max: 0 }, motor });
  let below = [ground, foot];
  for (const floor of range(whole(random, 2, 5))) {
    const ends = [-1, 1].map((x) => at(x, floor * rise));
    const bars = ends.map((end) =>
      addBar(world, end, at(-end.x, end.y + rise), 0.05, { group: 1 }),
    );
    world.hinge(bars[0], bars[1], { anchor: at(0, (floor + 0.5) * rise) });
    bars.forEach((bar, side) => world.hinge(below[side], bar, { anchor: ends[side] }));
    below = [bars[1], bars[0]];
  }
  below[0].mass = spread(random, 0.1, 300);
  expectLaws(world, 2, [jointsStayClosed(world, 0.01)]);
  expectRest(world);
});

trials("a motor in a dense net stops at its limit", 3, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const knots = range(10, (x) => range(10, (y) => add(world, circle(0.2), at(x, y))));
  for (const [x, column] of knots.entries()) {
    for (const [y, knot] of column.entries()) {
      if (x > 0) world.hinge(knots[x - 1][y], knot, { anchor: at(x - 0.5, y) });
      if (y > 0) world.hinge(column[y - 1], knot, { anchor: at(x, y - 0.5) });
    }
  }
  const hinge = world.hinge(knots[0][0], add(world, box(1, 0.1), { x: -1 }), {
    anchor: at(-0.5, 0),
    limits: { min: 0, max: 0.5 },
    motor: { speed: 3, maxTorque: anyStrength(random) },
  });
  runFor(world, 1);
  expectNear(hinge.angle, 0.5, 0.01, "its angle");
});

trials("a saw that crushes debris against the floor stays on its axle", [8, 38, 387], (random) => {
  const world = createWorld();
  addRoom(world, 6, 10);
  const blade = add(world, box(2, 0.1), { y: 1.5, density: spread(random, 1, 100) });
  const motor = { speed: random(30, 100), maxTorque: spread(random, 1e3, 1e6) };
  world.hinge(addStatic(world), blade, { anchor: at(0, 1.5), motor });
  for (const index of range(20))
    add(world, anyShape(random, 0.3), at((index % 5) - 2, 4.6 + Math.floor(index / 5)));
  expectLaws(world, 5, [staysInRoom(world, 6, 10), jointsStayClosed(world, 0.02)]);
});

trials("crates ride a platform whose drive gets a new target in every step", 10, (random) => {
  const world = createWorld();
  const deck = add(world, box(4, 0.3), { density: 10 });
  const crates = range(3, (index) => add(world, box(0.8, 0.8), at(index - 1, 0.55)));
  const drive = world.drive(addStatic(world), deck);
  const pace = random(0.5, 1.5);
  runFor(world, 5, () => {
    const way = 1 - Math.cos(pace * world.time);
    drive.target = { x: way, y: way, angle: 0 };
  });
  for (const [index, crate] of crates.entries())
    expectNear(crate.x - deck.x, index - 1, 0.05, "a crate's place on the deck");
});
