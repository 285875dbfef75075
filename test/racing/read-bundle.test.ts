import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";

test("a game bundles the file parsers only if it imports readTrack", () => {
  const folder = fs.mkdtempSync(join(tmpdir(), "prall-bundle-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  for (const name of ["src", "node_modules"]) fs.symlinkSync(resolve(name), join(folder, name));
  fs.copyFileSync("package.json", join(folder, "package.json"));
  execFileSync(process.execPath, [resolve("scripts/build-package.js")], { cwd: folder });

  const parsersWith = (names) => {
    const stdin = { contents: `export { ${names} } from "prall/racing";`, resolveDir: folder };
    const { outputFiles } = buildSync({
      stdin,
      bundle: true,
      format: "esm",
      write: false,
      absWorkingDir: folder,
      logLevel: "error",
    });
    const parsers = ["papaparse", "@xmldom", "svgpath", "d3-geo", "jsonc-parser"];
    return parsers.filter((name) => outputFiles[0].text.includes(`node_modules/${name}/`));
  };
  expect(parsersWith("Track, createCar, createDriver, idealLine, trackLimits")).toEqual([]);
  expect(parsersWith("readTrack")).toHaveLength(5);
});
