import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Plugin, defineConfig } from "vite";
import { serveRelay } from "./scripts/relay.js";
import { serveReference } from "./scripts/serve-reference.js";
import { siteModules } from "./scripts/site-modules.js";

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The site and the tests import the package by name, and get its source. */
export const alias = [
  { find: /^prall$/, replacement: fromRoot("src/physics/index.ts") },
  { find: /^prall\/(\w+)$/, replacement: fromRoot("src/$1/index.ts") },
];

/** Box2D and LiquidFun import these only where they find themselves in Node. */
const nodeOnlyImports: Plugin = {
  name: "node-only-imports",
  apply: "build",
  enforce: "pre",
  resolveId(id, importer) {
    const nodeOnly =
      ["module", "worker_threads", "fs", "path"].includes(id) &&
      /(box2d3|liquidfun)-wasm/.test(importer ?? "");
    return nodeOnly ? { id, external: true } : undefined;
  },
};

/** Making the playground's declarations takes most of a build, which is no cause for a warning. */
const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  root: fromRoot("site"),
  base: "./",
  resolve: { alias },
  plugins: [siteModules(), serveReference(), serveRelay()],
  worker: { format: "es", plugins: () => [siteModules(), nodeOnlyImports], rolldownOptions },
  cacheDir: fromRoot("build/vite-cache"),
  // Vite's scan does not look into workers, and a dependency found late reloads the page.
  optimizeDeps: {
    include: ["typescript", "@dimforge/rapier2d-simd-compat", "matter-js", "planck"],
    // These find their WebAssembly beside their own scripts.
    exclude: ["box2d3-wasm", "liquidfun-wasm"],
  },
  server: {
    host: "127.0.0.1",
    port: 5173,
    strictPort: true,
    // Box2D's WebAssembly is fetched from node_modules, which may be a link.
    fs: { allow: [fromRoot("."), realpathSync(fromRoot("node_modules"))] },
  },
  build: {
    outDir: fromRoot("build/site"),
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // The playground carries a compiler, and all of prall as text for its frame.
    chunkSizeWarningLimit: 2000,
    rolldownOptions,
  },
});
