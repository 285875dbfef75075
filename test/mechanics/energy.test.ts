import { World, seededRandom } from "prall";
import { describe, test } from "vitest";
import {
  energyOf,
  expectAbove,
  expectBelow,
  expectNear,
  expectWithin,
  extremes,
  momentumOf,
  run,
  speedOf,
  sum,
} from "../support/measure.ts";
import { SOLIDS, box, circle, solid, staged, turned } from "../support/stage.ts";
import { pick, range, spread, whole } from "../support/trials.ts";
import { hingeInRow } from "./links.ts";

/** Twenty-five bodies on a grid, flying every way in a closed room. */
function fillRoom(stage, random, kind, speed, surface) {
  const { size } = stage;
  stage.room(4 * size, surface);
  return range(25, (index) => {
    const place = {
      x: 1.5 * size * ((index % 5) - 2),
      y: 1.5 * size * (Math.floor(index / 5) - 2),
    };
    const motion = {
      ...place,
      angle: random(0, 7),
      vx: random(-speed, speed),
      vy: random(-speed, speed),
    };
    return stage.add(solid(random, size * random(0.3, 0.6), kind), motion, {
      ...surface,
      density: spread(random, 0.5, 5),
    });
  });
}

/** With heights from the floor of that room. */
function energyIn(stage, bodies) {
  return (
    energyOf(bodies) +
    sum(bodies, (body) => body.mass * stage.g * (stage.read(body).y + 4 * stage.size))
  );
}

describe.each(SOLIDS)("a room of bodies of kind %s", (kind) => {
  staged("keeps its energy when they are elastic and weightless", 5, (stage, random) => {
    stage.weightless();
    const speed = stage.size * spread(random, 1, 60);
    const bodies = fillRoom(stage, random, kind, speed, { friction: 0, restitution: 1 });
    const energy = energyOf(bodies);
    run(stage.world, 180, () => expectBelow(energyOf(bodies) / energy, 1.001, "the energy"));
    expectAbove(energyOf(bodies) / energy, 0.98, `the energy at ${speed / stage.size} sizes/s`);
  });

  staged("never gains energy, whatever the friction and restitution", 8, (stage, random) => {
    const surface = {
      friction: pick(random, [0, 0.3, 1]),
      restitution: pick(random, [0, 0.5, 0.9, 1]),
    };
    const bodies = fillRoom(stage, random, kind, stage.pace * random(0, 5), surface);
    const start = energyIn(stage, bodies);
    let least = start;
    run(stage.world, 180, () => {
      const energy = energyIn(stage, bodies);
      expectBelow((energy - least) / start, 0.01, `the gain with ${JSON.stringify(surface)}`);
      least = Math.min(least, energy);
    });
  });
});

staged(
  "an impact of any two bodies keeps both momenta, and adds no energy",
  [150, 471],
  (stage, random) => {
    const { size, world } = stage;
    stage.weightless();
    stage.origin = { x: 0, y: 0 };
    const speed = size * spread(random, 2, 200);
    const bodies = [-1, 1].map((side) => {
      const motion = {
        x: side * 1.1 * size,
        y: size * random(-0.3, 0.3),
        angle: random(0, 7),
        vx: -side * speed,
        angularVelocity: (random(-1, 1) * speed) / size,
      };
      const surface = {
        friction: random(0, 1),
        restitution: pick(random, [0, random(0, 1), 1]),
        density: spread(random, 0.1, 10),
      };
      return stage.add(solid(random, size), motion, surface);
    });
    const [energy, before] = [energyOf(bodies), momentumOf(bodies)];
    const unit = speed * sum(bodies, (body) => body.mass);
    run(world, 2 + stage.steps((2 * size) / speed), () =>
      expectBelow(energyOf(bodies) / energy, 1.001, "the energy"),
    );
    const after = momentumOf(bodies);
    expectNear(
      Math.hypot(after.x - before.x, after.y - before.y) / unit,
      0,
      1e-5,
      "the change of momentum",
    );
    expectNear(
      (after.angular - before.angular) / (unit * size),
      0,
      0.02,
      `the change of angular momentum at ${speed / size} sizes/s`,
    );
  },
);

