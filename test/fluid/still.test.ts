import { expect } from "vitest";
import { expectBetween } from "../support/measure.ts";
import { SOLIDS, box, capsule, circle, regularPolygon } from "../support/stage.ts";
import { pick } from "../support/trials.ts";
import { inBasins, meanOf } from "./basin.ts";

inBasins(
  "water that is dropped into a tank keeps its volume, and falls asleep",
  6,
  (basin, random) => {
    const width = random(2, 3);
    basin.tank(width);
    basin.pour().fill(basin.area(0.2, 0.5, 1.7, random(2.5, 4)));
    expect(basin.sleepsWithin(500)).toBe(true);
    expectBetween((2 * meanOf(basin.particles, "y") * width) / basin.volume, 0.97, 1.03, "depth");
  },
);

inBasins(
  "in a wedge of any slope, its centroid is at two thirds of its depth",
  6,
  (basin, random) => {
    const slope = random(0.6, 2);
    basin.lines([
      [0, 0],
      [8 / slope, 8],
      [-8 / slope, 8],
      [0, 0],
    ]);
    basin.pour().fill(basin.polygon([0, 0.3], [2.2 / slope, 2.7], [-1.8 / slope, 2.7]));
    basin.run(30);
    const height = basin.averaged(15, () => meanOf(basin.particles, "y"));
    expectBetween((1.5 * height) / Math.sqrt(slope * basin.volume), 0.97, 1.03, "depth");
  },
);

inBasins("it stands equally high in vessels that communicate", 4, (basin, random) => {
  const wall = random(1, 2);
  basin.tank(3);
  basin.lines([
    [wall, 0.6],
    [wall, 5],
  ]);
  basin.pour().fill(basin.area(0, 0, wall, 4.5));
  basin.run(80);
  const level = (keeps) => 2 * meanOf(basin.particles.filter(keeps), "y");
  const difference = basin.averaged(
    40,
    () => level(({ x }) => x < wall) - level(({ x }) => x > wall),
  );
  expectBetween(difference, -0.1, 0.1, "the difference");
});

function solid(basin, kind, size) {
  const across = size * basin.size;
  if (kind === "circle") return circle(across / 2);
  if (kind === "box") return box(across, across / 2);
  return kind === "capsule" ? capsule(across, across / 4) : regularPolygon(6, across / 2);
}

inBasins(
  "a float displaces its own weight, comes to rest, and sleeps with the water",
  8,
  (basin, random) => {
    const [kind, size, density] = [pick(random, SOLIDS), random(0.6, 1.2), random(0.2, 0.8)];
    basin.tank(4);
    basin.pour().fill(basin.area(0, 0, 4, 2));
    const float = basin.add(
      solid(basin, kind, size),
      { x: 2 * basin.size, y: (2 + size / 2) * basin.size },
      { density },
    );
    expect(basin.sleepsWithin(500)).toBe(true);
    basin.run(3 / basin.beat);
    expect(basin.isAsleep).toBe(true);

    const displaced = (float.mass * basin.world.pixelsPerMeter ** 2) / basin.size ** 2;
    const level = (basin.volume + displaced) / 4;
    // The float's share below the level, by points of a fine lattice.
    let [inside, sunken] = [0, 0];
    const { x, y } = basin.read(float);
    for (let across = -1; across <= 1; across += 0.04) {
      for (let up = -1; up <= 1; up += 0.01) {
        if (
          !basin.world
            .bodiesAt(basin.point(x + across * basin.size, y + up * basin.size))
            .includes(float)
        )
          continue;
        inside++;
        sunken += Number(y / basin.size + up < level);
      }
    }
    // About half a spacing of draught.
    expectBetween(
      sunken / inside,
      density - 0.12 / size,
      density + 0.12 / size,
      "the sunken share",
    );
  },
);

inBasins(
  "a body down to a spacing across rises if it is lighter than water, and sinks if it is heavier",
  16,
  (basin, random) => {
    const [size, density] = [
      pick(random, [0.12, 0.25, 0.5]),
      pick(random, [0.02, 0.3, 0.8, 1.25, 4]),
    ];
    basin.tank(2);
    const body = basin.add(
      solid(basin, pick(random, SOLIDS), size),
      { x: basin.size, y: basin.size },
      { density },
    );
    basin.pour().fill(basin.area(0, 0, 2, 2));
    basin.run(Math.max(25 / basin.beat, 150));
    if (density > 1)
      expectBetween(basin.heightOf(body), 0, size / 2 + 0.2, `the height of ${size} at ${density}`);
    else
      expectBetween(
        basin.heightOf(body),
        1.75 - size / 2,
        2.1 + size / 2,
        `the height of ${size} at ${density}`,
      );
  },
);

inBasins("still water does not spin up a small, very light float", 16, (basin, random) => {
  const size = pick(random, [0.12, 0.25]);
  basin.tank(2);
  const shape = solid(basin, pick(random, SOLIDS), size);
  const body = basin.add(shape, { x: basin.size, y: basin.size }, { density: 0.02 });
  basin.pour().fill(basin.area(0, 0, 2, 2));
  basin.run(100);
  // In sizes a beat. A fall through the whole tank gives about 3.5.
  const rimSpeed = () => (Math.abs(body.angularVelocity) * basin.beat * size) / 2;
  basin.run(50, () => expectBetween(rimSpeed(), 0, 3.5, "the speed of its rim"));
});

inBasins("a heavy hull floats on what it displaces, and stays dry", 4, (basin, random) => {
  basin.tank(6);
  basin.pour().fill(basin.area(0, 0, 6, 2));
  const shapes = [
    basin.slab(-1.6, 0, 1.6, 0.1),
    basin.slab(-1.6, 0.1, -1.5, 1.2),
    basin.slab(1.5, 0.1, 1.6, 1.2),
  ];
  const density = random(1.5, 3);
  const hull = basin.add(shapes, { x: 3 * basin.size, y: 2.02 * basin.size }, { density });
  basin.run(40);
  const displaced = 0.54 * density;
  const keel = (basin.volume + displaced) / 6 - displaced / 3.2;
  expectBetween(
    basin.averaged(20, () => basin.heightOf(hull)),
    keel - 0.1,
    keel + 0.1,
    "the keel",
  );
  const hold = [
    [-1.5, 0.1],
    [1.5, 0.1],
    [1.5, 1.2],
    [-1.5, 1.2],
  ].map(([x, y]) => hull.toWorld({ x: x * basin.size, y: y * basin.size }));
  expect(basin.fluid.countIn({ kind: "polygon", points: hold })).toBe(0);
});
