import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { nameRenderer, withoutWebGL } from "./graphics.ts";
import { useServer } from "./server.ts";

const url = useServer({
  root: "test/browser/blank",
  cacheDir: "../../../node_modules/.vite/blank",
});
const open = useChromium();

async function openPage(prepare?) {
  const page = await open("about:blank", { deviceScaleFactor: 2 });
  await prepare?.(page);
  await page.goto(url());
  return page;
}

/** At this density, an outline that one view lacked would make `worst` about 100. */
function expectAlike(results) {
  for (const [name, { mean, worst }] of Object.entries(results)) {
    expect(mean, `${name}: the mean difference`).toBeLessThan(0.5);
    expect(worst, `${name}: the worst difference`).toBeLessThan(40);
  }
}

test("both views agree on every kind of shape and body, with any camera", async () => {
  const page = await openPage();
  const results = await page.evaluate(() => {
    const { views, compare } = bothViews();
    const seen = (camera, options, x = 0) => {
      for (const view of views) view.setCamera({ x, y: 0, zoom: 30, yUp: false, ...camera });
      return compare(worlds.shapes(x), options);
    };
    const colors = ["oklch(0.7 0.2 150)", "rgb(255 0 0 / 0.5)", undefined];
    const pose = (body, to) => Object.assign(to, { x: -body.x, y: body.y, rotation: 1 });
    return {
      plain: seen(),
      "y up": seen({ yUp: true, x: 2 }),
      "no outlines": seen({ zoom: 9 }),
      close: seen({ zoom: 5000, x: 2.9 }),
      "far from the origin": seen({ x: 1e6, y: 0.01, zoom: 200 }, {}, 1e6),
      coloured: seen({}, { color: ({ id }) => colors[id % 3], theme: { background: "#fff8" } }),
      posed: seen({}, { pose }),
      over: seen({}, { clear: false }),
    };
  });
  expectAlike(results);
  for (const { change } of Object.values(results).slice(1)) expect(change).toBeGreaterThan(100);
});

test("both views agree on joints, fields, trails, contacts, arrows, sleep and tags", async () => {
  const page = await openPage();
  const results = await page.evaluate(() => {
    const { compare } = bothViews();
    const world = worlds.marks();
    const points = Array.from({ length: 300 }, (_, i) => ({ x: i / 20 - 7, y: Math.sin(i / 20) }));
    const options = { joints: false, fields: false };
    compare(world, options);
    const more = [{ joints: true }, { fields: true }, { trails: [{ points, color: "#ff000080" }] }];
    more.push(
      ...["contacts", "forces", "velocities", "sleep", "tags"].map((on) => ({ [on]: true })),
    );
    return Object.fromEntries(
      more.map((one) => [Object.keys(one), compare(world, Object.assign(options, one))]),
    );
  });
  expectAlike(results);
  for (const [name, { change }] of Object.entries(results))
    expect(change, name).toBeGreaterThan(45);
});

test("both views agree on liquids, whose colours and opacities are their particles'", async () => {
  const page = await openPage();
  const { results, colors } = await page.evaluate(() => {
    const { views, canvases, compare } = bothViews();
    const world = worlds.liquids();
    const plain = compare(world, { theme: { background: "black" } });
    const { data, width } = pixelsOf(canvases[1]);
    const colors = [
      { x: -7, y: 0 },
      { x: -2.3, y: 1 },
      { x: 4, y: 3 },
    ].map((point) => {
      const { x, y } = views[1].toScreen(point);
      const at = 4 * (Math.round(2 * y) * width + Math.round(2 * x));
      return Array.from(data.subarray(at, at + 3));
    });
    const seen = (camera, options) => {
      for (const view of views) view.setCamera(camera);
      return compare(world, options);
    };
    const [fine, close] = [seen({ zoom: 5, yUp: true }), seen({ zoom: 200, x: -3 })];
    return { colors, results: { plain, fine, close, off: seen({}, { liquids: false }) } };
  });
  expectAlike(results);
  const expected = [61, 155, 245, 0.6 * 255, 0.6 * 120, 0, 128, 108, 0];
  colors.flat().forEach((level, i) => expect(Math.abs(level - expected[i])).toBeLessThan(6));
});

