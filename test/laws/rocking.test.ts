// Slow swings on a rolling contact. Their energy is a tiny share of the scene's, so the swing itself is measured.
import { expectBelow, expectNear, expectWithin, runFor, samplesOf } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { cells } from "./figures.ts";
import { expectRest } from "./laws.ts";
import { G, TURN, add, addStatic, at, box, capsule, circle, createWorld } from "./parts.ts";
import { polar, polygon } from "./parts.ts";

const HOOK = [
  box(1, 0.1, { y: 0.05 }),
  box(0.1, 1.5, at(-0.45, -0.75)),
  box(0.1, 1.5, at(0.45, -0.75)),
];
const addLog = (world, radius) => addStatic(world, circle(radius, { y: -radius }), { friction: 1 });

/** Each rests on the origin, and gives the body that swings. */
const SWINGS = {
  "a plank on a log": (world, random) => {
    addLog(world, random(0.2, 2));
    return add(world, box(random(0.8, 4), 0.1, { y: 0.05 }));
  },
  "a rod on a log": (world, random) => {
    addLog(world, random(0.3, 2));
    return add(world, capsule(random(0.8, 4), 0.1), { y: 0.1 });
  },
  "a seesaw with riders on a log": (world, random) => {
    addLog(world, random(1, 2));
    for (const x of [-1.5, 1.5]) add(world, box(0.4, 0.4), { x, y: 0.3 });
    return add(world, box(4, 0.1, { y: 0.05 }));
  },
  "a hook on a peg": (world, random) => {
    addLog(world, random(0.05, 0.2));
    return add(world, HOOK);
  },
  "a toy that hangs on its beak": (world) => {
    addStatic(world, box(0.3, 0.3, { y: -0.15 }), { friction: 1 });
    return add(world, [...HOOK, polygon([at(0, -0.2), at(0.1, 0), at(-0.1, 0)])], { y: 0.2 });
  },
  "a ring on a peg": (world, random) => {
    addLog(world, random(0.05, 0.1));
    const corner = (index) => polar(1.02, (TURN * (index + 0.5)) / 16);
    const links = range(16, (index) => ({
      kind: "capsule",
      from: corner(index),
      to: corner(index + 1),
      radius: 0.05,
    }));
    return add(world, links, { y: -0.95 });
  },
};

for (const [name, make] of Object.entries(SWINGS)) {
  trials(`the swing of ${name} never grows`, 6, (random) => {
    const world = createWorld();
    const body = make(world, random);
    runFor(world, 0.2);
    body.angularVelocity = spread(random, 0.02, 0.15);
    const swing = () => Math.max(...samplesOf(world, 10, () => Math.abs(body.angle)));
    const first = swing();
    runFor(world, 20);
    expectBelow(swing() / first, 1.02, "its swing over that at the start");
  });
}

trials("a plank rocks on a log with the period that its inertia gives", 12, (random) => {
  const world = createWorld();
  const radius = random(0.3, 2);
  addLog(world, radius);
  const plank = add(world, box(random(1.5, 4), 0.1), { y: 0.05, angularVelocity: 0.1 });
  const angles = samplesOf(world, 30, () => plank.angle);
  const rises = range(angles.length).filter((step) => angles[step - 1] < 0 && angles[step] >= 0);
  const period = ((rises.at(-1) - rises[0]) / (rises.length - 1)) * world.timeStep;
  const inertia = plank.inertia / plank.mass + 0.05 ** 2;
  expectWithin(period, TURN * Math.sqrt(inertia / (G * (radius - 0.05))), 0.02, "its period");
});

trials("crates come to rest on a planet, however large it is", 60, (random) => {
  const world = createWorld();
  const side = spread(random, 0.05, 1);
  const radius = side * spread(random, 60, 10_000);
  addStatic(world, circle(radius), { y: -radius });
  const outline = pick(random, [
    box(side, side),
    box(side, side, { cornerRadius: side / 8 }),
    cells(side, side, 3),
    [box(side, side), box(side / 2, side / 2, { x: side / 4 })],
  ]);
  const crates = range(whole(random, 1, 3), (row) =>
    add(world, outline, { x: side * random(-0.05, 0.05), y: side * (0.55 + 1.05 * row) }),
  );
  runFor(world, 10);
  expectRest(world);
  expectNear(crates[0].y / side, 0.5, 0.02, "the height of the lowest");
});

trials("so do planks and capsules", 60, (random) => {
  const world = createWorld();
  const length = spread(random, 0.1, 2);
  const radius = length * spread(random, 60, 10_000);
  addStatic(world, circle(radius), { y: -radius });
  const outline = pick(random, [box(length, length / 16), capsule(length, length / 12)]);
  add(world, outline, { y: length / 6, angle: random(-0.03, 0.03) });
  runFor(world, 10);
  expectRest(world);
});

trials("a smooth crate that is cradled between two pegs comes to rest", 20, (random) => {
  const world = createWorld();
  const gap = random(0.5, 0.9);
  for (const x of [-gap / 2, gap / 2]) addStatic(world, circle(random(0.03, 0.1)), { x });
  const place = { x: random(-0.03, 0.03), y: 0.6, angle: Math.PI / 4 + random(-0.1, 0.1) };
  const friction = pick(random, [0, 0.6]);
  const crate = add(world, box(1, 1), { ...place, friction, drag: 1, angularDrag: 1 });
  // A handler makes it as smooth as its material could.
  if (friction > 0) crate.on("beforeHit", (hit) => void (hit.friction = 0));
  runFor(world, 15);
  expectRest(world);
});
