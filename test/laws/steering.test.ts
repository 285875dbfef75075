// Games move things by setting their velocity, or by an impulse, in every step.
import { expectBelow, expectWithin, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { staysApart } from "./laws.ts";
import { ORIGIN, TURN, add, addFloor, addStatic, box, circle, createWorld } from "./parts.ts";
import { anyPace, at, capsule, heading, polar, segment } from "./parts.ts";

const STEERINGS = [
  (body, x, y) => Object.assign(body, { vx: x, vy: y }),
  (body, x, y) => body.applyImpulse({ x: body.mass * (x - body.vx), y: body.mass * (y - body.vy) }),
];

trials("a crowd that seeks one point packs round it, and none walks into another", 4, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const [speed, steer] = [random(3, 5), pick(random, STEERINGS)];
  const crowd = range(whole(random, 40, 120), (index) => {
    const place = polar(1 + 0.5 * Math.sqrt(index), 2.4 * index);
    return add(world, circle(0.3), { ...place, friction: 0, fixedRotation: true });
  });
  runFor(world, 3, () => {
    for (const body of crowd) {
      const rate = -speed / (Math.hypot(body.x, body.y) + 0.01);
      steer(body, rate * body.x, rate * body.y);
    }
  });
  staysApart(world, 0.08)();
});

// The order in which bodies are made is that in which their contacts are solved.
for (const order of ["first", "last"]) {
  const law = `a heavy walker that is made ${order} does not press a row of crates into each other`;
  trials(law, [20, 93, 426], (random) => {
    const world = createWorld();
    const [count, speed, steer] = [whole(random, 2, 10), random(2, 10), pick(random, STEERINGS)];
    const addCrates = (place) => range(count, (i) => add(world, box(1, 1), at(place(i), 0.5)));
    addFloor(world);
    addStatic(world, box(1, 5), { x: count });
    if (order === "last") addCrates((index) => index);
    const build = { density: spread(random, 1, 100), fixedRotation: true, friction: 0 };
    const walker = add(world, box(1, 1), { x: -1, y: 0.5, ...build });
    if (order === "first") addCrates((index) => count - 1 - index);
    runFor(world, 3, () => steer(walker, speed, walker.vy));
    expectBelow((walker.x + 1) / count, 0.01, "the overlap for each crate");
  });
}

trials("a walker that lands on a light crate rebounds no more than a load does", 20, (random) => {
  const [density, drop, speed] = [spread(random, 3, 30), random(1, 4), random(0.2, 0.5)];
  const [load, walker] = [false, true].map((isSteered) => {
    const world = createWorld();
    addFloor(world);
    add(world, box(3, 1), { y: 0.5, density: 1 / 3 });
    const body = add(world, box(1, 1), { y: 1.5 + drop, vx: speed, density, fixedRotation: true });
    let rebound = 0;
    runFor(world, 1.2, () => {
      if (isSteered) body.vx = speed;
      rebound = Math.max(rebound, body.vy);
    });
    return rebound;
  });
  expectBelow(walker - load, 0.2, "what it rebounds more");
});

trials("a walker whose angle is set in every step stays in its room", 60, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const wall = pick(random, [0.2, 1]);
  addStatic(
    world,
    range(4, (side) =>
      box(wall, 9, { ...polar(3 + wall / 2, (side * TURN) / 4), angle: (side * TURN) / 4 }),
    ),
  );
  const walker = add(world, box(random(0.5, 1.5), random(0.2, 0.6)));
  const [speed, spin] = [random(2, 15), pick(random, [0, random(1, 20)])];
  const start = random(0, TURN);
  let way = 0;
  runFor(world, 6, () => {
    if (random(0, 1) < 0.02) way = random(0, TURN);
    const angle = start + spin * world.time;
    Object.assign(walker, { angle, angularVelocity: 0, ...heading(speed, way) });
    expectBelow(Math.max(Math.abs(walker.x), Math.abs(walker.y)), 3 + wall / 2, "its way out");
  });
});

const FLOORS = { "all static": ["static"], "with waiting lifts": ["static", "kinematic"] };

for (const [floor, types] of Object.entries(FLOORS)) {
  trials(
    `a walker that presses down crosses a floor of blocks, lines and one-way tiles, ${floor}`,
    [100, 690, 734, 1174],
    (random) => {
      const world = createWorld(anyPace(random));
      const [tile, height, speed] = [
        spread(random, 0.2, 2),
        spread(random, 0.3, 1.2),
        spread(random, 1, 20),
      ];
      const line = segment(at(-tile / 2, 0), at(tile / 2, 0));
      const ledge = box(tile, tile / 5, { y: -tile / 10, oneWay: true });
      const tiles = [box(tile, tile, { y: -tile / 2 }), ledge, line, { ...line, oneWay: true }];
      for (const index of range(Math.ceil((speed + 6) / tile)))
        addStatic(world, pick(random, tiles), {
          type: types[index % types.length],
          x: index * tile - 3,
          friction: 0,
        });
      const outline = pick(random, [
        circle(height / 2),
        box(height / 2, height),
        capsule(height / 2, height / 2),
      ]);
      const walker = add(world, outline, {
        y: height / 2,
        vx: speed,
        friction: 0,
        fixedRotation: true,
      });
      const press = random(0, 10);
      runFor(world, 1, () => {
        expectWithin(walker.vx, speed, 0.05, "its speed");
        expectWithin(walker.y, height / 2, 0.15, "its height");
        walker.vy = -press;
      });
    },
  );
}
