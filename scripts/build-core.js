// Compiles core/ to WebAssembly, and writes it with its record layout to src/physics/generated/.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Node, NodeKind } from "assemblyscript";
import asc from "assemblyscript/asc";
import { describeLayout } from "./core-layout.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const generated = new URL("../src/physics/generated/", import.meta.url);
const keepNames = process.argv.includes("--names"); // for profilers and stack traces

/** A decorator on a free function breaks tsc and formatters, so the source has a doc tag instead. */
class InlineTags {
  afterParse(parser) {
    for (const source of parser.sources.filter((each) => !each.isLibrary)) {
      let previousEnd = 0;
      for (const statement of source.statements) {
        const { range } = statement;
        const tagged = source.text.slice(previousEnd, range.start).includes("@inline");
        if (tagged && statement.kind === NodeKind.FunctionDeclaration) {
          const name = Node.createIdentifierExpression("inline", range);
          statement.decorators = [Node.createDecorator(name, null, range)];
        }
        previousEnd = range.end;
      }
    }
  }
}

/** Picks the standard library's pow, exp and log without tables, which saves 10 kB. */
class SmallMaths {
  afterParse() {
    this.program.options.shrinkLevelHint = 1;
  }
}

let layout;
class Layout {
  afterCompile() {
    layout = describeLayout(this.program);
  }
}

let wasm;
const { error } = await asc.main(
  [
    ["core/index.ts", "--baseDir", root, "--outFile", "core.wasm"],
    ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="],
    ["--initialMemory", "1"],
    ["--disableWarning", "112"] /* it takes every export of a file for an export of the module */,
    keepNames ? ["--debug"] : [],
  ].flat(),
  {
    stderr: process.stderr,
    transforms: [InlineTags, SmallMaths, Layout],
    writeFile(name, contents) {
      if (name.endsWith(".wasm")) wasm = contents;
    },
  },
);
if (error) throw error;

const notice = "// Written by scripts/build-core.js.\n";
const base64 = Buffer.from(wasm).toString("base64");
mkdirSync(generated, { recursive: true });
writeFileSync(new URL("layout.ts", generated), notice + layout);
writeFileSync(new URL("wasm.ts", generated), `${notice}export const WASM: string = "${base64}";\n`);
console.log(`core: ${wasm.length} bytes`);
