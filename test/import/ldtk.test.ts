import { World } from "prall";
import { loadLdtk } from "prall/import";
import { expect, test } from "vitest";
import { at } from "../api/support.ts";
import { readerOf } from "./maps.ts";

const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value });
const grid = { __cWid: 3, __cHei: 2, __gridSize: 8, __pxTotalOffsetX: 0, __pxTotalOffsetY: 0 };
const entity = { __pivot: [0.5, 1], width: 4, height: 6, px: [12, 8] };
const layerInstances = [
  {
    ...grid,
    __identifier: "Things",
    __type: "Entities",
    entityInstances: [
      {
        ...entity,
        __identifier: "Guard",
        iid: "g",
        fieldInstances: [field("route", "Array<Point>", [{ cx: 2, cy: 0 }])],
      },
      {
        ...entity,
        __identifier: "Crate",
        px: [4, 8],
        fieldInstances: [field("bodyType", "LocalEnum.Type", "Dynamic")],
      },
    ],
  },
  {
    ...grid,
    __identifier: "Collisions",
    __type: "IntGrid",
    layerDefUid: 1,
    intGridCsv: [0, 0, 2, 1, 3, 2],
  },
];
const defs = {
  layers: [
    {
      uid: 1,
      intGridValuesGroups: [{ uid: 1, identifier: "walls" }],
      intGridValues: ["dirt", "ladder", "stone"].map((identifier, index) => ({
        value: index + 1,
        identifier,
        groupUid: index === 1 ? 0 : 1,
      })),
    },
  ],
};
const level = (identifier, more?) => ({
  identifier,
  worldX: 100,
  worldY: -40,
  pxWid: 24,
  pxHei: 16,
  layerInstances,
  ...more,
});
const apart = (name) =>
  level(name, { worldX: -1, worldY: -1, layerInstances: null, externalRelPath: "row/b.ldtkl" });
const read = readerOf({
  "free.ldtk": JSON.stringify({ defs, worldLayout: "Free", levels: [level("Start")], worlds: [] }),
  "game/row.ldtk": JSON.stringify({
    defs,
    worldLayout: "LinearHorizontal",
    levels: [apart("A"), apart("B")],
  }),
  "game/row/b.ldtkl": JSON.stringify(level("B")),
  "worlds.ldtk": JSON.stringify({
    defs,
    levels: [],
    worlds: [
      { identifier: "Earth", levels: [level("Start")] },
      {
        identifier: "Moon",
        levels: [level("Start", { worldX: 500 }), level("Crater", { worldX: 700 })],
      },
    ],
  }),
});

async function load(path, options) {
  const world = new World({ pixelsPerMeter: 8 });
  return { world, map: await loadLdtk(world, path, { read, ...options }) };
}

test.each([
  [["Collisions"], ["dirt", "stone", "ladder"]],
  [["walls"], ["dirt", "stone", undefined]],
  [
    ["Stone", 2],
    [undefined, "stone", "ladder"],
  ],
])("with %j solid, the level has those values at its place in the world", async (solid, tags) => {
  const { world, map } = await load("free.ldtk", { solid });
  expect([104, 112, 120].map((x) => world.bodiesAt(at(x, -28))[0]?.tag)).toEqual(tags);
  expect([map.bounds, map.layer("Collisions").get(2, 0)]).toEqual([
    { x: 112, y: -32, width: 24, height: 16 },
    2,
  ]);
});

test("a value can be made a sensor, and entities have their middles, fields and bodies", async () => {
  const { world, map } = await load("free.ldtk", {
    solid: ["walls"],
    tiles: { ladder: { sensor: true } },
  });
  expect(world.bodiesAt(at(120, -36), { sensors: true })[0].shapes[0].sensor).toBe(true);
  const { x, y, data, body } = map.find("Guard");
  expect([x, y, data, body]).toEqual([112, -35, { route: [at(120, -36)] }, undefined]);
  expect(map.find("Crate").body.type).toBe("dynamic");
});

test("levels are found in files of their own and in any world", async () => {
  const leftOf = async (...args) => (await load(...args)).map.bounds.x - 12;
  expect(await leftOf("game/row.ldtk", { level: "B" })).toBe(24);
  expect(await leftOf("worlds.ldtk", { level: "crater" })).toBe(700);
  expect(await leftOf("worlds.ldtk", { level: "Start", world: "Moon" })).toBe(500);
});

test.each([
  ["worlds.ldtk", { level: "Start" }, 'is in the worlds "Earth", "Moon"; choose one'],
  ["free.ldtk", { level: "End" }, 'it has no level "End"; it has "Start"'],
  ["free.ldtk", { solid: ["mud"] }, 'solid names "mud", which the map lacks'],
  ["game/row/b.ldtkl", {}, "give the .ldtk file"],
])("%s with %j is refused", async (path, options, message) => {
  await expect(load(path, options)).rejects.toThrow(message);
});
