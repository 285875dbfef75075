// A map and its tileset's picture, as the recipes' platformers read them.
import { deflateSync } from "node:zlib";
import CRC32 from "crc-32";
import { range } from "../support/trials.ts";

export const EARTH = "#4a3b52";
const [BLOCK, SLOPE] = [1, 2];
const [X, Y, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

/** A slope up to a plateau, which is a flipped tile, and on that a step that takes a jump, before a wall. */
function tileAt(x, y) {
  if (y === 11 || x === 9 || (y === 10 && x > 3) || (y === 9 && x > 6)) return x > 9 ? 0 : BLOCK;
  if (y === 10 && x === 3) return SLOPE + X;
  const flips = [0, X, Y, X + Y, DIAGONAL, DIAGONAL + X, DIAGONAL + Y, DIAGONAL + X + Y][x - 11];
  return y === 2 && flips !== undefined ? 3 + flips : 0;
}

const shaped = (id, object) => ({
  id,
  objectgroup: { type: "objectgroup", objects: [{ id: 1, x: 0, y: 0, ...object }] },
});
const common = { x: 0, y: 0, opacity: 1, visible: true };

export const map = JSON.stringify({
  type: "map",
  version: "1.10",
  orientation: "orthogonal",
  width: 20,
  height: 12,
  tilewidth: 32,
  tileheight: 32,
  tilesets: [
    {
      firstgid: 1,
      name: "tiles",
      image: "tiles.png",
      imagewidth: 96,
      imageheight: 32,
      tilewidth: 32,
      tileheight: 32,
      tilecount: 3,
      columns: 3,
      margin: 0,
      spacing: 0,
      tiles: [
        shaped(1, {
          polygon: [
            { x: 0, y: 0 },
            { x: 32, y: 32 },
            { x: 0, y: 32 },
          ],
        }),
        shaped(2, { width: 16, height: 8 }),
      ],
    },
  ],
  layers: [
    {
      ...common,
      type: "tilelayer",
      name: "Ground",
      width: 20,
      height: 12,
      data: range(240, (at) => tileAt(at % 20, Math.floor(at / 20))),
    },
    {
      ...common,
      type: "objectgroup",
      name: "Things",
      objects: [{ id: 1, name: "start", x: 40, y: 300, point: true }],
    },
  ],
});

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const word = (value) => Buffer.from(Int32Array.of(value).buffer).reverse();
  return Buffer.concat([word(data.length), body, word(CRC32.buf(body))]);
}

const isEarth = (x, y) => x < 32 || (x < 64 ? x - 32 <= y : x < 80 && y < 8);
const rows = range(32, (y) => [
  0,
  ...range(96, (x) => [0x4a, 0x3b, 0x52, isEarth(x, y) ? 255 : 0]).flat(),
]);

export const picture = Buffer.concat([
  Buffer.from("89504e470d0a1a0a", "hex"),
  chunk("IHDR", Buffer.from("00000060000000200806000000", "hex")),
  chunk("IDAT", deflateSync(Buffer.from(rows.flat()))),
  chunk("IEND", Buffer.alloc(0)),
]);

/** Where the bar of the tile with each of those flips has a point, in the map's pixels. */
export const barPoints = [
  [12, 4],
  [20, 4],
  [12, 28],
  [20, 28],
  [4, 12],
  [28, 12],
  [4, 20],
  [28, 20],
].map(([x, y], index) => ({ x: 32 * (11 + index) + x, y: 64 + y }));
