import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();

async function openPaused(options?) {
  const page = await open("about:blank", options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(url("#/rollback"));
  return page;
}

const readouts = (page, name) => page.locator(`[data-readout=${name}]`).allTextContents();

test("two people play over a slow link, see different worlds, and end with equal hashes", async () => {
  const page = await openPaused();
  await page.getByLabel("Delay").fill("300");
  await page.getByLabel("Delay").blur();
  await page.keyboard.down("d");
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(1000);
  await page.keyboard.press("w");
  await page.clock.runFor(100);
  expect(await readouts(page, "player")).toEqual(["you", "you"]);
  expect(new Set(await readouts(page, "hash")).size).toBe(2);

  await page.getByRole("button", { name: "End now" }).click();
  // The last input goes to the host, and its confirmation comes back: up to 350 ms each way.
  await page.clock.runFor(1000);
  expect(await page.locator(".status").textContent()).toBe("Full time: the hashes are equal");
  expect(new Set(await readouts(page, "hash")).size).toBe(1);
  // Orange guessed wrong about Blue's run. Blue did about Orange's run, and the jump's start and end.
  const [orange, blue] = (await readouts(page, "rollbacks")).map(Number);
  expect(orange).toBeGreaterThanOrEqual(1);
  expect(blue).toBeGreaterThanOrEqual(2);

  await page.getByRole("button", { name: "New match" }).click();
  await page.clock.runFor(50);
  expect(await page.locator(".status").textContent()).toBe("30 s to play");
});

test("on a phone the page fits, and a tap takes over a player", async () => {
  const page = await openPaused({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.getByRole("button", { name: "Blue jump" }).tap();
  await page.clock.runFor(100);
  expect(await readouts(page, "player")).toEqual(["the computer", "you"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("at any width the page fits, and the two pitches are of one size", async () => {
  const page = await openPaused();
  for (const width of [320, 767, 768, 770, 790, 830, 1024]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const [orange, blue] = await page
      .locator(".pitch")
      .evaluateAll((pitches) => pitches.map((pitch) => [pitch.clientWidth, pitch.clientHeight]));
    expect(blue).toEqual(orange);
  }
});
