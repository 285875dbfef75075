import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();
const phone = { viewport: { width: 390, height: 844 }, hasTouch: true };
const names = readdirSync("examples")
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length));

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const moments = async (page) => Number(await page.getByLabel("Timeline").getAttribute("max"));
const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

/** How many colours an image has. */
function colorCount(image) {
  const context = new OffscreenCanvas(320, 200).getContext("2d");
  context.drawImage(image, 0, 0, 320, 200);
  return new Set(new Uint32Array(context.getImageData(0, 0, 320, 200).data.buffer)).size;
}

test("the gallery has a card with a picture for each example, and fits a phone", async () => {
  const page = await open(url(), phone);
  for (const name of names) {
    const picture = page.locator(`a[href="#/play/${name}"] img`);
    await expect.poll(() => picture.evaluate(colorCount)).toBeGreaterThan(5);
  }
  expect(await page.locator(".cards li").count()).toBe(names.length);
  expect(await pageWidth(page)).toBe(390);
});

test.each(names)("%s shows its controls and its source, and fits a phone", async (name) => {
  const page = await open(url(`#/play/${name}`), phone);
  const source = readFileSync(`examples/${name}.ts`, "utf8").trimEnd();
  expect(await page.locator(".play > .code pre").textContent()).toBe(source);
  expect(await page.locator(".how span").textContent()).not.toBe("");
  expect(await pageWidth(page)).toBe(390);
});

test("a game with a folder shows each of its parts", async () => {
  const page = await open(url("#/play/siege"), phone);
  await page.getByText("examples/siege/sling.ts").click();
  const source = readFileSync("examples/siege/sling.ts", "utf8").trimEnd();
  expect(await page.locator("details[open] pre").textContent()).toBe(source);
  expect(await page.locator(".parts details").count()).toBeGreaterThanOrEqual(
    readdirSync("examples/siege").length,
  );
  expect(await pageWidth(page)).toBe(390);
});

test("an unknown game is named, as text", async () => {
  const page = await open(url("#/play/nonesuch"));
  expect(await page.locator("h1").textContent()).toContain("no game called “nonesuch”");
});

test("the keyboard alone opens a game, pauses it, steps it and winds it back", async () => {
  const page = await open(url());
  async function tabTo(selector) {
    const target = page.locator(selector);
    await target.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab does not reach ${selector}`);
  }
  await tabTo('a[href="#/play/balls"]');
  await page.keyboard.press("Enter");
  await expect.poll(() => moments(page)).toBeGreaterThan(5);
  await tabTo("[name=pause]");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Play" }).waitFor();
  const paused = await moments(page);
  await tabTo("[name=step]");
  await page.keyboard.press("Enter");
  expect(await moments(page)).toBe(paused + 1);
  await tabTo("[name=timeline]");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowLeft");
  expect(await page.locator("[data-readout=time]").textContent()).toBe("−0.05 s");
});

test("slow motion takes a quarter of the steps, and Debug draws over the game", async () => {
  const page = await open("about:blank");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(url("#/play/balls"));
  await page.getByLabel("Speed", { exact: true }).selectOption("0.25");
  await page.clock.runFor(2000);
  expect(Math.abs((await moments(page)) - 30)).toBeLessThanOrEqual(3);

  async function picture() {
    await page.clock.runFor(50);
    return page
      .locator(".screen canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  }
  await press(page, "Pause");
  const plain = await picture();
  expect((await picture()) === plain).toBe(true);
  await page.getByLabel("Debug").check();
  expect((await picture()) === plain).toBe(false);
});

test.each([
  [320, 640],
  [390, 720],
  [844, 390],
])(
  "at %i × %i, each game's picture and buttons are in view",
  async (width, height) => {
    const page = await open(url(), { viewport: { width, height }, hasTouch: true, isMobile: true });
    for (const name of names) {
      await page.goto(url(`#/play/${name}`));
      await expect
        .poll(() => page.locator(".play > .code pre").textContent())
        .toBe(readFileSync(`examples/${name}.ts`, "utf8").trimEnd());
      await page.locator(".prall-stage canvas").waitFor();
      const bottoms = await page
        .locator(".prall-stage canvas, .prall-buttons button")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().bottom));
      expect(Math.max(...bottoms), name).toBeLessThanOrEqual(height + 1);
      expect(await pageWidth(page), name).toBe(width);
    }
  },
  120_000,
);

test("Space does not scroll Ping away, and the game gets keys after the timeline was dragged", async () => {
  const page = await open(url("#/play/ping"));
  await expect.poll(() => moments(page)).toBeGreaterThan(5);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Space", { delay: 100 });
  await page.getByLabel("Timeline").click();
  await page.keyboard.press("Space", { delay: 300 });
  expect(await page.evaluate(() => [scrollY, document.activeElement.type])).toEqual([0, undefined]);
});

test("Back returns to where the gallery was left", async () => {
  const page = await open(url(), phone);
  const card = page.locator('a[href="#/play/topple"]');
  // The cards grow as their descriptions come.
  await expect.poll(() => page.locator(".cards li p:not(:empty)").count()).toBe(names.length);
  await card.evaluate((link) => link.addEventListener("click", () => (window.place = scrollY)));
  await card.click();
  await page.getByLabel("Timeline").waitFor();
  const place = await page.evaluate(() => window.place);
  // The gallery presses keys for its pictures, at times before the page has its length. Here it always does.
  await page.evaluate(() =>
    addEventListener("hashchange", () => dispatchEvent(new KeyboardEvent("keydown", { key: " " }))),
  );
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeCloseTo(place, -1);
  expect(place).toBeGreaterThan(1000);
});
