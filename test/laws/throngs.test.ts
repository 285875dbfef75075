// Many hard hits at once. They are left to the solver, which must neither slow things down nor let them pass.
import { distance, expectBelow, runFor, speedOf, sum } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addRoom, addRubble, cells, walls } from "./figures.ts";
import { everyBody, expectLaws, gainsNoEnergy, staysInRoom } from "./laws.ts";
import { ORIGIN, TURN, add, addFloor, addStatic, anyShape, at, box, chain } from "./parts.ts";
import { anyPace, circle, cornersOf, createWorld, heading } from "./parts.ts";

/** The share of the way along x that their momentum promises, by which the centre of some bodies falls short. */
function shortfall(world, bodies, seconds) {
  const place = () => sum(bodies, (body) => body.mass * body.center.x);
  const momentum = () => sum(bodies, (body) => body.mass * body.vx);
  const start = place();
  let [promised, before] = [0, momentum()];
  runFor(world, seconds, () => {
    promised += ((before + momentum()) / 2) * world.timeStep;
    before = momentum();
  });
  return Math.abs(1 - (place() - start) / promised);
}

trials("a lorry that ploughs through rubble goes as fast as its velocity says", 6, (random) => {
  const world = createWorld();
  addFloor(world);
  addRubble(world, random, { count: 200, columns: 25, reach: 0.1, from: at(0, 0.1) });
  runFor(world, 1);
  const lorry = add(world, pick(random, [box(3, 1.5), cells(3, 1.5, 3)]), {
    ...at(-6, 0.75),
    vx: random(15, 45),
    density: spread(random, 10, 100),
    friction: 0,
  });
  expectBelow(shortfall(world, [lorry], 0.7), 0.08, "the share of its way that it loses");
});

trials("so does a heavy shot of any size that flies through a cloud", 8, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  addRubble(world, random, { count: 300, columns: 20, reach: 0.25, from: at(0, -3.8) });
  const radius = spread(random, 0.1, 1);
  const density = spread(random, 20, 200) / radius ** 2;
  const shot = add(world, circle(radius), { x: -2, vx: random(40, 120), density });
  expectBelow(shortfall(world, [shot], 0.2), 0.05, "the share of its way that it loses");
});

trials("gravel that races down a chute does not jam at its foot", [2, 29], (random) => {
  const world = createWorld();
  addFloor(world);
  addStatic(world, chain([at(-5, 8), at(-5, 5), at(0, 0.3)]), { friction: 0.1 });
  const heap = { count: 400, columns: 14, reach: 0.03, from: at(-4.95, 5.1), friction: 0.3 };
  const gravel = addRubble(world, random, heap);
  expectBelow(shortfall(world, gravel, 2), 0.1, "the share of its way that it loses");
});

trials("cargo stays in a thin crate that is hurled about a room", 15, (random) => {
  const world = createWorld();
  addRoom(world, 40, 40);
  const motion = heading(random(20, 80), random(0, TURN));
  const crate = add(world, walls(3, spread(random, 0.03, 0.3)), {
    y: 20,
    ...motion,
    angularVelocity: random(-10, 10),
    density: spread(random, 1, 100),
  });
  addRubble(world, random, { count: 25, columns: 5, reach: 0.25, from: at(-1.1, 18.9), ...motion });
  const staysInside = everyBody(world, (body) => {
    const { x, y } = crate.toLocal(body.center);
    expectBelow(Math.max(Math.abs(x), Math.abs(y)), 1.8, "the way out to its cargo");
  });
  expectLaws(world, 2, [staysInside, gainsNoEnergy(world)]);
});

trials("a heap that is shot at stays in its wagon, at any speed of the train", 4, (random) => {
  const world = createWorld();
  const vx = random(-80, 80);
  const wagon = add(world, chain(cornersOf(8, 14), { loop: true }), { type: "kinematic", vx });
  addRubble(world, random, { count: 200, columns: 14, reach: 0.25, from: at(-3.6, 0.3), vx });
  runFor(world, 1.5);
  for (const index of range(25)) {
    const place = at(wagon.x + 0.26 * (index - 12), random(9, 12));
    add(world, circle(0.04), { ...place, vx, vy: -300, density: 20 });
  }
  const staysInside = everyBody(world, ({ x, y }) =>
    expectBelow(Math.max(Math.abs(x - wagon.x) - 4, -y), 0.1, "the way out of the wagon"),
  );
  expectLaws(world, 1, [staysInside]);
});

trials("the spent shots of a machine gun stay in the room", [10, 12, 67], (random) => {
  const world = createWorld(anyPace(random));
  const room = addRoom(world, 30, 12);
  const plate = add(world, box(spread(random, 0.04, 0.3), 4), {
    y: 4,
    density: spread(random, 20, 200),
  });
  world.hinge(room, plate, { anchor: at(0, 6), limits: { min: -0.3, max: 0.3 } });
  const restitution = pick(random, [0, 0.3]);
  runFor(world, 2, () => {
    const shape = pick(random, [circle(0.04), box(0.15, 0.05)]);
    add(world, shape, { x: -8, y: random(3.5, 5), vx: random(100, 300), density: 10, restitution });
    staysInRoom(world, 30, 12)();
  });
});

trials("a roller that spins in a heap does not whirl the rest of it about", 12, (random) => {
  const world = createWorld(anyPace(random));
  addRoom(world, 6, 12);
  const heap = range(whole(random, 40, 120), (index) => {
    const place = at(0.6 * (index % 10) - 2.7, 0.4 + 0.55 * Math.floor(index / 10));
    const shape = pick(random, [anyShape(random, 0.25), box(0.5, 0.06)]);
    return add(world, shape, { ...place, angle: random(0, TURN) });
  });
  runFor(world, 2);
  const outline = pick(random, [circle(random(0.2, 0.6)), box(0.7, 0.6)]);
  const motion = { y: 3.5, vy: -2, angularVelocity: random(10, 40) };
  const roller = add(world, outline, { type: "kinematic", ...motion });
  const read = () => heap.map((body) => ({ ...body.center, speed: speedOf(body) }));
  let before = read();
  runFor(world, 1.1, () => {
    const now = read();
    for (const [index, place] of now.entries()) {
      if (distance(place, roller) < 1.6) continue;
      const went = distance(place, before[index]) / world.timeStep;
      const excess = went - Math.max(place.speed, before[index].speed);
      expectBelow(excess, 10, "how much faster a body goes than its velocity says");
    }
    before = now;
  });
});
