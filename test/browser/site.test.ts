import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { scenes } from "../../bench/scenes/index.ts";
import { defaultTheme } from "../../src/draw/theme.ts";
import { useChromium } from "./chromium.ts";
import { phone, press, stopClock } from "./scenes-page.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();

const readout = (page: Page, name: string) => page.locator(`[data-readout=${name}]`).textContent();

/** The canvas after a few more frames. */
function picture(page: Page) {
  return page.locator("canvas").evaluate(async (canvas) => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}

/** A point of the page just inside the highest dynamic body. */
function topBody(page: Page) {
  return page.locator("canvas").evaluate((canvas, colors) => {
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    const wanted = colors.map((color) => parseInt(color.slice(1), 16));
    const rgb = (i) => (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2];
    let i = 0;
    while (4 * i < data.length && !wanted.includes(rgb(i))) i++;
    const { left, top } = canvas.getBoundingClientRect();
    const [x, y] = [i % canvas.width, i / canvas.width].map((pixels) => pixels / devicePixelRatio);
    return { x: left + x, y: top + y + 4 };
  }, defaultTheme.dynamic);
}

/** Opens the scene of ten bodies, come to rest. From then on the test moves the page's clock. */
async function openSettled(options?) {
  const page = await open("about:blank", options);
  await stopClock(page);
  await page.goto(url("#/scenes/tiny"));
  await page.clock.runFor(3000);
  return page;
}

test("the picker runs every scene and shows its step time", async () => {
  const page = await open(url("#/scenes"));
  for (const { name, title, create } of scenes) {
    await page.getByRole("link", { name: title, exact: true }).click();
    await expect
      .poll(() => readout(page, "bodies"))
      .toBe(create().bodies.length.toLocaleString("en"));
    await expect.poll(() => readout(page, "step")).toMatch(/^\d+\.\d+$/);
    expect(page.url()).toBe(url(`#/scenes/${name}`));
    expect(await page.locator("[aria-current=page]").textContent()).toBe(title);
  }
});

test("an unknown scene is named, and the back button works", async () => {
  const page = await open(url("#/scenes/nonesuch"));
  expect(await page.locator(".description").textContent()).toContain("no scene called “nonesuch”");
  await page.getByRole("link", { name: "Tiny" }).click();
  await expect.poll(() => page.title()).toContain("Tiny");
  await page.goBack();
  await expect.poll(() => page.title()).toContain(scenes[0].title);
});

test("pause holds the picture; step, zoom and contacts change it; restart repeats it", async () => {
  const page = await open(url("#/scenes/small-game"));
  await press(page, "Pause");
  await press(page, "Restart");
  const start = await picture(page);
  expect((await picture(page)) === start).toBe(true);

  const seen = new Set([start]);
  for (const change of [
    () => press(page, "Step"),
    () => page.getByLabel("Contacts").check(),
    () => page.getByLabel("Joints").uncheck(),
    () => press(page, "Zoom in"),
  ]) {
    await change();
    seen.add(await picture(page));
  }
  expect(seen.size).toBe(5);

  await page.getByLabel("Contacts").uncheck();
  await page.getByLabel("Joints").check();
  await press(page, "Restart");
  expect((await picture(page)) === start).toBe(true);
});

test("a body follows the mouse, and flies on when it is let go", async () => {
  const page = await openSettled();
  const { x, y } = await topBody(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let lift = 10; lift <= 150; lift += 10) {
    await page.mouse.move(x, y - lift);
    await page.clock.runFor(16);
  }
  await page.mouse.up();
  expect((await topBody(page)).y).toBeLessThan(y - 60);
  await page.clock.runFor(300);
  expect((await topBody(page)).y).toBeLessThan(y - 200);
});

test("a finger lifts a body, and the camera stays put", async () => {
  const page = await openSettled(phone);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const { x, y } = await topBody(page);
  await touch("touchStart", { x, y });
  await touch("touchMove", { x, y: y - 150 });
  await page.clock.runFor(1000);
  expect((await topBody(page)).y).toBeLessThan(y - 120);
  await touch("touchEnd");
  await page.clock.runFor(2000);
  expect((await topBody(page)).y).toBeGreaterThan(y - 60);
});

test("dragging the background moves the camera", async () => {
  const page = await openSettled();
  const before = await topBody(page);
  await page.mouse.move(before.x, before.y - 200);
  await page.mouse.down();
  await page.mouse.move(before.x, before.y - 250);
  await page.clock.runFor(50);
  expect((await topBody(page)).y).toBeCloseTo(before.y - 50, -1);
});

test("on a phone everything fits the screen", async () => {
  const page = await open(url("#/scenes"), phone);
  const size = await page.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
  expect(size).toEqual([390, 844]);
  expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(400);
});
