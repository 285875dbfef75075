import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { catalog } from "../../site/scenes/catalog.ts";
import { useChromium } from "./chromium.ts";
import { onPage, pickScene, runFrames, stepCount, sweep, watchScenes } from "./scenes-page.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();

/** Pixels that the mouse pulls a body, across and up or down. */
const PULL = { x: 90, y: 45 };

/**
 * A point of the world in the freest body in view, and a way from there that stays in view.
 * It is off the body's centre, where a wheel would have its axle.
 */
function aim(page: Page) {
  return page.evaluate(() => {
    const { world, view } = shown;
    const margin = 60;
    const isInView = ({ x, y }) =>
      x > margin && x < view.width - margin && y > margin && y < view.height;
    // The highest body has nothing on it, and the middle of a chain gives more than its ends.
    const remoteness = ({ x, y }) => y + Math.abs(x - view.width / 2) / 10;
    const [{ body, pixel }] = world.bodies
      .filter(({ type }) => type === "dynamic")
      .map((body) => ({ body, pixel: view.toScreen(body.center) }))
      .filter(({ pixel }) => isInView(pixel))
      .sort(
        (a, b) =>
          a.body.joints.length - b.body.joints.length || remoteness(a.pixel) - remoteness(b.pixel),
      );
    const point = [16, 8, 4, 0]
      .map((offset) => view.toWorld({ x: pixel.x, y: pixel.y + offset }))
      .find((each) => world.bodiesAt(each).includes(body));
    const way = {
      x: pixel.x < view.width / 2 ? 1 : -1,
      y: pixel.y < 2 * margin ? 1 : -1,
    };
    return { point: point ?? body.center, way };
  });
}

/** Keeps the page's newest joint as `hand`, and tells whether it is a new grab. */
function isHolding(page: Page, jointsBefore: number) {
  return page.evaluate((jointsBefore) => {
    const { joints } = shown.world;
    window.hand = joints.at(-1);
    if (joints.length !== jointsBefore + 1 || hand.kind !== "grab") return false;
    window.held = { body: hand.b, spot: hand.b.toLocal(hand.anchorB) };
    return true;
  }, jointsBefore);
}

/**
 * How the held spot differs from the same spot in a run that nobody touched, in pixels and pixels a
 * second. Scenes repeat exactly, so all of that is the pointer's doing.
 */
function effectOfPointer(page: Page, name: string) {
  return page.evaluate((name) => {
    const { world, view } = shown;
    const scenes = modules.catalog.flatMap((group) => group.scenes);
    const untouched = scenes.find((scene) => scene.name === name).create();
    while (untouched.stepCount < world.stepCount) untouched.step();
    const [thrown, left] = [held.body, untouched.bodyById(held.body.id)].map((body) => {
      const place = body.toWorld(held.spot);
      return { place, velocity: body.velocityAt(place) };
    });
    const pixels = (a, b) => view.camera.zoom * Math.hypot(a.x - b.x, a.y - b.y);
    return {
      moved: pixels(thrown.place, left.place),
      speed: pixels(thrown.velocity, left.velocity),
    };
  }, name);
}

test.each(catalog)(
  "a body can be dragged and thrown in every scene of $title",
  async (group) => {
    const page = await open("about:blank", { viewport: { width: 1000, height: 640 } });
    await watchScenes(page, url("#/scenes/tiny"));
    for (const { name, title } of group.scenes) {
      await pickScene(page, title);
      // Some scenes make their first body in their first step.
      await runFrames(page, 3);
      const { point, way } = await aim(page);
      const from = await onPage(page, point);
      const joints = await page.evaluate(() => shown.world.joints.length);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      expect(await isHolding(page, joints), `${name}: a body is held`).toBe(true);

      const to = { x: from.x + PULL.x * way.x, y: from.y + PULL.y * way.y };
      await sweep(page, from, to, 6);
      await runFrames(page, 4);
      const { moved } = await effectOfPointer(page, name);
      expect.soft(moved, `${name}: pixels moved`).toBeGreaterThan(10);

      // The throw goes back the way that the body came, which is known to be free.
      await sweep(page, to, from, 4);
      await page.mouse.up();
      expect(await page.evaluate(() => hand.alive), `${name}: it is still held`).toBe(false);
      const { speed } = await effectOfPointer(page, name);
      expect.soft(speed, `${name}: pixels a second when let go`).toBeGreaterThan(20);

      const steps = await stepCount(page);
      await runFrames(page, 3);
      expect(await stepCount(page), `${name}: steps`).toBeGreaterThan(steps);
      expect(await page.getByRole("alert").allInnerTexts(), name).toEqual([]);
    }
  },
  180_000,
);

test("the pointer knocks the pyramid over", async () => {
  const page = await open("about:blank");
  await watchScenes(page, url("#/scenes"));
  await pickScene(page, "Pyramid");
  await runFrames(page, 10);
  const heights = () => page.evaluate(() => shown.world.bodies.map(({ y }) => y));
  const before = await heights();

  // A box from the left slope ploughs through to the right, and back further down.
  const path = [];
  for (const [x, y] of [
    [-9.5, 40.5],
    [20, 38],
    [25, 26],
    [-25, 24],
  ]) {
    path.push(await onPage(page, { x, y }));
  }
  await page.mouse.move(path[0].x, path[0].y);
  await page.mouse.down();
  for (let leg = 1; leg < path.length; leg++) await sweep(page, path[leg - 1], path[leg], 30);
  await page.mouse.up();
  await runFrames(page, 180);

  const after = await heights();
  const fallen = after.filter((y, index) => y < before[index] - 2);
  expect(fallen.length).toBeGreaterThan(100);
  expect(await page.getByRole("alert").count()).toBe(0);
}, 180_000);
