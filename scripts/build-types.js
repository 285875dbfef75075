// Bundles the compiler's declarations, so that the package holds only those that its exports need.
import { readFileSync } from "node:fs";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(exports).filter(({ types }) => types);
const nameOf = (path) => path.replace("./dist/", "");

/** Reads the script without running it, since PixiJS loads only in a page. */
async function valuesOf(script) {
  const module = await rollup({ input: script, external: (_, importer) => importer !== undefined });
  return (await module.generate({})).output[0].exports;
}

/** Rollup would offer a class as a value even where the entry exports only its type. */
const typesStayTypes = {
  name: "types-stay-types",
  async generateBundle(_, chunks) {
    for (const { types, default: script } of entries) {
      const values = await valuesOf(script);
      const mark = (item) => (values.includes(item.split(" as ").at(-1)) ? item : `type ${item}`);
      const chunk = chunks[nameOf(types)];
      chunk.code = chunk.code.replace(/(?<=^export \{ ).*(?= \})/gm, (list) =>
        list.split(", ").map(mark).join(", "),
      );
    }
  },
};

const bundle = await rollup({
  input: Object.fromEntries(
    entries.map(({ types }) => [nameOf(types), `build/types/${nameOf(types)}`]),
  ),
  external: ["pixi.js"],
  plugins: [dts(), typesStayTypes],
  treeshake: { moduleSideEffects: false },
  onwarn(warning) {
    // Base classes such as Actor are shared between entries, and on purpose exported by none.
    if (!warning.message.includes("private shared type exports")) throw new Error(warning.message);
  },
});
await bundle.write({
  dir: "dist",
  entryFileNames: "[name]",
  chunkFileNames: "chunks/[hash].d.ts",
  hoistTransitiveImports: false,
});
