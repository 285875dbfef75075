import { once } from "node:events";
import { createServer } from "node:http";
import { deflateSync, gzipSync } from "node:zlib";
import { World } from "prall";
import { loadTiled } from "prall/import";
import { createCharacter } from "prall/kit";
import { describe, expect, onTestFinished, test } from "vitest";
import { at, record, refusalOf } from "../api/support.ts";
import { TILESET, layer, load, tmx } from "./maps.ts";

const [X, Y, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
const CELLS = [1, 0, 2 + X, 3, 1, 1, 0, 4];
const bytes = Buffer.from(Uint32Array.from(CELLS).buffer);
const packed = (data, compression) =>
  layer(data.toString("base64"), `encoding="base64" compression="${compression}"`);
/** A zstd frame of one block that is not compressed. */
const zstd = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 32, 1, 1, 0]), bytes]);
const objects = (content, name = "Ground") =>
  tmx(`<objectgroup name="${name}">${content}</objectgroup>`);
const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join("")}</properties>`;
const json = {
  type: "map",
  width: 4,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, source: "sets\\set.tsx" }],
  layers: [{ type: "tilelayer", name: "Ground", width: 4, height: 2, data: CELLS }],
};

test.each(
  Object.entries({
    base64: tmx(packed(bytes, "")),
    zlib: tmx(packed(deflateSync(bytes), "zlib")),
    gzip: tmx(packed(gzipSync(bytes), "gzip")),
    zstd: tmx(packed(zstd, "zstd")),
    elements: tmx(
      layer(CELLS.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join(""), ""),
    ),
    JSON: JSON.stringify(json),
    "parsed JSON": json,
    "a byte order mark and CRLF": `\uFEFF${tmx(layer(`\n${CELLS.join(",\n")},\n`))}`.replaceAll(
      "\n",
      "\r\n",
    ),
    chunks: tmx(
      layer(
        `<chunk x="0" y="0" width="4" height="1">${CELLS.slice(0, 4)}</chunk><chunk x="0" y="1" width="4" height="1">${CELLS.slice(4)}</chunk>`,
      ),
      'infinite="1"',
    ),
  }),
)("%s gives the same world as CSV", (_, map) => {
  expect(load(map, { solid: [" ground"] }).world.hash()).toBe(load(tmx(layer(CELLS))).world.hash());
});

// The bar lies along the top, from the left. A diagonal flip swaps x and y, and comes before the others.
test.each([
  [0, 6, 2],
  [X, 10, 2],
  [Y, 6, 14],
  [X + Y, 10, 14],
  [DIAGONAL, 2, 6],
  [DIAGONAL + X, 14, 6],
  [DIAGONAL + Y, 2, 10],
  [DIAGONAL + X + Y, 14, 10],
])("with the flips %i, the bar and its picture lie at %i, %i", (flips, x, y) => {
  const { covers, map } = load(tmx(layer([3 + flips, 0, 0, 0, 0, 0, 0, 0])));
  const places = [2, 6, 10, 14].flatMap((a) =>
    [6, 10].flatMap((b) =>
      a % 12 === 2
        ? [
            [a, b],
            [b, a],
          ]
        : [],
    ),
  );
  expect(places.filter(([a, b]) => covers(a, b))).toEqual([[x, y]]);
  const [
    {
      matrix: [a, b, c, d, e, f],
      image,
      frame,
    },
  ] = map.pictures();
  expect([6 * a + 2 * c + e, 6 * b + 2 * d + f, image, frame.y]).toEqual([
    x,
    y,
    "maps/art/set.png",
    16,
  ]);
});

test("groups and offsets add up, a large tile stands on its cell's bottom left, and scale applies to all", () => {
  const large =
    '<tileset name="large" tilewidth="32" tileheight="48" tilecount="1"><tileoffset x="2" y="-4"/></tileset>';
  const content = `<group name="Solid" offsetx="100"><group offsety="10">${layer([0, 1, 0, 0, 0, 0, 0, 0])}</group></group>`;
  const { world } = load(
    tmx(content),
    { solid: ["Solid"], scale: 0.5 },
    { "maps/sets/set.tsx": large },
  );
  expect(world.bodies[0].bounds).toEqual({
    x: (118 + 16) / 2,
    y: (22 - 24) / 2,
    width: 16,
    height: 24,
  });
});

test("a tile's properties and class reach its shapes, and a ray finds its data", () => {
  const { world, map } = load(tmx(layer(CELLS)));
  const hit = world.raycast(at(50, -10), at(50, 10));
  expect([hit.body.tag, hit.shape.oneWay]).toEqual(["ledge", true]);
  expect(map.layer("Ground").tileMap.tileOf(hit)).toEqual({
    x: 3,
    y: 0,
    tile: 3,
    data: { points: 5 },
  });
  expect([map.bounds, map.layer("Ground").get(2, 0)]).toEqual([
    { x: 32, y: 16, width: 64, height: 32 },
    2 + X,
  ]);
});

describe("objects", () => {
  test.each([
    ['width="40" height="10" rotation="90"/>', [95, 130], [120, 105]],
    ['width="40" height="40"><ellipse/></object>', [120, 138], [103, 103]],
    ['width="80" height="20"><ellipse/></object>', [177, 110], [175, 103]],
    ['width="10" height="60"><capsule/></object>', [101, 150], [100.5, 100.5]],
    ['><polygon points="0,0 40,40 40,0 0,40"/></object>', [105, 120], [120, 105]],
    [`gid="${2 + X}" width="32" height="64"/>`, [130, 60], [102, 60]],
    [`gid="2" rotation="180"/>`, [98, 102], [86, 114]],
  ])("<object %s covers what Tiled shows", (rest, inside, outside) => {
    const { covers } = load(objects(`<object x="100" y="100" ${rest}`));
    expect([covers(...inside), covers(...outside)]).toEqual([true, false]);
  });

  test("a line is a chain, and a point and a text have no body", () => {
    const { map } = load(
      objects(
        '<object><polyline points="0,0 9,0 9,9"/></object><object name="a" x="3" y="4"><point/></object><object width="9" height="9"><text>Hi</text></object>',
      ),
    );
    expect(map.objects.map(({ body }) => body?.shapes[0].kind)).toEqual([
      "chain",
      undefined,
      undefined,
    ]);
    expect([map.find("a").x, map.find("a").y]).toEqual([3, 4]);
    expect(refusalOf(() => map.find("b")).message).toMatch(/no object "b"; it has "a"/);
  });

  test("properties set a body's options however they are typed, over those of its template", () => {
    const template = `<template><tileset firstgid="7" source="set.tsx"/><object type="crate" gid="7" width="32" height="32">${properties({ BodyType: "Dynamic", density: 2, friction: 0.1, loot: "gem" })}</object></template>`;
    const own = properties({ friction: " 0.9", fixed_rotation: "TRUE", group: "enemies" });
    const { map } = load(
      objects(`<object template="sets/crate.tx" x="0" y="32">${own}</object>`, "Things"),
      { solid: [] },
      { "maps/sets/crate.tx": template },
    );
    const { body } = map.find("crate");
    expect([
      body.type,
      body.tag,
      body.x,
      body.mass,
      body.fixedRotation,
      body.shapes[0].friction,
    ]).toEqual(["dynamic", "crate", 16, 8, true, 0.9]);
    expect(body.data).toEqual({ loot: "gem", group: "enemies" });
  });

  test("an object that the game spawns gets no body of its own", () => {
    const world = new World({ pixelsPerMeter: 16 });
    const spawn = { hero: ({ x, y }) => createCharacter(world, { x, y }) };
    load(
      objects('<object class="hero" x="10" y="10" width="10" height="20"/>'),
      { spawn },
      {},
      world,
    );
    expect(world.bodies.map(({ x, y, actor }) => [x, y, actor.kind])).toEqual([
      [15, 20, "prall/character"],
    ]);
  });
});

test.each(
  [
    [tmx(layer(CELLS)).replace("sets/set", "gone"), "maps/gone.tsx: cannot be read: no such file"],
    [tmx(layer(CELLS)).slice(0, -9), /^maps\/a.tmx: line \d+: not valid XML/],
    ['{ "layers": [', "maps/a.tmx: not valid JSON"],
    ["<!DOCTYPE html><html></html>", "this is a web page, so the file is probably missing"],
    [TILESET, "this is not a map of Tiled's"],
    [tmx(layer(CELLS)).replace("orthogonal", "isometric"), 'the map is "isometric"'],
    [tmx(layer(CELLS.slice(1))), 'layer "Ground": its data has 7 cells, and its size calls for 8'],
    [tmx(layer(CELLS.with(1, 99))), "tile 99 is in none of the map's tilesets"],
    [tmx(packed(deflateSync(bytes).subarray(0, 12), "zlib")), "its zlib data is damaged"],
    [tmx(packed(gzipSync(Buffer.alloc(2e7)), "gzip")), "its data has more cells"],
    [tmx(layer(CELLS).replace('"4"', '"400000000"')), "a map can have 50000000 cells"],
    [
      tmx(layer(CELLS).replace("Ground", "Floor")),
      'solid names "Ground", which the map lacks; it has "Floor"',
    ],
    [
      objects(`<object id="7" width="9" height="9">${properties({ friction: "much" })}</object>`),
      'object 7: the property friction cannot be "much"',
    ],
    [
      tmx(
        `${layer(CELLS)}<objectgroup name="Ground"><object id="8" name="Box" width="9" height="9">${properties({ density: -1 })}</object></objectgroup>`,
      ),
      /object 8 \("Box"\): shapes\[0\].density must be/,
    ],
  ].map(([map, message]) => ({ map, message })),
)("a bad map is refused, and changes nothing: $message", ({ map, message }) => {
  const world = new World({ pixelsPerMeter: 16 });
  const ball = world.circle({ radius: 5 });
  const [hash, events] = [world.hash(), record(world, "add", "remove")];
  expect(refusalOf(() => load(map, {}, {}, world)).message).toMatch(message);
  expect([world.hash(), events.length, world.body().id]).toEqual([hash, 0, ball.id + 1]);
});

test("by default files are fetched, each from beside the one that names it", async () => {
  const files = { "/maps/a.tmx?v=1/2": tmx(layer(CELLS)), "/maps/sets/set.tsx": TILESET };
  const server = createServer(({ url }, response) =>
    response.writeHead(url in files ? 200 : 404).end(files[url]),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/maps`;
  const world = new World({ pixelsPerMeter: 16 });
  await loadTiled(world, `${address}/a.tmx?v=1/2`, { solid: ["Ground"] });
  expect(world.hash()).toBe(load(tmx(layer(CELLS))).world.hash());
  await expect(loadTiled(world, `${address}/b.tmx`)).rejects.toThrow(/b.tmx: cannot be read: 404/);
});
