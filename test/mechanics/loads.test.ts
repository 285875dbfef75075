import { expect } from "vitest";
import {
  expectAbove,
  expectBelow,
  expectBetween,
  expectNear,
  distance,
  extremes,
  run,
  speedOf,
} from "../support/measure.ts";
import { box, capsule, circle, segment, solid, staged, turned } from "../support/stage.ts";
import { pick, range, spread, whole } from "../support/trials.ts";
import { hingeInRow } from "./links.ts";

staged("a light crate bears a far heavier one", 40, (stage, random) => {
  const { size, world } = stage;
  const ratio = spread(random, 3, 1000);
  stage.floor();
  const light = stage.add(box(size), { y: size / 2 });
  const heavy = stage.add(
    box(2 * size),
    { x: size * random(-0.2, 0.2), y: size * random(2, 2.3) },
    { density: ratio / 4 },
  );
  const { least } = extremes(
    world,
    stage.steps(3 + 2 * stage.beat),
    () => stage.read(heavy).y / size,
  );
  expectAbove(least, 1.92, `the lowest point at a ratio of ${ratio}`);
  expectNear(stage.read(heavy).y / size, 2, 0.03, `its height at a ratio of ${ratio}`);
  expectNear(stage.read(light).x / size, 0, 0.03, `the light crate's shift at a ratio of ${ratio}`);
  expect(heavy.sleeping).toBe(true);
});

staged("a tower that is set down slightly out of line stands, and sleeps", 30, (stage, random) => {
  const { size, world } = stage;
  const count = whole(random, 3, 20);
  stage.floor();
  const crates = range(count, (row) =>
    stage.add(box(size), { x: size * random(-0.02, 0.02), y: size * (0.51 + 1.01 * row) }),
  );
  run(world, stage.steps(6 + 10 * stage.beat));
  const top = stage.read(crates.at(-1));
  expectNear(top.x / size, 0, 0.1, `the lean of ${count}`);
  expectNear(top.y / size, count - 0.5, 0.005 * count, `the height of ${count}`);
  expect(crates.at(-1).sleeping).toBe(true);
});

staged("a pyramid keeps its height, and sleeps", 15, (stage, random) => {
  const { size, world } = stage;
  const rows = whole(random, 4, 16);
  stage.floor();
  const rowOf = (row) =>
    range(rows - row, (index) =>
      stage.add(box(size), {
        x: 1.05 * size * (index - (rows - 1 - row) / 2),
        y: size * (0.5 + row),
      }),
    );
  const top = range(rows).flatMap(rowOf).at(-1);
  run(world, stage.steps(5));
  expectNear(stage.read(top).x / size, 0, 0.05, `the lean of ${rows}`);
  expectNear(stage.read(top).y / size, rows - 0.5, 0.005 * rows, `the height of ${rows}`);
  expect(top.sleeping).toBe(true);
});

/** A link of length `size`, and the density at which it weighs as much as a unit square of that size. */
const linkOf = (size) => ({ ...box(size, size / 5), density: 5, collidesWith: [] });
const weightOf = (size, ratio) => ({ ...circle(size), density: ratio / Math.PI, collidesWith: [] });

staged("a loaded chain that hangs from one end stretches by under 2%", 30, (stage, random) => {
  const { size, world } = stage;
  const [count, ratio] = [whole(random, 5, 30), spread(random, 1, 300)];
  const angle = -Math.PI / 2 + random(0, 1);
  const along = (links) => turned({ x: links * size, y: 0 }, angle);
  const links = range(count, (index) => stage.add(linkOf(size), { ...along(index + 0.5), angle }));
  const bodies = [
    stage.add([], { type: "static" }),
    ...links,
    stage.add(weightOf(size, ratio), along(count + 1)),
  ];
  const gaps = hingeInRow(
    world,
    bodies,
    range(count + 1, along).map(({ x, y }) => stage.point(x, y)),
  );
  expectBelow(
    extremes(world, 180, gaps).most / (count * size),
    0.02,
    `the stretch of ${count} links at a ratio of ${ratio}`,
  );
});

staged("a loaded chain that hangs from both ends stretches by under 2%", 30, (stage, random) => {
  const { size, world } = stage;
  const [half, ratio, dip] = [whole(random, 3, 15), spread(random, 1, 300), random(0.2, 1.2)];
  const along = (links) => {
    const { x, y } = turned({ x: (links - half) * size, y: 0 }, links < half ? -dip : dip);
    return { x, y };
  };
  const links = range(2 * half, (index) =>
    stage.add(linkOf(size), { ...along(index + 0.5), angle: index < half ? -dip : dip }),
  );
  const posts = stage.add([], { type: "static" });
  const gaps = hingeInRow(
    world,
    [posts, ...links, posts],
    range(2 * half + 1, along).map(({ x, y }) => stage.point(x, y)),
  );
  world.hinge(links[half], stage.add(weightOf(size, ratio), { y: -size }), {
    anchor: stage.point(0, 0),
  });
  expectBelow(
    extremes(world, 180, gaps).most / (2 * half * size),
    0.02,
    `the stretch of ${2 * half} links at a ratio of ${ratio}`,
  );
});

