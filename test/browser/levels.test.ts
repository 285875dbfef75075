import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import Papa from "papaparse";
import { afterAll, expect, test } from "vitest";
import { packLink } from "../../site/saving/links.ts";
import { TILESET, layer, tmx } from "../import/maps.ts";
import { buildProgram } from "../support/program.ts";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();
const folder = mkdtempSync(join(tmpdir(), "prall-levels-"));
const program = resolve(`build/levels-test-${process.pid}.js`);
afterAll(() => [folder, program].forEach((path) => rmSync(path, { recursive: true, force: true })));

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });
const saved = (page) =>
  page.evaluate(() =>
    JSON.parse(localStorage.getItem(`prall:draft:1:level:${location.hash.split("/")[2]}`)),
  );

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

async function keys(page, line) {
  for (const key of line.split(" ")) await page.keyboard.press(key);
}

/** A new level: a floor from x = 0 to 16, whose top is at y = 9. Its points are the world's. */
async function blank(options?) {
  const page = await open(url("#/levels"), options);
  await press(page, "New");
  const box = (await page.locator("canvas").boundingBox())!;
  // The picture is fitted to 16 m by 8 m, with a margin.
  const zoom = 0.94 * 0.92 * Math.min(box.width / 16, box.height / 8);
  const at = (x, y): [number, number] => [
    box.x + box.width / 2 + (x - 8) * zoom,
    box.y + box.height / 2 + (y - 5.5) * zoom,
  ];
  const click = (x, y) => page.mouse.click(...at(x, y));
  const drag = async (x, y, toX, toY) => {
    await page.mouse.move(...at(x, y));
    await page.mouse.down();
    await page.mouse.move(...at(toX, toY), { steps: 3 });
    await page.mouse.up();
  };
  return { page, at, click, drag, pixel: 1 / zoom };
}

test("a level built with the pointer is won, and prall run takes its ball to the same goal", async () => {
  const { page, click, drag } = await blank();
  await press(page, "Ramp");
  await drag(1, 5, 7, 8);
  await press(page, "Wall");
  await drag(14, 6, 15, 9);
  await press(page, "Circle");
  await drag(2, 3, 2.5, 3);
  await type(page, "Tag", "ball");
  await press(page, "Reach");
  await drag(11, 7, 14, 9);
  await type(page, "Tag", "ball");
  await click(10, 3);
  await type(page, "Title", "Down the ramp");
  const built = await saved(page);
  expect(built.goals).toEqual([
    { kind: "reach", tag: "ball", area: { x: 12.5, y: 8, width: 3, height: 2 } },
  ]);

  await press(page, "Play");
  await page.getByText("Level won").waitFor();
  await press(page, "Stop");
  await click(2, 3);
  expect(await field(page, "Y").inputValue()).toBe("3");

  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(file.suggestedFilename()).toBe("down-the-ramp.json");
  await file.saveAs(join(folder, "level.json"));
  expect(JSON.parse(readFileSync(join(folder, "level.json"), "utf8"))).toEqual(built);
  buildProgram(program);
  const line = "run level.json --seconds 4 --tag ball --out ball.csv".split(" ");
  const result = spawnSync(process.execPath, [program, ...line], { cwd: folder, encoding: "utf8" });
  expect([result.status, result.stderr]).toEqual([0, ""]);
  expect(result.stdout).toMatch(/^[0-9a-f]{16}\noutcome: won\n/);
  const rows = Papa.parse<{ x: number; y: number }>(
    readFileSync(join(folder, "ball.csv"), "utf8"),
    {
      header: true,
      dynamicTyping: true,
    },
  ).data;
  expect(rows.some(({ x, y }) => x > 11 && x < 14 && y > 7 && y < 9)).toBe(true);
});

test("a box is moved, resized, turned, copied and deleted, and each step is undone", async () => {
  const { page, drag, pixel } = await blank();
  const box = async () => (await saved(page)).bodies[1];
  await press(page, "Box");
  await drag(4.05, 4.05, 6.05, 4.95);
  const first = await saved(page);
  await drag(5, 4.5, 7.04, 5.46);
  expect(await box()).toEqual({ x: 7, y: 5.5, shapes: [{ kind: "box", width: 2, height: 1 }] });
  await drag(8 + 9 * pixel, 6 + 9 * pixel, 10 + 9 * pixel, 7 + 9 * pixel);
  expect(await box()).toEqual({ x: 8, y: 6, shapes: [{ kind: "box", width: 4, height: 2 }] });
  await drag(8, 5 - 34 * pixel, 11, 6.1);
  expect((await box()).angle).toBeCloseTo(Math.PI / 2, 9);
  await press(page, "Copy");
  expect((await saved(page)).bodies).toHaveLength(3);
  await press(page, "Delete");
  const last = await saved(page);
  expect(last.bodies).toHaveLength(2);
  for (let step = 0; step < 5; step++) await press(page, "Undo");
  expect(await saved(page)).toEqual(first);
  for (let step = 0; step < 5; step++) await press(page, "Redo");
  expect(await saved(page)).toEqual(last);
});

