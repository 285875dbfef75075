// Writes the compiled core and its record layout to src/physics/generated/, with the module that packs
// and checks saves. With --checked it writes the checked build, which the tests put in the place of the
// release build. Each of kernels/ goes beside the entry point that uses it. What is already there from the same sources is left.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { compileCore } from "./compile-core.js";

const root = new URL("../", import.meta.url);
const generated = new URL("src/physics/generated/", root);
const checked = process.argv.includes("--checked");
const names = checked || process.argv.includes("--names");

/** It is the same on every system, whatever its paths and line ends. */
function digestOf(...places) {
  const hash = createHash("sha256");
  const filesIn = (folder) =>
    readdirSync(new URL(folder, root), { recursive: true })
      .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
      .filter((path) => path.endsWith(".ts") && !path.includes("/generated/"))
      .sort();
  for (const path of places.flatMap((place) => (place.endsWith(".js") ? place : filesIn(place)))) {
    hash.update(readFileSync(new URL(path, root), "utf8").replaceAll("\r", ""));
  }
  return hash.digest("hex").slice(0, 12);
}

const { devDependencies } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const COMPILER = [
  "scripts/build-core.js",
  "scripts/compile-core.js",
  "scripts/core-layout.js",
  "scripts/order-functions.js",
];

/** `path` is from src/. The folder of `options.entry` holds the sources. */
async function build(path, options) {
  const file = new URL(`src/${path}`, root);
  const isKernel = options.entry.startsWith("kernels/");
  const sources = digestOf(
    ...(isKernel ? [dirname(options.entry), "core/math"] : ["core"]),
    ...COMPILER,
  );
  const notice = `// Written by scripts/build-core.js, from ${sources} and ${devDependencies.assemblyscript}${options.names ? ", with names" : ""}.\n`;
  if (existsSync(file) && readFileSync(file, "utf8").startsWith(notice)) return;
  const { wasm, layout } = await compileCore(options);
  mkdirSync(new URL(".", file), { recursive: true });
  if (options.entry === "core/index") writeFileSync(new URL("layout.ts", file), notice + layout);
  // Hexadecimal is longer than base64, but gzips a sixth smaller, since it keeps the bytes apart.
  const lines = [
    `export const CHECKED: boolean = ${options.checked};\n`,
    `export const WASM: string = "${Buffer.from(wasm).toString("hex")}";\n`,
  ];
  writeFileSync(file, notice + lines.join("") + (isKernel ? layout : ""));
  console.log(`${path}: ${wasm.length} bytes`);
}

await build(`physics/generated/${checked ? "checked-" : ""}wasm.ts`, {
  checked,
  names,
  entry: "core/index",
});
await build("physics/generated/archivist.ts", {
  checked: true,
  names: false,
  entry: "core/archive/index",
});
for (const [folder, kernel] of Object.entries({
  physics: "functions",
  racing: "line",
  fluid: "fluid",
})) {
  const options = { checked: false, names: names && !checked, entry: `kernels/${kernel}/index` };
  await build(`${folder}/generated/${kernel}.ts`, options);
}
// All that decides how a world goes on.
const release = digestOf("core", "kernels", "src/physics", "src/kit", "src/racing", "src/fluid");
writeFileSync(new URL("release.ts", generated), `export const RELEASE: string = "${release}";\n`);
