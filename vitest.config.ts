import { defineConfig } from "vitest/config";
import { alias } from "./vite.config.ts";

// The time limits only catch a hang, so they leave room for a slow, busy machine.
export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", "test/install/**", "test/determinism/**"],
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
        test: { name: "install", include: ["test/install/**/*.test.ts"], hookTimeout: 300_000 },
      },
    ],
  },
});
