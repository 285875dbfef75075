// What maps from Tiled cost: the time to load one, and the memory that it adds to a snapshot.
import { deflateSync } from "node:zlib";
import { World, seededRandom } from "prall";
import { loadTiledSync } from "prall/import";
import { percentile } from "../statistics.ts";
import { count, figure, printTable } from "./table.ts";

const ROUNDS = 5;
const [BLOCK, SLOPE, LEDGE] = [1, 2, 3];
const TILESET = `<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="3">
  <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
  <tile id="2"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
</tileset>`;

/** Noise, in which each cell then takes the side of most of its neighbours a few times. */
function cave(width: number, height: number): Uint32Array {
  const random = seededRandom(1);
  let cells = Uint32Array.from({ length: width * height }, () => Number(random() < 0.5));
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  for (let round = 0; round < 5; round++) {
    cells = cells.map((_, at, old) =>
      Number(around.reduce((sum, way) => sum + (old[at + way] ?? 1), 0) >= 5),
    );
  }
  return cells;
}

/** Rolling ground over caves, with slopes, and ledges in the air. */
function platformer(width: number, height: number): Uint32Array {
  const random = seededRandom(2);
  const cells = cave(width, height);
  for (let x = 0, ground = height / 2; x < width; x++) {
    const rises = random() < 0.15;
    ground += rises ? -1 : Number(random() < 0.15);
    for (let y = 0; y < ground + 4; y++) cells[y * width + x] = y < ground ? 0 : BLOCK;
    if (rises) cells[ground * width + x] = SLOPE;
  }
  for (let ledge = 0; ledge < width / 2; ledge++) {
    const start = Math.floor(random(0, 0.4 * height * width));
    cells.fill(LEDGE, start, start + 4);
  }
  return cells;
}

function measure(name: string, width: number, height: number, make: typeof cave): string[] {
  const data = deflateSync(make(width, height)).toString("base64");
  const size = `width="${width}" height="${height}"`;
  const text = `<map orientation="orthogonal" ${size} tilewidth="16" tileheight="16">${TILESET}
    <layer name="Ground" ${size}><data encoding="base64" compression="zlib">${data}</data></layer></map>`;
  let world = new World();
  const times = Array.from({ length: ROUNDS }, () => {
    world = new World({ pixelsPerMeter: 16 });
    const start = performance.now();
    loadTiledSync(world, "map.tmx", { solid: ["Ground"], read: () => text });
    return performance.now() - start;
  });
  const shapes = world.bodies.reduce((sum, body) => sum + body.shapes.length, 0);
  const bytes = world.snapshot().byteLength - new World().snapshot().byteLength;
  return [
    `${name}, ${count(width)} × ${count(height)}`,
    figure(percentile(times, 0.5)),
    count(shapes),
    figure(bytes / 1e6),
  ];
}

export function reportMaps(): void {
  printTable(
    "Loading a map from Tiled",
    ["map", "ms", "shapes", "MB in a snapshot"],
    [
      measure("platformer", 200, 100, platformer),
      measure("cave", 316, 316, cave),
      measure("cave", 1000, 1000, cave),
    ],
  );
}
