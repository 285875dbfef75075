import { expect } from "vitest";
import { distance, run, speedOf } from "../support/measure.ts";
import { staged } from "../support/stage.ts";
import { pick, range, spread } from "../support/trials.ts";
import { distanceTo, figureOf, gapBetween } from "./reference.ts";
import { convexShape } from "./shapes.ts";

const TYPES = ["static", "kinematic", "dynamic", "dynamic"];

/** Makes, moves, retypes, steps and destroys bodies at random, and calls `check` after each round. */
function churn(stage, random, check) {
  const { size, world } = stage;
  const anywhere = () => stage.point(size * random(-12, 12), size * random(-12, 12));
  const make = () => {
    const reach = size * spread(random, 0.2, 3);
    const shape = convexShape(random, reach);
    const type = pick(random, TYPES);
    const motion =
      type === "static"
        ? {}
        : { vx: size * random(-9, 9), vy: size * random(-9, 9), angularVelocity: random(-3, 3) };
    world.body({
      type,
      ...anywhere(),
      ...motion,
      shapes: [shape],
      gravityScale: 0,
      data: { shape, reach },
    });
  };
  const anyBody = () => pick(random, world.bodies);
  const changes = [
    make,
    () => anyBody().destroy(),
    () => Object.assign(anyBody(), anywhere()),
    () => (anyBody().angle = random(0, 7)),
    () => (anyBody().type = pick(random, TYPES)),
    () => run(world, 2),
  ];
  range(70, make);
  for (let round = 0; round < 10; round++) {
    range(12, () => pick(random, changes)());
    check(anywhere);
  }
}

const figuresIn = (world) =>
  new Map(world.bodies.map((body) => [body, figureOf(body.data.shape, body)]));

/** Bodies within rounding of the edge may go either way. */
function expectFound(found, figures, gapTo, margin) {
  const wrong = [...figures].filter(([body, figure]) =>
    found.includes(body) ? gapTo(figure) > margin : gapTo(figure) < -margin,
  );
  expect(wrong.map(([body]) => body.id)).toEqual([]);
  expect(found.filter((body) => !figures.has(body)).length).toBe(0);
}

staged(
  "bodiesAt finds what brute force finds, while bodies come, move and go",
  6,
  (stage, random) => {
    churn(stage, random, (anywhere) => {
      const figures = figuresIn(stage.world);
      for (const point of range(15, anywhere)) {
        expectFound(
          stage.world.bodiesAt(point),
          figures,
          (figure) => distanceTo(figure, point),
          1e-4 * stage.size,
        );
      }
    });
  },
);

staged(
  "bodiesIn finds what brute force finds, while bodies come, move and go",
  4,
  (stage, random) => {
    churn(stage, random, (anywhere) => {
      const figures = figuresIn(stage.world);
      const { size } = stage;
      const regions = [
        {
          kind: "box",
          ...anywhere(),
          width: size * random(1, 15),
          height: size * random(1, 15),
          angle: random(0, 7),
        },
        { kind: "circle", ...anywhere(), radius: size * random(0.1, 8) },
        { kind: "capsule", from: anywhere(), to: anywhere(), radius: size },
        { kind: "segment", from: anywhere(), to: anywhere() },
      ];
      for (const region of regions) {
        const probe = figureOf(region);
        expectFound(
          stage.world.bodiesIn(region),
          figures,
          (figure) => gapBetween(probe, figure),
          1e-4 * size,
        );
      }
    });
  },
);

staged(
  "after a step, contacts lists every overlapping pair and no distant one",
  [6, 54],
  (stage, random) => {
    const { size, world } = stage;
    churn(stage, random, () => {
      world.step();
      const figures = figuresIn(world);
      const nameOf = (a, b) => `${Math.min(a.id, b.id)}+${Math.max(a.id, b.id)}`;
      const gapOf = (a, b) => gapBetween(figures.get(a), figures.get(b)) / size;
      const contacts = world.contacts();
      const listed = new Set(contacts.map(({ a, b }) => nameOf(a, b)));
      // Seams between bodies that stand fast hide contacts on purpose, so those that overlap are left out.
      const statics = world.bodies.filter(
        (body) => body.type !== "dynamic" && speedOf(body) === 0 && body.angularVelocity === 0,
      );
      const seamed = new Set(
        statics.filter((a) => statics.some((b) => a !== b && gapOf(a, b) < 0.1)),
      );
      const missed = world.bodies.flatMap((a) =>
        world.bodies
          .filter(
            (b) => a.type === "dynamic" && a !== b && !seamed.has(b) && !listed.has(nameOf(a, b)),
          )
          .filter((b) => distance(a, b) < 2 * (a.data.reach + b.data.reach) && gapOf(a, b) < -1e-3)
          .map((b) => `${nameOf(a, b)} (${b.type}) at ${gapOf(a, b)}`),
      );
      expect(missed.join()).toBe("");
      expect(contacts.filter(({ a, b }) => gapOf(a, b) > 0.07).length).toBe(0);
    });
  },
);
