import { World, materials } from "prall";
import { expect, test } from "vitest";
import {
  expectBelow,
  expectNear,
  expectWithin,
  extremes,
  run,
  speedOf,
} from "../support/measure.ts";
import { box, capsule, circle, solid, staged, turned } from "../support/stage.ts";
import { pick, range, spread, whole } from "../support/trials.ts";

const elastic = { friction: 0, restitution: 1 };

test.each([
  ["football", 2 / 3],
  ["tableTennis", 4 / 5],
  ["medicineBall", 1 / 2],
  ["boccia", 1 / 5],
])("a %s that is dropped 2 m rebounds to e² of that", (material, restitution) => {
  const world = new World();
  world.box({ type: "static", y: 0.5, width: 10, height: 1 });
  const ball = world.circle({ y: -2.11, radius: 0.11, material });
  run(world, 39);
  const height = 2 * restitution ** 2;
  expect(materials[material].restitution).toBe(restitution);
  expectNear(
    extremes(world, 60, () => -0.11 - ball.y).most,
    height,
    Math.max(0.02 * height, 0.005),
  );
});

/** Shapes of height `size` that land without a spin. */
const level = (random, size) =>
  pick(random, [circle(size / 2), box(2 * size, size), capsule(size, size / 2)]);

/** The height at which a body in free flight will turn, or did. */
function apexOf(stage, body) {
  const { y, vy } = stage.read(body);
  return y - stage.size / 2 + vy ** 2 / (2 * stage.g);
}

staged("a rebound reaches e² of the drop", 60, (stage, random) => {
  const { size, g, world } = stage;
  const restitution = random(0.3, 1);
  const fall = random(0.2, 2);
  const height = (g * fall * fall) / 2;
  stage.floor();
  const body = stage.add(
    level(random, size),
    { y: size / 2 + height },
    { restitution, density: spread(random, 0.01, 1000) },
  );
  run(world, stage.steps(fall * (1 + restitution)));
  expectWithin(apexOf(stage, body) / height, restitution ** 2, 0.005, "the rebound");
});

staged("an elastic ball keeps its height for twenty bounces", 30, (stage, random) => {
  const { size, g, world } = stage;
  const fall = spread(random, 0.06, 0.6);
  const height = (g * fall * fall) / 2;
  stage.floor();
  const ball = stage.add(circle(size / 2), { y: size / 2 + height }, elastic);
  run(world, stage.steps(40 * fall));
  expectWithin(apexOf(stage, ball), height, 0.01, `the height of a ${fall} s fall`);
});

staged("bounces end when their geometric series does, and the body sleeps", 40, (stage, random) => {
  const { size, g, world } = stage;
  const restitution = random(0.1, 0.9);
  const fall = random(0.1, 0.8);
  stage.floor();
  const body = stage.add(
    level(random, size),
    { y: size / 2 + (g * fall * fall) / 2 },
    { restitution },
  );
  run(world, stage.steps((fall * (1 + restitution)) / (1 - restitution) + 1.5));
  expectNear(stage.read(body).y / size, 0.5, 0.01, "its height");
  expect(body.sleeping).toBe(true);
});

staged("a bouncy box or polygon that lands anyhow comes to rest", 40, (stage, random) => {
  const { size, world, beat } = stage;
  stage.floor({}, 2000 * size);
  const shape = solid(random, size, pick(random, ["box", "polygon"]));
  const body = stage.add(
    shape,
    { y: size * random(1, 6), angle: random(0, 7) },
    { restitution: random(0, 0.8) },
  );
  run(world, stage.steps(60 * beat + 2));
  expect(body.sleeping).toBe(true);
});

staged("two balls part as Newton's law of impact says, at any speed", 100, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  const surface = { friction: 0, restitution: random(0.05, 1) };
  const speed = size * spread(random, 0.02, 2000);
  const radius = size * spread(random, 0.2, 5);
  const cut = random(-1.2, 1.2);
  const centre = turned({ x: size + radius, y: 0 }, cut);
  const cue = stage.add(circle(size), { x: -speed * random(0.02, 0.2), vx: speed }, surface);
  const object = stage.add(circle(radius), centre, {
    ...surface,
    density: spread(random, 0.01, 100),
  });
  run(world, 20);
  const normal = turned({ x: 1, y: 0 }, cut);
  const kick = ((1 + surface.restitution) * normal.x * cue.mass) / (cue.mass + object.mass);
  const { vx, vy } = stage.read(object);
  expectNear(vx / speed, kick * normal.x, 0.01 * kick, `vx at ${speed / size} sizes/s`);
  expectNear(vy / speed, kick * normal.y, 0.01 * kick, `vy at ${speed / size} sizes/s`);
});

function expectHandedOn(stage, balls, strikers, speed, tolerance) {
  balls.forEach((ball, index) => {
    const expected = index >= balls.length - strikers ? 1 : 0;
    expectNear(
      stage.read(ball).vx / speed,
      expected,
      tolerance,
      `ball ${index} of ${balls.length}, ${strikers} striking at ${speed / stage.size} sizes/s,`,
    );
  });
}

