import { createServer, type InlineConfig, type ViteDevServer } from "vite";
import { afterAll, beforeAll } from "vitest";

/** Serves the site, as `npm start` does but on a free port. Gives a function that makes URLs. */
export function useServer(config: InlineConfig = {}) {
  let server: ViteDevServer;
  beforeAll(async () => {
    server = await createServer({
      configFile: "vite.config.ts",
      logLevel: "warn",
      server: { port: 0, strictPort: false, watch: null },
      ...config,
    });
    await server.listen();
  });
  afterAll(() => server?.close());
  return (path = "") => server.resolvedUrls!.local[0] + path;
}