test("both views agree on sprites, of more images than one call takes, and follow a canvas that changes", async () => {
  const page = await openPage();
  const { results, corners } = await page.evaluate(async () => {
    const { views, canvases, compare } = bothViews({ yUp: true });
    const world = worlds.shapes();
    const images = Array.from({ length: 10 }, (_, i) => quarters(`hsl(${36 * i} 90% 50%)`));
    const element = new Image();
    element.src = URL.createObjectURL(await quarters().convertToBlob());
    const loading = compare(world, { sprite: () => element });
    await element.decode();
    images.push(element, await createImageBitmap(quarters(), { premultiplyAlpha: "none" }));
    const frame = { x: 8, y: 2, width: 24, height: 20 };
    const area = { x: 0.2, y: 0, width: 1, height: 0.6 };
    const sprite = ({ id }) => {
      const image = images[id % images.length];
      return [
        image,
        { image, frame, area, opacity: 0.7 },
        undefined,
        { image, frame: { x: 15, y: 15, width: 2, height: 2 }, pixelated: true },
        image,
      ][id % 5];
    };
    const mixed = compare(world, { sprite });
    images[0].getContext("2d").clearRect(0, 0, 32, 16);
    const redrawn = compare(world, { sprite });

    const one = new World();
    one.box({ width: 4, height: 4 });
    views[1].draw(one, { sprite: () => element, theme: { background: "black" } });
    const { data, width } = pixelsOf(canvases[1]);
    const at = (x, y) =>
      data
        .subarray(4 * (y * width + x))
        .slice(0, 3)
        .join();
    const corners = [at(420, 180), at(540, 180), at(420, 300), at(540, 300)];
    return { results: { loading, mixed, redrawn }, corners };
  });
  expectAlike(results);
  expect(results.redrawn.change).toBeGreaterThan(100);
  expect(corners).toEqual(["255,0,0", "0,255,0", "0,0,255", "128,128,128"]);
});

test("an image from another origin is refused with advice", async () => {
  const page = await openPage();
  const body = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
  const address = url("sprite.svg").replace("127.0.0.1", "localhost");
  await page.route(address, (route) => route.fulfill({ body, contentType: "image/svg+xml" }));
  const drawing = page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    new WebGLView(addCanvas()).draw(worlds.shapes(), { sprite: () => image });
  }, address);
  await expect(drawing).rejects.toThrow(/PrallError.*crossOrigin/);
});

test("the WebGL view follows edits, rewinds, and a change of world", async () => {
  const page = await openPage();
  const results = await page.evaluate(() => {
    const { compare } = bothViews();
    let world = new World();
    const ball = world.circle({ x: -4, radius: 1 });
    const crate = world.box({ width: 2, height: 2 });
    const saved = world.snapshot();
    compare(world);
    const edits = {
      resized: () => (ball.shapes[0].radius = 2),
      reshaped: () => ball.shapes[0].set({ kind: "box", width: 1, height: 5 }),
      sensor: () => (crate.shapes[0].sensor = true),
      retyped: () => (ball.type = "static"),
      "a new shape": () => crate.addShape({ kind: "circle", x: 2, radius: 1 }),
      "a shape less": () => crate.shapes[1].destroy(),
      destroyed: () => ball.destroy(),
      "new bodies": () => {
        for (let i = 0; i < 20; i++) world.circle({ x: i / 2 - 5, y: 3, radius: 0.1 + i / 50 });
      },
      rewound: () => world.restore(saved),
      disabled: () => (crate.enabled = false),
      "another world": () => (world = worlds.shapes()),
    };
    return Object.fromEntries(
      Object.entries(edits).map(([name, edit]) => (edit(), [name, compare(world)])),
    );
  });
  expectAlike(results);
  for (const [name, { change }] of Object.entries(results))
    expect(change, name).toBeGreaterThan(45);
});

