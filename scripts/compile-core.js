// Compiles core/, or one of kernels/, to WebAssembly.
import { fileURLToPath } from "node:url";
import { Node, NodeKind } from "assemblyscript";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { describeLayout } from "./core-layout.js";
import { orderFunctions } from "./order-functions.js";

const root = fileURLToPath(new URL("..", import.meta.url));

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

/** The compiler runs passes of its own choice. Binaryen's usual ones find more, which saves a kilobyte. */
function polish(wasm, checked) {
  const module = binaryen.readBinary(wasm);
  const { SIMD128, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt, MutableGlobals } =
    binaryen.Features;
  module.setFeatures(
    SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt | MutableGlobals,
  );
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(1);
  binaryen.setDebugInfo(false);
  binaryen.setAlwaysInlineMaxSize(2);
  // Only assertions trap on purpose. Without them, the loads that fed them can go.
  binaryen.setTrapsNeverHappen(!checked);
  binaryen.setOneCallerInlineMaxSize(1000);
  // Flat code shows the loads and products that inlined getters repeat.
  module.runPasses(["flatten", "simplify-locals-notee-nostructure", "local-cse"]);
  module.optimize();
  module.optimize();
  // Only the build that users download needs to compress well.
  if (!checked) orderFunctions(module);
  const polished = module.emitBinary();
  module.dispose();
  return polished;
}

/**
 * Returns the module's bytes, and the TypeScript that describes its records. `checked` keeps the
 * assertions, and `names` keeps function names for profilers and stack traces.
 */
export async function compileCore({ checked, names, entry }) {
  const result = {};
  class Layout {
    afterCompile() {
      result.layout = describeLayout(this.program, entry);
    }
  }
  const { error } = await asc.main(
    [
      [`${entry}.ts`, "--baseDir", root, "--outFile", "core.wasm"],
      // At -O3 it copies small functions into cold code too. The core tags those that are worth their size.
      entry.startsWith("core/") ? "-O2" : "-O3",
      ["--enable", "simd", "--runtime", "stub", "--initialMemory", "1"],
      ["--disableWarning", "112"] /* it takes every export of a file for an export of the module */,
      checked ? [] : ["--noAssert", "--use", "abort="],
      checked || entry.startsWith("core/") ? [] : ["--uncheckedBehavior", "always"],
      ["--debug"] /* for the names, which `polish` drops */,
    ].flat(),
    {
      stderr: process.stderr,
      transforms: [InlineTags, SmallMaths, Layout],
      writeFile(name, contents) {
        if (name.endsWith(".wasm")) result.wasm = names ? contents : polish(contents, checked);
      },
    },
  );
  if (error) throw error;
  return result;
}
