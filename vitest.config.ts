import { defineConfig } from "vitest/config";
import { alias } from "./vite.config.ts";

/** The tests in Node run on the checked build. The other projects run on the one that users get. */
const checkedCore = { find: /\/generated\/wasm\.ts$/, replacement: "/generated/checked-wasm.ts" };

// The time limits only catch a hang, so they leave room for a slow, busy machine.
export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        resolve: { alias: [checkedCore] },
        test: {
          name: "node",
          maxWorkers: "100%",
          include: ["test/**/*.test.ts"],
          exclude: [
            "test/browser/**",
            "test/install/**",
            "test/determinism/**",
            "test/colyseus/**",
          ],
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          fileParallelism: false,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      {
        extends: true,
        test: { name: "determinism", include: ["test/determinism/**/*.test.ts"] },
      },
      {
        extends: true,
        test: { name: "colyseus", include: ["test/colyseus/*.test.ts"] },
      },
      {
        extends: true,
        test: { name: "install", include: ["test/install/**/*.test.ts"], hookTimeout: 300_000 },
      },
    ],
  },
});
