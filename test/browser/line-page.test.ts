import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { drop } from "./drop.ts";
import { press } from "./scenes-page.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();
const lapTime = async (page) => parseFloat(await page.locator("[name=time]").textContent());

/** Rows round a circle of 100 m, 10 m wide. Each lap takes the given seconds. */
function ring(...lapTimes) {
  let time = 0;
  const rows = lapTimes.flatMap((seconds) =>
    Array.from({ length: 100 }, (_, i) => {
      const angle = (i / 50) * Math.PI;
      return [(time += seconds / 100), 100 * Math.cos(angle), 100 * Math.sin(angle), 10].join();
    }),
  );
  return ["time,x,y,width", ...rows].join("\n");
}

async function openLine(context?) {
  const page = await open(url("#/line"), context);
  await expect.poll(() => lapTime(page)).toBeGreaterThan(0);
  return page;
}

test("a dropped ring is lapped in 2π √(r / grip), follows the slider, and is downloaded", async () => {
  const page = await openLine();
  await drop(page, ".line", "ring.csv", ring(30));
  const share = async (grip) => (await lapTime(page)) / (2 * Math.PI * Math.sqrt(96.3 / grip));
  await expect.poll(() => share(12)).toBeCloseTo(1, 2);
  await page.getByLabel(/^Grip/).fill("6");
  await expect.poll(() => share(6)).toBeCloseTo(1, 2);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download CSV"),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^x_m,y_m,speed_mps/);
});

test("of two lines the user picks one on the picture", async () => {
  const page = await openLine();
  await drop(
    page,
    ".line",
    "two.svg",
    '<svg><circle r="90"/><rect x="200" width="200" height="100" rx="40"/></svg>',
  );
  await page.getByText("Pick the line that is the track.").waitFor();
  await page
    .locator("svg")
    .getByRole("button", { name: /^Line 2/ })
    .press("Enter");
  await expect.poll(() => page.locator("header").getByRole("status").textContent()).toBe("Line 2");
  await expect.poll(() => lapTime(page)).toBeGreaterThan(0);
});

test("a recorded lap is laid over the line, with the time that it loses", async () => {
  const page = await openLine();
  await drop(page, ".line", "session.csv", ring(30, 25, 28, 30));
  await page
    .locator(".laps")
    .getByRole("button", { name: /^Lap 2: 2[45]/ })
    .click();
  const lost = async () =>
    Number(/is (\S+) s slower/.exec(await page.locator("h1").textContent())?.[1]);
  await expect.poll(async () => (await lost()) + (await lapTime(page))).toBeCloseTo(25, 0);
  await press(page, "Use this lap as the road");
  await page.getByText("with lap 2 of 3 as the road").waitFor();
});

test.each([
  [390, 720],
  [844, 390],
])("at %i × %i the line stays in view beside each slider", async (width, height) => {
  const page = await openLine({ viewport: { width, height }, hasTouch: true, isMobile: true });
  await page.getByLabel(/^Air drag/).tap();
  const map = await page.locator(".map").boundingBox();
  expect(map.y).toBeGreaterThanOrEqual(0);
  expect(map.y + map.height).toBeLessThanOrEqual(height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test("a bad file gives its cause, and the line can be driven", async () => {
  const page = await openLine();
  await drop(page, ".line", "<b>.csv", "x,y\n1,2\n3,oops\n5,6\n7,9");
  await expect.poll(() => page.locator(".problem").textContent()).toContain("line 3");
  await press(page, "Drive it");
  await page.locator(".game canvas").waitFor();
});
