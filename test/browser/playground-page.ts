// The static build of the site, served from a sub-path, and what a user does in its playground.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import { afterAll, beforeAll } from "vitest";

/** Gives the folder that is served, and a function that makes addresses on the site. */
export function useBuiltSite() {
  const folder = mkdtempSync(join(tmpdir(), "prall-site-"));
  let server;
  beforeAll(async () => {
    const outDir = join(folder, "some/sub-path");
    await build({ configFile: "vite.config.ts", logLevel: "error", build: { outDir } });
    server = await preview({
      configFile: false,
      appType: "mpa",
      build: { outDir: folder },
      preview: { host: "127.0.0.1", port: 0, cors: false },
    });
  }, 180_000);
  afterAll(async () => {
    await server?.close();
    rmSync(folder, { recursive: true });
  });

  return { folder, url: (hash) => `${server.resolvedUrls.local[0]}some/sub-path/${hash}` };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const problem = (page) =>
  page.getByRole("alert", { includeHidden: true }).first().textContent();
export const code = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

/** A sketch whose set-up starts on line 3. */
export const sketchOf = (...lines) =>
  ['import { sketch } from "prall/sketch";', "sketch({}, (s) => {", ...lines, "});"].join("\n");
export const FALLING = sketchOf(
  "const ball = s.world.circle({ x: 320, y: 0, radius: 10 });",
  "s.draw((g) => { g.world(); globalThis.seen = { time: s.time, y: ball.y }; });",
);

export async function write(page, source) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

/** What the sketch left in `seen`, by its next frame. It is undefined while frames are swapped. */
export function seenIn(target) {
  return target
    .evaluate(async () => {
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      return globalThis.seen;
    })
    .catch(() => undefined);
}
export const seen = (page) => seenIn(page.frames().at(-1));

/** No guard can be put into a regular expression. */
export const STUCK = `/(a+)+b/.test("a".repeat(99));`;
