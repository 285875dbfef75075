// Bundles each folder of src/ into dist/FOLDER/index.js. Code that entries share goes into chunks,
// so that there is one copy of the engine and an import loads few files.
import { appendFileSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { licenceComments } from "./licences.js";
import { wasmAsFiles } from "./wasm-files.js";

const { dependencies, peerDependencies, exports } = JSON.parse(
  readFileSync("package.json", "utf8"),
);
const folders = readdirSync("src", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

async function bundle(entries, { apart = [], ...options }) {
  const { metafile } = await build({
    entryPoints: entries
      .map((name) => `src/${name}/index.ts`)
      // These put the readers in a chunk apart from `Track`, so that a game can drop the parsers.
      .concat("src/racing/read/read-track.ts", "src/racing/track/track.ts", apart),
    outbase: "src",
    chunkNames: "chunks/[hash]",
    bundle: true,
    splitting: true,
    // Three libraries are no dependencies, and so go in. Finding the files of earcut and @exodus/bytes
    // would slow every start. A user's bundler for Node would pick jsonc-parser's UMD build, which
    // does not survive bundling, and Node cannot import its ES modules as they are.
    external: ["node:*", ...Object.keys({ ...dependencies, ...peerDependencies })],
    mainFields: ["module"],
    // This folds constants, which drops the code of the checked build. A user's bundler no longer could.
    minifySyntax: true,
    metafile: true,
    format: "esm",
    platform: "neutral",
    target: "es2022",
    logLevel: "warning",
    ...options,
  });
  for (const [path, { inputs }] of Object.entries(metafile.outputs)) {
    appendFileSync(path, licenceComments(Object.keys(inputs)));
  }
}

rmSync("dist", { recursive: true, force: true });
// No bundler drops `Actor` from a chunk that it shares with `World`, since its class has a static block.
await bundle(folders, { outdir: "dist", apart: ["src/physics/world.ts"] });
const entriesFor = (host) =>
  Object.values(exports).flatMap((paths) => paths[host]?.split("/").at(-2) ?? []);
// The libraries' builds for Node decode the WebAssembly natively, which saves a quarter of the start.
await bundle(entriesFor("node"), { outdir: "dist/node", conditions: ["node"] });
await bundle(entriesFor("workerd"), {
  outdir: "dist/workerd",
  plugins: [wasmAsFiles("dist/workerd")],
});
