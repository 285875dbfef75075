import { World } from "prall";
import { createCharacter, createTileMap } from "prall/kit";
import { loadLevel, saveLevel } from "prall/level";
import { loadWorld, saveWorld } from "prall/save";
import { expect, test } from "vitest";
import { checkedLater } from "../../src/physics/runtime/checks.ts";
import { at, record, refusalOf, weightless } from "../api/support.ts";
import { runFor } from "../support/measure.ts";
import { range, trials, whole } from "../support/trials.ts";

const tiles = {
  2: { slope: { left: 0, right: 1 } },
  3: { oneWay: true, slope: { left: 1, right: 1 } },
  4: { sensor: true, tag: "spikes", data: { damage: 3 } },
  5: { data: { coins: 2 } },
  6: { shapes: [] },
};
const shapeCount = (map) => map.bodies.flatMap(({ shapes }) => shapes).length;

trials(
  "after any changes, rewinds and copies, exactly the tiles that are set are solid",
  4,
  (random) => {
    let world = new World();
    const rows = range(40, () => range(40, () => (random() < 0.3 ? 0 : whole(random, 1, 6))));
    let map = checkedLater(() =>
      createTileMap(world, { x: 3, y: -2, patches: [{ x: -20, y: -20, rows }], tiles }),
    );
    let cells = structuredClone(rows);
    let saved;
    for (let edit = 0; edit < 60; edit++) {
      if (edit === 15) saved = [world.snapshot(), structuredClone(cells)];
      if (edit === 30) [cells] = [saved[1], world.restore(saved[0])];
      if (edit >= 40 && edit % 5 === 0) {
        const ways = [
          () => world.clone(),
          () => loadWorld(saveWorld(world)),
          () => loadLevel(saveLevel(world)),
        ];
        world = checkedLater(ways[(edit / 5) % 3]);
        [map] = world.actors;
      }
      const [x, y] = [whole(random, 0, 39), whole(random, 0, 39)];
      map.set(x - 20, y - 20, (cells[y][x] = whole(random, 0, 6)));
    }
    const found = checkedLater(() =>
      range(40, (y) =>
        range(40, (x) => {
          const covers = (dx, dy) =>
            world.bodiesAt(at(x - 17 + dx, y - 22 + dy), { sensors: true }).length > 0;
          return [map.get(x - 20, y - 20), covers(0.2, 0.2), covers(0.8, 0.8)];
        }),
      ),
    );
    expect(found).toEqual(
      cells.map((row) => row.map((tile) => [tile, [1, 3, 4, 5].includes(tile), tile % 6 !== 0])),
    );
  },
);

test("tiles that are made of the same become one shape, and one-way tiles one for each row", () => {
  const world = new World();
  expect(
    shapeCount(
      createTileMap(world, {
        rows: [
          [1, 5, 1],
          [5, 1, 9],
        ],
        tiles,
      }),
    ),
  ).toBe(1);
  expect(
    shapeCount(
      createTileMap(world, {
        rows: [
          [3, 3, 3],
          [3, 3, 3],
        ],
        tiles,
      }),
    ),
  ).toBe(2);
});

test("a hit, an enter and a ray tell their tile, also once a handler has taken it away", () => {
  const world = weightless();
  const map = createTileMap(world, {
    x: 10,
    rows: [
      [1, 1, 5, 1],
      [0, 0, 0, 0],
      [4, 4, 4, 4],
    ],
    tiles,
  });
  const ball = world.circle({ x: 12.3, y: 4, vy: -6, radius: 0.2 });
  const told = [];
  ball.on("enter", "spikes", (event) => told.push(map.tileOf(event)));
  ball.on("hit", (hit) => {
    told.push(map.tileOf(hit));
    map.set(2, 0, 0);
    told.push(map.tileOf(hit));
  });
  runFor(world, 0.6);
  expect(told).toEqual([
    { x: 2, y: 2, tile: 4, data: { damage: 3 } },
    { x: 2, y: 0, tile: 5, data: { coins: 2 } },
    { x: 2, y: 0, tile: 0, data: undefined },
  ]);
  expect(map.tileOf(world.raycast(at(20, 0.5), at(0, 0.5)))).toMatchObject({ x: 3, y: 0 });
  expect(map.tileOf({ shape: ball.shapes[0] })).toBeNull();
});

test("a crate falls when its tile goes, and sleeps on when another does", () => {
  const world = new World();
  const map = createTileMap(world, { rows: [[1, 0, 1, 1]] });
  const crate = world.box({ x: 0.5, y: -0.25, width: 0.5, height: 0.5 });
  runFor(world, 1);
  const events = record(crate, "wake");
  map.set(3, 0, 0);
  world.step();
  expect(events).toHaveLength(0);
  map.set(0, 0, 0);
  runFor(world, 1);
  expect(crate.y).toBeCloseTo(-0.25 + 9.81 / 2, 1);
});

test("a tile that changes no shape still changes the hash", () => {
  const world = new World();
  const map = createTileMap(world, { rows: [[1, 1]], tiles });
  const hash = world.hash();
  map.set(1, 0, 5);
  expect(world.hash()).not.toBe(hash);
  map.set(1, 0, 1);
  expect(world.hash()).toBe(hash);
});

test.each([1, 16])(
  "at %i units a tile, a character runs along 200 tiles of every kind with no snag",
  (unit) => {
    const world = new World({ pixelsPerMeter: unit });
    const surface = range(200, (x) => [1, 5, 7, 3][Math.floor(x / 3) % 4]);
    const rows = [...range(31, () => []), surface, ...range(68, () => range(200, () => 1))];
    checkedLater(() =>
      createTileMap(world, { rows, tiles: { ...tiles, 7: { friction: 0.9, tag: "grit" } } }),
    );
    const hero = createCharacter(world, { x: unit, y: 30.2 * unit, speed: 8 * unit });
    hero.move = 1;
    runFor(world, 1);
    runFor(world, 22, () => {
      expect(hero.body.vx / unit).toBeCloseTo(8, 2);
      expect(hero.grounded).toBe(true);
    });
    expect(hero.body.x / unit).toBeGreaterThan(180);
  },
);

test("bad input is named, and changes nothing", () => {
  const world = new World();
  const map = createTileMap(world, { rows: [[1]] });
  const hash = world.hash();
  const messageOf = (options) => refusalOf(() => createTileMap(world, options)).message;
  expect(messageOf({ rows: [[1, -1]] })).toMatch(/rows\[0\]\[1\] must be/);
  expect(messageOf({ rows: ["##"] })).toMatch(/rows\[0\] must be a list of numbers/);
  expect(messageOf({ tiles: { 2: { slope: { left: 2, right: 0 } } } })).toMatch(
    /tiles.2.slope.left/,
  );
  expect(messageOf({ tiles: { 2: { frictoin: 1 } } })).toMatch(/tiles.2.frictoin is not an option/);
  expect(messageOf({ tiles: { 2: { data: new Map() } } })).toMatch(/data must be plain data/);
  expect(messageOf({ x: NaN })).toMatch(/x must be/);
  expect(refusalOf(() => map.set(0.5, 0, 1)).message).toMatch(/tileMap.set: x must be a whole/);
  expect(world.hash()).toBe(hash);
});
