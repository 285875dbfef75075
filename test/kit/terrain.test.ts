import { World, seededRandom } from "prall";
import { createCharacter, createTerrain } from "prall/kit";
import { expect, test } from "vitest";
import { run } from "../support/measure.ts";

const CRATERS = Number(process.env.PRALL_CRATERS ?? 60);
/** The area of the 32-sided polygon that stands for a circle. */
const disc = (radius) => 16 * Math.sin(Math.PI / 16) * radius * radius;
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

function slab(options = {}, scale = 1) {
  const world = new World({ pixelsPerMeter: scale });
  const terrain = createTerrain(world, options);
  terrain.fill({ kind: "box", y: 5 * scale, width: 40 * scale, height: 10 * scale });
  return { world, terrain };
}

test.each([1, 50])("carve and fill return the area that changed, at %i pixels a metre", (k) => {
  const { terrain } = slab({}, k);
  const metres = (area) => area / k / k;
  expect(metres(terrain.area)).toBe(400);
  expect(metres(terrain.carve({ x: k, y: 0, radius: 2 * k }))).toBeCloseTo(disc(2) / 2, 2);
  expect(terrain.carve({ x: 0, y: -9 * k, radius: k })).toBe(0);
  const [from, to] = points([-9 * k, 4 * k], [-5 * k, 7 * k]);
  const tunnel = { kind: "capsule", from, to, radius: k };
  expect(metres(terrain.carve(tunnel))).toBeCloseTo(10 + disc(1), 2);
  expect(metres(terrain.fill(tunnel))).toBeCloseTo(10 + disc(1), 2);
  const heap = points([10 * k, 0], [12 * k, -3 * k], [14 * k, 0]);
  expect(metres(terrain.fill({ kind: "polygon", points: heap }))).toBeCloseTo(6, 2);
  terrain.carve({ x: 0, y: 0, radius: 99 * k });
  expect([terrain.area, terrain.body.shapes, terrain.outlines]).toEqual([0, [], []]);
});

test("a box and a polygon with round corners are cut out whole, less their corners", () => {
  const { terrain } = slab();
  const rounded = 4 * 3 - (4 - Math.PI) * 0.9 ** 2;
  const corners = points([5, 2], [9, 2], [9, 5], [5, 5]);
  expect(
    terrain.carve({ kind: "box", x: 0, y: 5, width: 4, height: 3, cornerRadius: 0.9 }),
  ).toBeCloseTo(rounded, 1);
  expect(terrain.carve({ kind: "polygon", points: corners, cornerRadius: 0.9 })).toBeCloseTo(
    rounded,
    1,
  );
});

test("a cave holds a ball, and the outlines list ground, cave and island in that order", () => {
  const { world, terrain } = slab();
  terrain.carve({ x: 2, y: 6, radius: 1.5 });
  terrain.fill({ x: 2, y: 5.5, radius: 0.3 });
  expect(terrain.outlines.map(({ hole }) => hole)).toEqual([false, true, false]);
  const ball = world.circle({ x: 2, y: 6.5, radius: 0.2 });
  run(world, 120);
  expect(ball.y).toBeCloseTo(7.3, 1);
});

test("a point is solid exactly if the last region that covered it was filled", () => {
  const random = seededRandom(3);
  const { world, terrain } = slab();
  const edits = Array.from({ length: 300 }, () => {
    // Whole and half numbers make circles that touch each other and the edges of tiles.
    const pick = (low, high) => Math.round(2 * random(low, high)) / 2;
    const region = { x: pick(-10, 10), y: pick(0, 10), radius: pick(0.3, 1.6) };
    const solid = random(0, 1) < 0.4;
    terrain[solid ? "fill" : "carve"](region);
    return { ...region, solid };
  });
  for (let trial = 0; trial < 3000; trial++) {
    const point = { x: random(-10, 10), y: random(0.01, 9.99) };
    const beyond = ({ x, y, radius }) => Math.hypot(point.x - x, point.y - y) - radius;
    if (edits.some((edit) => Math.abs(beyond(edit)) < 0.01)) continue;
    const solid = edits.findLast((edit) => beyond(edit) < 0)?.solid ?? true;
    expect(world.bodiesAt(point).length === 1, JSON.stringify(point)).toBe(solid);
  }
});

test("carving wakes what stood there, and lets a distant body sleep", () => {
  const { world, terrain } = slab();
  const [near, far] = [2, 14].map((x) => world.box({ x, y: -0.25, width: 0.5, height: 0.5 }));
  run(world, 90);
  expect(near.sleeping).toBe(true);
  terrain.carve({ kind: "box", x: 2, width: 2, height: 4 });
  run(world, 1);
  expect([near.sleeping, far.sleeping]).toEqual([false, true]);
  run(world, 90);
  expect(near.y).toBeCloseTo(1.75, 2);
});

