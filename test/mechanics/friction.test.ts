import { math } from "prall";
import { expect } from "vitest";
import { expectBelow, expectNear, expectWithin, run } from "../support/measure.ts";
import { box, circle, segment, staged, turned } from "../support/stage.ts";
import { pick, range, spread } from "../support/trials.ts";

/** Tilting gravity makes the floor a slope that falls towards +x. */
function tilt(stage, angle) {
  const { x, y } = turned({ x: 0, y: -stage.g }, angle);
  stage.world.gravity = stage.vector(x, y);
}

const road = (stage, surface) => stage.floor(surface, 20_000 * stage.size);
const slab = (stage, motion, surface) =>
  stage.add(box(4 * stage.size, stage.size), { y: stage.size / 2, ...motion }, surface);

staged(
  "a crate slides down a slope at g (sin α − μ cos α), with μ the geometric mean",
  40,
  (stage, random) => {
    const angle = random(0.1, 1.1);
    const friction = math.tan(angle) * random(0, 0.9);
    const skew = spread(random, 0.3, 3);
    tilt(stage, angle);
    road(stage, { friction: friction * skew });
    const crate = slab(
      stage,
      {},
      { friction: friction / skew, density: spread(random, 0.01, 1000) },
    );
    run(stage.world, 120);
    expectWithin(
      stage.read(crate).vx,
      2 * stage.g * (Math.sin(angle) - friction * Math.cos(angle)),
      0.01,
      "its speed",
    );
  },
);

staged("a crate stays on a slope whose tangent is below μ", 40, (stage, random) => {
  const angle = random(0.05, 0.9);
  const friction = math.tan(angle) * random(1.03, 2);
  tilt(stage, angle);
  road(stage, { friction });
  const crate = slab(stage, {}, { friction });
  run(stage.world, 180);
  expectNear(stage.read(crate).x / stage.size, 0, 0.01, "its creep");
  expect(crate.sleeping).toBe(true);
});

staged("a sliding crate stops after v² / 2μg", 40, (stage, random) => {
  const [friction, seconds] = [random(0.05, 1), random(0.5, 2)];
  const vx = friction * stage.g * seconds;
  road(stage, { friction });
  const crate = slab(stage, { vx }, { friction });
  run(stage.world, 150);
  expectWithin(stage.read(crate).x, (vx * seconds) / 2, 0.01, "the distance");
});

staged("a skidding disc ends up rolling at two thirds of its speed", 40, (stage, random) => {
  const { size, g, world } = stage;
  const friction = random(0.1, 1);
  const vx = 3 * friction * g * random(0.05, 1);
  road(stage, { friction });
  const disc = stage.add(circle(size), { y: size, vx }, { friction });
  run(world, 90);
  expectWithin(stage.read(disc).vx, (2 / 3) * vx, 0.005, "its speed");
  expectWithin(disc.angularVelocity * size, (-2 / 3) * vx, 0.005, "its spin");
});

staged("a disc rolls down a slope at two thirds of g sin α", 40, (stage, random) => {
  const angle = random(0.05, 1);
  tilt(stage, angle);
  road(stage, { friction: 1 });
  const disc = stage.add(circle(stage.size), { y: stage.size }, { friction: 1 });
  run(stage.world, 120);
  expectWithin(stage.read(disc).vx, (4 / 3) * stage.g * Math.sin(angle), 0.01, "its speed");
});

staged("a disc with rolling resistance c rolls 3v² / 4cg, and stops", 40, (stage, random) => {
  const { size, g, world } = stage;
  const [rollingResistance, seconds] = [spread(random, 0.005, 0.3), random(0.5, 3)];
  const vx = (2 / 3) * rollingResistance * g * seconds;
  const [onFloor, onDisc] = pick(random, [
    [{ rollingResistance }, {}],
    [{}, { rollingResistance }],
  ]);
  road(stage, onFloor);
  const disc = stage.add(circle(size), { y: size, vx, angularVelocity: -vx / size }, onDisc);
  run(world, 260);
  expectWithin(stage.read(disc).x, (vx * seconds) / 2, 0.02, "the distance");
  expect(disc.sleeping).toBe(true);
});

staged(
  "rolling resistance holds a disc on a slope whose tangent is below it",
  30,
  (stage, random) => {
    const rollingResistance = random(0.02, 0.3);
    tilt(stage, math.atan(rollingResistance * random(0.2, 0.9)));
    road(stage, {});
    const disc = stage.add(circle(stage.size), { y: stage.size }, { rollingResistance });
    run(stage.world, 180);
    expectNear(stage.read(disc).x / stage.size, 0, 0.01, "its creep");
  },
);

// On the stage y is up, so a belt that runs from +x towards +y moves its top towards −x.
staged("a conveyor speeds a crate up at μg, and then carries it", 40, (stage, random) => {
  const { size, g, world } = stage;
  const friction = random(0.2, 1);
  const surfaceSpeed = pick(random, [-1, 1]) * friction * g * random(0.6, 1.2);
  const surface = { friction, surfaceSpeed };
  if (random() < 0.5) road(stage, surface);
  else stage.add(segment(-1e4 * size, 0, 1e4 * size, 0), { type: "static" }, surface);
  const crate = slab(stage, {}, { friction });
  run(world, 30);
  expectWithin(
    stage.read(crate).vx,
    (-Math.sign(surfaceSpeed) * friction * g) / 2,
    0.01,
    "its speed while it slips",
  );
  run(world, 90);
  expectWithin(stage.read(crate).vx, -surfaceSpeed, 0.001, "its speed");
});

staged("a conveyor that is switched on wakes what lies on it", 20, (stage, random) => {
  const belt = road(stage, {});
  const crate = slab(stage, {}, {});
  run(stage.world, 90);
  expect(crate.sleeping).toBe(true);
  const speed = stage.g * spread(random, 0.002, 0.2);
  belt.shapes[0].surfaceSpeed = speed;
  run(stage.world, 120);
  expectWithin(stage.read(crate).vx, -speed, 0.001, "its speed");
});

staged(
  "a ball in a frictionless bowl of many short pieces never climbs above its start",
  20,
  (stage, random) => {
    const { size, world } = stage;
    const radius = size * random(4, 12);
    const rim = range(65, (index) => turned({ x: -radius, y: 0 }, (Math.PI * index) / 64));
    stage.add({ kind: "chain", points: rim }, { type: "static" }, { friction: 0 });
    const start = turned({ x: size - radius, y: 0 }, 0.5);
    const ball = stage.add(circle(size * 0.99), start);
    run(world, 300, () => expectBelow((stage.read(ball).y - start.y) / size, 0.02, "its rise"));
  },
);
