import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM || onPath;
  if (!path) throw new Error("Install Chromium, or set CHROMIUM to the path of its program.");
  return path;
}

/**
 * Runs Chromium for the tests of a file, and gives a function that opens a page for one test.
 * That test fails if the page throws or logs an error.
 */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
  });
  afterAll(() => browser?.close());

  return async (url: string, options?: BrowserContextOptions): Promise<Page> => {
    const page = await browser.newPage(options);
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}
