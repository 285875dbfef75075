// Heaps of hundreds that are far deeper than wide, and so are springs that the solver has to stiffen.
import { expectBelow, runFor, sum } from "../support/measure.ts";
import { range, spread, trials, whole } from "../support/trials.ts";
import { addRoom } from "./figures.ts";
import { dynamicBodies, expectLaws, gainsNoEnergy } from "./laws.ts";
import { TURN, add, anyShape, at, box, circle, createWorld, regular } from "./parts.ts";

/** A loose grid of things in a room that is just wide enough. */
function fillSilo(world, random, { count, columns, pitch }, addThing) {
  addRoom(world, pitch * (columns + 0.1), 200);
  for (const index of range(count)) {
    const column = (index % columns) - (columns - 1) / 2 + random(-0.03, 0.03);
    addThing(at(pitch * column, pitch * (1 + Math.floor(index / columns))));
  }
}

trials("grains that pour into a silo are not squashed, and so do not jump", 4, (random) => {
  const world = createWorld();
  const width = random(0.15, 0.3);
  const grid = {
    count: whole(random, 600, 900),
    columns: whole(random, 10, 16),
    pitch: 1.2 * width,
  };
  fillSilo(world, random, grid, (place) =>
    add(world, circle((width / 2) * random(0.5, 1)), { ...place, restitution: 0.3 }),
  );
  expectLaws(world, 3.5, [gainsNoEnergy(world)]);
});

/** Lets the heap settle between smooth walls, which bear none of its weight and do not damp it, and tosses it up. */
function expectNoHopping(world) {
  for (const wall of world.bodies[0].shapes) wall.friction = 0;
  runFor(world, 6);
  const bodies = dynamicBodies(world);
  for (const body of bodies) body.vy = 2;
  runFor(world, 1.5);
  const mass = sum(bodies, (body) => body.mass);
  runFor(world, 1.5, () => {
    const rise = sum(bodies, (body) => body.mass * body.vy) / mass;
    expectBelow(rise, 0.5, "the speed at which the heap rises");
  });
}

trials(
  "a deep heap of unlike things that is tossed up does not go on hopping",
  [1, 9, 11],
  (random) => {
    const world = createWorld({ sleep: false });
    const grid = { count: whole(random, 700, 1000), columns: whole(random, 12, 20), pitch: 1.2 };
    fillSilo(world, random, grid, (place) => {
      const shape =
        random(0, 1) < 0.5
          ? box(random(0.2, 1), random(0.2, 1))
          : regular(whole(random, 3, 8), spread(random, 0.1, 0.5));
      add(world, shape, { ...place, angle: random(0, TURN), density: spread(random, 1, 8) });
    });
    expectNoHopping(world);
  },
);

trials("a heap so tall that it bounces slowly does not go on hopping", [1, 23], (random) => {
  const world = createWorld({ sleep: false });
  const grid = { count: whole(random, 600, 700), columns: whole(random, 6, 8), pitch: 0.55 };
  fillSilo(world, random, grid, (place) => {
    const shape = anyShape(random, 0.23);
    add(world, shape, { ...place, angle: random(0, TURN), density: spread(random, 1, 4) });
  });
  expectNoHopping(world);
});
