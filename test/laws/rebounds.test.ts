// Joined bodies rebound as the whole that they are. Expected values come from the mechanics of one rigid body.
import { energyOf, expectBelow, expectNear, expectWithin, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addLinks, addRoom } from "./figures.ts";
import { expectLaws, gainsNoEnergy, jointsStayClosed, staysInRoom } from "./laws.ts";
import { ORIGIN, TURN, add, addBall, addBar, addFloor, addStatic, anyShape, at } from "./parts.ts";
import { box, createWorld, polar, tossed } from "./parts.ts";

trials("a welded column bounces to the height that its restitution gives", 20, (random) => {
  const world = createWorld();
  const restitution = random(0.4, 1);
  const drop = random(1, 4);
  addFloor(world);
  const crates = range(whole(random, 2, 6), (index) =>
    add(world, box(0.5, 0.5), {
      y: drop + 0.25 + 0.5 * index,
      density: spread(random, 0.1, 10),
      restitution,
    }),
  );
  crates.slice(1).forEach((crate, index) => world.weld(crates[index], crate));
  while (crates[0].vy <= 0 && world.time < 2) world.step();
  while (crates[0].vy > 0) world.step();
  expectWithin(crates[0].y - 0.25, restitution ** 2 * drop, 0.02, "the height of the rebound");
});

/** A ball of 1 kg is about to hit a paddle of 2 m at 5 m/s, `arm` from its end. */
function servePaddle(random) {
  const world = createWorld({ gravity: ORIGIN });
  const surface = { restitution: random(0.3, 1), friction: 0 };
  const arm = random(0.3, 1.9);
  const paddle = add(world, box(2, 0.1), { x: 1, density: spread(random, 0.05, 500), ...surface });
  const ball = addBall(world, 0.1, 1, { x: arm, y: random(0.5, 0.6), vy: -5, ...surface });
  return { world, ground: addStatic(world), paddle, ball, arm, ...surface };
}

trials("a ball meets the inertia that a paddle has about its hinge", 40, (random) => {
  const { world, ground, paddle, ball, arm, restitution } = servePaddle(random);
  world.hinge(ground, paddle, { anchor: ORIGIN });
  const mass = (paddle.inertia + paddle.mass) / arm ** 2;
  const impulse = ((1 + restitution) * 5 * mass) / (1 + mass);
  const hits = [];
  ball.on("hit", (hit) => hits.push(hit));
  runFor(world, 0.15);
  expectNear(ball.vy, impulse - 5, 0.02, "the ball's speed");
  expectWithin(hits[0].impulse, impulse, 0.01, "the hit's impulse");
});

trials("a paddle that a limit, a motor or a slider holds is a wall", 40, (random) => {
  const { world, ground, paddle, ball, restitution } = servePaddle(random);
  pick(random, [
    () => world.hinge(ground, paddle, { anchor: ORIGIN, limits: { min: 0, max: 1 } }),
    () => world.hinge(ground, paddle, { anchor: ORIGIN, motor: { speed: 0, maxTorque: 1e5 } }),
    () => world.slider(ground, paddle, { axis: at(1, 0) }),
  ])();
  runFor(world, 0.15);
  expectWithin(ball.vy, 5 * restitution, 0.01, "the ball's speed");
});

trials("a brake that gives way in the middle of a rebound adds no energy", 60, (random) => {
  const { world, ground, paddle, ball } = servePaddle(random);
  const motor = { speed: 0, maxTorque: spread(random, 100, 5000) };
  world.hinge(ground, paddle, { anchor: ORIGIN, motor });
  runFor(world, 0.3, () =>
    expectBelow(energyOf([ball, paddle], ORIGIN), 12.5 * 1.001, "the energy"),
  );
});

trials("a joint bears the whole blow of a rebound", 20, (random) => {
  const { world, ground, paddle, restitution } = servePaddle(random);
  const weld = world.weld(ground, paddle, { anchor: ORIGIN });
  let impulse = 0;
  runFor(world, 0.15, () => (impulse += weld.force * world.timeStep));
  expectWithin(impulse, 5 * (1 + restitution), 0.01, "the impulse on the weld");
});

trials(
  "a welded corner that is thrown at the floor leaves it as one body of that shape does",
  30,
  (random) => {
    const surface = { restitution: random(0.3, 0.9), friction: random(0, 0.8) };
    const pose = {
      y: 1.6,
      angle: random(0, TURN),
      vx: random(-3, 3),
      vy: -random(3, 8),
      ...surface,
    };
    const arms = [box(1, 0.2, { x: 0.6 }), box(0.2, 1, { y: 0.4 })];
    const [single, welded] = [[arms], arms].map((parts) => {
      const world = createWorld({ gravity: ORIGIN });
      addFloor(world, 1, surface);
      const bodies = parts.map((part) => add(world, part, pose));
      if (bodies.length > 1) world.weld(...bodies);
      while (bodies[0].angularVelocity ** 2 < 1e-6 && world.time < 1) world.step();
      return bodies[0].angularVelocity;
    });
    expectNear(welded, single, 0.3, "the spin");
  },
);

trials(
  "bouncy chains, dumbbells and balls in a room gain no energy, and stay whole",
  12,
  (random) => {
    const world = createWorld();
    const surface = { restitution: random(0.2, 1), friction: pick(random, [0, 0.3, 0.8]) };
    addRoom(world, 9, 9);
    for (const x of [-3, 0, 3]) {
      const angle = random(0, TURN);
      addLinks(
        world,
        range(6, (index) => polar(0.5 * index - 1.25, angle, at(x, 7))),
        0.15,
        surface,
      );
      const ends = [-0.6, 0.6].map((way) => polar(way, angle, at(x, 4)));
      const bar = addBar(world, ...ends, 0.1, surface);
      for (const end of ends)
        world.weld(
          bar,
          add(world, anyShape(random, 0.35), {
            ...end,
            ...surface,
            density: spread(random, 0.5, 8),
          }),
        );
      add(world, anyShape(random, 0.5), { x, y: 1.5, ...tossed(random, 10), ...surface });
    }
    expectLaws(world, 5, [
      staysInRoom(world, 9, 9),
      gainsNoEnergy(world),
      jointsStayClosed(world, 0.05),
    ]);
  },
);