test("more shapes and corners than one call takes are all drawn", async () => {
  const page = await openPage();
  const result = await page.evaluate(() => {
    const world = new World();
    const points = [0, 1, 2, 3, 4, 5].map((i) => ({ x: Math.cos(i) / 4, y: Math.sin(i) / 4 }));
    for (let i = 0; i < 11_000; i++)
      world.polygon({ x: (i % 150) - 75, y: Math.floor(i / 150) - 37, points });
    const wave = Array.from({ length: 17_000 }, (_, i) => ({ x: i / 110 - 77, y: 38.5 }));
    return bothViews({ zoom: 3 }).compare(world, { trails: [{ points: wave }] });
  });
  expect(result.worst).toBeLessThan(40);
});

test("a lost context is harmless, and its picture comes back with it", async () => {
  const page = await openPage();
  const result = await page.evaluate(async () => {
    const canvas = addCanvas();
    const view = new WebGLView(canvas);
    const [world, image] = [worlds.liquids(), quarters().transferToImageBitmap()];
    const draw = () => view.draw(world, { sprite: () => image });
    draw();
    const before = pixelsOf(canvas);
    const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const heard = (name) =>
      new Promise((go) => canvas.addEventListener(name, () => setTimeout(go), { once: true }));
    const seen = [];
    for (const drawsMeanwhile of [false, true]) {
      switcher.loseContext();
      if (drawsMeanwhile) draw();
      await heard("webglcontextlost");
      if (drawsMeanwhile) draw();
      seen.push(view.lost);
      switcher.restoreContext();
      await heard("webglcontextrestored");
      seen.push(view.lost, differenceOf(before, pixelsOf(canvas)).worst);
    }
    view.clear();
    return { seen, cleared: pixelsOf(canvas).data.every((level, i) => i % 4 === 3 || level === 0) };
  });
  expect(result).toEqual({ seen: [true, false, 0, true, false, 0], cleared: true });
});

test.each([
  ["a graphics processor", (page) => nameRenderer(page, "GeForce"), "WebGLView", "WebGLView"],
  ["software WebGL", (page) => nameRenderer(page, "llvmpipe"), "CanvasView", "WebGLView"],
  ["no WebGL", withoutWebGL, "CanvasView", "unsupported"],
])("with %s, createView gives a view that draws", async (_, prepare, kind, asked) => {
  const page = await openPage(prepare);
  const result = await page.evaluate(() => {
    const [canvas, flat] = [addCanvas(), addCanvas()];
    const view = createView(canvas);
    view.draw(worlds.shapes());
    new CanvasView(flat).draw(worlds.shapes());
    const seen = { kind: view.constructor.name, taken: createView(flat).constructor.name };
    const isAlike = differenceOf(pixelsOf(canvas), pixelsOf(flat)).mean < 0.5;
    try {
      return { ...seen, isAlike, asked: new WebGLView(addCanvas()).constructor.name };
    } catch (error) {
      return { ...seen, isAlike, asked: error.code };
    }
  });
  expect(result).toEqual({ kind, taken: "CanvasView", isAlike: true, asked });
});

test("bad arguments throw a PrallError that names them, and the next picture is whole", async () => {
  const page = await openPage();
  const { messages, after } = await page.evaluate(() => {
    const { views, canvases, compare } = bothViews();
    const [world, image] = [worlds.shapes(), quarters()];
    const withSprite = (result) => () =>
      views[1].draw(world, { sprite: ({ id }) => (id > 20 ? result : undefined) });
    const messages = [
      () => new WebGLView(null),
      () => new WebGLView(canvases[0]),
      () => createView(addCanvas(), { zoom: 0 }),
      () => views[1].draw({}),
      () => views[1].draw(world, { sprites: 1 }),
      () => views[1].draw(world, { sprite: image }),
      withSprite(null),
      withSprite({ image: "ball.png" }),
      withSprite({ image, frame: { x: 20, y: 0, width: 16, height: 16 } }),
      withSprite({ image, area: { x: 0, y: 0, width: NaN, height: 1 } }),
      withSprite({ image, opacity: 2 }),
    ].map((call) => {
      try {
        call();
      } catch (error) {
        return error instanceof PrallError && error.message;
      }
    });
    return { messages, after: compare(world) };
  });
  const names = ["canvas", "no WebGL2 context", "zoom", "world", "sprites", "sprite must"];
  names.push("sprite's result must", ".image", ".frame.width", ".area.width", ".opacity");
  names.forEach((name, i) => expect(messages[i]).toContain(name));
  expectAlike({ after });
});
