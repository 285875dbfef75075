import { World } from "prall";
import { test } from "vitest";
import { distance, expectBelow, expectWithin } from "../support/measure.ts";
import { SOLIDS, box, circle, staged } from "../support/stage.ts";
import { pick, range, spread, whole } from "../support/trials.ts";
import { massOf, placed } from "./reference.ts";
import { concaveShape, convexShape } from "./shapes.ts";

const KINDS = [...SOLIDS, "concave polygon"];

function expectMassOf(stage, body, shapes) {
  const { mass, center, inertia } = massOf(shapes);
  const squareMetre = stage.pixelsPerMeter ** 2;
  expectWithin(body.mass, mass / squareMetre, 1e-4, "the mass");
  expectWithin(body.inertia, inertia / squareMetre, 1e-4, "the inertia");
  expectBelow(distance(body.center, placed(center, body)) / stage.size, 1e-4, "the centre's error");
}

const anyShape = (random, size, kind = pick(random, KINDS)) => ({
  ...(kind === "concave polygon" ? concaveShape(random, size) : convexShape(random, size, kind)),
  density: spread(random, 0.01, 1000),
});

for (const kind of KINDS) {
  staged(`a ${kind} has the mass, centre and inertia of its area`, 15, (stage, random) => {
    const shape = anyShape(random, stage.size, kind);
    expectMassOf(stage, stage.add(shape, { angle: random(0, 7) }), [shape]);
  });
}

staged(
  "a compound sums its shapes, as they are added, changed and taken off",
  10,
  (stage, random) => {
    const shapes = range(whole(random, 2, 5), () => anyShape(random, stage.size));
    const body = stage.add(shapes, { angle: random(0, 7) });
    expectMassOf(stage, body, shapes);
    shapes.push(anyShape(random, stage.size));
    body.addShape(shapes.at(-1));
    expectMassOf(stage, body, shapes);
    shapes[1].density = body.shapes[1].density = random(1, 9);
    expectMassOf(stage, body, shapes);
    body.shapes[0].destroy();
    expectMassOf(stage, body, shapes.slice(1));
  },
);

test("a disc has an inertia of m r² / 2, and a sensor adds nothing to it", () => {
  const body = new World().body({
    shapes: [
      { ...circle(2), density: 3 },
      { ...box(9), x: 5, sensor: true },
    ],
  });
  expectWithin(body.mass, 12 * Math.PI, 1e-6);
  expectWithin(body.inertia, 24 * Math.PI, 1e-6);
});
