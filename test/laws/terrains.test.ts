// Ground whose pieces overlap and form creases, as a level's author draws it.
import { expectAbove, expectBelow, expectNear, runFor, speedOf } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { everyBody, expectLaws, gainsNoEnergy } from "./laws.ts";
import { depthBetween, outlinesOf } from "./outlines.ts";
import { TURN, add, addStatic, anyShape, at, box, circle, createWorld } from "./parts.ts";
import { heading, polar, polygon, segment, tossed } from "./parts.ts";

function bar(from, to, thickness, longer, cornerRadius = 0) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const pose = { x: from.x + dx / 2, y: from.y + dy / 2, angle: Math.atan2(dy, dx) };
  return box(Math.hypot(dx, dy) + longer, thickness, { ...pose, cornerRadius });
}

const STRETCHES = {
  capsules: (from, to, thickness) => ({ kind: "capsule", from, to, radius: thickness / 2 }),
  "rounded bars": (from, to, thickness) => bar(from, to, thickness, thickness, thickness / 3),
  "overlapping bars": (from, to, thickness) => bar(from, to, thickness, thickness),
  bars: (from, to, thickness) => bar(from, to, thickness, 0),
  lines: (from, to) => segment(from, to),
  columns: (from, to) => polygon([at(from.x, -2), at(to.x, -2), to, from]),
};

/** Points at even steps along x about the origin, of which neighbours differ by a slope of up to `roughest`. */
function groundLine(random, length, roughest) {
  const step = spread(random, 0.15, 1.5);
  const height = (step * spread(random, 0.003, roughest)) / 2;
  const count = 2 * Math.ceil(length / step / 2);
  return range(count + 1, (index) => at(step * (index - count / 2), height * random(-1, 1)));
}

/** One shape, or a few that overlap. None is thinner than 0.6 of `reach`. */
function anyShapes(random, reach) {
  if (random(0, 1) < 0.5) return [anyShape(random, reach)];
  return range(whole(random, 2, 3), () =>
    pick(random, [
      box(2 * reach, 0.6 * reach, {
        angle: random(0, 3),
        cornerRadius: pick(random, [0, 0.2 * reach]),
      }),
      { kind: "capsule", from: at(0, 0), to: polar(reach, random(0, TURN)), radius: 0.3 * reach },
      circle(0.4 * reach, polar(0.5 * reach, random(0, TURN))),
    ]),
  );
}

for (const name of ["capsules", "rounded bars", "all kinds of pieces"]) {
  trials(`nothing sinks into the creases of ground that is made of ${name}`, 50, (random) => {
    const world = createWorld();
    const thickness = spread(random, 0.05, 1);
    const line = groundLine(random, 6, 1);
    const stretch = (to, index) =>
      (STRETCHES[name] ?? pick(random, Object.values(STRETCHES)))(line[index], to, thickness);
    const walls = [line[0], line.at(-1)].map(({ x }) => box(0.5, 30, { x, y: 10 }));
    const pieces = [...line.slice(1).map(stretch), ...walls];
    const ground = outlinesOf(addStatic(world, pieces), pieces);
    const reach = spread(random, 0.1, 0.6);
    const shapes = anyShapes(random, reach);
    const surface = { restitution: pick(random, [0, 0, 0.4]), friction: pick(random, [0.1, 0.6]) };
    const body = add(world, shapes, { y: random(2.5, 4), ...tossed(random, 5), ...surface });
    const depth = () => depthBetween(outlinesOf(body, shapes), ground) / (0.3 * reach);
    expectLaws(world, 4, [gainsNoEnergy(world), () => expectBelow(depth(), 0.5, "its depth")]);
    expectBelow(depth(), 0.08, "its depth in the end");
  });
}

trials("a point that falls right into a crease of two capsules stops there", 60, (random) => {
  const world = createWorld();
  const slope = spread(random, 0.03, 0.8);
  const radius = spread(random, 0.03, 1);
  const arm = (angle) => ({ kind: "capsule", from: at(0, 0), to: polar(6, angle), radius });
  addStatic(world, [arm(slope), arm(TURN / 2 - slope)]);
  const half = spread(random, 0.05, 0.5);
  const corners = [at(0, 0), at(half, 2 * half), at(-half, 2 * half)];
  const dart = add(world, polygon(corners), { y: radius / Math.cos(slope) + random(0.3, 3) });
  runFor(world, 1.5, () => {
    const height = dart.y * Math.cos(slope) - Math.abs(dart.x) * Math.sin(slope) - radius;
    expectAbove(height / half, -0.06, "the height of its tip");
  });
});

trials("no shot passes thin, jagged ground, even if it is aimed at a seam", 150, (random) => {
  const world = createWorld({ gravity: at(0, 0) });
  const line = groundLine(random, 12, 2);
  const stretch = STRETCHES[pick(random, ["lines", "capsules"])];
  const type = pick(random, ["static", "kinematic"]);
  line.slice(1).forEach((to, index) => add(world, stretch(line[index], to, 0.02), { type }));
  const [speed, angle, reach] = [
    spread(random, 3, 500),
    -random(0.8, 2.3),
    spread(random, 0.02, 0.5),
  ];
  const shot = add(world, anyShapes(random, reach), {
    ...tossed(random, 0),
    ...polar(-3.5, angle, line[line.length >> 1]),
    ...heading(speed, angle),
    restitution: pick(random, [0, 0.5, 1]),
  });
  let hasLeft = false;
  runFor(world, 0.1 + 8 / speed, () => {
    const { x, y } = shot.center;
    const next = line.findIndex((point) => point.x > x);
    hasLeft ||= next < 1;
    if (hasLeft) return;
    const [from, to] = line.slice(next - 1);
    const ground = from.y + ((x - from.x) / (to.x - from.x)) * (to.y - from.y);
    expectAbove(y - ground, -0.3 * reach, "its height above the ground");
  });
});

trials("a body that is made deep in tiles rises out of them calmly", 40, (random) => {
  const world = createWorld();
  const side = spread(random, 0.3, 2);
  for (const row of range(3))
    range(20, (seat) =>
      addStatic(world, box(side, side), at(side * (seat - 10), -side * (row + 0.5))),
    );
  const half = random(0.2, 1);
  const seat = at(
    side * pick(random, [0, 0.5, random(0, 1)]),
    half - random(0, 0.9) * Math.min(half, side),
  );
  const body = add(world, pick(random, [box(2 * half, 2 * half), circle(half)]), seat);
  runFor(world, 3, () => expectBelow(speedOf(body), 2, "its speed"));
  expectNear(body.y / half, 1, 0.02, "its height");
});

trials("a heap presses nothing through a one-way deck", [30, 195], (random) => {
  const world = createWorld();
  const vy = pick(random, [0, random(-2, 4)]);
  const tiles = range(4, (index) => box(2, 0.1, { x: 2 * index - 3, y: -0.05, oneWay: true }));
  const deck = add(world, tiles, { type: vy === 0 ? "static" : "kinematic", vy });
  for (const x of [-3, 3]) addStatic(world, box(1, 200), { x });
  range(20, (index) => {
    const shapes = pick(random, [box(random(0.5, 1), random(0.05, 0.5)), anyShapes(random, 0.4)]);
    const seat = at(1.3 * ((index % 3) - 1), 1 + 1.3 * Math.floor(index / 3));
    add(world, shapes, { ...seat, ...tossed(random, 5), density: spread(random, 0.3, 30) });
  });
  expectLaws(world, 3, [
    everyBody(world, ({ center }) => expectAbove(center.y - deck.y, -0.05, "a body's height")),
  ]);
});
