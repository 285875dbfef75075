import { World } from "prall";
import { createFluid } from "prall/fluid";
import { createTerrain, createTileMap } from "prall/kit";
import { expect, test } from "vitest";
import { expectBetween, run } from "../support/measure.ts";
import { box, circle, points } from "../support/stage.ts";
import { range, trials, whole } from "../support/trials.ts";
import { inBasins, meanOf } from "./basin.ts";

function star(corners, radius, dent) {
  return range(2 * corners, (index) => {
    const [angle, reach] = [(index * Math.PI) / corners, index % 2 ? dent * radius : radius];
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
}

inBasins(
  "none leaks from a star of bare lines that spins, with stones in it",
  8,
  (basin, random) => {
    const outline = star(whole(random, 3, 7), 3, random(0.55, 0.9));
    const angularVelocity = random(-1.5, 1.5) / basin.beat;
    const drum = basin.lines([...outline, outline[0]], { type: "kinematic", angularVelocity });
    for (const x of [-0.6, 0.6])
      basin.add(circle(0.3 * basin.size), { x: x * basin.size }, { density: random(0.3, 5) });
    const { x: vx, y: vy } = basin.vector(random(0, 10) * basin.pace, 0);
    const count = basin.pour().fill(basin.area(-1, -1, 1, 1), { vx, vy });
    basin.run(40);
    const inside = outline.map(([x, y]) => drum.toWorld({ x: x * basin.size, y: y * basin.size }));
    expect(basin.fluid.countIn({ kind: "polygon", points: inside })).toBe(count);
  },
);

inBasins("a concave cup and a chain hold it, also while they are carried", 6, (basin, random) => {
  const { size, pace } = basin;
  const scaled = (pairs) => points(...pairs.map(([x, y]) => [x * size, y * size]));
  const inner = [
    [-1, 4],
    [-1, 0],
    [1, 0],
    [1, 4],
  ];
  const shape =
    random(0, 1) < 0.5
      ? { kind: "chain", points: scaled(inner) }
      : {
          kind: "polygon",
          points: scaled([...inner, [1.03, 4], [1.03, -0.03], [-1.03, -0.03], [-1.03, 4]]),
        };
  const cup = basin.add(shape, { type: "kinematic", vx: 0.3 * pace, vy: 0.3 * pace });
  const { x: vx, y: vy } = basin.vector(0.3 * pace, 0.3 * pace);
  basin.pour().fill(basin.area(-1, 0, 1, 1.5), { vx, vy });
  basin.run(30);
  const [x, y] = [basin.read(cup).x / size, basin.heightOf(cup)];
  expect(basin.fluid.countIn(basin.area(x - 1, y, x + 1, y + 4))).toBe(basin.fluid.count);
  expectBetween((4 * (meanOf(basin.particles, "y") - y)) / basin.volume, 0.94, 1.06, "depth");
});

inBasins("a loaded piston raises the water beside it by its weight", 4, (basin, random) => {
  const { size, world } = basin;
  const frame = basin.tank(4, 8);
  basin.lines([
    [2, 0.8],
    [2, 8],
  ]);
  basin.pour().fill(basin.area(0, 0, 4, 2.5));
  const density = random(2, 4);
  const piston = basin.add(
    box(1.98 * size, 0.5 * size),
    { x: size, y: 2.76 * size, fixedRotation: true },
    { density, friction: 0 },
  );
  world.slider(frame, piston, { axis: basin.vector(0, 1) });
  basin.run(40);
  const level = () =>
    2 *
    meanOf(
      basin.particles.filter(({ x }) => x > 2),
      "y",
    );
  const head = basin.averaged(30, () => level() - basin.heightOf(piston) + 0.25);
  expectBetween(head / (0.5 * density), 0.9, 1.1, "the head");
});

inBasins(
  "a shut gate with its ends in slots stays shut when a wave hits it",
  4,
  (basin, random) => {
    const { size, world } = basin;
    const walls = [
      basin.slab(-1, -1, 9, 0),
      basin.slab(-1, 0, 0, 8),
      basin.slab(6, 1.4, 7.6, 8),
      basin.slab(8, 0, 9, 8),
      basin.slab(-1, 8, 9, 9),
    ];
    const frame = basin.add(walls, { type: "static" });
    const gate = basin.add(
      box(random(0.3, 0.5) * size, 2.2 * size),
      { x: 6.8 * size, y: 0.7 * size },
      { density: 1.8 },
    );
    const slider = world.slider(frame, gate, {
      axis: basin.vector(0, 1),
      limits: { min: 0, max: size },
    });
    basin.pour().fill(basin.area(0, 0, 3, 3.5));
    // Rows and columns sample a slanted face unevenly, so a blow on it has a part along it. Its foot is 0.4 deep.
    const most = basin.turn % Math.PI === 0 ? 0.01 : 0.2;
    basin.run(20, () => expectBetween(slider.travel / size, -0.01, most, "its lift"));
    expect(basin.fluid.countIn(basin.area(7, 0, 8, 2))).toBe(0);
  },
);

trials("terrain holds it until a shaft is dug", 3, (random) => {
  const world = new World();
  const terrain = createTerrain(world);
  const [x, y] = [random(-9, 9), random(-9, 9)];
  terrain.fill({ kind: "box", x, y: y + 3, width: 8, height: 8 });
  const [upper, lower] = [
    { x, y, radius: 0.8 },
    { x, y: y + 3, radius: 1.2 },
  ];
  for (const cave of [upper, lower]) terrain.carve(cave);
  const water = createFluid(world);
  const count = water.fill({ x, y: y + 0.3, width: 3, height: 1 });
  run(world, 300);
  expect(water.countIn({ ...upper, radius: 0.81 })).toBe(count);
  terrain.carve({
    kind: "capsule",
    from: { x, y },
    to: { x: x + random(-0.3, 0.3), y: y + 3 },
    radius: 0.2,
  });
  run(world, 400);
  expectBetween(water.countIn({ ...lower, radius: 1.21 }) / count, 0.98, 1, "the share below");
});

test("a tile map holds it, slopes and all, until a tile goes", () => {
  const world = new World();
  const rows = [
    [1, 0, 0, 1],
    [1, 0, 0, 1],
    [1, 0, 2, 1],
    [1, 1, 1, 1],
  ];
  const map = createTileMap(world, { rows, tiles: { 2: { slope: { left: 0, right: 1 } } } });
  const water = createFluid(world);
  const room = { x: 2, y: 2.5, width: 2, height: 1 };
  expectBetween(water.fill(room) * 0.05 ** 2, 1.45, 1.52, "the room");
  run(world, 200);
  expect(water.countIn({ ...room, y: 2.25, height: 1.5 })).toBe(water.count);
  map.set(1, 3, 0);
  run(world, 200);
  expect(water.countIn(room)).toBe(0);
});

test.each([
  ["a solid floor", {}, {}, true],
  ["a sensor", { sensor: true }, {}, false],
  ["a floor that meets other layers", { collidesWith: ["default"] }, { layer: "water" }, false],
  ["a floor that meets its layer", { collidesWith: ["water"] }, { layer: "water" }, true],
  ["a layer that it does not meet", { layer: "grate" }, { collidesWith: ["default"] }, false],
])("it obeys layers: %s", (_name, floor, options, holds) => {
  const world = new World();
  world.box({ type: "static", y: 1, width: 100, height: 0.1, ...floor });
  const water = createFluid(world, options);
  const count = water.fill({ x: 0, y: 0, radius: 0.4 });
  run(world, 60);
  expect(water.countIn({ x: 0, y: 0, width: 100, height: 2 })).toBe(holds ? count : 0);
});
