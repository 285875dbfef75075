// What goes wrong in games: things are made inside each other, blown up, shoved, and taken away.
import { energyOf, expectAbove, expectBelow, runFor, speedOf, sum } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addLinks, addRagdoll, addRoom } from "./figures.ts";
import { dynamicBodies, everyBody, expectLaws, expectRest, gainsNoEnergy } from "./laws.ts";
import { jointsStayClosed, staysAboveFloor, staysApart, staysInRoom } from "./laws.ts";
import { G, LINE, TURN, add, addBall, addFloor, addPyramid, anyShape } from "./parts.ts";
import { at, box, circle, createWorld, heading, polar, polygon } from "./parts.ts";

const staysCalm = (world, most) =>
  everyBody(world, (body) => expectBelow(speedOf(body), most, "a speed"));

trials(
  "things of any size and weight that are made on one spot come apart calmly",
  [10, 33, 73],
  (random) => {
    const world = createWorld();
    addFloor(world, pick(random, [LINE, 1]));
    for (let left = whole(random, 2, 12); left > 0; left--) {
      const pose = { x: random(-0.3, 0.3), y: random(0.6, 1), angle: random(0, TURN) };
      add(world, anyShape(random, spread(random, 0.1, 0.6)), {
        ...pose,
        density: spread(random, 0.1, 100),
      });
    }
    expectLaws(world, 5, [staysCalm(world, 10), staysAboveFloor(world)]);
    staysApart(world, 0.03)();
  },
);

trials("ragdolls that are made in the floor and in each other lie down calmly", 6, (random) => {
  const world = createWorld();
  addFloor(world, 2);
  for (let left = whole(random, 1, 3); left > 0; left--) {
    addRagdoll(world, at(random(-0.5, 0.5), random(0.2, 0.9)), random(0, TURN));
  }
  expectLaws(world, 2, [staysCalm(world, 10), jointsStayClosed(world, 0.05)]);
  expectLaws(world, 2, [
    staysCalm(world, 10),
    jointsStayClosed(world, 0.02),
    staysAboveFloor(world),
  ]);
});

trials(
  "a cart that is made with its wheels in the ground and its load in its bed comes to rest",
  12,
  (random) => {
    const world = createWorld();
    const y = random(0.1, 0.4);
    addFloor(world, pick(random, [LINE, 1]));
    const bed = add(world, box(3, 0.3), { y: y + 0.4, density: spread(random, 1, 50) });
    for (const x of [-1, 1]) {
      const wheel = add(world, circle(0.4), { x, y });
      world.hinge(bed, wheel, { anchor: wheel, motor: { speed: 0, maxTorque: 10 * bed.mass } });
    }
    const load = add(world, box(0.8, 0.8), {
      y: y + random(0.6, 0.95),
      density: spread(random, 0.2, 200),
    });
    expectLaws(world, 3, [staysCalm(world, 3), jointsStayClosed(world, 0.05)]);
    expectRest(world);
    expectAbove(load.y, 1.3, "the height of the load");
  },
);

trials("nothing hangs in the air when crates are taken from a sleeping pyramid", 6, (random) => {
  const world = createWorld();
  addFloor(world);
  addPyramid(world, { rows: 8, side: 0.5 });
  for (let round = 0; round < 4; round++) {
    runFor(world, 2);
    for (let left = 4; left > 0; left--) pick(random, dynamicBodies(world)).destroy();
  }
  expectLaws(world, 6, [gainsNoEnergy(world)]);
  const touching = new Set(world.contacts().flatMap(({ a, b }) => [a, b]));
  expectBelow(
    dynamicBodies(world).filter((body) => !touching.has(body)).length,
    0,
    "the crates in the air",
  );
  expectRest(world);
});

trials(
  "ragdolls that a blast throws about a room of lines stay inside and whole",
  [6, 11, 20],
  (random) => {
    const world = createWorld();
    addRoom(world, 10, 6);
    for (const x of [-3.3, -1.1, 1.1, 3.3]) addRagdoll(world, at(x, 1.2), random(0, TURN));
    runFor(world, 1);
    const speed = spread(random, 5, 30);
    for (const body of dynamicBodies(world))
      Object.assign(body, heading(speed * random(0.5, 1), random(0, TURN / 2)));
    expectLaws(world, 3, [
      staysInRoom(world, 10, 6),
      gainsNoEnergy(world),
      jointsStayClosed(world, 0.15),
    ]);
  },
);

