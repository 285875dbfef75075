// Things that stand or give way where statics says, a little to either side of the threshold.
import { expectAbove, expectBelow, expectNear, expectWithin } from "../support/measure.ts";
import { distance, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { expectRest } from "./laws.ts";
import { G, add, addFloor, addStatic, at, box } from "./parts.ts";
import { circle, createWorld, polar } from "./parts.ts";

/** Whether the bodies stay within a share of `size` of where they are, as `holds` says they should. */
function expectHolding(world, bodies, size, holds) {
  const starts = bodies.map(({ x, y }) => at(x, y));
  runFor(world, 6 * Math.sqrt(size));
  const moved = Math.max(...bodies.map((body, index) => distance(body, starts[index]))) / size;
  if (holds) expectBelow(moved, 0.03, "the move of what should stand");
  else expectAbove(moved, 0.1, "the move of what should give way");
}

trials("a ladder stands if the floor's friction is above half the cotangent", 40, (random) => {
  const world = createWorld();
  const length = spread(random, 0.5, 6);
  const angle = random(0.6, 1.3);
  const holds = pick(random, [true, false]);
  const friction = (holds ? 1.1 : 0.9) / (2 * Math.tan(angle));
  const radius = length / spread(random, 30, 200);
  addFloor(world, pick(random, [0, 1]), { friction });
  const top = polar(length, angle, at(0, radius));
  addStatic(world, box(1, 20), { x: top.x + radius + 0.5, y: 10, friction: 0 });
  const ladder = add(
    world,
    { kind: "capsule", from: at(0, radius), to: top, radius },
    { friction },
  );
  expectHolding(world, [ladder], length, holds);
});

trials("books overhang a table by the harmonic series, and no further", 40, (random) => {
  const world = createWorld();
  const length = spread(random, 0.2, 3);
  const height = length / random(4, 12);
  const count = whole(random, 2, 7);
  const holds = pick(random, [true, false]);
  addStatic(world, box(10, 10), at(-5, -5));
  let edge = 0;
  const books = range(count, (index) => {
    edge += ((holds ? 0.9 : 1.1) * length) / (2 * (count - index));
    return add(world, box(length, height), at(edge - length / 2, height * (index + 0.5)));
  });
  expectHolding(world, books, length, holds);
});

trials("three logs stand as a pyramid if their friction is above 2 - √3", 40, (random) => {
  const world = createWorld();
  const radius = spread(random, 0.05, 1);
  const holds = pick(random, [true, false]);
  const friction = (holds ? 1.15 : 0.85) * (2 - Math.sqrt(3));
  const density = spread(random, 0.1, 10);
  addFloor(world, 1, { friction: 4 });
  const logs = [-1, 1].map((side) =>
    add(world, circle(radius), { x: side * radius * 1.001, y: radius, friction }),
  );
  logs.push(
    add(world, circle(radius), { y: radius * (1 + Math.sqrt(4 - 1.001 ** 2)), friction, density }),
  );
  expectHolding(world, logs, radius, holds);
});

trials("a stack on a slope tips when its centre passes its edge", 40, (random) => {
  const world = createWorld();
  const side = spread(random, 0.1, 2);
  const count = whole(random, 2, 6);
  const holds = pick(random, [true, false]);
  const angle = Math.atan((holds ? 0.8 : 1.1) / count);
  addStatic(world, box(100, 2, { y: -1 }), { angle, friction: 1 });
  const crates = range(count, (index) =>
    add(world, box(side, side), {
      ...polar(side * (index + 0.5), angle + Math.PI / 2),
      angle,
      friction: 1,
    }),
  );
  expectHolding(world, crates, side * count, holds);
});

trials("a light seesaw balances loose weights by the law of the lever", 40, (random) => {
  const world = createWorld();
  const heavy = spread(random, 1, 300);
  const arm = random(0.7, 1.8);
  const plank = add(world, box(5, 0.1), { y: 2, density: 2 });
  const holds = pick(random, [true, false]);
  const brake = 0.1 * heavy * G * arm;
  world.hinge(addStatic(world), plank, { anchor: at(0, 2), motor: { speed: 0, maxTorque: brake } });
  const weights = [
    add(world, box(0.5, 0.5), { x: -arm, y: 2.3, density: 4 * heavy }),
    add(world, box(0.5, 0.5), {
      x: 2,
      y: 2.3,
      density: (4 * heavy * arm * (holds ? 1.05 : 1.2)) / 2,
    }),
  ];
  expectHolding(world, weights, 1, holds);
});

trials("jaws hold a crate if their friction bears its weight", 40, (random) => {
  const world = createWorld();
  const side = spread(random, 0.2, 1.5);
  const holds = pick(random, [true, false]);
  const ground = addStatic(world);
  const crate = add(world, box(side, side), { density: spread(random, 0.1, 100), gravityScale: 0 });
  const maxForce = ((holds ? 1.15 : 0.85) * crate.mass * G) / (2 * 0.6);
  for (const way of [-1, 1]) {
    const jaw = add(world, box(side / 5, side), { x: way * 0.6 * side });
    world.slider(ground, jaw, { motor: { speed: -way * 0.5, maxForce } });
  }
  runFor(world, 0.5);
  crate.gravityScale = 1;
  expectHolding(world, [crate], side, holds);
});

trials("books that are pressed between two jaws hang there", 40, (random) => {
  const world = createWorld();
  const count = whole(random, 2, 8);
  const holds = pick(random, [true, false]);
  const ground = addStatic(world);
  const density = spread(random, 0.5, 20);
  const books = range(count, (index) =>
    add(world, box(0.2, 1), { x: 0.2 * index, density, gravityScale: 0 }),
  );
  const maxForce = ((holds ? 1.2 : 0.8) * count * books[0].mass * G) / (2 * 0.6);
  addStatic(world, box(1, 1), { x: -0.6 });
  world.slider(ground, add(world, box(0.2, 1), { x: 0.2 * count }), {
    motor: { speed: -0.5, maxForce },
  });
  runFor(world, 0.5);
  for (const book of books) book.gravityScale = 1;
  expectHolding(world, books, 1, holds);
});

trials("a ball rests in a narrow groove, where geometry puts it", 40, (random) => {
  const world = createWorld();
  const radius = spread(random, 0.05, 1);
  const half = spread(random, 0.05, 0.8);
  const friction = pick(random, [0, 0.6]);
  addStatic(
    world,
    {
      kind: "chain",
      points: [polar(100, Math.PI / 2 + half), at(0, 0), polar(100, Math.PI / 2 - half)],
    },
    { friction },
  );
  const seat = radius / Math.sin(half);
  const ball = add(world, circle(radius), {
    y: seat + random(0, 3),
    friction,
    restitution: pick(random, [0, 0.3]),
  });
  runFor(world, 5);
  expectRest(world);
  expectNear(((ball.y - seat) * Math.sin(half)) / radius, 0, 0.03, "its depth in the walls");
});

trials("a spring balance sinks by the weight of its loose load", 40, (random) => {
  const world = createWorld();
  const pan = add(world, box(3, 0.1), { y: 2 });
  const density = spread(random, 0.3, 100);
  const count = whole(random, 1, 5);
  const crates = range(count, (index) =>
    add(world, box(0.5, 0.5), { x: random(-0.05, 0.05), y: 2.3 + 0.5 * index, density }),
  );
  const mass = pan.mass + count * crates[0].mass;
  const stiffness = (mass * G) / 0.3;
  world.slider(addStatic(world), pan, {
    axis: at(0, 1),
    spring: { stiffness, damping: Math.sqrt(stiffness * mass) },
  });
  runFor(world, 5);
  expectRest(world);
  expectWithin(2 - pan.y, 0.3, 0.02, "the pan's sinking");
  expectNear(crates.at(-1).y - pan.y, 0.5 * count - 0.2, 0.02, "the top crate's height");
});

trials("a tower of unlike crates and planks stands", 40, (random) => {
  const world = createWorld();
  addFloor(world);
  let y = 0;
  const parts = range(whole(random, 3, 10), () => {
    const height = spread(random, 0.05, 1);
    y += height;
    return add(world, box(random(1, 3), height), {
      x: random(-0.2, 0.2),
      y: y - height / 2,
      density: spread(random, 0.2, 20),
    });
  });
  expectHolding(world, parts, 1, true);
  expectRest(world);
});

trials("a hanging shelf bears loose loads, and rests", 40, (random) => {
  const world = createWorld();
  const shelf = add(world, box(4, 0.1), { y: 2 });
  const ground = addStatic(world);
  const kind = pick(random, ["rope", "rod"]);
  for (const x of [-1.9, 1.9]) world[kind](ground, shelf, { anchorA: at(x, 5), anchorB: at(x, 2) });
  const loads = range(3, (index) =>
    add(world, box(0.6, 0.6), {
      x: index - 1 + random(-0.1, 0.1),
      y: 2.35,
      density: spread(random, 0.3, 100),
    }),
  );
  expectHolding(world, loads, 1, true);
  expectRest(world);
});
