// Every entry point that runs in a browser, as one minified module.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licenceComments } from "./licences.js";

const source = fileURLToPath(new URL("../src", import.meta.url));

const entryOf = (folder) => (folder === "physics" ? "prall" : `prall/${folder}`);
const allFolders = readdirSync(source, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "cli")
  .map(({ name }) => name);
/** prall/pixi would bring all of PixiJS with it. */
const folders = allFolders.filter((name) => name !== "pixi");

export const allEntryNames = allFolders.map(entryOf);
/** The imports that the single file stands for. */
export const entryNames = folders.map(entryOf);

/** Gives the module's text, and the files that it was made from. */
export async function bundleSingleFile(parts = folders) {
  const contents = parts.map((name) => `export * from "./${name}/index.ts";`).join("\n");
  const { text, inputs } = await bundle({ stdin: { contents, resolveDir: source }, format: "esm" });
  return { text: text + licenceComments(inputs), inputs };
}

/** Bundles and minifies in memory. */
export async function bundle(options) {
  const { outputFiles, metafile } = await build({
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    metafile: true,
    logLevel: "warning",
    ...options,
  });
  const inputs = Object.keys(metafile.inputs).filter((path) => path !== "<stdin>");
  return { text: outputFiles[0].text, inputs };
}
