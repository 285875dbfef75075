// Where heats are run: in processes of Node, or in workers of a browser.
import { EventEmitter, once } from "node:events";
import type { ServerResponse } from "node:http";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { Connect, PreviewServer } from "vite";
import {
  race,
  type Entry,
  type Heat,
  type Outcome,
  type Racer,
  type Report,
} from "../race/race.ts";
import { openBrowser, type BrowserName } from "./browsers.ts";
import { startChild } from "./child.ts";

export interface Venue {
  /** The runtime and its version. */
  name: string;
  run(heat: Heat): Promise<Outcome[]>;
  close(): Promise<void>;
}

/** Cross-origin isolation gives the page a fine clock. */
const ISOLATION = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

function startProcessRacer(): Racer {
  const { ask, stop } = startChild<Entry, Report>("racer.js");
  return { takeTurn: ask, stop };
}

export const nodeVenue: Venue = {
  name: `Node ${process.versions.node}`,
  run: (heat) => race(heat, startProcessRacer),
  async close(): Promise<void> {},
};

/** Builds bench/browser with the built package, and serves it on loopback. */
async function servePage(onHeatRequest: Connect.NextHandleFunction): Promise<PreviewServer> {
  const { build, preview } = await import("vite");
  const config = {
    configFile: false,
    logLevel: "error",
    root: "bench/browser",
    resolve: {
      alias: {
        "prall/fluid": resolve("dist/fluid/index.js"),
        "prall/save": resolve("dist/save/index.js"),
        prall: resolve("dist/physics/index.js"),
      },
    },
    worker: { format: "es" },
    build: { outDir: resolve("build/bench/page"), emptyOutDir: true },
  } as const;
  await build(config);
  return preview({
    ...config,
    preview: { host: "127.0.0.1", port: 0, headers: ISOLATION },
    plugins: [
      {
        name: "heats",
        configurePreviewServer: ({ middlewares }) => void middlewares.use("/heat", onHeatRequest),
      },
    ],
  });
}

export async function openBrowserVenue(browserName: BrowserName): Promise<Venue> {
  const page = new EventEmitter();
  let waiting: ServerResponse;
  const server = await servePage(async (request, response) => {
    waiting = response;
    page.emit("answer", await text(request));
  });
  const browser = openBrowser(browserName, server.resolvedUrls!.local[0]);

  async function nextAnswer<T>(): Promise<T> {
    const [answer] = await Promise.race([once(page, "answer"), browser.ended]);
    // JSON has turned the NaN of a run that blew up into null.
    return JSON.parse(answer, (_, value) => value ?? NaN);
  }

  async function close(): Promise<void> {
    await browser.close();
    await server.close();
  }

  try {
    const userAgent = await nextAnswer<string>();
    return {
      name: userAgent.match(/\w*(Chrome|Firefox)\/\d+/)?.[0] ?? userAgent,
      run(heat): Promise<Outcome[]> {
        waiting.end(JSON.stringify(heat));
        return nextAnswer();
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
