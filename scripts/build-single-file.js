import { writeFileSync } from "node:fs";
import { bundleSingleFile } from "./single-file.js";

// Tools that guess a file's format, such as publint, miss the minified exports and would say CommonJS.
const MODULE_MARK = "export {};\n";

writeFileSync("dist/prall.min.js", (await bundleSingleFile()).text + MODULE_MARK);
writeFileSync("dist/engine.min.js", (await bundleSingleFile(["physics"])).text + MODULE_MARK);
