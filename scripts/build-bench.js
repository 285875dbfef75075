// Compiles the benchmark into build/bench/, since Node 20 cannot run TypeScript.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("build/bench", { recursive: true, force: true });
await build({
  entryPoints: ["bench/node/main.ts", "bench/node/racer.ts", "bench/node/probe.ts"],
  outdir: "build/bench",
  bundle: true,
  // Each engine gets a chunk, so that a process loads only the one it times.
  splitting: true,
  packages: "external",
  // Without the project's path aliases, "prall" is the built package that users get.
  tsconfigRaw: {},
  format: "esm",
  platform: "node",
  target: "es2022",
  logLevel: "warning",
});
