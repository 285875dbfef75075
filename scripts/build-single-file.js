import { writeFileSync } from "node:fs";
import { bundleSingleFile } from "./single-file.js";

writeFileSync("dist/prall.min.js", (await bundleSingleFile()).text);
