import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer({
  root: "test/browser/blank",
  cacheDir: "../../../node_modules/.vite/blank",
});
const open = useChromium();
const [RED, BLUE, CLEAR] = ["#ff0000ff", "#0000ffff", "#00000000"];

/** A page with `canvas`, a `world` of one 2 m box, its `view` and `colors`: red on blue. */
async function openWith(markup: string, deviceScaleFactor = 1) {
  const page = await open(url(), { deviceScaleFactor });
  await page.evaluate((html) => {
    document.body.innerHTML = html;
    window.canvas = document.querySelector("canvas") ?? new OffscreenCanvas(200, 100);
    window.world = new World();
    world.box({ x: 0, y: 0, width: 2, height: 2 });
    window.colors = { theme: { background: "blue", dynamic: ["red"], outline: "transparent" } };
    window.view = new CanvasView(canvas, { x: 0, y: 0, zoom: 10 });
  }, markup);
  return page;
}

test.each([
  ["CSS", '<canvas style="width: 200px; height: 100px"></canvas>'],
  ["attributes", '<canvas width="200" height="100" style="border: 3px solid"></canvas>'],
  ["a CSS width alone", '<canvas style="width: 200px"></canvas>'],
])("a canvas sized by %s keeps its size and is sharp at twice the density", async (_, markup) => {
  const page = await openWith(markup, 2);
  const result = await page.evaluate(() => {
    for (let i = 0; i < 3; i++) view.draw(world, colors);
    return {
      sizes: [canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height],
      edge: [colorAt(canvas, 219, 100), colorAt(canvas, 220, 100)],
    };
  });
  expect(result).toEqual({ sizes: [200, 100, 400, 200], edge: [RED, BLUE] });
});

test("the resolution follows a resize, and survives being hidden", async () => {
  const page = await openWith('<canvas style="width: 200px; height: 100px"></canvas>', 2);
  const sizes = await page.evaluate(() =>
    [{}, { width: "300px" }, { display: "none" }, { display: "", width: "50px" }].map((style) => {
      Object.assign(canvas.style, style);
      view.draw(world);
      return `${view.width} ${canvas.width}`;
    }),
  );
  expect(sizes).toEqual(["200 400", "300 600", "300 600", "50 100"]);
});

test("an OffscreenCanvas is drawn at its own size", async () => {
  const page = await openWith("", 2);
  const edge = await page.evaluate(() => {
    view.draw(world, colors);
    return [colorAt(canvas, 109, 50), colorAt(canvas, 110, 50)];
  });
  expect(edge).toEqual([RED, BLUE]);
});

test("pixels and world points convert both ways", async () => {
  const page = await openWith("");
  const points = await page.evaluate(() => {
    view.setCamera({ x: 5, yUp: true });
    return [view.toScreen({ x: 6, y: 2 }), view.toWorld({ x: 110, y: 30 })];
  });
  expect(points).toEqual([
    { x: 110, y: 30 },
    { x: 6, y: 2 },
  ]);
});

test("the camera fits the first world with shapes, and then stays put", async () => {
  const page = await openWith("");
  const [first, second, refitted] = await page.evaluate(() => {
    const fresh = new CanvasView(canvas, { y: 1 });
    fresh.draw(new World());
    fresh.draw(world);
    const cameras = [fresh.camera];
    world.circle({ x: 10, y: 0, radius: 1 });
    fresh.draw(world);
    cameras.push(fresh.camera);
    fresh.fit(world);
    return [...cameras, fresh.camera];
  });
  expect(first).toMatchObject({ x: 0, y: 1 });
  expect(first.zoom).toBeGreaterThan(45);
  expect(second).toEqual(first);
  expect(refitted).toMatchObject({ x: 5, y: 0 });
});

test("a frame replaces the last, unless clear is false, and leaves the styles alone", async () => {
  const page = await openWith("");
  const result = await page.evaluate(() => {
    view.draw(world, colors);
    view.setCamera({ x: 5 });
    view.draw(world, { ...colors, clear: false });
    const kept = colorAt(canvas, 100, 50);
    view.draw(world, { theme: { background: "transparent" } });
    return [kept, colorAt(canvas, 100, 50), view.context.fillStyle];
  });
  expect(result).toEqual([RED, CLEAR, "#000000"]);
});

test("the SVG parses, shows its tag as text, and looks like the canvas", async () => {
  const page = await openWith("");
  const { tag, differing } = await page.evaluate(async () => {
    world.circle({ x: 4, y: 1, radius: 2, tag: "<a> & \u0001" });
    world.capsule({ x: -5, angle: 1, from: { x: -2, y: 0 }, to: { x: 2, y: 0 }, radius: 1 });
    const picture = { width: 200, height: 100, camera: view.camera };
    const parsed = new DOMParser().parseFromString(drawSvg(world, { tags: true }), "image/svg+xml");
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(drawSvg(world, picture))}`;
    await image.decode();
    view.context.drawImage(image, 0, 0);
    const ofSvg = view.context.getImageData(0, 0, 200, 100).data;
    view.draw(world);
    const ofCanvas = view.context.getImageData(0, 0, 200, 100).data;
    return {
      tag: parsed.querySelector("text").textContent,
      differing: ofSvg.filter((byte, i) => Math.abs(byte - ofCanvas[i]) > 100).length,
    };
  });
  expect(tag).toBe("<a> & \ufffd");
  expect(differing).toBe(0);
});

test("bad arguments throw a PrallError, and change neither camera nor picture", async () => {
  const page = await openWith("");
  const { messages, camera, color } = await page.evaluate(() => {
    view.draw(world, colors);
    const taken = document.createElement("canvas");
    taken.getContext("bitmaprenderer");
    const messages = [
      () => new CanvasView(null),
      () => new CanvasView(taken),
      () => view.setCamera({ x: 3, zoom: 0 }),
      () => view.fit({ x: 0, y: 0, width: -1, height: 1 }),
      () => view.toWorld({ x: 1 }),
      () => view.draw(world, { clear: "no" }),
    ].map((call) => {
      try {
        return call();
      } catch (error) {
        return error instanceof PrallError && error.message;
      }
    });
    return { messages, camera: view.camera, color: colorAt(canvas, 100, 50) };
  });
  const names = ["canvas", "2D context", "zoom", "width", "pixel", "clear"];
  expect(messages).toEqual(names.map((name) => expect.stringContaining(name)));
  expect(camera).toEqual({ x: 0, y: 0, zoom: 10, yUp: false });
  expect(color).toBe(RED);
});
