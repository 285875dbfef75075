// Writes the compiled core and its record layout to src/physics/generated/, with the module that packs
// and checks saves. With --checked it writes the checked build, which the tests put in the place of the
// release build. What is already there from the same sources is left.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { compileCore } from "./compile-core.js";

const root = new URL("../", import.meta.url);
const generated = new URL("src/physics/generated/", root);
const checked = process.argv.includes("--checked");
const names = checked || process.argv.includes("--names");

/** It is the same on every system, whatever its paths and line ends. */
function digestOf(...folders) {
  const hash = createHash("sha256");
  for (const folder of folders) {
    const paths = readdirSync(new URL(folder, root), { recursive: true })
      .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
      .filter((path) => /\.[jt]s$/.test(path) && !path.includes("/generated/"));
    for (const path of paths.toSorted())
      hash.update(readFileSync(new URL(path, root), "utf8").replaceAll("\r", ""));
  }
  return hash.digest("hex").slice(0, 12);
}

const { devDependencies } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const sources = `${digestOf("core", "scripts")} and ${devDependencies.assemblyscript}`;
const noticeOf = (options) =>
  `// Written by scripts/build-core.js, from ${sources}${options.names ? ", with names" : ""}.\n`;

async function build(file, options) {
  const path = new URL(file, generated);
  const notice = noticeOf(options);
  if (existsSync(path) && readFileSync(path, "utf8").startsWith(notice)) return;
  const { wasm, layout } = await compileCore(options);
  if (!options.entry) writeFileSync(new URL("layout.ts", generated), notice + layout);
  // Hexadecimal is longer than base64, but gzips a sixth smaller, since it keeps the bytes apart.
  const lines = [
    `export const CHECKED: boolean = ${options.checked};\n`,
    `export const WASM: string = "${Buffer.from(wasm).toString("hex")}";\n`,
  ];
  writeFileSync(path, notice + lines.join(""));
  console.log(`${file}: ${wasm.length} bytes`);
}

mkdirSync(generated, { recursive: true });
await build(checked ? "checked-wasm.ts" : "wasm.ts", { checked, names });
await build("archivist.ts", { checked: true, names: false, entry: "core/archive/index" });
// All that decides how a world goes on.
const release = digestOf("core", "src/physics", "src/kit", "src/racing");
writeFileSync(new URL("release.ts", generated), `export const RELEASE: string = "${release}";\n`);
