// A room of things of every kind, in which a player takes things away and changes them.
import { distance, energyOf, expectBelow, run, runFor } from "../support/measure.ts";
import { pick, range, spread, trials } from "../support/trials.ts";
import { addLinks, addRagdoll, addRoom } from "./figures.ts";
import { dynamicBodies, expectLaws, gainsNoEnergy, jointsStayClosed } from "./laws.ts";
import { staysApart, staysInRoom } from "./laws.ts";
import { TURN, add, addBar, addStatic, anyShape, at, box, circle, createWorld } from "./parts.ts";
import { polar } from "./parts.ts";

/** Each fits within a metre of its place. */
const THINGS = [
  (world, place, random, stuff) =>
    add(world, anyShape(random, spread(random, 0.15, 0.9)), { ...place, ...stuff }),
  (world, place, random, stuff) =>
    add(world, box(random(1, 1.8), random(0.06, 0.2)), {
      ...place,
      ...stuff,
      angle: random(0, TURN),
    }),
  function hammer(world, place, random, stuff) {
    add(world, [box(1.4, 0.12), box(0.3, 0.6, { x: 0.6 })], {
      ...place,
      ...stuff,
      angle: random(0, TURN),
    });
  },
  function chain(world, place, random, stuff) {
    const angle = random(0, TURN);
    addLinks(
      world,
      range(5, (index) => polar(0.45 * index - 0.9, angle, place)),
      0.14,
      stuff,
    );
  },
  function pair(world, place, random, stuff) {
    const angle = random(0, TURN);
    const [a, b] = [-0.55, 0.55].map((way) =>
      add(world, anyShape(random, 0.4), { ...polar(way, angle, place), ...stuff }),
    );
    pick(random, [
      () => world.weld(a, b),
      () => world.rod(a, b),
      () => world.rope(a, b, { length: 1.3 }),
      () => world.spring(a, b, { stiffness: 40 * stuff.density, damping: stuff.density }),
      () => world.slider(a, b, { axis: polar(1, angle), limits: { min: -0.2, max: 0.3 } }),
    ])();
  },
  function cart(world, place, random, stuff) {
    const bed = add(world, box(1.4, 0.25), { ...place, ...stuff });
    for (const side of [-0.5, 0.5]) {
      const wheel = add(world, circle(0.25), { x: place.x + side, y: place.y - 0.2, ...stuff });
      const motor = pick(random, [null, { speed: 0, maxTorque: spread(random, 0.01, 10) }]);
      world.hinge(bed, wheel, { anchor: wheel, motor });
    }
  },
  function flap(world, place, random, stuff) {
    const bar = addBar(world, place, polar(0.9, random(0, TURN), place), 0.15, stuff);
    const limits = pick(random, [null, { min: -random(0, 1), max: random(0, 1) }]);
    world.hinge(addStatic(world), bar, {
      anchor: place,
      limits,
      motor: { speed: 0, maxTorque: 0.05 * stuff.density },
    });
  },
  (world, place, random) => addRagdoll(world, place, random(0, TURN)),
];

const EDITS = [
  (body) => body.destroy(),
  (body) => (body.enabled = body.joints.length > 0),
  (body) => body.joints[0]?.destroy(),
  (body) => (body.type = "static"),
  (body, random) => body.shapes.forEach((shape) => (shape.density = spread(random, 0.3, 10))),
  (body, random) => body.shapes.forEach((shape) => (shape.friction = random(0, 1))),
  (body) => (body.fixedRotation = true),
];

trials(
  "a room of mixed things obeys the laws through any edits, and sleeps only in balance",
  [12, 335, 338],
  (random) => {
    const world = createWorld();
    const bounciest = pick(random, [0, 0.3, 0.7]);
    addRoom(world, 6.6, 12);
    for (let index = 0; index < 12; index++) {
      const stuff = {
        data: index + 1,
        density: spread(random, 0.5, 8),
        friction: random(0.1, 0.9),
        restitution: random(0, bounciest),
      };
      pick(random, THINGS)(
        world,
        at(2.2 * (index % 3) - 2.2, 1.1 + 2.2 * Math.floor(index / 3)),
        random,
        stuff,
      );
    }
    const start = energyOf(dynamicBodies(world), world.gravity);
    const moving = () => dynamicBodies(world).filter(({ enabled }) => enabled);
    for (let round = 0; round < 6; round++) {
      const laws = [staysInRoom(world, 6.6, 12), jointsStayClosed(world, 0.08)];
      // Parts that a joint let overlap are first lifted out of each other.
      if (round > 0) expectLaws(world, 0.5, laws);
      expectLaws(world, random(0.5, 2), [...laws, gainsNoEnergy(world, start)]);
      pick(random, EDITS)(pick(random, moving()), random);
    }
    runFor(world, 6);
    staysApart(world, 0.04)();
    const sleepers = moving().filter(({ sleeping }) => sleeping);
    if (sleepers.length < moving().length) return;
    const places = sleepers.map(({ center }) => center);
    for (const body of sleepers) body.wake();
    run(world, 20);
    sleepers.forEach((body, index) =>
      expectBelow(
        distance(body.center, places[index]),
        0.05,
        "the way that a sleeper goes when woken",
      ),
    );
  },
);
