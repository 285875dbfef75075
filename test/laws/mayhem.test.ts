// Joined things that meet loose ones, as they do in games.
import { expectAbove, expectBelow, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { expectLaws, expectRest, gainsNoEnergy, jointsStayClosed, staysApart } from "./laws.ts";
import { staysAboveFloor, staysInRoom } from "./laws.ts";
import { addLinks, addRagdoll, addRoom } from "./figures.ts";
import { TURN, add, addBall, addBar, addFloor, addPyramid, addStatic, anyShape } from "./parts.ts";
import { at, box, capsule, chain, circle, cornersOf, createWorld, polar } from "./parts.ts";

trials("ragdolls and crates pile up in a pit, and do not sink into each other", 4, (random) => {
  const world = createWorld();
  addRoom(world, 4.4, 30);
  for (let index = 0; index < 16; index++) {
    const place = at(index % 2 ? 1.1 : -1.1, 1.2 + 2.2 * (index >> 1));
    if (random() < 0.75) addRagdoll(world, place, random(0, TURN));
    else add(world, box(0.6, 0.6), place);
  }
  // Limbs that strike each other open a joint by up to their travel in a substep: 7.5 cm after this fall.
  const laws = [staysInRoom(world, 4.4, 30), gainsNoEnergy(world), jointsStayClosed(world, 0.08)];
  expectLaws(world, 7, laws);
  expectLaws(world, 0.5, [staysApart(world, 0.04), jointsStayClosed(world, 0.001)]);
});

trials("a wrecking ball swings through a wall on its chain", 6, (random) => {
  const world = createWorld();
  addFloor(world);
  addPyramid(world, { rows: 9, side: 0.5, x: 0.5 });
  const angle = random(2.6, 3.6);
  const pins = range(13, (index) => polar(0.5 * index, angle, at(0, 7)));
  const links = addLinks(world, pins, 0.1);
  const ball = addBall(world, 0.6, spread(random, 2, 200), pins.at(-1));
  world.hinge(addStatic(world), links[0], { anchor: pins[0] });
  world.hinge(links.at(-1), ball, { anchor: pins.at(-1) });
  expectLaws(world, 5, [
    staysAboveFloor(world),
    gainsNoEnergy(world),
    jointsStayClosed(world, 0.05),
  ]);
});

trials("a weight that drops on a seesaw throws what lies on its other end", 30, (random) => {
  const world = createWorld();
  addFloor(world);
  const plank = add(world, box(6, random(0.08, 0.3)), { y: 1 });
  world.hinge(addStatic(world), plank, { anchor: at(0, 1) });
  const shot = add(world, anyShape(random, 0.2), at(-2.5, 1.36));
  const weight = { x: random(1.5, 2.6), y: random(3, 8), vy: -10, density: spread(random, 2, 200) };
  add(world, box(0.8, 0.8), weight);
  const laws = [staysAboveFloor(world), gainsNoEnergy(world), jointsStayClosed(world, 0.05)];
  expectLaws(world, 1, laws);
  expectAbove(shot.y, 2, "the height of the shot");
  expectLaws(world, 2, laws);
});

trials("a row of dominoes falls to the last, and rests", 6, (random) => {
  const world = createWorld();
  const height = spread(random, 0.05, 2);
  const pitch = height * random(0.4, 0.75);
  addFloor(world);
  const row = range(25, (index) =>
    add(world, box(height / 7, height), at(index * pitch, height / 2)),
  );
  row[0].angularVelocity = -3 / Math.sqrt(height);
  row[0].vx = 1.5 * Math.sqrt(height);
  expectLaws(world, 4 + 10 * Math.sqrt(height), [gainsNoEnergy(world)]);
  expectBelow(row.at(-1).y / height, 0.1, "the height of the last");
  expectRest(world);
});

trials("a rope falls over pegs into a pile, in one piece", [6, 9, 21, 45], (random) => {
  const world = createWorld();
  const step = spread(random, 0.08, 0.3);
  addFloor(world);
  for (const x of [-8, 5]) addStatic(world, circle(step * random(0.5, 2)), at(x * step, 12 * step));
  const angle = random(0, 1.5);
  addLinks(
    world,
    range(41, (index) => polar((index - 20) * step, angle, at(0, 40 * step))),
    step / 3,
  );
  expectLaws(world, 5, [
    staysAboveFloor(world),
    gainsNoEnergy(world),
    jointsStayClosed(world, step / 3),
  ]);
});

trials("soft blobs of springs land on each other, and gain no energy", 4, (random) => {
  const world = createWorld();
  const spring = { stiffness: spread(random, 50, 1000), damping: random(0.1, 1) };
  addRoom(world, 4, 12);
  for (let blob = 0; blob < 4; blob++) {
    const middle = at(random(-0.8, 0.8), 1.5 + 2.2 * blob);
    const core = add(world, circle(0.3), middle);
    const rim = range(14, (index) =>
      add(world, circle(0.15), polar(0.8, (TURN * index) / 14, middle)),
    );
    for (const [index, bead] of rim.entries()) {
      world.spring(core, bead, spring);
      world.spring(rim.at(index - 1), bead, spring);
    }
  }
  expectLaws(world, 4, [staysInRoom(world, 4, 12), gainsNoEnergy(world)]);
});

trials("a flipper never lets the ball through", [40, 132], (random) => {
  const world = createWorld();
  addRoom(world, 6, 12);
  const flipper = add(world, capsule(2, random(0.05, 0.2)), {
    y: 2,
    density: spread(random, 1, 20),
  });
  const motor = { speed: 0, maxTorque: 1e4 * flipper.mass };
  const hinge = world.hinge(addStatic(world), flipper, {
    anchor: at(-1, 2),
    limits: { min: 0, max: 0.7 },
    motor,
  });
  const drop = {
    x: random(-0.3, 0.6),
    y: 3.5,
    vy: -spread(random, 3, 60),
    restitution: pick(random, [0, 0.5]),
  };
  const ball = add(world, circle(0.15), { ...drop, density: 8 });
  runFor(world, pick(random, [0, 1 / -drop.vy]));
  hinge.motor = { ...motor, speed: random(10, 40) };
  const staysAbove = () => {
    const { x, y } = flipper.toLocal(ball);
    if (Math.abs(x) < 0.9 && y > -0.5) expectAbove(y, 0, "the ball's height over the flipper");
  };
  expectLaws(world, 0.3, [staysAbove, jointsStayClosed(world, 0.05), staysInRoom(world, 6, 12)]);
});

trials(
  "a welded frame that is shot at stays in one piece, and gains no energy",
  [12, 38, 111],
  (random) => {
    const world = createWorld();
    addFloor(world);
    const corners = cornersOf(2, 3).map(({ x, y }) => at(x, y + 0.1));
    const bars = corners.map((from, index) => addBar(world, from, corners[(index + 1) % 4], 0.2));
    bars.forEach((bar, index) => world.weld(bars.at(index - 1), bar, { anchor: corners[index] }));
    for (let index = 0; index < 6; index++) {
      const shot = { x: -5 - 8 * index, y: random(0.5, 3), vx: spread(random, 30, 200) };
      add(world, circle(0.06), { ...shot, density: spread(random, 1, 20) });
    }
    expectLaws(world, 2, [gainsNoEnergy(world), jointsStayClosed(world, 0.05)]);
  },
);

trials("a track of links stays round its wheels as it drives over rubble", [4, 9], (random) => {
  const world = createWorld();
  addFloor(world);
  for (let index = 0; index < 12; index++)
    add(world, anyShape(random, 0.15), at(3 + 0.6 * index, 0.16));
  const bend = (x, from) =>
    range(7, (index) => polar(0.57, from + (index * TURN) / 12, at(x, 0.65)));
  const run = (y, way) => range(7, (index) => at(way * (0.3 * index - 0.9), y));
  const pins = [
    ...bend(1.2, -TURN / 4),
    ...run(1.22, -1),
    ...bend(-1.2, TURN / 4),
    ...run(0.08, 1),
  ];
  const links = addLinks(world, [...pins, pins[0]], 0.1, { friction: 1 });
  world.hinge(links.at(-1), links[0], { anchor: pins[0] });
  const hull = add(world, box(2, 0.3), { y: 0.65, density: spread(random, 2, 30) });
  const motor = { speed: -random(2, 6), maxTorque: 10 * hull.mass };
  for (const x of [-1.2, 0, 1.2]) {
    const wheel = add(world, circle(0.5), { x, y: 0.65, friction: 1 });
    world.hinge(hull, wheel, { anchor: wheel, motor });
  }
  const staysOn = () => {
    for (const link of links)
      expectBelow(Math.abs(hull.toLocal(link).y), 1.1, "a link's way from the hull");
  };
  expectLaws(world, 5, [staysOn, jointsStayClosed(world, 0.03), staysAboveFloor(world)]);
});

trials("sand and rocks run through a funnel of lines, and none leaks", 3, (random) => {
  const world = createWorld();
  addRoom(world, 6, 14);
  for (const side of [-1, 1]) addStatic(world, chain([at(3 * side, 7), at(0.5 * side, 4)]));
  for (let row = 0; row < 8; row++) {
    for (let seat = 0; seat < 25; seat++) {
      add(
        world,
        anyShape(random, spread(random, 0.03, 0.1)),
        at(0.22 * seat - 2.64, 7.2 + 0.22 * row),
      );
    }
  }
  for (const x of [-2, 0, 2])
    add(world, anyShape(random, 0.9), { x, y: whole(random, 10, 13), density: 3 });
  expectLaws(world, 5, [staysInRoom(world, 6, 14), gainsNoEnergy(world)]);
});

trials(
  "a block of up to 1,000 times a ragdoll's mass lands on it, and does not swallow it",
  8,
  (random) => {
    const world = createWorld();
    addRoom(world, 8, 12);
    addRagdoll(world, at(-0.2, 0.9), random(0, TURN));
    runFor(world, 2);
    add(world, box(4, 1), { y: random(2, 8), density: spread(random, 1, 150) });
    expectLaws(world, 3, [
      staysInRoom(world, 8, 12),
      gainsNoEnergy(world),
      jointsStayClosed(world, 0.08),
    ]);
    expectLaws(world, 0.5, [staysApart(world, 0.04)]);
  },
);
