// Bundles each folder of src/ into dist/FOLDER/index.js. Code that entries share goes into chunks,
// so that there is one copy of the engine and an import loads few files.
import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: readdirSync("src", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `src/${name}/index.ts`)
    // These put `readTrack` in a chunk apart from `Track`, so that a game can drop the parsers.
    .concat("src/racing/read/read-track.ts", "src/racing/track/track.ts"),
  outbase: "src",
  outdir: "dist",
  chunkNames: "chunks/[hash]",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "neutral",
  target: "es2022",
  logLevel: "warning",
});
