// Looks into the Scenes page from outside. The dev server gives a test the same modules as the
// page, so the test can wrap their methods, and the site needs no hooks.
import { resolve } from "node:path";
import type { Page } from "playwright-core";

export const FRAME_MS = 16;
export const phone = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
};

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

/** From then on only `page.clock` moves the page's time, so a slow machine sees the same frames. */
export async function stopClock(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/**
 * Opens the page with its clock stopped. There, `modules` holds `World`, `View` and `catalog`,
 * and `shown` holds the `world` and the `view` of the last drawing.
 */
export async function watchScenes(page: Page, address: string) {
  await stopClock(page);
  await page.goto(address);
  const load = (path) => `await import(${JSON.stringify(`/@fs${resolve(path)}`)})`;
  // As text, since Vitest rewrites the imports in a function.
  await page.evaluate(`(async () => {
    const { World } = ${load("src/physics/index.ts")};
    const { View } = ${load("src/draw/index.ts")};
    const { catalog } = await import("/scenes/catalog.ts");
    window.modules = { World, View, catalog };
  })()`);
  await page.evaluate(() => {
    const { prototype } = modules.View;
    const { draw } = prototype;
    prototype.draw = function (world, options) {
      draw.call(this, world, options);
      window.shown = { world, view: this };
    };
  });
  await runFrames(page, 1);
}

export const runFrames = (page: Page, count: number) => page.clock.runFor(count * FRAME_MS);

export const stepCount = (page: Page) => page.evaluate(() => shown.world.stepCount);

export async function pickScene(page: Page, title: string) {
  await page.getByRole("link", { name: title, exact: true }).click();
  await page.getByRole("heading", { level: 1, name: title, exact: true }).waitFor();
}

/** Where the page shows a point of the world. */
export function onPage(page: Page, point) {
  return page.locator("canvas").evaluate((canvas, point) => {
    const { left, top } = canvas.getBoundingClientRect();
    const pixel = shown.view.toScreen(point);
    return { x: left + pixel.x, y: top + pixel.y };
  }, point);
}

/** Moves the mouse along a line, with one frame after each of `frames` equal parts. */
export async function sweep(page: Page, from, to, frames: number) {
  for (let frame = 1; frame <= frames; frame++) {
    const along = (a, b) => a + ((b - a) * frame) / frames;
    await page.mouse.move(along(from.x, to.x), along(from.y, to.y));
    await runFrames(page, 1);
  }
}
