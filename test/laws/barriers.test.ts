// A thin thing that is not static still stops what is fired at it.
import { expectAbove, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addRoom, addRubble } from "./figures.ts";
import { add, anyShape, at, box, circle, createWorld } from "./parts.ts";

function expectLidToStopShots(random, thicknesses, fire) {
  const world = createWorld();
  addRoom(world, 3, 30);
  addRubble(world, random, { count: 45, columns: 5, reach: 0.25, from: at(-1.1, 0.3) });
  // Its rims keep shots from wedging it against a wall.
  const rims = [-1.395, 1.395].map((x) => box(0.2, 1, { x, y: 0.5 }));
  const lid = add(world, [box(2.99, spread(random, ...thicknesses)), ...rims], {
    y: 5.6,
    fixedRotation: true,
    friction: 0,
    density: spread(random, 1, 10),
  });
  runFor(world, 1);
  const shots = range(18, (index) =>
    add(world, circle(0.04), { x: (index - 8.5) * 0.14, ...fire() }),
  );
  runFor(world, 0.5, () => {
    for (const shot of shots) expectAbove(shot.y - lid.y, -0.05, "a shot's height over the lid");
  });
}

trials("shots do not pass a thin, loose lid that they drive into a heap", [25, 84], (random) => {
  expectLidToStopShots(random, [0.03, 0.3], () => ({ y: random(10, 20), vy: -300, density: 20 }));
});

trials("nor do shots that outweigh it, at up to 600 m/s", [5, 815, 1013], (random) => {
  expectLidToStopShots(random, [0.02, 0.08], () => ({
    y: random(10, 30),
    vy: -random(200, 600),
    density: spread(random, 10, 200),
  }));
});

trials(
  "a hatch on two hinges stops shots that scrape the walls",
  [30, 105, 193, 1086, 1107],
  (random) => {
    const world = createWorld();
    const shaft = addRoom(world, 4, 40);
    const hatch = add(world, box(3.98, spread(random, 0.02, 0.2)), {
      y: 3,
      density: spread(random, 1, 100),
    });
    for (const x of [-1.99, 1.99]) world.hinge(shaft, hatch, { anchor: at(x, 3) });
    const shots = range(whole(random, 1, 40), (index) =>
      add(world, pick(random, [circle(0.05), box(0.2, 0.05)]), {
        ...at(random(-1.8, 1.8), 8 + 0.5 * index),
        vy: -spread(random, 20, 400),
        density: spread(random, 1, 100),
      }),
    );
    runFor(world, 1.5, () => {
      for (const shot of shots) expectAbove(shot.y, 2.9, "a shot's height");
    });
  },
);

trials("plates that rocks hammer down a shaft keep their order", [40, 144, 186], (random) => {
  const world = createWorld();
  const shaft = addRoom(world, 2, 40);
  const thickness = spread(random, 0.02, 0.1);
  const pitch = thickness * pick(random, [1, 2, 5]);
  const plates = range(whole(random, 2, 10), (index) =>
    add(world, box(1.98, thickness), {
      y: thickness / 2 + index * pitch,
      fixedRotation: true,
      density: spread(random, 1, 10),
    }),
  );
  const rocks = range(whole(random, 1, 6), (index) =>
    add(world, anyShape(random, spread(random, 0.05, 0.4)), {
      ...at(random(-0.5, 0.5), 6 + index),
      vy: -spread(random, 10, 200),
      density: spread(random, 1, 100),
    }),
  );
  runFor(world, 1.5, () => {
    for (const [index, plate] of plates.entries())
      expectAbove(plate.y - (plates[index - 1] ?? shaft).y, 0, "a plate's height over the next");
    for (const rock of rocks) expectAbove(rock.y - plates.at(-1).y, -0.02, "a rock's height");
  });
});
