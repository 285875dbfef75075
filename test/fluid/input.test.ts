import { build } from "esbuild";
import { PrallError, World } from "prall";
import { createDrain, createFluid, createTap, fluidLimits } from "prall/fluid";
import { saveWorld } from "prall/save";
import { expect, test } from "vitest";
import { range } from "../support/trials.ts";

const SMALL = { x: 0, y: 0, width: 0.5, height: 0.5 };
const VAST = { x: 0, y: 0, width: 40, height: 40 };

test.each([
  ["spacing", (world) => createFluid(world, { spacing: 0 })],
  ["viscosity", (world) => createFluid(world, { viscosity: -1 })],
  ["color", (world) => createFluid(world, { color: "blurple", layer: "new" })],
  ["colour", (world) => createFluid(world, { colour: "red" })],
  ["world", () => createFluid({})],
  [
    "pools[1].area.width",
    (world) => createFluid(world, { pools: [{ area: SMALL }, { area: { ...SMALL, width: NaN } }] }),
  ],
  ["taps[0].the speed", (world) => createFluid(world, { taps: [{ x: 0, y: 0 }] })],
  ["positions[1]", (world) => createFluid(world, { particles: { positions: [0, "1"] } })],
  ["500000 particles", (world) => createFluid(world, { layer: "new", pools: [{ area: VAST }] })],
  ["500000 particles", (_world, water) => water.fill(VAST)],
  ["500000 particles", (_world, water) => water.fill({ ...VAST, width: 1e5, height: 1e5 })],
  ["emit: y", (_world, water) => water.emit({ x: 0 })],
  ["emit: vx", (_world, water) => water.emit({ x: 0, y: 0, vx: Infinity })],
  ["fill: ", (_world, water) => water.fill(null)],
  ["remove: ", (_world, water) => water.remove({ x: 0 })],
  ["countIn: ", (_world, water) => water.countIn("all")],
  ["fluid.viscosity", (_world, water) => (water.viscosity = NaN)],
  ["createTap: fluid", (world) => createTap(world, { x: 0, y: 0, vy: 1 })],
  ["createTap: width", (_world, water) => createTap(water, { x: 0, y: 0, vy: 1, width: -1 })],
  ["createDrain: rate", (_world, water) => createDrain(water, { area: SMALL, rate: 0 })],
])("a refusal names %s, and changes nothing (%#)", (cause, call) => {
  const world = new World();
  const water = createFluid(world, { pools: [{ area: SMALL }] });
  world.step();
  const before = saveWorld(world);
  expect(() => call(world, water)).toThrow(PrallError);
  expect(() => call(world, water)).toThrow(cause);
  expect(saveWorld(world)).toEqual(before);
});

test("a world takes only so many liquids, and one that is destroyed takes its taps along", () => {
  const world = new World();
  const [water] = range(fluidLimits.fluids, () => createFluid(world));
  const tap = createTap(water, { x: 0, y: 0, vy: 1 });
  expect(() => createFluid(world)).toThrow("a world can have 8 liquids");
  water.destroy();
  expect(tap.alive).toBe(false);
  expect(() => water.fill(SMALL)).toThrow(PrallError);
  expect(createFluid(world).count).toBe(0);
});

test("a thousand particles on one spot come apart, and stay in the room", () => {
  const world = new World();
  world.walls({ width: 2, height: 3 });
  const water = createFluid(world);
  for (let index = 0; index < 1000; index++) water.emit({ x: 1, y: 2.9 });
  for (let step = 0; step < 600; step++) world.step();
  expect(water.countIn({ x: 1, y: 1.5, width: 2, height: 3 })).toBe(1000);
  // They fill 1.25 m of it, and so half of them lie in the lowest 0.625 m.
  expect(water.countIn({ x: 1, y: 3, width: 2, height: 1.25 }) / 500).toBeCloseTo(1, 1);
});

test("filling a region twice adds nothing, and a count agrees with a removal", () => {
  const water = createFluid(new World());
  expect([water.fill(SMALL), water.fill(SMALL)]).toEqual([100, 0]);
  const half = { ...SMALL, x: 0.25 };
  expect([water.countIn(half), water.remove(half), water.count]).toEqual([50, 50, 50]);
});

test("a program without prall/fluid holds none of it, and is told what to import", async () => {
  const world = new World();
  createFluid(world, { pools: [{ area: SMALL }] });
  const entries = ["physics", "kit", "level", "draw", "sketch", "save", "net"];
  const bundle = (names) => {
    const contents = names.map((name) => `export * from "./src/${name}/index.ts";`).join("");
    return build({
      stdin: { contents, resolveDir: "." },
      bundle: true,
      format: "esm",
      metafile: true,
      write: false,
    });
  };
  const { metafile } = await bundle(entries);
  expect(Object.keys(metafile.inputs).filter((path) => path.includes("src/fluid/"))).toEqual([]);
  const [{ contents }] = (await bundle(["save"])).outputFiles;
  const { loadWorld } = await import(
    `data:text/javascript;base64,${Buffer.from(contents).toString("base64")}`
  );
  expect(() => loadWorld(saveWorld(world))).toThrow('add import "prall/fluid"');
});