test("polygons, joints and forces are drawn, and outlast a reload and a link", async () => {
  const { page, click, drag } = await blank();
  await press(page, "Polygon");
  for (const [x, y] of [
    [3, 4],
    [7, 4],
    [7, 6],
    [5, 5],
    [3, 6],
    [3, 4],
  ])
    await click(x, y);
  await press(page, "Hinge");
  await click(3.5, 4.5);
  await field(page, "Use motor").check();
  await type(page, "Speed °/s", "90");
  await press(page, "Spring");
  await drag(6.5, 4.5, 6.5, 2.5);
  await press(page, "Water");
  await drag(9, 6, 13, 9);
  const level = await saved(page);
  expect(level.bodies[1].shapes[0].points).toHaveLength(5);
  expect(level.joints).toMatchObject([
    { kind: "hinge", motor: { speed: Math.PI / 2 } },
    { kind: "spring", length: 2 },
  ]);
  expect(level.fields).toEqual([{ kind: "water", x: 11, y: 7.5, width: 4, height: 3 }]);

  await page.reload();
  await press(page, "Share");
  const other = await open(await field(page, "Link").inputValue());
  const [file] = await Promise.all([other.waitForEvent("download"), press(other, "Download")]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8"))).toEqual(level);
});

test("a bad file, link or value gives a message and leaves the level alone", async () => {
  const { page, click } = await blank();
  await press(page, "Circle");
  await click(5, 5);
  const level = await saved(page);
  const message = () => page.getByRole("alert").textContent();
  const give = (text) =>
    page.locator("[type=file]").setInputFiles({
      name: "mine.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });
  await type(page, "Radius", "-1");
  expect(await message()).toContain("Circle 2: radius must be a number above 0");
  await give('{ "version": 1, "bodies": [{ "kind": "box" }] }');
  await expect.poll(message).toContain("mine.json was not opened: bodies[0].width");
  await give(" ".repeat(5_000_001));
  await expect.poll(message).toContain("up to 5 MB");
  const address = page.url();
  await page.goto(url("#/levels/link.1.abc.00000000"));
  await expect.poll(message).toContain("This link is broken");
  expect(await field(page, "Radius").inputValue()).toBe("0.5");
  expect([page.url(), await saved(page)]).toEqual([address, level]);

  await give('\uFEFF{ "version": 1,\r\n"data": { "title": "<b>Mine</b>" } }');
  await expect.poll(() => page.locator("[name=level] :checked").textContent()).toBe("<b>Mine</b>");
  await page.goBack();
  expect(await saved(page)).toEqual(level);
});

test("a level is built and won by keyboard alone", async () => {
  const { page } = await blank();
  await page.locator("canvas").focus();
  await keys(
    page,
    "c Enter Shift+ArrowLeft e g Shift+ArrowLeft Shift+ArrowDown Shift+ArrowDown Enter",
  );
  const { bodies, goals } = await saved(page);
  expect(bodies[1]).toMatchObject({ x: 7, y: 5.5 });
  expect(goals[0].area).toMatchObject({ x: 7, y: 7.5 });
  await keys(page, "Space");
  await page.getByText("Level won").waitFor();
  await keys(page, "Space Control+z");
  expect((await saved(page)).goals).toBeUndefined();
});

test("on a phone it fits the screen, and a tap places a shape", async () => {
  const { page, at } = await blank({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.getByRole("button", { name: "Box" }).tap();
  await page.touchscreen.tap(...at(4, 4));
  expect((await saved(page)).bodies[1]).toMatchObject({ x: 4, y: 4 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

/** How many of the canvas's pixels in a rectangle of the page are red. */
const redIn = (page, [left, top], [right, bottom]) =>
  page.locator("canvas").evaluate(
    (canvas, [x, y, width, height]) => {
      const box = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(x - box.x, y - box.y, width, height);
      return data.filter((red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 60).length;
    },
    [left, top, right - left, bottom - top],
  );

test("a tap that is aimed into a tank fills it, and a link and a reload keep the level", async () => {
  const { page, at, click, drag } = await blank();
  for (const x of [6, 9]) {
    await press(page, "Wall");
    await drag(x, 7, x + 0.5, 9);
  }
  await press(page, "Pool");
  await drag(6, 8.5, 9.5, 9);
  await field(page, "Colour").fill("#ff0000");
  await press(page, "Tap");
  await drag(5, 4, 6, 4);
  await drag(6, 4, 5.75, 4.25);
  await type(page, "Supply", "100");
  await press(page, "Drain");
  await drag(11, 8, 13, 9);
  await type(page, "Particles a second", "20");
  await press(page, "Fill");
  await drag(6.5, 7, 9, 9);
  await page.getByText("A goal needs 250 particles, but pools and taps give 225.").waitFor();
  await click(4.8, 3.9);
  await type(page, "Supply", "200");
  const built = await saved(page);
  expect(built.fluids).toEqual([
    {
      spacing: 0.1,
      color: "#ff0000",
      pools: [{ area: { x: 7.75, y: 8.75, width: 3.5, height: 0.5 } }],
      taps: [{ x: 5, y: 4, vx: 3, vy: 1, width: 0.4, supply: 200 }],
      drains: [{ area: { x: 12, y: 8.5, width: 2, height: 1 }, rate: 20 }],
    },
  ]);

  const redAbovePool = () => redIn(page, at(6.6, 8.1), at(8.9, 8.3));
  expect(await redAbovePool()).toBe(0);
  await press(page, "Play");
  await page.getByText("Level won").waitFor();
  await expect.poll(redAbovePool).toBeGreaterThan(100);
  await press(page, "Stop");
  await expect.poll(redAbovePool).toBe(0);

  await page.reload();
  await field(page, "Selection").selectOption("Tap 1");
  expect(await field(page, "Supply").inputValue()).toBe("200");
  const other = await open(url(`#/levels/${packLink(JSON.stringify(built))}`));
  await type(other, "Title", "Tank");
  expect(await saved(other)).toEqual({ ...built, data: { title: "Tank" } });
});

test("on a phone, taps of a finger place a pool and make it honey", async () => {
  const { page, at } = await blank({ viewport: { width: 390, height: 720 }, hasTouch: true });
  await page.getByRole("button", { name: "Pool" }).tap();
  await page.touchscreen.tap(...at(4, 8));
  await field(page, "Like").selectOption("honey");
  expect((await saved(page)).fluids).toMatchObject([
    { viscosity: 1, pools: [{ area: { x: 4, y: 8, width: 4, height: 2 } }] },
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

const problemOf = (page) => page.locator(".problem:not([hidden]) p").textContent();
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const titles = (page) => page.locator("[name=level] option").allTextContents();

test("what is being typed survives a reload, and a refused value is still shown after Play", async () => {
  const { page, click } = await blank();
  await field(page, "Title").fill("Half typed");
  await page.reload();
  await expect.poll(() => field(page, "Title").inputValue()).toBe("Half typed");
  await click(8, 9.25);
  await field(page, "Width").fill("-3");
  await press(page, "Play");
  expect(await problemOf(page)).toBe("Box “floor”: width must be a number above 0, got -3");
});

test("a file that is opened twice gives entries that can be told apart", async () => {
  const { page } = await blank();
  for (const title of ["Twin", "Twin (2)"]) {
    await page
      .locator("[type=file]")
      .setInputFiles(file("a.json", '{ "version": 1, "data": { "title": "Twin" } }'));
    await expect.poll(() => titles(page)).toContain(title);
  }
});

test("a link shows what was sent, also after it has been edited", async () => {
  const link = url(`#/levels/${packLink('{ "version": 1, "data": { "title": "Sent" } }')}`);
  const page = await open(link);
  await type(page, "Title", "Mine");
  await page.reload();
  await expect.poll(() => field(page, "Title").inputValue()).toBe("Mine");
  await page.goto(link);
  await expect.poll(() => field(page, "Title").inputValue()).toBe("Sent");
  expect(await titles(page)).toContain("Mine");
});

test("a map from Tiled opens with its tileset, and without that says what is missing", async () => {
  const { page } = await blank();
  const map = file("cave.tmx", tmx(layer([0, 0, 0, 2, 1, 1, 1, 1])));
  await page.locator("[type=file]").setInputFiles(map);
  expect(await problemOf(page)).toMatch(
    /cave.tmx was not opened: sets\/set.tsx: .*choose it together with the map/,
  );
  await page.locator("[type=file]").setInputFiles([file("set.tsx", TILESET), map]);
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await expect
    .poll(async () => (await saved(page)).bodies)
    .toMatchObject([
      {
        kind: "tileMap",
        rows: [
          [0, 0, 0, 2],
          [1, 1, 1, 1],
        ],
      },
    ]);
});

test("a level of Contraption fills the view, and its goal is not labelled as a loss", async () => {
  const page = await open(url("#/levels/contraption-cart"));
  const { x, y, width, height } = (await page.locator("canvas").boundingBox())!;
  // The level is 20 m wide, and its left ground reaches from 0 to 13 m.
  await page.mouse.click(x + 0.1 * width, y + height / 2 + 0.18 * width);
  const chosen = page.getByLabel("Selection", { exact: true });
  expect(await chosen.locator("option:checked").textContent()).toBe("Polygon 1");
  expect(await chosen.textContent()).toContain("Goal: Bring load here");
});

test("an edited level is played in its game from one button, and shared so", async () => {
  const page = await open(url("#/levels/goo-tower"));
  await type(page, "Goo", "3");
  await press(page, "Share game");
  const link = await field(page, "Link").inputValue();
  await press(page, "Done");
  await press(page, "Play in Goo");
  await page.locator(".screen canvas").click();
  expect(page.url()).toBe(link);
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (text.startsWith("Goo ")) window.stock = text;
      fillText.call(this, text, ...rest);
    };
  });
  await expect.poll(() => page.evaluate(() => window.stock)).toBe("Goo 3");
  await page.getByRole("link", { name: "Edit this level" }).click();
  await expect.poll(() => field(page, "Goo").inputValue()).toBe("3");
});
