import { World } from "prall";
import { test } from "vitest";
import { expectBelow, expectNear, expectWithin, run, speedOf } from "../support/measure.ts";
import { box, circle, solid, staged } from "../support/stage.ts";
import { pick, spread, trials } from "../support/trials.ts";

staged("a thrown body follows its parabola, and keeps its spin", 40, (stage, random) => {
  const { size, g, pace, world } = stage;
  const motion = {
    vx: pace * random(-9, 9),
    vy: pace * random(-9, 9),
    angularVelocity: random(-50, 50),
    gravityScale: pick(random, [1, random(-2, 2)]),
  };
  const body = stage.add(solid(random, size), motion, { density: spread(random, 0.01, 1000) });
  run(world, 120);
  const { x, y, vy, angle } = stage.read(body);
  const pull = g * motion.gravityScale;
  const tolerance = 1e-4 * (g + 9 * pace);
  expectNear(x, 2 * motion.vx, tolerance, "x");
  expectNear(y, 2 * motion.vy - 2 * pull, tolerance, "y");
  expectNear(vy, motion.vy - 2 * pull, tolerance, "vy");
  expectNear(angle, 2 * motion.angularVelocity, 1e-3, "the angle");
});

trials("a fall is the same at every time step and number of substeps", 20, (random) => {
  const rate = pick(random, [10, 30, 60, 144, 1000]);
  const world = new World({ timeStep: 1 / rate, substeps: pick(random, [1, 2, 4, 9]) });
  const ball = world.circle({ radius: 1 });
  run(world, rate);
  expectWithin(ball.y, 9.81 / 2, 2e-4);
});

staged(
  "drag slows a body as e^(−drag · t), towards a falling speed of g / drag",
  40,
  (stage, random) => {
    const { size, g, pace, world } = stage;
    const [drag, angularDrag] = [spread(random, 0.01, 500), spread(random, 0.01, 5)];
    const body = stage.add(solid(random, size), {
      vx: pace,
      angularVelocity: 3,
      drag,
      angularDrag,
    });
    run(world, 60);
    const { x, y, vx, vy } = stage.read(body);
    const reach = (1 - Math.exp(-drag)) / drag;
    expectNear(vx, pace * Math.exp(-drag), 1e-3 * pace, `vx at a drag of ${drag}`);
    expectWithin(vy, -g * reach, 1e-3, `vy at a drag of ${drag}`);
    expectNear(x, pace * reach, 2e-3 * pace, `x at a drag of ${drag}`);
    expectWithin(y, (-g * (1 - reach)) / drag, 5e-3, `y at a drag of ${drag}`);
    expectWithin(body.angularVelocity, 3 * Math.exp(-angularDrag), 1e-3, "the spin");
  },
);

test("3,068 px/s² against a drag of 7.670 gives 288.6 px/s after ten steps, and tends to 400", () => {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const square = world.box({ width: 32, height: 32, drag: 7.67 });
  const speedAfter = (steps) => {
    for (let step = 0; step < steps; step++) {
      square.applyForce({ x: 3068 * square.mass, y: 0 });
      world.step();
    }
    return square.vx;
  };
  expectWithin(speedAfter(10), 288.6, 0.001);
  expectWithin(speedAfter(200), 400, 0.001);
});

test("balls with air drag stay in their room, never sink in, and come to rest", () => {
  for (const material of ["football", "tableTennis", "medicineBall", "boccia"]) {
    const world = new World({ gravity: { x: 0, y: 1600 } });
    world.walls({ width: 240, height: 320 });
    const balls = [0, 100, 200].map((vx, index) =>
      world.circle({ x: 30 + 40 * index, y: 30, vx, radius: 10, drag: 0.398, material }),
    );
    run(world, 2400, () =>
      balls.forEach((ball) => {
        expectNear(ball.x, 120, 110.5);
        expectNear(ball.y, 160, 150.5);
      }),
    );
    for (const ball of balls) {
      expectNear(ball.y, 310, 0.1);
      expectBelow(speedOf(ball), 0.1);
    }
  }
});

staged("a body falls no faster than its top speed", 30, (stage, random) => {
  const { size, g, world } = stage;
  const maxSpeed = g * random(0.05, 1);
  const body = stage.add(solid(random, size), { maxSpeed });
  run(world, 120, () => expectBelow(speedOf(body) / maxSpeed, 1 + 1e-5, "its speed"));
  const rise = maxSpeed / g;
  expectWithin(speedOf(body), maxSpeed, 1e-5, "its speed");
  expectWithin(stage.read(body).y, -maxSpeed * (2 - rise / 2), 0.005, "its fall");
});

staged("a force and a torque act for one step, and an impulse at once", 30, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  const [pushed, struck] = [0, 9 * size].map((y) => stage.add(box(2 * size, size), { y }));
  const { mass, inertia } = pushed;
  const [push, arm] = [mass * size * random(1, 9), size * random(0.1, 1)];
  pushed.applyForce(stage.vector(push, 0));
  pushed.applyTorque(push * arm);
  struck.applyImpulse(stage.vector(push, 0), stage.point(0, 9 * size - arm));
  for (const [body, share] of [
    [struck, 1],
    [pushed, world.timeStep],
  ]) {
    expectWithin(stage.read(body).vx, (share * push) / mass, 1e-4, "vx");
    expectWithin(body.angularVelocity, (share * push * arm) / inertia, 1e-4, "the spin");
    run(world, 5);
  }
});

/** Two discs on a hinge at their centre of mass. A heavy one takes both to finer substeps. */
function hingedPair(stage, ratio, motionOf = (_side) => ({})) {
  const { size, world } = stage;
  const halves = [-1, 1].map((side) => {
    const density = side > 0 ? ratio : 1;
    return stage.add(
      circle(size / 2),
      { x: (side * size) / density, ...motionOf(side) },
      { density },
    );
  });
  world.hinge(...halves, { anchor: stage.point(0, 0) });
  const height = () => (stage.read(halves[0]).y + ratio * stage.read(halves[1]).y) / (1 + ratio);
  return { halves, height };
}

staged("the centre of two hinged bodies that tumble follows the parabola", 30, (stage, random) => {
  const { g, pace, world } = stage;
  const [ratio, vy, spin] = [pick(random, [1, 30]), pace * random(0, 4), 0.05 * pace];
  const { height } = hingedPair(stage, ratio, (side) => ({
    vy: vy + (side > 0 ? spin / ratio : -spin),
  }));
  if (random() < 0.5) world.on("substep", () => {});
  run(world, 60);
  // Moving at each substep's final velocity would be off by g / 480.
  expectNear(height() / g, vy / g - 1 / 2, 1 / 5000, `its height over g at a ratio of ${ratio}`);
});

staged("two hinged bodies that a force holds up stay where they are", 10, (stage, random) => {
  const { g, world } = stage;
  const { halves, height } = hingedPair(stage, 1);
  const lift = () => halves.forEach((half) => half.applyForce(stage.vector(0, g * half.mass)));
  const inSubsteps = random() < 0.5;
  if (inSubsteps) world.on("substep", lift);
  for (let step = 0; step < 60; step++) {
    if (!inSubsteps) lift();
    world.step();
  }
  expectNear(height() / g, 0, 1e-5, "its height over g");
});
