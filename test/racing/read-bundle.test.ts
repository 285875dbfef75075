import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";

const folder = fs.mkdtempSync(join(tmpdir(), "prall-bundle-"));
beforeAll(() => {
  for (const name of ["src", "node_modules"]) fs.symlinkSync(resolve(name), join(folder, name));
  fs.copyFileSync("package.json", join(folder, "package.json"));
  execFileSync(process.execPath, [resolve("scripts/build-package.js")], { cwd: folder });
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

function bundle(contents, options = {}) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    format: "esm",
    write: false,
    absWorkingDir: folder,
    logLevel: "error",
    ...options,
  });
  return outputFiles[0].text;
}

test("a game bundles the file parsers only if it imports readTrack", () => {
  const parsersWith = (names) => {
    const text = bundle(`export { ${names} } from "prall/racing";`);
    const paths = ["papaparse", "@xmldom", "svgpath", "d3-geo"].map(
      (name) => `node_modules/${name}/`,
    );
    // jsonc-parser is inside the package, and shows by one of its error codes.
    return [...paths, "InvalidCommentToken"].filter((mark) => text.includes(mark));
  };
  expect(parsersWith("Track, createCar, createDriver, idealLine, trackLimits")).toEqual([]);
  expect(parsersWith("readTrack")).toHaveLength(5);
});

test("a bundle with jsonc-parser's code has its licence", () => {
  expect(bundle('export * from "prall/level";')).toMatch(
    /jsonc-parser[^*]*Copyright \(c\) Microsoft/,
  );
});

test.each([
  ["esm", "module"],
  ["cjs", "commonjs"],
])("the file readers run when esbuild bundles them for Node as %s", (format, type) => {
  const program = `
    import { loadLevel } from "prall/level";
    import { readTrack } from "prall/racing";
    const world = loadLevel('{ "version": 1, "bodies": [{ "x": 7 }] }');
    const track = readTrack("x,y\\n0,0\\n50,0\\n100,0", { width: 8, closed: false });
    console.log(JSON.stringify([world.bodies[0].x, Math.round(track.length)]));`;
  const input = bundle(program, { platform: "node", format });
  const printed = execFileSync(process.execPath, [`--input-type=${type}`], {
    input,
    cwd: tmpdir(),
  });
  expect(JSON.parse(String(printed))).toEqual([7, 100]);
});
