import {
  expectAbove,
  expectBelow,
  expectNear,
  expectWithin,
  extremes,
  run,
} from "../support/measure.ts";
import { box, capsule, circle, segment, staged } from "../support/stage.ts";
import { pick, range, spread } from "../support/trials.ts";

const oneWay = { oneWay: true, friction: 0 };

/** Its top is at y = 0. */
function platform(stage, random, motion = { type: "static" }, surface = oneWay) {
  const { size } = stage;
  const thickness = size * spread(random, 0.05, 1);
  const tile = (index) => ({ ...box(size, thickness), x: (index - 10) * size, y: -thickness / 2 });
  const forms = [
    { ...box(21 * size, thickness), y: -thickness / 2 },
    segment(-10.5 * size, 0, 10.5 * size, 0),
    range(21, tile),
  ];
  return stage.add(pick(random, forms), motion, surface);
}

function jumper(stage, random, motion) {
  const { size } = stage;
  const shape = pick(random, [circle(size / 2), box(size), capsule(size, size / 2)]);
  return stage.add(shape, { x: size * random(-1, 1), fixedRotation: true, ...motion });
}

staged(
  "a jump goes up through a one-way platform unhindered, and lands on it",
  60,
  (stage, random) => {
    const { size, g, world } = stage;
    platform(stage, random);
    const apex = size * (0.5 + spread(random, 0.1, 30));
    const vy = Math.sqrt(2 * g * (apex + 3 * size));
    const body = jumper(stage, random, { y: -3 * size, vy });
    run(world, Math.floor((60 * vy) / g));
    expectNear(stage.read(body).vy, vy - g * world.time, 1e-3 * vy, "its speed at the top");
    run(world, stage.steps(vy / g + 0.5));
    expectNear(stage.read(body).y / size, 0.5, 0.01, `its height after a jump to ${apex / size}`);
  },
);

staged(
  "a jump that does not clear a one-way platform falls back, and is not popped up",
  60,
  (stage, random) => {
    const { size, g, world } = stage;
    platform(stage, random);
    const apex = size * random(-0.4, 0.4);
    const vy = Math.sqrt(2 * g * (apex + 3 * size));
    const body = jumper(stage, random, { y: -3 * size, vy });
    const { most } = extremes(world, stage.steps((2 * vy) / g), () => stage.read(body).y);
    expectBelow((most - apex) / size, 0.01, `its gain over ${apex / size}`);
    expectBelow(stage.read(body).y / size, -2.9, `its height after a jump to ${apex / size}`);
  },
);

staged("a one-way platform stops a body from above at any speed", [60, 336], (stage, random) => {
  const { size, world } = stage;
  platform(stage, random);
  const body = jumper(stage, random, {
    y: size * random(1, 9),
    vy: -size * spread(random, 10, 5000),
  });
  expectAbove(extremes(world, 90, () => stage.read(body).y / size).least, 0.4, "its lowest point");
  expectNear(stage.read(body).y / size, 0.5, 0.01, "its height");
});

staged("a body passes a one-way platform from the side", [40, 605], (stage, random) => {
  const { size, world } = stage;
  platform(stage, random);
  const vx = size * spread(random, 15, 1000);
  const body = jumper(stage, random, {
    x: -13 * size,
    y: size * random(-0.5, 0.2),
    vx,
    gravityScale: 0,
  });
  run(world, 120);
  expectWithin(stage.read(body).vx, vx, 1e-4, "its speed");
});

staged(
  "a body slides along a one-way platform without catching",
  [40, 594, 2145],
  (stage, random) => {
    const { size, world } = stage;
    platform(stage, random);
    const vx = size * spread(random, 3, 100);
    const body = jumper(stage, random, { x: -9 * size, y: size / 2, vx });
    run(world, Math.min(90, stage.steps((15 * size) / vx)));
    expectWithin(stage.read(body).vx, vx, 0.01, "its speed");
    expectNear(stage.read(body).y / size, 0.5, 0.02, "its height");
  },
);

staged("a rising one-way platform carries a body", 30, (stage, random) => {
  const { size, pace, world } = stage;
  const lift = platform(stage, random, { type: "kinematic", vy: pace * spread(random, 0.1, 10) });
  const body = jumper(stage, random, { y: size });
  run(world, stage.steps(2 * stage.beat + 0.5));
  expectNear((stage.read(body).y - stage.read(lift).y) / size, 0.5, 0.01, "its height");
});

staged("a one-way shape is solid only on the side that it names", 30, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  platform(stage, random, { type: "static" }, { oneWay: { x: 0, y: -1 } });
  const speed = size * spread(random, 5, 1000);
  const falling = jumper(stage, random, { x: -4 * size, y: 2 * size, vy: -speed });
  const rising = jumper(stage, random, { x: 4 * size, y: -2 * size, vy: speed });
  run(world, 60);
  expectWithin(stage.read(falling).vy, -speed, 1e-4, "the speed from the open side");
  expectBelow(stage.read(rising).y / size, -0.49, "the height from the solid side");
});
