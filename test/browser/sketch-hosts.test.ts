import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundleSingleFile } from "../../scripts/single-file.js";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer({ root: "test/sketch/page", cacheDir: "../../../node_modules/.vite/sketch" });
const open = useChromium();

test("under a strict Content Security Policy a sketch is styled, and its canvas keeps its size", async () => {
  const page = await open("about:blank", {
    viewport: { width: 800, height: 600 },
    deviceScaleFactor: 2,
  });
  const files = {
    "index.html":
      '<!doctype html><link rel="icon" href="icon.js"><script type="module" src="game.js"></script>',
    "icon.js": "",
    "prall.js": (await bundleSingleFile()).text,
    "game.js": `import { sketch } from "./prall.js";
      sketch({ width: 200, height: 100 }, (s) => { s.tweak({ size: 1 }); s.update(() => s.plot("time", s.time)); });`,
  };
  const headers = {
    "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  };
  await page.route(url("strict/*"), (route) => {
    const name = route.request().url().split("/").at(-1);
    return route.fulfill({
      body: files[name],
      headers,
      contentType: name.endsWith(".js") ? "text/javascript" : "text/html",
    });
  });
  await page.goto(url("strict/index.html"));
  await page.getByRole("button", { name: /CSV/ }).waitFor();
  const sizes = await page.locator(".prall-stage canvas").evaluate(async (canvas) => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return [
      canvas.width / canvas.clientWidth,
      canvas.width / canvas.height,
      document.documentElement.scrollWidth,
    ];
  });
  expect(sizes).toEqual([expect.closeTo(2, 1), expect.closeTo(2, 1), 800]);
});

test("audio starts inside a gesture, and a sound reaches the speakers' node", async () => {
  const page = await open(url());
  await page.evaluate(() => {
    window.heard = { loudest: 0 };
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      heard.startedIn ??= window.event?.type ?? "no gesture";
      return resume.call(this);
    };
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target === this.context.destination) {
        const probe = connect.call(this, this.context.createAnalyser());
        const samples = new Float32Array(probe.fftSize);
        setInterval(() => {
          probe.getFloatTimeDomainData(samples);
          heard.loudest = Math.max(heard.loudest, ...samples);
        }, 10);
      }
      return connect.call(this, target);
    };
    play({}, (s) => s.update(() => s.pointer.pressed && s.every(0.3, () => s.sound("explode"))));
  });
  await page.mouse.click(400, 300);
  await expect.poll(() => page.evaluate(() => heard.loudest)).toBeGreaterThan(0.01);
  expect(await page.evaluate(() => heard.startedIn)).toBe("mousedown");
});

test("a plot is downloaded as CSV, and its names stay text in a spreadsheet", async () => {
  const page = await open(url());
  await page.evaluate(() => {
    play(
      {},
      (s) => s.update(() => s.plot("walk", { "=a": 2 }, { x: s.world.stepCount, xLabel: "step" })),
      { paused: true },
    );
    game.step();
    game.step();
  });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /CSV/ }).click(),
  ]);
  const lines = readFileSync(await download.path(), "utf8")
    .replaceAll('"', "")
    .trim()
    .split(/\r?\n/);
  expect(lines).toEqual(["step,'=a", "0,2", "1,2"]);
});

test("on a phone no text is under 12 pixels, and a card's veil does not cover the HUD", async () => {
  const page = await open(url(), { viewport: { width: 320, height: 600 } });
  const texts = await page.evaluate(async () => {
    play({ width: 1000, height: 600 }, (s) => {
      s.draw((g) => g.screen.text("hint", 500, 500, { size: 16 }));
      s.hud(() => "Best 9");
      s.gameOver("lost");
    });
    await frames(3);
    const context = game.canvas.getContext("2d");
    const { fillText } = context;
    const drawn = new Map();
    context.fillText = (text, ...rest) => {
      drawn.set(text, context.getTransform().a * Number(/([\d.]+)px/.exec(context.font)[1]));
      fillText.call(context, text, ...rest);
    };
    await frames(3);
    return [...drawn];
  });
  const order = texts.map(([text]) => text);
  expect(order.filter((text) => ["hint", "lost", "Best 9"].includes(text))).toEqual([
    "hint",
    "lost",
    "Best 9",
  ]);
  for (const [text, pixels] of texts) expect(pixels, text).toBeGreaterThan(11.9);
});
