import { buildSync } from "esbuild";

/** Builds the command line as one file. It must lie inside the project, to find its packages. */
export function buildProgram(outfile) {
  const entryPoints = ["src/cli/index.ts"];
  buildSync({ entryPoints, outfile, bundle: true, format: "esm", packages: "external" });
}
