import { describe } from "vitest";
import {
  expectAbove,
  expectBelow,
  expectNear,
  momentumOf,
  run,
  speedOf,
} from "../support/measure.ts";
import { SOLIDS, box, capsule, circle, points, segment, solid, staged } from "../support/stage.ts";
import { pick, range, spread } from "../support/trials.ts";

/** Walls along y, of no or little thickness. */
const WALLS = {
  segment: (half) => segment(0, -half, 0, half),
  box: (half, thickness) => box(thickness, 2 * half),
  capsule: (half, thickness) => ({
    ...segment(0, -half, 0, half),
    kind: "capsule",
    radius: thickness / 2,
  }),
  chain: (half) => ({
    kind: "chain",
    points: range(41, (index) => ({ x: 0, y: (half * (index - 20)) / 20 })),
  }),
};

const anyWall = (random, half, size) => WALLS[pick(random, Object.keys(WALLS))](half, size / 20);
const anySurface = (random) => ({
  friction: pick(random, [0, 0.5]),
  restitution: pick(random, [0, 0.5, 1]),
});
const anySpin = (random) => ({
  angle: random(0, 7),
  angularVelocity: pick(random, [0, random(-200, 200)]),
});

/** From a third of its size to a hundred sizes in a step. */
const anySpeed = (random, size) => spread(random, 20, 6000) * size;

describe.each(SOLIDS)("a fast %s", (kind) => {
  staged("does not pass a thin static wall", 30, (stage, random) => {
    const { size, world } = stage;
    stage.weightless();
    stage.add(anyWall(random, 2000 * size, size), { type: "static" });
    const vx = anySpeed(random, size);
    const motion = {
      x: -size - random(0, vx / 30),
      vx,
      vy: random(-1, 1) * vx,
      ...anySpin(random),
    };
    const shot = stage.add(solid(random, size / 2, kind), motion, anySurface(random));
    run(world, 12, () => expectBelow(stage.read(shot).x / size, 0, "its place"));
  });

  staged("is not passed by a thin kinematic wall", 30, (stage, random) => {
    const { size, world } = stage;
    stage.weightless();
    const vx = anySpeed(random, size);
    const wall = stage.add(anyWall(random, 2000 * size, size), {
      type: "kinematic",
      x: -size - random(0, vx / 30),
      vx,
    });
    const body = stage.add(solid(random, size / 2, kind), anySpin(random), anySurface(random));
    run(world, 12, () =>
      expectAbove((stage.read(body).x - stage.read(wall).x) / size, 0, "its lead"),
    );
  });

  staged("hits any other body head on, and their momentum is kept", 30, (stage, random) => {
    const { size, world } = stage;
    stage.weightless();
    const vx = anySpeed(random, size);
    const surface = { ...anySurface(random), density: spread(random, 0.1, 10) };
    const shot = stage.add(
      solid(random, size / 2, kind),
      { x: -2 * size - random(0, vx / 30), vx, ...anySpin(random) },
      surface,
    );
    const oncoming = pick(random, [0, -vx]);
    const target = stage.add(solid(random, size * random(0.2, 1)), {
      vx: oncoming,
      ...anySpin(random),
    });
    const before = momentumOf([shot, target]);
    run(world, 12);
    const after = momentumOf([shot, target]);
    const { vx: targetX, vy: targetY } = stage.read(target);
    const share = shot.mass / (shot.mass + target.mass);
    expectAbove(Math.hypot(targetX - oncoming, targetY) / (share * vx), 0.05, "the kick");
    expectNear(
      Math.hypot(after.x - before.x, after.y - before.y) / (shot.mass * vx),
      0,
      1e-3,
      "the momentum lost",
    );
  });

  staged("does not knock a resting body through a thin wall", 40, (stage, random) => {
    const { size, world } = stage;
    stage.weightless();
    stage.add(anyWall(random, 2000 * size, size), { type: "static" });
    const x = -size * pick(random, [0.53, random(0.6, 4)]);
    const struck = stage.add(
      solid(random, size / 2),
      { x, angle: random(0, 7) },
      anySurface(random),
    );
    const vx = anySpeed(random, size) / 3;
    const surface = { ...anySurface(random), density: spread(random, 0.3, 30) };
    const shot = stage.add(
      solid(random, size / 2, kind),
      { x: x - size - random(0, vx / 30), vx },
      surface,
    );
    run(world, 20, () => {
      expectBelow(
        stage.read(struck).x / size,
        0,
        `the struck body's place at ${vx / size} sizes/s`,
      );
      expectBelow(stage.read(shot).x / size, 0, "the shot's place");
    });
  });

  staged(
    "feels nothing of a body that it only passes near",
    [30, 157, 243, 714, 754],
    (stage, random) => {
      const { size, world } = stage;
      stage.weightless();
      const vx = anySpeed(random, size) / pick(random, [1, 30]);
      const surface = anySurface(random);
      const shape = solid(random, size / 2, kind);
      const shot = stage.add(shape, { x: -size - random(0, vx / 30), vx }, surface);
      const top =
        shape.radius ??
        (shape.points ? Math.max(...shape.points.map(({ y }) => y)) : shape.height / 2);
      const y = top + size / 2 + size * spread(random, 0.003, 0.1);
      const type = pick(random, ["static", "kinematic", "dynamic"]);
      const other = stage.add(
        pick(random, [circle(size / 2), box(size), capsule(size, size / 2)]),
        { type, y },
        surface,
      );
      run(world, 4 + stage.steps((3 * size) / vx));
      expectNear(stage.read(shot).vy / vx, 0, 1e-5, "its swerve");
      expectNear(stage.read(shot).vx / vx, 1, 1e-5, "its speed");
      expectBelow(speedOf(other) / vx, 1e-5, "the other's speed");
    },
  );
});

