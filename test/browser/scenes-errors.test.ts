import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { onPage, phone, pickScene, press, runFrames } from "./scenes-page.ts";
import { stepCount, watchScenes } from "./scenes-page.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();

const MESSAGE = "<b>torn</b> in two";

async function openTiny(options?) {
  const page = await open("about:blank", options);
  await watchScenes(page, url("#/scenes/tiny"));
  return page;
}

/** Makes the next call of a method throw. What the page logs as an error goes to `logged`. */
function breakOnce(page: Page, owner: string, method: string, message = MESSAGE) {
  return page.evaluate(
    ([owner, method, message]) => {
      const { prototype } = modules[owner];
      const sound = prototype[method];
      prototype[method] = () => {
        prototype[method] = sound;
        throw new RangeError(message);
      };
      window.logged = [];
      console.error = (error) => logged.push(error.message);
    },
    [owner, method, message],
  );
}

async function pressOnBody(page: Page) {
  const center = await page.evaluate(() => shown.world.bodies.at(-1).center);
  const { x, y } = await onPage(page, center);
  await page.mouse.move(x, y);
  await page.mouse.down();
  return { x, y };
}

async function dragBody(page: Page) {
  const { x, y } = await pressOnBody(page);
  await page.mouse.move(x, y - 20);
  await page.mouse.up();
}

async function expectStopped(page: Page) {
  await runFrames(page, 2);
  expect(await page.getByRole("alert").innerText()).toContain(`RangeError: ${MESSAGE}`);
  const steps = await stepCount(page);
  await runFrames(page, 5);
  expect(await stepCount(page)).toBe(steps);
  expect(await page.evaluate(() => logged)).toEqual([MESSAGE]);
}

async function expectRunningAnew(page: Page) {
  await page.evaluate(() => (window.shown = undefined));
  await runFrames(page, 10);
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(Math.abs((await stepCount(page)) - 10)).toBeLessThanOrEqual(1);
}

const wait = (page: Page) => runFrames(page, 1);

test.each([
  ["creating", "World", "body", (page) => press(page, "Restart")],
  ["stepping", "World", "advance", wait],
  ["drawing", "View", "draw", wait],
  ["dragging", "World", "grab", dragBody],
  ["zooming", "View", "setCamera", (page) => press(page, "Zoom in")],
])("an exception in %s is shown, and Restart and the next scene run", async (...fault) => {
  const [, owner, method, provoke] = fault;
  const page = await openTiny();
  for (const goOn of [() => press(page, "Restart"), () => pickScene(page, "Hinges")]) {
    await breakOnce(page, owner, method);
    await provoke(page);
    await expectStopped(page);
    await goOn();
    await expectRunningAnew(page);
  }
});

test("an exception in a single step is shown", async () => {
  const page = await openTiny();
  await breakOnce(page, "World", "step");
  await press(page, "Step");
  await expectStopped(page);
});

test("an exception while a body is held is shown, and letting go raises no other", async () => {
  const page = await openTiny();
  const { x, y } = await pressOnBody(page);
  await breakOnce(page, "View", "toWorld");
  await page.mouse.move(x, y - 20);
  await page.mouse.up();
  await expectStopped(page);
});

test("a scene that cannot be created shows nothing of the one before, and Restart tries it again", async () => {
  const page = await openTiny();
  await breakOnce(page, "World", "body");
  await pickScene(page, "Small game");
  await expectStopped(page);
  const isBlank = await page.locator("canvas").evaluate((canvas) => {
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    return data.every((value) => value === 0);
  });
  expect(isBlank).toBe(true);
  expect(await page.locator("[data-readout]").allTextContents()).toEqual(["–", "–", "–", "–"]);

  await press(page, "Restart");
  await expectRunningAnew(page);
  expect(await page.evaluate(() => shown.world.bodies.length)).toBeGreaterThan(200);
});

test("on a phone a long message stays inside the stage", async () => {
  const page = await openTiny(phone);
  await breakOnce(page, "World", "advance", "x".repeat(2000));
  await runFrames(page, 1);
  const stage = await page.locator(".stage").boundingBox();
  const problem = await page.getByRole("alert").boundingBox();
  expect(problem.y).toBeGreaterThan(stage.y);
  expect(problem.x + problem.width).toBeLessThan(stage.x + stage.width);
});
