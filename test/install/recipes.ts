// Follows the getting-started page and the recipes, with the files taken from those pages.
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "playwright-core";
import { build, createServer, preview } from "vite";
import { describe, expect, onTestFinished, test } from "vitest";
import { filesOf, readPage } from "../../scripts/manual.js";
import { EARTH, barPoints, map, picture } from "./platformer-map.ts";

const { blocks } = readPage("docs/recipes.md");
const filesUnder = (...headings: string[]) =>
  filesOf(blocks.filter(({ heading }) => headings.includes(heading)));
const VITE_RECIPES = ["PixiJS", "Phaser", "A web worker"];
const PLATFORMERS = ["A Tiled platformer in Phaser", "A Tiled platformer in PixiJS"];
const [CRATE, BACKGROUND] = ["#ffc15e", "#12151f"];
const address = { host: "127.0.0.1", port: 0 };
const viewport = { width: 640, height: 400 };

/** What the recipes install. Vite is this repository's own. */
export const recipePackages = blocks.flatMap(
  ({ code }) => /^npm install ([^-].*)/m.exec(code)?.slice(1) ?? [],
);

/** From a screenshot, because a page cannot read a canvas that WebGL or a worker draws. */
async function colorAt(page: Page, x: number, y: number) {
  const corner = (await page.locator("canvas").boundingBox())!;
  const clip = { x: corner.x + x, y: corner.y + y, width: 1, height: 1 };
  const png = [...(await page.screenshot({ clip }))];
  return page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d")!;
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
    return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`;
  }, png);
}

async function expectClickToDropCrate(page: Page) {
  const settled = (x: number, y: number) =>
    expect.poll(() => colorAt(page, x, y), { timeout: 20_000 });
  await settled(590, 375).toBe(BACKGROUND);
  await page.locator("canvas").click({ position: { x: 580, y: 280 } });
  // A crate of 40 pixels that rests on the floor reaches from 360 to 400.
  await settled(565, 385).toBe(CRATE);
  await settled(565, 355).toBe(BACKGROUND);
  await settled(565, 365).toBe(CRATE);
}

/** `app` is a folder in which prall and `recipePackages` are installed. */
export function testRecipes(app: string, outputOf, open) {
  function write(name: string, files: Map<string, string>) {
    const folder = join(app, name.replaceAll(" ", "-"));
    mkdirSync(folder, { recursive: true });
    for (const [file, code] of files) writeFileSync(join(folder, file), code);
    return folder;
  }
  const writeRecipe = (name: string) => write(name, filesUnder("Vite", name));

  async function serve(root: string, outDir: string) {
    const server = await preview({ root, configFile: false, build: { outDir }, preview: address });
    onTestFinished(() => server.close());
    return open(server.resolvedUrls!.local[0], { viewport });
  }

  test("the first world prints what its comments say", async () => {
    const files = filesOf(readPage("docs/getting-started.md").blocks);
    const stated = files.get("drop.js")!.match(/(?<=; \/\/ ).*/g)!;
    expect(await outputOf(write("Node", files), "node", "drop.js")).toBe(stated.join("\n"));
  });

  test("the example of prall run simulates the example level", async () => {
    const folder = write("Command", filesOf(readPage("docs/levels.md").blocks));
    const [{ code }] = readPage("docs/command-line.md").blocks;
    const [npx, ...args] = code.trim().split(" ");
    // If the command were missing, npx would fetch any package of that name.
    expect(await outputOf(folder, npx, "--yes=false", ...args)).toMatch(/^[\da-f]{16}$/);
    expect(readFileSync(join(folder, "paths.csv"), "utf8")).toMatch(/^time,body,tag,x,y/);
    expect(readFileSync(join(folder, "scene.svg"), "utf8")).toContain("<svg");
  });

  test("the recipes pass a strict type check", async () => {
    const compilerOptions = {
      module: "preserve",
      lib: ["es2023", "dom"],
      moduleDetection: "force",
      strict: true,
      noEmit: true,
      skipLibCheck: true,
    };
    const config = JSON.stringify({
      compilerOptions,
      include: [...VITE_RECIPES, ...PLATFORMERS].map(writeRecipe),
    });
    const folder = write("Types", new Map([["tsconfig.json", config]]));
    expect(await outputOf(folder, "node", resolve("node_modules/typescript/bin/tsc"))).toBe("");
  });

  describe.each(VITE_RECIPES)("the recipe %s drops a crate on the floor", (name) => {
    const config = () =>
      ({ root: writeRecipe(name), configFile: false, logLevel: "error" }) as const;

    test("in Vite's development server", async () => {
      const server = await createServer({ ...config(), server: address });
      onTestFinished(() => server.close());
      await server.listen();
      await expectClickToDropCrate(await open(server.resolvedUrls!.local[0], { viewport }));
    });

    test("in Vite's production build", async () => {
      await build(config());
      await expectClickToDropCrate(await serve(config().root, "dist"));
    });
  });

  async function servePlatformer(name: string, addition = "") {
    const root = writeRecipe(name);
    appendFileSync(join(root, "main.ts"), addition);
    write(
      `${name}/public`,
      new Map([
        ["level.tmj", map],
        ["tiles.png", picture],
      ]),
    );
    await build({ root, configFile: false, logLevel: "error" });
    return serve(root, "dist");
  }

  test.each(PLATFORMERS)(
    "%s has at most 25 lines, and is played up a slope and a step",
    async (name) => {
      expect(filesUnder(name).get("main.ts")!.trimEnd().split("\n").length).toBeLessThanOrEqual(25);
      const page = await servePlatformer(name);
      const settled = (x: number, y: number) =>
        expect.poll(() => colorAt(page, x, y), { timeout: 20_000 });
      await settled(40, 340).toBe(CRATE);
      for (const { x, y } of barPoints) expect(await colorAt(page, x, y)).toBe(EARTH);
      await page.keyboard.down("ArrowRight");
      await settled(214, 300).toBe(CRATE);
      await page.keyboard.down("Space");
      await settled(278, 268).toBe(CRATE);
    },
  );

  test("Phaser's plugin follows flips, ends sprites with their bodies, and starts afresh with its scene", async () => {
    const page = await servePlatformer(
      PLATFORMERS[0],
      "const { create } = Level.prototype; Level.prototype.create = function () { create.call(this); window.scene = this; };",
    );
    await page.waitForFunction(() => window.scene);
    const found = await page.evaluate(async (points) => {
      const { prall, children } = scene;
      const { world } = prall;
      const frames = () => new Promise((done) => scene.time.delayedCall(50, done));
      // The middle of each of those tiles is beside its bar.
      const covered = points.map((point) =>
        [point, { x: (point.x & ~31) + 16, y: 80 }].map((at) => world.bodiesAt(at).length),
      );
      const [before, snapshot] = [children.length, world.snapshot()];
      const [first, second] = [0, 1].map(() => scene.add.rectangle(400, 200, 10, 20).setOrigin(0));
      const [body] = [first, second].map((sprite) => prall.attach(sprite));
      const { bounds } = body;
      first.destroy();
      const ended = [body.alive];
      world.restore(snapshot);
      ended.push(children.length - before);
      prall.debug = true;
      await frames();
      ended.push(children.length - before);
      scene.scene.restart();
      await new Promise((done) => scene.events.once("create", done));
      return [
        covered,
        bounds,
        ended,
        prall.world === world,
        world.bodies.length,
        prall.world.bodies.length,
      ];
    }, barPoints);
    const bounds = { x: 405, y: 210, width: 10, height: 20 };
    expect(found).toEqual([barPoints.map(() => [1, 0]), bounds, [false, 0, 1], false, 2, 2]);
  });

  test("the canvas example of docs/drawing.md shows a moving picture", async () => {
    const [{ code }] = readPage("docs/drawing.md").blocks;
    const html = `${filesUnder("Vite").get("index.html")}<canvas></canvas>`;
    const root = write("Canvas", new Map(Object.entries({ "index.html": html, "main.ts": code })));
    await build({ root, configFile: false, logLevel: "error" });
    const canvas = (await serve(root, "dist")).locator("canvas");
    const pictures = new Set();
    const count = async () => pictures.add(await canvas.evaluate((it) => it.toDataURL())).size;
    await expect.poll(count, { timeout: 20_000 }).toBeGreaterThan(2);
  });

  test("the recipe without a bundler drops a crate on the floor", async () => {
    const folder = write("Plain", filesUnder("Without a bundler"));
    cpSync(join(app, "node_modules/prall/dist/prall.min.js"), join(folder, "prall.min.js"));
    await expectClickToDropCrate(await serve(app, folder));
  });
}
