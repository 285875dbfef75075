// Runs the bundled suite outside Node.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { onTestFinished } from "vitest";
import { openBrowser } from "../../bench/node/browsers.ts";

const BUN_MODULES = "test/determinism/bun/node_modules";

/** A script that hands what `call` gives, or the error, as JSON to the function called `report`. */
function bundle(call: string, report: string) {
  const contents = `
    import { playSaves, runSuite } from "./suite.ts";
    let result;
    try { result = ${call}; } catch (error) { result = { error: String(error) }; }
    (${report})(JSON.stringify(result));`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  return buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles[0].text;
}

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "prall-determinism-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

export async function runInBun(call: string) {
  const script = join(scratchFolder(), "suite.mjs");
  writeFileSync(script, bundle(call, "console.log"));
  // Bun's install script, where npm is allowed to run it, moves the program from the first to the second.
  const processor = process.arch === "arm64" ? "aarch64" : process.arch;
  const packaged = `${BUN_MODULES}/@oven/bun-${process.platform}-${processor}/bin/bun`;
  const bun = existsSync(packaged) ? packaged : `${BUN_MODULES}/bun/bin/bun.exe`;
  const env = { ...process.env, DO_NOT_TRACK: "1", BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0" };
  const { stdout } = await promisify(execFile)(bun, ["--no-install", script], { env });
  return JSON.parse(stdout);
}

/** Serves a page on loopback that runs the suite and posts the result back. */
export async function serveSuite(call: string) {
  const script = bundle(call, '(body) => fetch("/result", { method: "POST", body })');
  const page =
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/suite.js"></script>';
  const server = createServer(async (request, response) => {
    if (request.url === "/") response.setHeader("content-type", "text/html").end(page);
    else if (request.url === "/suite.js")
      response.setHeader("content-type", "text/javascript").end(script);
    else if (request.url !== "/result") response.writeHead(404).end();
    else {
      const hashes = JSON.parse(await text(request));
      response.end(() => server.emit("result", hashes));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  const result = once(server, "result").then(([hashes]) => hashes);
  return { url: `http://127.0.0.1:${port}/`, result };
}

export async function runInFirefox(call: string) {
  const { url, result } = await serveSuite(call);
  const firefox = openBrowser("firefox", url);
  onTestFinished(firefox.close);
  return Promise.race([result, firefox.ended]);
}
