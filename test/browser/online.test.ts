// The manual of docs/online.md as it stands there, on the server and the relay of `npm start`.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { filesOf, readPage } from "../../scripts/manual.js";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const FOLDER = resolve("build/online-manual");
const url = useServer({
  plugins: [
    {
      name: "manual-page",
      configureServer({ middlewares }) {
        middlewares.use("/manual", (request, response) => {
          const script = `<script type="module" src="/@fs/${FOLDER}${request.url}.ts"></script>`;
          response.setHeader("Content-Type", "text/html");
          response.end(`<!doctype html><link rel="icon" href="data:,"><canvas></canvas>${script}`);
        });
      },
    },
  ],
});
const open = useChromium();

function writeManual() {
  const files = filesOf(readPage("docs/online.md").blocks);
  const main = `${files.get("main.ts")}\nObject.assign(window, { session });`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/game.ts`, files.get("game.ts"));
  writeFileSync(`${FOLDER}/relayed.ts`, main);
  writeFileSync(
    `${FOLDER}/direct.ts`,
    main.replace("input, room }", "input, room, direct: true }"),
  );
}

test.each(["relayed", "direct"])("two pages play the manual's game, %s", async (way) => {
  writeManual();
  const host = await open(url(`manual/${way}`));
  await host.waitForURL(/#./);
  const guest = await open("about:blank");
  let relayedBytes = 0;
  guest.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      if (typeof payload !== "string") relayedBytes += payload.length;
    }),
  );
  await guest.goto(host.url());
  await expect.poll(() => guest.title()).toBe("playing");

  await guest.keyboard.down("ArrowRight");
  await host.waitForFunction(() => session.world.bodies.find(({ tag }) => tag === "ball").x > 7);
  await host.evaluate(() => session.pause());
  const endOf = async (page) => {
    await page.waitForFunction(
      () => session.status === "paused" && session.confirmedFrame === session.frame,
    );
    return page.evaluate(() => [session.world.hash(), session.players, session.stats().repairs]);
  };
  const [hash] = await endOf(host);
  expect(await endOf(guest)).toEqual([hash, [0, 1], 0]);
  expect(relayedBytes > 0).toBe(way === "relayed");

  await guest.evaluate(() => session.leave());
  await host.evaluate(() => session.resume());
  await expect.poll(() => host.evaluate(() => session.players)).toEqual([0]);
});