test("a crate slides over the edges of tiles for v² / 2μg", () => {
  const { world } = slab({ friction: 0.1 });
  const crate = world.box({ x: -15, y: -0.25, width: 0.5, height: 0.5, vx: 7, friction: 0.1 });
  run(world, 480);
  expect(crate.x + 15).toBeCloseTo(49 / (2 * 0.981), 0);
});

test("a character walks through a shallow crater without leaving the ground", () => {
  const { world, terrain } = slab();
  terrain.carve({ x: 4, y: -3, radius: 4 });
  const hero = createCharacter(world, { y: -0.8 });
  hero.move = 1;
  for (let step = 0; step < 150; step++) {
    world.step();
    expect(hero.grounded).toBe(true);
  }
  expect(hero.body.x).toBeGreaterThan(10);
});

test("craters rewind, and a clone digs its own", () => {
  const { world, terrain } = slab();
  world.circle({ x: 1, y: -1, radius: 0.3 });
  terrain.carve({ x: 0, y: 0, radius: 1 });
  const [snapshot, clone, { area, outlines }] = [world.snapshot(), world.clone(), terrain];
  const play = (each, ground) => {
    for (let x = 0; x < 4; x++) {
      ground.carve({ x, y: x / 2, radius: 1.2 });
      run(each, 20);
    }
    return [each.hash(), ground.area, ground.body.shapes.length];
  };
  const first = play(world, terrain);
  world.restore(snapshot);
  expect([terrain.area, terrain.outlines]).toEqual([area, outlines]);
  expect(play(clone, clone.counterpart(terrain))).toEqual(first);
  expect(terrain.area).toBe(area);
  expect(play(world, terrain)).toEqual(first);
});

test("bad input is named, and changes nothing", () => {
  const { world, terrain } = slab();
  const hash = world.hash();
  const crossed = points([0, 0], [2, 2], [2, 0], [0, 2]);
  expect(() => createTerrain(world, { points: crossed })).toThrow("must not cross itself");
  expect(() => createTerrain(world, { friction: -1 })).toThrow("createTerrain: friction");
  expect(() => createTerrain(world, { tileSize: 0 })).toThrow("tileSize");
  expect(() => terrain.carve()).toThrow("terrain.carve: region must be an object");
  expect(() => terrain.carve({ x: NaN, y: 0, radius: 1 })).toThrow("x must be a finite number");
  expect(() => terrain.fill({ kind: "segment" })).toThrow("kind must be one of");
  expect(() => terrain.fill({ x: 0, y: 0, radius: 5000 })).toThrow("65536 tiles");
  expect(() => terrain.fill({ x: 1e6, y: 0, radius: 1 })).toThrow("within ±16384");
  expect(world.hash()).toBe(hash);
  terrain.destroy();
  expect(world.bodies).toEqual([]);
});

/** Tells whether a point is solid by the even-odd rule, with no help from the engine. */
function solidIn(outlines) {
  const columns = {};
  for (const { points } of outlines) {
    let a = points.at(-1);
    for (const b of points) {
      for (let x = Math.floor(Math.min(a.x, b.x)); x <= Math.max(a.x, b.x); x++) {
        (columns[x] ??= []).push([a, b]);
      }
      a = b;
    }
  }
  return ({ x, y }) => {
    const above = ([a, b]) =>
      a.x > x !== b.x > x && y > a.y + ((x - a.x) * (b.y - a.y)) / (b.x - a.x);
    return columns[Math.floor(x)].filter(above).length % 2 === 1;
  };
}

