// Fast things on faces that bend or turn, which the plane of a lane describes only for a moment.
import { math } from "prall";
import {
  distance,
  expectAbove,
  expectBelow,
  expectWithin,
  runFor,
  speedOf,
} from "../support/measure.ts";
import { pick, range, spread, trials } from "../support/trials.ts";
import { cells } from "./figures.ts";
import { everyBody, expectLaws, gainsNoEnergy } from "./laws.ts";
import { ORIGIN, TURN, add, addStatic, anyShape, at, box, carried, chain } from "./parts.ts";
import { anyPace, circle, createWorld, heading, polar, polygon, segment, tossed } from "./parts.ts";

/** The way from the middle of a loop to its faces. */
const RADIUS = 3;

/** Corner `index` of a loop whose faces are `out` further from its middle. */
const cornerOf = (sides, index, out = 0) =>
  polar((RADIUS + out) / math.cos(TURN / 2 / sides), (TURN * (index + 0.5)) / sides);

const boards = (stretch) => (sides, thickness) =>
  range(sides, (index) => {
    const angle = (TURN * index) / sides;
    const length = 2 * stretch * RADIUS * math.tan(TURN / 2 / sides);
    return box(thickness, length, { ...polar(RADIUS + thickness / 2, angle), angle });
  });

/** The ways in which people build a loop. */
const LOOPS = {
  "boards that just meet": boards(1),
  "boards that overlap a little": boards(1.03),
  "boards that overlap a lot": boards(1.5),
  "mitred blocks": (sides, thickness) =>
    range(sides, (index) =>
      polygon([
        cornerOf(sides, index),
        cornerOf(sides, index, thickness),
        cornerOf(sides, index + 1, thickness),
        cornerOf(sides, index + 1),
      ]),
    ),
  capsules: (sides, thickness) =>
    range(sides, (index) => ({
      kind: "capsule",
      from: cornerOf(sides, index, thickness / 2),
      to: cornerOf(sides, index + 1, thickness / 2),
      radius: thickness / 2,
    })),
  lines: (sides) => [
    chain(
      range(sides, (index) => cornerOf(sides, index)),
      { loop: true },
    ),
  ],
};

const staysInLoop = (world, loop, sides) =>
  everyBody(world, ({ center }) => {
    const { x, y } = loop.toLocal(center);
    const face = polar(1, (TURN * Math.round((math.atan2(y, x) / TURN) * sides)) / sides);
    expectBelow(x * face.x + y * face.y, RADIUS, "the way out to a body");
  });

for (const [parts, build] of Object.entries(LOOPS)) {
  trials(`what races round a loop of ${parts} stays in it`, [25, 1017], (random) => {
    const world = createWorld(anyPace(random));
    const [reach, sides] = [spread(random, 0.02, 0.3), pick(random, [8, 16, 48, 100])];
    const shapes = build(sides, spread(random, 0.03, 0.3));
    const friction = pick(random, [0, 0.1]);
    const groups = pick(random, [[shapes], shapes]);
    const [loop] = groups.map((group) => addStatic(world, group, { friction }));
    for (const angle of [0, TURN / 3, -TURN / 3]) {
      const motion = heading(random(10, 60), angle + TURN / 4);
      add(world, anyShape(random, reach), { ...polar(2.6, angle), ...motion });
    }
    expectLaws(world, 2, [staysInLoop(world, loop, sides), gainsNoEnergy(world)]);
  });

  trials(`a smooth crate does not trip in a loop of ${parts}`, [100, 447, 592], (random) => {
    const world = createWorld({ gravity: ORIGIN, ...anyPace(random) });
    const [height, speed] = [spread(random, 0.1, 0.6), random(10, 25)];
    addStatic(world, build(pick(random, [48, 100]), spread(random, 0.05, 0.5)), { friction: 0 });
    const start = { y: 0.05 + height / 2 - RADIUS, vx: speed, angularVelocity: speed / RADIUS };
    const outline = pick(random, [box(1.5 * height, height), cells(2 * height, height, 3)]);
    const crate = add(world, outline, { ...start, friction: 0 });
    let before = speed;
    runFor(world, 1, () => {
      expectAbove(speedOf(crate) / before, 0.9, "the share of its speed that it keeps in a step");
      before = speedOf(crate);
    });
  });
}

