import { expect } from "vitest";
import { expectAbove, expectBelow, expectNear } from "../support/measure.ts";
import { SOLIDS, staged, turned } from "../support/stage.ts";
import { pick, spread } from "../support/trials.ts";
import { distanceTo, figureOf, gapAlong, gapBetween } from "./reference.ts";
import { convexShape } from "./shapes.ts";

/** A pose at which a shape, coming in from `far` away in a drawn direction, has about that gap. */
function poseAtGap(random, figure, shape, gap, { x, y }, far) {
  const [heading, angle] = [random(0, 7), random(0, 7)];
  const poseAt = (away) => {
    const offset = turned({ x: away, y: 0 }, heading);
    return { x: x + offset.x, y: y + offset.y, angle };
  };
  // The gap shrinks no faster than the shape moves, so this never overshoots.
  let away = far;
  for (let round = 0; round < 12; round++)
    away -= gapBetween(figure, figureOf(shape, poseAt(away))) - gap;
  return poseAt(away);
}

for (const first of [...SOLIDS, "segment"]) {
  for (const second of SOLIDS) {
    staged(
      `a ${first} and a ${second} touch where, and as deeply as, brute force finds`,
      20,
      (stage, random) => {
        const { size, world } = stage;
        stage.weightless();
        const [shapeA, shapeB] = [
          convexShape(random, size * spread(random, 1, 5), first),
          convexShape(random, size, second),
        ];
        const a = stage.add(shapeA, { type: "static", angle: random(0, 7) });
        const figureA = figureOf(shapeA, a);
        const wanted = size * pick(random, [-1e-3, -0.02, -0.1, 0.03]);
        const b = world.body({
          ...poseAtGap(random, figureA, shapeB, wanted, a, 20 * size),
          shapes: [shapeB],
        });
        world.step();
        const figureB = figureOf(shapeB, b);
        const gap = gapBetween(figureA, figureB) / size;
        const contacts = world.contacts();
        if (gap > 0.021) expect(contacts.length).toBe(0);
        if (gap >= 0) return;
        expectAbove(contacts.length, 1, "the number of points");
        expectNear(
          Math.min(...contacts.map(({ separation }) => separation)) / size,
          gap,
          0.01,
          "the depth",
        );
        for (const { a: from, point, normal } of contacts) {
          const pair = from === a ? [figureA, figureB] : [figureB, figureA];
          expectNear(Math.hypot(normal.x, normal.y), 1, 1e-5, "the normal's length");
          expectNear(gapAlong(...pair, normal) / size, gap, 0.01, "the gap along the normal");
          for (const figure of pair)
            expectBelow(
              Math.abs(distanceTo(figure, point)) / size,
              0.02 - gap,
              "the point's distance from a surface",
            );
        }
      },
    );
  }
}
