// Runs the recipe of docs/online.md as it stands there, on two processes that share a Redis.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { snippetsOf } from "../../scripts/manual.js";
import { typeErrors } from "../docs/snippets.ts";

/** Here the recipe finds Colyseus, and git and the linters do not look. */
const FOLDER = resolve("test/colyseus/node_modules/.recipe");
const recipe = snippetsOf("docs/online.md").filter(({ code }) => code.includes("colyseus"));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program for this test, and waits until it prints that it is ready. */
function start(program, args, ready, env = {}) {
  const child = spawn(program, args, { cwd: FOLDER, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { all: "", errors: "" };
  child.stderr.on("data", (text) => (output.errors += text));
  return new Promise((started, failed) => {
    child.stdout.on("data", (text) => ready.test((output.all += text)) && started(output));
    child.on("error", failed);
    child.on("exit", () => failed(new Error(`${program} ended: ${output.all}${output.errors}`)));
  });
}

async function buildRecipe() {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, code] of recipe[0].files) writeFileSync(`${FOLDER}/${name}`, code);
  await build({
    entryPoints: [`${FOLDER}/server.ts`, `${FOLDER}/client.ts`],
    outdir: FOLDER,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["@colyseus/*", "colyseus.js"],
    alias: { prall: resolve("src/physics/index.ts"), "prall/net": resolve("src/net/index.ts") },
  });
}

test("the recipe passes a strict type check", () => {
  expect(recipe.map(({ file }) => file)).toEqual(["server.ts", "client.ts"]);
  const page = "test/colyseus/online.md";
  expect(typeErrors(recipe.map((snippet) => ({ ...snippet, page })))).toEqual([]);
});

test("players who ask different processes meet in one room, and each process runs a room", async () => {
  await buildRecipe();
  const redisPort = String(await freePort());
  const redisArgs = ["--bind", "127.0.0.1", "--port", redisPort, "--save", ""];
  await start("redis-server", redisArgs, /Ready to accept/);
  const REDIS_URL = `redis://127.0.0.1:${redisPort}`;
  const servers = [];
  for (let count = 0; count < 2; count++) {
    const PORT = await freePort();
    const output = await start(process.execPath, ["server.mjs"], /Listening/, { PORT, REDIS_URL });
    servers.push({ address: `127.0.0.1:${PORT}`, output });
  }
  const redis = (...args) =>
    execFileSync("redis-cli", ["-h", "127.0.0.1", "-p", redisPort, ...args], { encoding: "utf8" });

  const { joinMatch } = await import(pathToFileURL(`${FOLDER}/client.mjs`).href);
  const peers = [];
  for (const [index, y] of [0, 1, -1, 0].entries()) {
    const session = await joinMatch(`ws://${servers[index % 2].address}`, () => ({ x: 1, y }));
    const hashes = [];
    session.world.on("step", () => (hashes[session.world.stepCount] = session.world.hash()));
    peers.push({ session, hashes });
    // A process tells the others of its load a little later.
    await expect.poll(() => redis("hvals", "roomcount"), { timeout: 20_000 }).toMatch(/^1,/m);
  }
  async function playUntil(isDone) {
    for (let last = performance.now(); !isDone(); await setTimeout(10)) {
      const seconds = (performance.now() - last) / 1000;
      last += 1000 * seconds;
      for (const { session } of peers) session.advance(seconds);
    }
  }
  await playUntil(() => peers.every(({ session }) => session.confirmedFrame >= 180));

  const rooms = redis("hvals", "roomcaches").trim().split("\n");
  expect(rooms.map((room) => JSON.parse(room).publicAddress).sort()).toEqual(
    servers.map(({ address }) => address).sort(),
  );
  const [a, b, c, d] = peers.map(({ hashes }) => hashes[180]);
  expect([a === b, c === d, a === c]).toEqual([true, true, false]);
  // A guest is repaired when its hash is not the server's.
  const ends = peers.map(({ session }) => [session.players, session.stats().repairs]);
  expect(ends).toEqual(Array(4).fill([[0, 1], 0]));

  peers[0].session.leave();
  await playUntil(() => peers[1].session.players.length === 1);
  for (const { session } of peers) session.leave();
  expect(servers.map(({ output }) => output.errors)).toEqual(["", ""]);
});