staged("fast bodies stay inside a ring of no thickness", 20, (stage, random) => {
  const { size, world } = stage;
  const half = 4 * size;
  const ring = points([-half, -half], [half, -half], [half, half], [-half, half]);
  stage.add({ kind: "chain", points: ring, loop: true }, { type: "static" });
  const speed = anySpeed(random, size) / 3;
  const bodies = range(9, (index) => {
    const place = { x: 2 * size * ((index % 3) - 1), y: 2 * size * (Math.floor(index / 3) - 1) };
    const motion = {
      ...place,
      vx: random(-speed, speed),
      vy: random(-speed, speed),
      ...anySpin(random),
    };
    return stage.add(solid(random, size * random(0.2, 0.8)), motion, anySurface(random));
  });
  run(world, 60);
  for (const { x, y } of bodies.map((body) => stage.read(body))) {
    expectBelow(Math.max(Math.abs(x), Math.abs(y)), half, `its place at ${speed / size} sizes/s`);
  }
});

staged("a spinning bar hits a ball that lies within its sweep", 60, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  const angularVelocity = pick(random, [-1, 1]) * spread(random, 5, 500);
  const type = pick(random, ["kinematic", "dynamic"]);
  const bar = pick(random, [box(20 * size, size / 5), capsule(20 * size, size / 10)]);
  stage.add(bar, { type, angularVelocity, angle: random(-0.5, 0.5) }, { density: 1000 });
  const arm = size * random(2, 9);
  const ball = stage.add(circle(size / 2), { y: arm }, { friction: 0 });
  // Within half a turn only one of the bar's two arms comes by.
  run(world, stage.steps(2.2 / Math.abs(angularVelocity)));
  expectAbove(
    speedOf(ball) / Math.abs(angularVelocity * arm),
    0.9,
    `its speed at ${angularVelocity} rad/s`,
  );
});

staged("a spinning plank does not turn through a thin wall", 60, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  stage.add(anyWall(random, 2000 * size, size), { type: "static" });
  const motion = {
    x: -size * random(1, 4),
    angle: Math.PI / 2,
    angularVelocity: random(-300, 300),
    vx: size * random(0, 100),
  };
  const plank = stage.add(box(10 * size, size * random(0.1, 1)), motion, anySurface(random));
  run(world, 20, () => {
    const { x, angle } = stage.read(plank);
    expectBelow((x + 5 * size * Math.abs(Math.cos(angle))) / size, 0.5, "its tip");
  });
});

staged("a compound body does not pass a thin wall", 60, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  stage.add(segment(0, -2000 * size, 0, 2000 * size), { type: "static" });
  const vx = size * spread(random, 20, 2000);
  const shot = stage.add(
    [
      box(3 * size, size / 5),
      { ...circle(size / 2), x: 1.5 * size },
      { ...circle(size / 2), x: -1.5 * size },
    ],
    {
      x: -3 * size - random(0, vx / 30),
      vx,
      angle: random(0, 7),
      angularVelocity: pick(random, [0, random(-50, 50)]),
    },
    { restitution: pick(random, [0, 0.5]) },
  );
  run(world, 30, () => {
    const { x, angle } = stage.read(shot);
    expectBelow(
      x / size + 1.5 * Math.abs(Math.cos(angle)),
      0,
      `the centre of an end at ${vx / size}`,
    );
  });
});

staged("a hinged body does not swing through a wall", 40, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  stage.add(segment(0, size, 0, 20 * size), { type: "static" });
  const spin = spread(random, 3, 100);
  const bar = stage.add(
    box(6 * size, size / 5),
    { x: 3 * size, vy: 3 * size * spin, angularVelocity: spin },
    { restitution: pick(random, [0, 0.5]) },
  );
  world.hinge(stage.add([], { type: "static" }), bar, { anchor: stage.point(0, 0) });
  run(world, 40, () => expectBelow(stage.read(bar).angle, Math.PI / 2 + 0.02, "its angle"));
});
