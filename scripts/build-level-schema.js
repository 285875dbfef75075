// Writes the JSON Schema of level files into the package.
import { writeFileSync } from "node:fs";
import { runnerImport } from "vite";

const { module } = await runnerImport("./src/level/schema.ts");
writeFileSync("dist/level.schema.json", `${JSON.stringify(module.levelSchema, null, 2)}\n`);
