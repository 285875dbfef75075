// Playwright drives only its own build of Firefox, so these go through Puppeteer.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { firefoxPreferences } from "../../bench/node/browsers.ts";
import { packLink } from "../../site/saving/links.ts";
import { FALLING, seenIn, sketchOf, useBuiltSite } from "./playground-page.ts";

const { folder, url } = useBuiltSite();
let browser;

beforeAll(async () => {
  browser = await launch({
    browser: "firefox",
    executablePath:
      process.env.FIREFOX || execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    extraPrefsFirefox: firefoxPreferences(new URL(url(""))),
    env: { ...process.env, HOME: folder },
  });
});
afterAll(() => browser?.close());

async function open(address) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(address);
  return page;
}

const openWith = (source) => open(url(`#/edit/${packLink(source)}`));
const problem = (page) => page.evaluate(() => document.querySelector(".problem")?.textContent);

test("shared code reaches neither the site's storage nor its page", async () => {
  const page = await openWith(`
    const reads = [() => localStorage, () => parent.localStorage, () => parent.document, () => document.cookie];
    throw reads.map((read) => { try { read(); } catch (error) { return error.name; } }).join();`);
  await expect.poll(() => problem(page)).toContain(Array(4).fill("SecurityError").join());
});

test.each([
  ["a loop", sketchOf("while (true) {}"), /This loop was stopped/],
  [
    "a recursion",
    "const f = (n) => (n ? f(n - 1) + f(n - 1) : 1);\nf(99);",
    /This loop was stopped/,
  ],
])(
  "after %s that never ends, the page says so and runs the next edit",
  async (_, source, message) => {
    const page = await openWith(source);
    await expect.poll(() => problem(page)).toMatch(message);
    await page.click(".cm-content");
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.type("throw 6 * 7");
    await expect.poll(() => problem(page)).toContain("42");
  },
);

test("the download runs from disk", async () => {
  const page = await openWith(FALLING);
  await page.waitForSelector("iframe");
  const text = await page.evaluate(
    () =>
      new Promise((done) => {
        const { createObjectURL } = URL;
        URL.createObjectURL = (blob) => (done(blob.text()), createObjectURL(blob));
        document.querySelector("[name=download]").click();
      }),
  );
  const path = join(folder, "falling.html");
  writeFileSync(path, text);
  const fromDisk = await open(pathToFileURL(path).href);
  await expect.poll(async () => (await seenIn(fromDisk))?.y).toBeGreaterThan(100);
});
