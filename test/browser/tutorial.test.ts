import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { bundleSingleFile } from "../../scripts/single-file.js";
import { html, steps } from "../examples/tutorial.ts";
import { useChromium } from "./chromium.ts";

const open = useChromium();

test("each step of the tutorial runs on its plain page, from the single file", async () => {
  const outDir = mkdtempSync(join(tmpdir(), "prall-tutorial-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  writeFileSync(join(outDir, "index.html"), html);
  writeFileSync(join(outDir, "prall.min.js"), (await bundleSingleFile()).text);
  const server = await preview({
    configFile: false,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());

  const page = await open("about:blank", { viewport: { width: 640, height: 400 } });
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  for (const step of steps) {
    writeFileSync(join(outDir, "game.js"), step);
    await page.goto(server.resolvedUrls.local[0]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const first = await picture();
    await page.mouse.click(320, 200);
    await expect.poll(async () => (await picture()) !== first).toBe(true);
  }
});
