import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findChromium } from "../../bench/node/find-chromium.ts";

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
