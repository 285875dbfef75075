import { expect } from "vitest";
import { expectAbove, expectBelow, expectNear, run } from "../support/measure.ts";
import { box, circle, points, solid, staged, turned } from "../support/stage.ts";
import { pick, range, spread, whole } from "../support/trials.ts";
import { distanceTo, figureOf } from "./reference.ts";
import { concaveShape } from "./shapes.ts";

staged(
  "a concave polygon covers its outline's inside, and none of the rest of its hull",
  20,
  (stage, random) => {
    const { size, world } = stage;
    const shape = concaveShape(random, size, pick(random, [5, 12, 60, 400]));
    const figure = figureOf(shape, stage.add(shape, { angle: random(0, 7) }));
    for (const point of range(100, () => stage.point(random(-size, size), random(-size, size)))) {
      const gap = distanceTo(figure, point) / size;
      if (Math.abs(gap) > 1e-4) expect(world.bodiesAt(point).length).toBe(gap < 0 ? 1 : 0);
    }
  },
);

staged("a ball falls to the bottom of a cup", 20, (stage, random) => {
  const { size, world } = stage;
  const outline = points([-2, 0], [2, 0], [2, 4], [1, 4], [1, 1], [-1, 1], [-1, 4], [-2, 4]);
  stage.floor();
  const cup = {
    kind: "polygon",
    points: outline.map(({ x, y }) => ({ x: x * size, y: y * size })),
  };
  stage.add(cup, { type: pick(random, ["static", "dynamic"]) });
  const ball = stage.add(circle(size / 2), { x: size * random(-0.4, 0.4), y: 6 * size });
  run(world, stage.steps(4 * stage.beat + 0.5));
  expectNear(stage.read(ball).y / size, 1.5, 0.02, "its height");
});

staged(
  "jagged polygons that fall in a heap do not end up inside each other",
  10,
  (stage, random) => {
    const { size, world } = stage;
    stage.floor();
    const shapes = range(4, () => concaveShape(random, size, whole(random, 6, 14)));
    const bodies = shapes.map((shape, index) => stage.add(shape, { y: size * (2.1 * index + 1) }));
    run(world, stage.steps(10 * stage.beat + 1));
    const figures = shapes.map((shape, index) => figureOf(shape, bodies[index]));
    for (const figure of figures) {
      const corners = figures.filter((other) => other !== figure).flatMap((other) => other.corners);
      expectAbove(
        Math.min(...corners.map((corner) => distanceTo(figure, corner))) / size,
        -0.03,
        "a corner's depth",
      );
    }
  },
);

for (const kind of ["chain", "polygon"]) {
  staged(
    `bodies that are thrown at jagged ground stay above it, when it is a ${kind}`,
    20,
    (stage, random) => {
      const { size, pace, world } = stage;
      const pitch = size * spread(random, 0.3, 3);
      const hills = range(61, (index) => ({ x: (index - 30) * pitch, y: pitch * random(-1, 0) }));
      const walled = [
        { x: -30 * pitch, y: 999 * size },
        ...hills,
        { x: 30 * pitch, y: 999 * size },
      ];
      const outside = points(
        [31 * pitch, 999 * size],
        [31 * pitch, -9 * pitch],
        [-31 * pitch, -9 * pitch],
        [-31 * pitch, 999 * size],
      );
      const outline = { kind: "polygon", points: [...walled, ...outside] };
      const ground = stage.add(kind === "chain" ? { kind, points: walled } : outline, {
        type: "static",
      });
      const speed = pace * spread(random, 0.5, 20);
      const bodies = range(6, (index) =>
        stage.add(solid(random, size / 2), {
          x: 1.1 * size * (index - 3),
          y: size,
          vx: random(-speed, speed),
          vy: -speed,
          angle: random(0, 7),
        }),
      );
      run(world, 120);
      for (const body of bodies)
        expectAbove(
          distanceTo(figureOf(outline, ground), body) / size,
          0.08,
          `a ${body.shapes[0].kind}'s clearance at ${speed / size} sizes/s`,
        );
    },
  );
}

staged("a chain is solid from both sides, and a loop is closed", 20, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  const count = whole(random, 8, 100);
  const ring = range(count, (index) =>
    turned({ x: 5 * size, y: 0 }, (2 * Math.PI * (index + 0.5)) / count),
  );
  stage.add(
    { kind: "chain", points: random() < 0.5 ? ring : ring.toReversed(), loop: true },
    { type: "static" },
  );
  const speed = size * spread(random, 10, 1000);
  const inner = stage.add(box(size), { vx: speed });
  const outer = stage.add(box(size), { x: 9 * size, vx: -speed });
  const away = (body) => Math.hypot(stage.read(body).x, stage.read(body).y) / size;
  run(world, 60, () => {
    expectBelow(away(inner), 4.6, "the inner one's distance");
    expectAbove(away(outer), 5, "the outer one's distance");
  });
});