trials(
  "a fast drum of lines keeps small things, also when it is reversed",
  [30, 32, 33],
  (random) => {
    const world = createWorld(anyPace(random));
    const [reach, sides] = [spread(random, 0.02, 0.15), pick(random, [4, 6, 16, 48])];
    const drum = add(world, LOOPS.lines(sides), {
      type: "kinematic",
      angularVelocity: spread(random, 1, 15),
      friction: pick(random, [0, 0.3]),
    });
    const restitution = pick(random, [0, 0.5, 0.9]);
    for (const index of range(8)) {
      const place = polar(1.5, (TURN * index) / 8);
      add(world, anyShape(random, reach), { ...place, ...tossed(random, 20), restitution });
    }
    for (let turn = 0; turn < 3; turn++) {
      expectLaws(world, 1, [staysInLoop(world, drum, sides)]);
      drum.angularVelocity *= -1;
    }
  },
);

trials(
  "a marble that skims along a thin, turning paddle does not pass it",
  [200, 3451],
  (random) => {
    const world = createWorld(anyPace(random));
    const [radius, spin] = [
      spread(random, 0.01, 0.15),
      spread(random, 1, 20) * pick(random, [1, -1]),
    ];
    const mount = pick(random, ["kinematic", "hinged", "loose"]);
    const isLine = mount === "kinematic" && random() < 0.5;
    const paddle = add(world, isLine ? segment(at(-6, 0), at(6, 0)) : box(12, 0.02, { y: -0.01 }), {
      type: mount === "kinematic" ? mount : "dynamic",
      angularVelocity: spin,
      density: 1000,
      friction: pick(random, [0, 0.3]),
    });
    if (mount === "hinged") world.hinge(addStatic(world), paddle, { anchor: ORIGIN });
    const marble = add(world, pick(random, [circle(radius), box(2 * radius, 2 * radius)]), {
      ...carried(at(random(-3, 3), radius), spin),
      restitution: pick(random, [0, 0.5]),
    });
    marble.vx += random(-30, 30);
    let hasLeft = false;
    runFor(world, 0.5, () => {
      const { x, y } = paddle.toLocal(marble.center);
      hasLeft ||= Math.abs(x) > 5 || y > 1;
      if (!hasLeft) expectAbove(y, 0, "its height over the paddle");
    });
  },
);

trials("a crate that races round a fine loop goes as far as its speed says", [20, 55], (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const [height, speed] = [spread(random, 0.4, 1), random(15, 25)];
  addStatic(world, LOOPS.lines(200), { friction: 0 });
  const start = { y: 0.1 + height / 2 - RADIUS, vx: speed, angularVelocity: speed / RADIUS };
  const crate = add(world, box(1.5 * height, height), { ...start, friction: 0 });
  let [gone, promised, place] = [0, 0, crate.center];
  runFor(world, 0.5, () => {
    gone += distance(crate.center, place);
    promised += speedOf(crate) * world.timeStep;
    place = crate.center;
  });
  expectWithin(gone, promised, 0.1, "its way");
});

trials("a crate that slides over one-way hills does not drop through at a bend", 100, (random) => {
  const world = createWorld(anyPace(random));
  const [side, spacing, rise] = [spread(random, 0.2, 1), spread(random, 0.5, 3), random(0.2, 1.5)];
  const heightAt = (x) => rise * math.cos(x / 3);
  const places = range(Math.ceil(80 / spacing), (index) => index * spacing - 20);
  const points = places.map((x) => at(x, heightAt(x)));
  addStatic(world, chain(points, { oneWay: true }), { friction: 0 });
  const crate = add(world, box(side, side), { y: rise + side, vx: spread(random, 3, 15) });
  runFor(world, 2, () =>
    expectAbove(crate.y - heightAt(crate.x), -0.3, "its height over the hills"),
  );
});
