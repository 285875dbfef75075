// Sketches and the site use WebGL where a graphics processor runs it.
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { nameRenderer } from "./graphics.ts";
import { onPage, pickScene, runFrames, stepCount, sweep, watchScenes } from "./scenes-page.ts";
import { useServer } from "./server.ts";

const open = useChromium();

describe("a sketch", () => {
  const url = useServer({
    root: "test/sketch/page",
    cacheDir: "../../../node_modules/.vite/sketch",
  });

  /** A crowd, liquid, images and a look's own drawing, between two layers of the sketch's own. */
  async function openCrowd(renderer: string) {
    const page = await open("about:blank", { viewport: { width: 400, height: 300 } });
    await nameRenderer(page, renderer);
    await page.goto(url());
    // As text, since Vitest rewrites the imports in a function.
    await page.evaluate(`(async () => {
      const views = await import(${JSON.stringify(`/@fs${resolve("test/browser/blank/views.js")}`)});
      Object.assign(window, views);
    })()`);
    await page.evaluate(async () => {
      const image = quarters();
      const setup = (s) => {
        for (let i = 0; i < 500; i++)
          s.world.circle({ x: 8 + 8 * (i % 48), y: 8 + 8 * Math.floor(i / 48), radius: 3 });
        createFluid(s.world, { spacing: 10 }).fill({ x: 100, y: 200, width: 150, height: 100 });
        s.look(s.world.box({ x: 250, y: 200, width: 40, height: 40, angle: 0.4 }), { image });
        const draw = (g) => g.circle(0, 0, 10, "yellow");
        s.look(s.world.box({ x: 320, y: 200, width: 40, height: 40 }), { image, draw });
        s.draw((g) => {
          g.box(200, 200, 400, 20, "#ff00ff");
          g.context.scale(window.scale ?? 1, window.scale ?? 1);
          g.world();
          g.box(100, 150, 20, 300, "#00ffff");
        });
      };
      play({ width: 400, height: 300 }, setup, { paused: true });
      await frames(2);
    });
    return page;
  }

  const look = (page) =>
    page.evaluate(async () => {
      quadsDrawn = 0;
      await frames(2);
      return { isWebGL: quadsDrawn > 500, pixels: game.canvas.toDataURL() };
    });

  const worstOf = (page, pictures) =>
    page.evaluate(async (pictures) => {
      const images = pictures.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const [one, other] = images.map(pixelsOf);
      return differenceOf(one, other).worst;
    }, pictures);

  test("looks the same with WebGL, without it, and while its context is lost", async () => {
    const plainPage = await openCrowd("llvmpipe");
    const flat = await look(plainPage);
    await plainPage.close();
    const page = await openCrowd("GeForce");
    const quick = await look(page);
    await page.evaluate(() => {
      window.switcher = lastGl.getExtension("WEBGL_lose_context");
      switcher.loseContext();
    });
    const lost = await look(page);
    await page.evaluate(() => switcher.restoreContext());
    await page.waitForFunction(() => !lastGl.isContextLost());
    const restored = await look(page);
    const all = [flat, quick, lost, restored];
    expect(all.map(({ isWebGL }) => isWebGL)).toEqual([false, true, false, true]);

    await page.evaluate(() => (window.scale = 2));
    expect((await look(page)).isWebGL).toBe(false);
    for (const { pixels } of all.slice(1))
      expect(await worstOf(page, [flat.pixels, pixels])).toBeLessThan(45);
  });
});

describe("the Scenes page", () => {
  const url = useServer();

  test("plays one scene after another, and a body can be dragged", async () => {
    const page = await open("about:blank", { viewport: { width: 900, height: 600 } });
    await nameRenderer(page, "GeForce");
    await watchScenes(page, url("#/scenes/tiny"));
    await pickScene(page, "Hinges");
    await page.evaluate(() => (quadsDrawn = 0));
    await runFrames(page, 2);
    expect(await page.evaluate(() => shown.view.constructor.name)).toBe("WebGLView");
    expect(await page.evaluate(() => quadsDrawn)).toBeGreaterThan(10);
    expect(await stepCount(page)).toBeGreaterThan(0);

    const from = await onPage(page, await page.evaluate(() => shown.world.bodies.at(-1).center));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await sweep(page, from, { x: from.x, y: from.y - 20 }, 2);
    expect(await page.evaluate(() => shown.world.joints.at(-1).kind)).toBe("grab");
  });
});
