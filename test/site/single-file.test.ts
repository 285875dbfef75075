import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundleSingleFile, entryNames } from "../../scripts/single-file.js";

const { text } = await bundleSingleFile();
const single = await import(`data:text/javascript,${encodeURIComponent(text)}`);

// `export *` would silently drop a name that two entry points use for different things.
test("the single file has every export of every entry point", async () => {
  const entries = await Promise.all(entryNames.map((name) => import(name)));
  const names = new Set(entries.flatMap((entry) => Object.keys(entry)));
  expect(Object.keys(single).sort()).toEqual([...names].sort());
});

test("in the single file, a body falls ½·g·t²", () => {
  const world = new single.World();
  const ball = world.circle({ x: 0, y: 0, radius: 0.1 });
  for (let step = 0; step < 60; step++) world.step();
  expect(ball.y).toBeCloseTo(9.81 / 2, 2);
});

test.each(["earcut", "@xmldom/xmldom", "d3-geo", "uplot"])(
  "the single file carries the licence of %s, whose code is in it",
  (name) => expect(text).toContain(readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()),
);
