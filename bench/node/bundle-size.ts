import { readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { EngineName } from "../engines/index.ts";
import { sum } from "../statistics.ts";

/** What a page fetches besides the bundle. The other engines carry their WebAssembly as text. */
const SIDE_FILES: Partial<Record<EngineName, string>> = {
  box2d: "node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.wasm",
};

/** The bytes of a minified program that drops a ball, plain and gzipped. */
export function bundleSize(engine: EngineName): { plain: number; gzipped: number } {
  const { outputFiles } = buildSync({
    entryPoints: [`bench/overheads/ball/${engine}.ts`],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    // Box2D's package also has code for Node, and a build without SIMD that a page need not fetch.
    external: [...builtinModules, "*.compat.mjs"],
    // Without the project's path aliases, "prall" is the built package that users get.
    tsconfigRaw: {},
    logLevel: "error",
  });
  const side = SIDE_FILES[engine];
  const files = [outputFiles[0].contents, ...(side ? [readFileSync(side)] : [])];
  return {
    plain: sum(files.map((file) => file.length)),
    gzipped: sum(files.map((file) => gzipSync(file, { level: 9 }).length)),
  };
}
