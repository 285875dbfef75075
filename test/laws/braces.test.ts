// A ball meets what holds the body that it strikes. Expected values are those of a ball on that support alone.
import { energyOf, expectBelow, expectNear, expectWithin, extremes } from "../support/measure.ts";
import { momentumOf, runFor, speedOf } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addRoom } from "./figures.ts";
import { expectLaws, gainsNoEnergy, staysInRoom } from "./laws.ts";
import { G, ORIGIN, TURN, add, addBall, addFloor, addStatic, anyShape, at } from "./parts.ts";
import { box, createWorld, tossed } from "./parts.ts";

/** Each weighs about 1 kg, and its top is at y = 0. */
const SUPPORTS = {
  "a crate": (world) => {
    addFloor(world, 1, { y: -1 });
    return [add(world, box(1, 1), { y: -0.5 })];
  },
  "a plank": (world) => {
    addFloor(world, 1, { y: -0.1 });
    return [add(world, box(3, 0.1), { y: -0.05, density: 3 })];
  },
  "a stack": (world, random) => {
    const count = whole(random, 2, 6);
    addFloor(world, 1, { y: -count });
    return range(count, (row) => add(world, box(1, 1), { y: -0.5 - row }));
  },
  "a plank on two crates": (world) => {
    addFloor(world, 1, { y: -1.2 });
    const crates = [-1, 1].map((x) => add(world, box(1, 1), { x, y: -0.7 }));
    return [add(world, box(3, 0.2), { y: -0.1 }), ...crates];
  },
};

for (const [name, addSupport] of Object.entries(SUPPORTS)) {
  trials(`a light or heavy ball rebounds from ${name} as from the floor`, 20, (random) => {
    const world = createWorld();
    const supports = addSupport(world, random);
    const [restitution, drop] = [random(0.4, 1), random(1, 4)];
    const place = at(random(-0.3, 0.3), drop + 0.2);
    const ball = addBall(world, 0.2, spread(random, 0.05, 5), { ...place, restitution });
    while (ball.vy <= 0 && world.time < 2) world.step();
    const { most } = extremes(world, 60, () => ball.y - 0.2);
    expectWithin(most, restitution ** 2 * drop, 0.1, "the height of the rebound");
    for (const body of supports) expectNear(body.angle, 0, 0.05, "the tilt of a support");
  });
}

trials("a wall braces a crate against a ball that drives it in, and no other", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const [restitution, mass] = [random(0.4, 1), spread(random, 0.1, 10)];
  addStatic(world, box(1, 9), { x: 1 });
  add(world, box(1, 1));
  const { x, y } = pick(random, [at(-1, 0), at(0, 1)]);
  const ball = addBall(world, 0.2, mass, { x, y, vx: -5 * x, vy: -5 * y, restitution });
  runFor(world, 0.3);
  const kept = x < 0 ? restitution : Math.abs(mass - restitution) / (mass + 1);
  expectNear(speedOf(ball), 5 * kept, 0.1, "the ball's speed");
});

trials("a ball that strikes a loose row of crates keeps the momentum", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const crates = range(whole(random, 2, 5), (index) => add(world, box(1, 1), { x: index }));
  const shot = { ...at(-1, random(-0.4, 0.4)), vx: 8, restitution: random(0.4, 1) };
  const bodies = [addBall(world, 0.2, spread(random, 0.1, 10), shot), ...crates];
  const [before, energy] = [momentumOf(bodies), energyOf(bodies)];
  runFor(world, 0.5);
  expectWithin(momentumOf(bodies).x, before.x, 1e-3, "the momentum");
  expectBelow(energyOf(bodies), 1.001 * energy, "the energy");
});

trials(
  "rubber balls that are thrown at a heap of dead things add no energy",
  [30, 280, 747],
  (random) => {
    const world = createWorld();
    addRoom(world, 6, 10);
    for (let index = 0; index < 30; index++) {
      const place = at((index % 6) - 2.5, 0.5 + Math.floor(index / 6));
      const options = { ...place, angle: random(0, TURN), density: spread(random, 0.5, 4) };
      add(world, pick(random, [anyShape(random, 0.45), box(0.9, 0.1)]), options);
    }
    runFor(world, 2);
    for (let index = 0; index < 6; index++) {
      const flight = {
        ...at(index - 2.5, 7),
        ...tossed(random, 2 * G),
        restitution: random(0.5, 1),
      };
      addBall(world, random(0.1, 0.4), spread(random, 0.1, 5), flight);
    }
    expectLaws(world, 5, [gainsNoEnergy(world), staysInRoom(world, 6, 10)]);
  },
);

trials("a ball that glances off a loose slab leaves as it would from the floor", 20, (random) => {
  const [restitution, mass, vx] = [random(0.4, 1), spread(random, 0.1, 10), random(-2, 2)];
  const [onFloor, onSlab] = [false, true].map((hasSlab) => {
    const world = createWorld();
    addFloor(world, 1, { y: hasSlab ? -0.2 : 0, friction: 1 });
    if (hasSlab) add(world, box(5, 0.2), { y: -0.1 });
    const ball = addBall(world, 0.2, mass, { y: 2, vx, restitution });
    runFor(world, 0.8);
    return ball;
  });
  expectNear(onSlab.vx, onFloor.vx, 0.1, "its speed along the floor");
  expectNear(onSlab.vy, onFloor.vy, 0.1, "its upward speed");
});

trials("a fast ball that barely touches a braced slab flies on as it came", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  addFloor(world, 1, { y: -0.2 });
  add(world, box(500, 0.2), { y: -0.1 });
  const flight = { vx: spread(random, 10, 300), vy: -spread(random, 0.001, 0.1) };
  const ball = addBall(world, 0.2, 1, {
    y: 0.2 - flight.vy / 4,
    ...flight,
    restitution: 0.8,
    friction: 0,
  });
  runFor(world, 0.5);
  expectWithin(ball.vx, flight.vx, 1e-4, "its speed along the slab");
  expectWithin(ball.vy, -0.8 * flight.vy, 0.05, "its rebound");
});