trials("a bridge whose hinges break falls with its load, and gains no energy", 8, (random) => {
  const world = createWorld();
  const banks = addFloor(world, LINE);
  const pins = range(15, (index) => at(0.6 * (index - 7), 4 - 0.02 * index * (14 - index)));
  const planks = addLinks(world, pins, 0.12);
  world.hinge(banks, planks[0], { anchor: pins[0] });
  world.hinge(banks, planks.at(-1), { anchor: pins.at(-1) });
  for (const joint of world.joints) joint.breakForce = random(30, 100);
  for (const x of [-2, 0, 2])
    add(world, anyShape(random, 0.7), { x, y: random(5, 8), density: spread(random, 1, 20) });
  expectLaws(world, 4, [staysAboveFloor(world), gainsNoEnergy(world)]);
});

trials("a net of rods catches a ball, and gains no energy", 3, (random) => {
  const world = createWorld();
  const knots = range(6, (row) =>
    range(24, (column) => {
      const type = column % 23 === 0 ? "static" : "dynamic";
      return add(world, circle(0.1), { type, x: 0.25 * (column - 11.5), y: 5 + 0.25 * row });
    }),
  );
  for (const [row, line] of knots.entries()) {
    for (let column = 1; column < 24; column++) {
      world.rod(line[column - 1], line[column]);
      if (row > 0 && column < 23) world.rod(knots[row - 1][column], line[column]);
    }
  }
  const ball = addBall(world, 0.6, spread(random, 0.2, 5), at(random(-1, 1), random(7, 10)));
  // A net's joints are springs, which give back what they have stored, so the measure is the start.
  const energy = () => energyOf(dynamicBodies(world), world.gravity);
  const start = energy();
  const gainsNone = () =>
    expectBelow(energy() / start, 1.001, "the share of the energy at the start");
  expectLaws(world, 3, [gainsNone, jointsStayClosed(world, 0.05)]);
  expectAbove(ball.y, 4, "the height of the ball");
});

trials(
  "a bulldozer shoves ragdolls and a chain along, and none gets under its blade",
  3,
  (random) => {
    const world = createWorld();
    addFloor(world, LINE);
    const blade = add(world, box(random(0.1, 1), 8), {
      type: "kinematic",
      x: -2,
      y: 3.9,
      vx: spread(random, 1, 10),
    });
    for (const x of [0, 2.2]) addRagdoll(world, at(x, 1.2), random(0, TURN));
    addLinks(
      world,
      range(16, (index) => at(4 + 0.3 * index, 0.2 + 0.1 * (index % 2))),
      0.08,
    );
    const staysAhead = everyBody(world, ({ x }) =>
      expectAbove(x - blade.x, 0, "the way ahead of the blade"),
    );
    expectLaws(world, 4, [
      staysAhead,
      staysAboveFloor(world),
      jointsStayClosed(world, 0.05),
      staysCalm(world, 40),
    ]);
  },
);

trials("an arch of loose stones stands under a load, and rests", 6, (random) => {
  const world = createWorld();
  const inner = spread(random, 0.3, 10);
  const stones = 2 * whole(random, 4, 12) + 1;
  addFloor(world, 1, { friction: 0.8 });
  const keystone = range(stones, (index) => {
    const [from, to] = [index, index + 1].map((edge) => (edge * TURN) / 2 / stones);
    const corners = [
      polar(inner, from),
      polar(1.4 * inner, from),
      polar(1.4 * inner, to),
      polar(inner, to),
    ];
    return add(world, polygon(corners), { friction: 0.8 });
  })[stones >> 1];
  add(world, box(inner / 8, inner / 8), { y: 1.48 * inner, density: random(1, 5) });
  const height = keystone.center.y;
  runFor(world, 6);
  expectRest(world);
  expectAbove(keystone.center.y / height, 0.98, "the keystone's share of its height");
});

trials(
  "a heavy ball that is held up by a thin slat gains no energy, in a lift too",
  60,
  (random) => {
    const world = createWorld();
    const vy = pick(random, [0, random(-10, 10)]);
    const lift = add(world, [box(40, 1, { y: -0.5 }), circle(0.25)], { type: "kinematic", vy });
    const slat = add(world, box(0.6, spread(random, 0.004, 0.02)), { x: 0.35, y: 3, vy });
    const ball = add(world, circle(0.3), { x: random(0.4, 0.6), y: 4, vy, density: 60 });
    const energy = () =>
      sum([slat, ball], ({ mass, inertia, y, vx, vy: up, angularVelocity }) => {
        const motion = mass * (vx ** 2 + (up - vy) ** 2) + inertia * angularVelocity ** 2;
        return motion / 2 + mass * G * (y - lift.y);
      });
    const start = energy();
    let lowest = start;
    runFor(world, 2, () => {
      lowest = Math.min(lowest, energy());
      expectBelow((energy() - lowest) / start, 0.03, "the share of energy gained");
    });
  },
);