staged(
  "an elastic pool break keeps energy and momentum, and scatters the rack",
  40,
  (stage, random) => {
    const { size, world } = stage;
    stage.weightless();
    const pitch = size * (1 + pick(random, [0, spread(random, 1e-4, 0.02)]));
    const elastic = { friction: 0, restitution: 1 };
    const rowOf = (row) =>
      range(row + 1, (index) =>
        stage.add(
          circle(size / 2),
          { x: (row * pitch * Math.sqrt(3)) / 2, y: (index - row / 2) * pitch },
          elastic,
        ),
      );
    const rack = range(5).flatMap(rowOf);
    const vx = size * spread(random, 10, 250);
    const cue = stage.add(
      circle(size / 2),
      { x: -size * random(2, 6), y: size * random(-0.2, 0.2), vx },
      elastic,
    );
    const balls = [cue, ...rack];
    const energy = energyOf(balls);
    run(world, 60);
    expectWithin(
      energyOf(balls) / energy,
      1,
      0.005,
      `the energy, with a gap of ${pitch / size - 1},`,
    );
    expectWithin(
      sum(balls, (ball) => stage.read(ball).vx),
      vx,
      1e-4,
      "the momentum",
    );
    expectAbove(
      rack.filter((ball) => speedOf(ball) > 0.02 * vx).length,
      5,
      "the number of balls moving",
    );
  },
);

test.each([0, 9.81])("two thousand elastic balls keep their energy under a gravity of %s", (g) => {
  const world = new World({ gravity: { x: 0, y: g } });
  const random = seededRandom(5);
  const elastic = { friction: 0, restitution: 1 };
  world.walls({ x: 25, y: -20, width: 50, height: 40, ...elastic });
  const balls = range(2000, (index) =>
    world.circle({
      x: 0.5 + (index % 50),
      y: -0.5 - Math.floor(index / 50),
      vx: random(-10, 10),
      vy: random(-10, 10),
      radius: 0.2,
      ...elastic,
    }),
  );
  const energy = energyOf(balls, world.gravity);
  run(world, 180);
  expectWithin(energyOf(balls, world.gravity) / energy, 1, 0.01, "the energy");
  expectAbove(
    world.bodiesIn({ x: 25, y: -20, width: 49.9, height: 39.9 }).length,
    2000,
    "the balls inside",
  );
});

staged("a rope bridge gains no energy as it takes up its load", 12, (stage, random) => {
  const { size, g, world } = stage;
  const [count, ratio, dip] = [2 * whole(random, 5, 10), spread(random, 1, 100), random(0.15, 0.5)];
  const along = (links) =>
    turned({ x: (links - count / 2) * size, y: 0 }, Math.sign(links - count / 2) * dip);
  const planks = range(count, (index) =>
    stage.add(
      box(size, size / 5),
      { ...along(index + 0.5), angle: index < count / 2 ? -dip : dip },
      { density: 5 },
    ),
  );
  const posts = stage.add([], { type: "static" });
  const pins = range(count + 1, along).map(({ x, y }) => stage.point(x, y));
  hingeInRow(world, [posts, ...planks, posts], pins);
  const load = stage.add(circle(size / 2), { y: -size }, { density: (4 * ratio) / Math.PI });
  world.hinge(planks[count / 2], load, { anchor: stage.point(0, 0) });
  const bodies = [...planks, load];
  const weight = bodies.reduce((sum, body) => sum + body.mass * g, 0);
  const energy = () =>
    bodies.reduce((sum, body) => {
      const motion =
        body.mass * (body.vx ** 2 + body.vy ** 2) + body.inertia * body.angularVelocity ** 2;
      return sum + body.mass * g * stage.read(body).y + motion / 2;
    }, 0);
  const before = energy();
  // In planks' lengths by which the gain could lift the whole bridge.
  expectBelow((extremes(world, 180, energy).most - before) / (weight * size), 0.1, "the gain");
});
