// Writes the compiled core and its record layout to src/physics/generated/. With --checked it writes
// the checked build, which the tests put in the place of the release build.
import { mkdirSync, writeFileSync } from "node:fs";
import { compileCore } from "./compile-core.js";

const generated = new URL("../src/physics/generated/", import.meta.url);
const checked = process.argv.includes("--checked");
const names = checked || process.argv.includes("--names");
const { wasm, layout } = await compileCore({ checked, names });

const notice = "// Written by scripts/build-core.js.\n";
// Hexadecimal is longer than base64, but gzips a sixth smaller, since it keeps the bytes apart.
const lines = [
  `export const CHECKED: boolean = ${checked};\n`,
  `export const WASM: string = "${Buffer.from(wasm).toString("hex")}";\n`,
];
mkdirSync(generated, { recursive: true });
writeFileSync(new URL("layout.ts", generated), notice + layout);
writeFileSync(new URL(checked ? "checked-wasm.ts" : "wasm.ts", generated), notice + lines.join(""));
console.log(`${checked ? "checked core" : "core"}: ${wasm.length} bytes`);