for (const [name, drawGap] of [
  ["touching", () => 0],
  ["gapped", (random) => spread(random, 1e-4, 0.1)],
]) {
  for (const place of ["in space", "on a smooth floor"]) {
    staged(`as many balls leave a ${name} row ${place} as strike it`, 40, (stage, random) => {
      const { size, world } = stage;
      if (place === "in space") stage.weightless();
      else stage.floor({ friction: 0 }, 2000 * size);
      const pitch = size * (1 + drawGap(random));
      const strikers = whole(random, 1, 3);
      const speed = size * spread(random, 2, 300);
      const lead = speed * pick(random, [random(0.02, 0.1), random(1, 1.1)]);
      const balls = range(strikers + whole(random, 2, 9), (index) => {
        const motion =
          index < strikers ? { x: index * pitch - lead, vx: speed } : { x: index * pitch };
        return stage.add(circle(size / 2), { ...motion, y: size / 2 }, elastic);
      });
      run(world, 120);
      expectHandedOn(stage, balls, strikers, speed, 0.02);
    });
  }
}

staged("a hanging cradle hands its swing to the last ball, and back", 30, (stage, random) => {
  const { size, g, world } = stage;
  const length = size * random(4, 10);
  const swing = random(0.3, 0.9);
  const pitch = size * (1 + pick(random, [0, 0.002, 0.01]));
  const beam = stage.add([], { type: "static" });
  const balls = range(whole(random, 3, 7), (index) => {
    const arm = turned({ x: 0, y: -length }, index === 0 ? -swing : 0);
    const ball = stage.add(circle(size / 2), { x: index * pitch + arm.x, y: arm.y }, elastic);
    world[pick(random, ["rod", "rope"])](beam, ball, {
      anchorA: stage.point(index * pitch, 0),
      anchorB: ball.center,
    });
    return ball;
  });
  const lift = length * (1 - Math.cos(swing));
  const period = 2 * Math.PI * Math.sqrt(length / g);
  for (const [ball, seconds] of [
    [balls.at(-1), 0.75 * period],
    [balls[0], 0.5 * period],
  ]) {
    const { most } = extremes(world, stage.steps(seconds), () => stage.read(ball).y + length);
    expectWithin(most / lift, 1, 0.05, `the lift, with a gap of ${pitch / size - 1},`);
  }
});

staged("a ball on a heavy ball is thrown up as two impacts in turn say", 30, (stage, random) => {
  const { size, g, world } = stage;
  const fall = random(0.3, 1);
  const y = size + (g * fall * fall) / 2;
  stage.floor();
  const lower = stage.add(circle(size), { y }, { ...elastic, density: spread(random, 1, 100) });
  const upper = stage.add(circle(size / 3), { y: y + 1.35 * size }, elastic);
  run(world, stage.steps(fall + 0.1));
  const speed = (g * fall * (3 * lower.mass - upper.mass)) / (lower.mass + upper.mass);
  expectWithin(stage.read(upper).vy + g * (world.time - fall), speed, 0.03, "its speed");
});

staged(
  "a ball bounces off a crate that rests on the floor as off the floor",
  30,
  (stage, random) => {
    const { size, g, world } = stage;
    const fall = pick(random, [random(0.3, 0.5), random(1, 1.5)]);
    const restitution = random(0.4, 0.9);
    stage.floor();
    const crate = stage.add(box(4 * size, size), { y: size / 2 }, { density: 100 });
    const ball = stage.add(
      circle(size / 2),
      { y: 1.5 * size + (g * fall * fall) / 2 },
      { restitution },
    );
    run(world, stage.steps(fall * 1.2));
    expectWithin(
      stage.read(ball).vy + g * (world.time - fall),
      restitution * g * fall,
      0.02,
      "its speed",
    );
    expectBelow(speedOf(crate) / stage.pace, 0.02, "the crate's speed");
  },
);

staged("a ball bounces off a moving lift as in the lift's frame", 40, (stage, random) => {
  const { size, g, world } = stage;
  const [vy, fall, restitution] = [g * random(-1, 1), random(0.3, 1), random(0.4, 1)];
  stage.add(box(20 * size, size), { type: "kinematic", y: -size / 2, vy });
  const ball = stage.add(
    circle(size / 2),
    { y: size / 2 + (g * fall * fall) / 2, vy },
    { restitution },
  );
  run(world, stage.steps(1.3 * fall));
  expectWithin(
    stage.read(ball).vy - vy + g * (world.time - fall),
    restitution * g * fall,
    0.01,
    "its speed",
  );
});

staged("a ball that is shot into a corner comes straight back", 40, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  stage.room(3 * size, { friction: 0 });
  const speed = size * spread(random, 3, 200);
  const ball = stage.add(circle(size / 2), { vx: speed, vy: speed }, { restitution: 1 });
  run(world, 120);
  const { vx, vy } = stage.read(ball);
  expectWithin(Math.abs(vx), speed, 1e-3, "vx");
  expectWithin(vy, vx, 1e-3, "vy");
});

staged("an elastic ball between close walls keeps its speed", 40, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  const play = spread(random, 0.05, 2);
  stage.room(size * (0.5 + play), { friction: 0 });
  const vx = size * spread(random, 1, 100);
  const ball = stage.add(circle(size / 2), { vx }, { restitution: 1 });
  run(world, 120);
  expectWithin(speedOf(ball), vx, 1e-3, "its speed");
});

staged("a body that slides on the floor bounces off a wall", 40, (stage, random) => {
  const { size, world, pace } = stage;
  stage.floor({ friction: 0 });
  const vx = pace * spread(random, 0.05, 10);
  const restitution = random(0.3, 1);
  stage.add(
    box(size, 9 * size),
    { type: "static", x: size + vx * random(0.2, 0.5) },
    { friction: 0 },
  );
  const ball = stage.add(
    pick(random, [circle(size / 2), box(size)]),
    { y: size / 2, vx },
    { restitution, friction: 0 },
  );
  run(world, 40);
  expectWithin(stage.read(ball).vx, -restitution * vx, 0.02, "its speed");
});