test(`no body gets into the ground in ${CRATERS} craters`, { timeout: 1000 * CRATERS }, () => {
  const random = seededRandom(Number(process.env.PRALL_SEED ?? 1));
  const world = new World();
  const hills = Array.from({ length: 81 }, (_, i) => ({ x: i - 40, y: 2 * Math.sin(i / 4) }));
  const terrain = createTerrain(world, { points: [...hills, ...points([40, 200], [-40, 200])] });
  world.walls({ x: 0, y: 0, width: 78, height: 500 });
  const bodies = Array.from({ length: 30 }, (_, index) => {
    const [place, size] = [{ x: 2.4 * index - 36, y: -4 }, random(0.1, 0.5)];
    if (index % 3 === 0) return world.circle({ ...place, radius: size });
    if (index % 3 === 1) return world.box({ ...place, width: 2 * size, height: size });
    return world.capsule({
      ...place,
      from: { x: 0, y: 0 },
      to: { x: size, y: 0 },
      radius: size / 2,
    });
  });
  run(world, 60);
  let dug = 0;
  for (let crater = 0; crater < CRATERS; crater++) {
    const { x, y } = bodies[crater % bodies.length];
    const blast = { x: x + random(-1, 1), y: y + random(0, 1), radius: random(0.3, 2) };
    dug += terrain.carve(blast);
    world.explode({ ...blast, radius: 3, impulse: 1 });
    const isSolid = solidIn(terrain.outlines);
    expect(isSolid({ x: 0.3, y: 199 })).toBe(true);
    for (let step = 0; step < 12; step++) {
      world.step();
      const sunk = bodies.filter((body) => isSolid(body.center));
      expect(
        sunk.map(({ id }) => id),
        `crater ${crater}`,
      ).toEqual([]);
    }
  }
  expect(dug).toBeGreaterThan(CRATERS);
  expect(Math.max(...bodies.map(({ y }) => y))).toBeLessThan(200);
});

const cornersOf = (shapes) => shapes.reduce((sum, { geometry }) => sum + geometry.points.length, 0);

/** The corners of the shapes that a change makes. */
function cornersBuiltBy({ body }, change) {
  const before = new Set(body.shapes);
  change();
  return cornersOf(body.shapes.filter((shape) => !before.has(shape)));
}

test.each([
  ["holes", "carve", 1, (random) => ({ x: random(0.2, 3.8), y: random(0.2, 3.8) })],
  ["holes in pixels", "carve", 50, (random) => ({ x: random(0.2, 3.8), y: random(0.2, 3.8) })],
  ["nicks in the surface", "carve", 1, (random) => ({ x: random(0.2, 3.8), y: random(0, 0.03) })],
  ["crumbs in the air", "fill", 1, (random) => ({ x: random(0.2, 3.8), y: -random(0.2, 3.8) })],
])("%s rebuild only what is near, however many share the tile", (_, call, k, place) => {
  const random = seededRandom(5);
  const { terrain } = slab({}, k);
  for (let count = 0; count < 300; count++) {
    const { x, y } = place(random);
    const change = () => terrain[call]({ x: k * x, y: k * y, radius: 0.03 * k });
    // At worst it lies where four full patches meet, and each cut adds corners of its own.
    expect(cornersBuiltBy(terrain, change)).toBeLessThan(4 * 64 + 32 + 64);
  }
});

test("riddled ground is solid between its holes, rewinds, and is one shape a tile once refilled", () => {
  const random = seededRandom(8);
  const { world, terrain } = slab();
  const plain = terrain.body.shapes.length;
  const holes = Array.from({ length: 144 }, (_, index) => ({
    x: 0.3 * (index % 12) + random(0.2, 0.3),
    y: 0.3 * Math.floor(index / 12) + random(0.2, 0.3),
    radius: 0.08,
  }));
  const dig = (some) => some.forEach((hole) => terrain.carve(hole));
  dig(holes.slice(0, 70));
  const snapshot = world.snapshot();
  dig(holes.slice(70));
  const hash = world.hash();
  world.restore(snapshot);
  dig(holes.slice(70));
  expect(world.hash()).toBe(hash);

  expect(terrain.area).toBeCloseTo(400 - 144 * disc(0.08), 2);
  expect(terrain.outlines.filter(({ hole }) => hole)).toHaveLength(144);
  for (let trial = 0; trial < 2000; trial++) {
    const point = { x: random(0, 4), y: random(0.01, 4) };
    const beyond =
      Math.min(...holes.map(({ x, y }) => Math.hypot(point.x - x, point.y - y))) - 0.08;
    if (Math.abs(beyond) > 0.002) expect(world.bodiesAt(point).length === 1).toBe(beyond > 0);
  }
  terrain.fill({ kind: "box", x: 2, y: 2, width: 4, height: 4 });
  expect([terrain.area, terrain.body.shapes.length]).toEqual([400, plain]);
});

test("a crate slides over riddled ground for v² / 2μg", () => {
  const { world, terrain } = slab({ friction: 0.1 });
  for (let x = 0; x < 8; x += 0.1) terrain.carve({ x, y: 0.06, radius: 0.03 });
  const crate = world.box({ x: -1, y: -0.25, width: 0.5, height: 0.5, vx: 4, friction: 0.1 });
  run(world, 270);
  expect(crate.x + 1).toBeCloseTo(16 / (2 * 0.981), 1);
});