staged("bodies that are made inside each other part, and are not launched", 50, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  const scatter = pick(random, [0, size / 2]);
  const bodies = range(whole(random, 2, 6), () =>
    stage.add(
      solid(random, size),
      { x: random(-scatter, scatter), y: random(-scatter, scatter), angle: random(0, 7) },
      { restitution: pick(random, [0, 1]) },
    ),
  );
  run(world, 240);
  for (const { separation } of world.contacts())
    expectAbove(separation / size, -0.02, "an overlap");
  for (const body of bodies) expectBelow(speedOf(body) / size, 0.1, "a speed");
});

staged(
  "a body that is made half inside the floor rises out without a jump",
  40,
  (stage, random) => {
    const { size, world } = stage;
    stage.floor();
    const shape = pick(random, [circle(size / 2), box(size), capsule(size, size / 2)]);
    const body = stage.add(
      shape,
      { y: size * random(-0.2, 0.4) },
      { restitution: pick(random, [0, 0.8, 1]) },
    );
    expectBelow(extremes(world, 120, () => stage.read(body).y / size).most, 0.55, "its peak");
    expectNear(stage.read(body).y / size, 0.5, 0.01, "its height");
  },
);

const DISTURBANCES = {
  "is destroyed": (support) => support.destroy(),
  "loses its shape": (support) => support.shapes[0].destroy(),
  "becomes a sensor": (support) => (support.shapes[0].sensor = true),
  "stops colliding": (support) => (support.shapes[0].collidesWith = []),
  "is moved away": (support, stage) =>
    Object.assign(support, stage.point(50 * stage.size, stage.size / 2)),
};

for (const [change, disturb] of Object.entries(DISTURBANCES)) {
  staged(`a sleeping stack falls when its support ${change}`, 10, (stage, random) => {
    const { size, world } = stage;
    stage.floor();
    const support = stage.add(box(size), {
      type: pick(random, ["static", "kinematic", "dynamic"]),
      y: size / 2,
    });
    const stack = range(3, (row) => stage.add(box(size), { y: size * (1.5 + row) }));
    run(world, 180);
    expect(stack.map((body) => body.sleeping)).toEqual([true, true, true]);
    disturb(support, stage);
    run(world, stage.steps(1 + 2 * stage.beat));
    stack.forEach((body, row) =>
      expectNear(stage.read(body).y / size, 0.5 + row, 0.03, "a height"),
    );
  });
}

staged(
  "a sleeping crate rides a platform that starts to move, however slowly",
  30,
  (stage, random) => {
    const { size, world } = stage;
    const platform = stage.add(box(10 * size, size), { type: "kinematic", y: -size / 2 });
    const crate = stage.add(box(size), { y: size / 2 });
    run(world, 90);
    expect(crate.sleeping).toBe(true);
    const speed = stage.pace * spread(random, 0.001, 0.1);
    const { x: vx, y: vy } = stage.vector(random(-speed, speed), random(-speed, speed));
    Object.assign(platform, { vx, vy });
    run(world, 300);
    expectNear(
      distance(crate, stage.point(stage.read(platform).x, stage.read(platform).y + size)) / size,
      0,
      0.02,
      "its slip",
    );
  },
);

staged("a slow body in space drifts on, and so does a slow spin", 30, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  const rate = spread(random, 1e-4, 0.1);
  const drifter = stage.add(solid(random, size), { vx: rate * size });
  const spinner = stage.add(solid(random, size), { y: 5 * size, angularVelocity: rate });
  run(world, 300);
  expectNear(stage.read(drifter).x / (rate * size), 5, 0.01, "the drift");
  expectNear(stage.read(spinner).angle / rate, 5, 0.01, "the turn");
});

staged("a ball on a gentle slope does not fall asleep before it rolls", 30, (stage, random) => {
  const { size, g, world } = stage;
  const slope = spread(random, 0.005, 0.05);
  world.gravity = stage.vector(g * slope, -g);
  stage.floor({}, 4000 * size);
  const ball = stage.add(circle(size / 2), { y: size / 2 });
  run(world, 180);
  expectBetween(stage.read(ball).vx / ((2 / 3) * g * slope * 3), 0.98, 1.02, "its speed");
});

staged(
  "a crate that is driven against a wall by a steady force stays at it",
  40,
  (stage, random) => {
    const { size, g, world } = stage;
    stage.floor();
    stage.add(segment(size, 0, size, 9 * size), { type: "static" });
    const crate = stage.add(
      pick(random, [box(size), circle(size / 2)]),
      { y: size / 2 },
      { restitution: pick(random, [0, 0.5]) },
    );
    const push = spread(random, 1, 30);
    run(world, 300, () => crate.applyForce(stage.vector(push * g * crate.mass, 0)));
    expectNear(stage.read(crate).x / size, 0.5, 0.03, `its place under ${push} g`);
  },
);
