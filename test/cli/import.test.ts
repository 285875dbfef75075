import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { loadLevel } from "prall/level";
import { afterAll, beforeAll, expect, test } from "vitest";
import { TILESET, layer, tmx } from "../import/maps.ts";
import { buildProgram } from "../support/program.ts";

const program = resolve(`build/import-test-${process.pid}.js`);
const folder = fs.mkdtempSync(join(tmpdir(), "prall-import-"));
const prall = (line) =>
  spawnSync(process.execPath, [program, ...line.split(" ")], { cwd: folder, encoding: "utf8" });

beforeAll(() => {
  buildProgram(program);
  const start =
    '<objectgroup name="Things"><object name="start" x="8" y="4"><point/></object></objectgroup>';
  fs.mkdirSync(join(folder, "sets"));
  fs.writeFileSync(join(folder, "sets/set.tsx"), TILESET);
  fs.writeFileSync(join(folder, "cave.tmx"), tmx(layer([0, 0, 0, 2, 1, 1, 1, 1]) + start));
});
afterAll(() =>
  [folder, program].forEach((path) => fs.rmSync(path, { recursive: true, force: true })),
);

test("prall import writes a level with the map's tiles, and lists the other objects", () => {
  expect(prall("import cave.tmx --solid ground --out cave.json").stdout).toBe(
    "bodies: 1\nshapes: 2\nother objects: 1\n",
  );
  const world = loadLevel(fs.readFileSync(join(folder, "cave.json"), "utf8"));
  expect([world.pixelsPerMeter, world.raycast({ x: 56, y: -9 }, { x: 56, y: 40 }).point.y]).toEqual(
    [16, expect.closeTo(8, 4)],
  );
  expect(world.data).toMatchObject({ title: "cave", objects: [{ name: "start", x: 8, y: 4 }] });
});

test.each([
  ["import cave.tmx --out no.json", 2, 'give --solid with some of: ["Ground","Things"]'],
  ["import cave.tmx --solid Sky --out no.json", 1, 'solid names "Sky"'],
  ["import gone.tmx --out no.json", 1, "gone.tmx: no such file"],
  ["import cave.tmx --out cave.tmx", 2, "must be different files"],
])("prall %s exits with %i", (line, code, message) => {
  const { status, stderr } = prall(line);
  expect([status, stderr, fs.existsSync(join(folder, "no.json"))]).toEqual([
    code,
    expect.stringContaining(message),
    false,
  ]);
});
