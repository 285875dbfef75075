import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer({ root: "test/sketch/page", cacheDir: "../../../node_modules/.vite/sketch" });
const open = useChromium();
const PHONE = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 3, hasTouch: true };

test("on a plain page a sketch starts by itself, fits the window and is sharp", async () => {
  const page = await open(url(), PHONE);
  await page.evaluate(() => {
    sketch({ width: 200, height: 100 }, (s) => {
      s.look(s.world.box({ type: "static", x: 50, y: 50, width: 20, height: 20 }), "#ff0000");
    });
  });
  await page.waitForSelector("canvas");
  await expect.poll(() => page.evaluate(() => colorAt(0.25, 0.5))).toBe("#ff0000");
  const sizes = await page.$eval("canvas", (canvas) => [
    canvas.clientWidth,
    canvas.width,
    canvas.height,
  ]);
  expect(sizes).toEqual([390, 1170, 585]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(700);
});

test("an intercepted sketch does not start, and a container without a height gets one", async () => {
  const page = await open(url());
  const result = await page.evaluate(async () => {
    const games = [];
    interceptSketches((game) => games.push(game));
    sketch({ width: 200, height: 100 }, () => {});
    await frames(3);
    const before = document.querySelectorAll("canvas").length;
    document.body.innerHTML = '<div style="width: 400px"></div>';
    return [before, mount(games[0], document.body.firstChild).canvas.clientHeight];
  });
  expect(result).toEqual([0, 200]);
});

test("key events at the same times give the same game at 30, 60 and 144 frames a second", async () => {
  const results = [];
  for (const rate of [30, 60, 144]) {
    const page = await open(url());
    const result = await page.evaluate((rate) => {
      let frame;
      window.requestAnimationFrame = (callback) => void (frame = callback);
      performance.now = () => 0;
      play({}, (s) => {
        const { steps } = s.state({ steps: [] });
        s.update(() => s.keys.pressed("a") && steps.push(s.world.stepCount));
      });
      const presses = [105, 120, 340, 345, 710];
      for (let i = 0; i <= rate; i++) {
        const now = (1000 * i) / rate;
        while (presses[0] <= now) {
          const value = presses.shift();
          for (const type of ["keydown", "keyup"]) {
            const event = new KeyboardEvent(type, { key: "a", code: "KeyA" });
            dispatchEvent(Object.defineProperty(event, "timeStamp", { value }));
          }
        }
        frame(now);
      }
      return [game.world.stepCount, game.state.steps];
    }, rate);
    results.push(result);
  }
  // A press at t falls in step ⌊60 t⌋. The second of two in one step waits for the next.
  expect(results).toEqual(Array(3).fill([60, [6, 7, 20, 21, 42]]));
});

test("no key sticks after Shift or a loss of focus, and typing into a field is not playing", async () => {
  const page = await open(url());
  await page.evaluate(() => play({}, (s) => s.hud(() => `${s.keys.held("1", "!")}`)));
  const held = () => page.evaluate(() => frames(6).then(() => game.texts[0]));
  await page.keyboard.down("Digit1");
  expect(await held()).toBe("true");
  await page.keyboard.down("Shift");
  await page.keyboard.up("Digit1");
  await page.keyboard.up("Shift");
  expect(await held()).toBe("false");
  await page.keyboard.down("Digit1");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect(await held()).toBe("false");
  await page.keyboard.up("Digit1");
  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  await page.keyboard.down("Digit1");
  expect(await held()).toBe("false");
});

test("touches land in the world, buttons and the gamepad press keys, and sound plays", async () => {
  const page = await open(url(), PHONE);
  await page.evaluate(() => {
    window.log = [];
    AudioBufferSourceNode.prototype.start = () => log.push("sound");
    const view = { x: 0, y: 0, width: 20, height: 10 };
    play({ width: 200, height: 100, view, buttons: { "<b>Hop": "Space" } }, (s) =>
      s.update(() => {
        if (s.pointer.pressed) log.push([Math.round(s.pointer.x), Math.round(s.pointer.y)]);
        if (s.keys.pressed("Space")) log.push("hop");
        if (s.keys.pressed("ArrowLeft")) s.sound("jump");
      }),
    );
  });
  const log = () => page.evaluate(() => log);
  await page.locator("canvas").tap({ position: { x: 390 * 0.75, y: 195 * 0.2 } });
  await expect.poll(log).toEqual([[5, -3]]);
  await page.getByRole("button", { name: "<b>Hop" }).tap();
  await page.getByRole("button").press("Enter");
  await expect.poll(log).toEqual([[5, -3], "hop", "hop"]);
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { axes: [-1, 0], buttons: [{ pressed: true }] }];
  });
  await expect.poll(log).toEqual([[5, -3], "hop", "hop", "hop", "sound"]);
});

test("a hidden tab stands still, and a host can pause, step and destroy", async () => {
  const page = await open(url());
  const result = await page.evaluate(async () => {
    const stepsIn = async (action) => {
      const before = game.world.stepCount;
      action();
      await frames(6);
      return game.world.stepCount - before;
    };
    const hide = (value) =>
      Object.defineProperty(document, "hidden", { value, configurable: true });
    play({}, () => {});
    const running = (await stepsIn(() => {})) > 0;
    const hidden = await stepsIn(() => hide(true));
    hide(false);
    const paused = await stepsIn(() => (game.paused = true));
    const stepped = await stepsIn(() => game.step());
    game.paused = false;
    const destroyed = await stepsIn(() => game.destroy());
    return [running, hidden, paused, stepped, destroyed, document.body.children.length];
  });
  expect(result).toEqual([true, 0, 0, 1, 0, 0]);
});

test("an error in the set-up, in update or in draw reaches the host once", async () => {
  const page = await open(url());
  const result = await page.evaluate(async () => {
    const log = [];
    const fail = (message) => () => {
      throw new Error(message);
    };
    for (const setup of [
      fail("set-up"),
      (s) => s.update(fail("update")),
      (s) => s.draw(fail("draw")),
    ]) {
      play({}, setup, { onError: (error) => log.push(error.message) });
      await frames(8);
      log.push(game?.paused ?? null);
      game?.destroy();
    }
    return log;
  });
  expect(result).toEqual(["set-up", null, "update", true, "draw", true]);
});

test("images turn with their bodies, and looks and trails rewind", async () => {
  const page = await open(url());
  const colors = await page.evaluate(async () => {
    const image = new OffscreenCanvas(100, 10);
    const context = Object.assign(image.getContext("2d"), { fillStyle: "#00ff00" });
    context.fillRect(50, 0, 50, 10);
    const setup = (s) => {
      const plank = { type: "static", x: 10, y: 50, width: 40, height: 10, angle: Math.PI / 2 };
      s.look(s.world.box(plank), { image });
      const ball = s.look(s.world.circle({ x: 30, y: 50, vx: 60, radius: 0.9 }), "#ff0000");
      s.trail(ball);
      s.after(0.75, () => s.look(ball, "#0000ff"));
    };
    const options = {
      width: 100,
      height: 100,
      gravity: { x: 0, y: 0 },
      theme: { background: "#000" },
    };
    play(options, setup, { timeline: true, paused: true });
    for (let i = 0; i < 60; i++) game.step();
    const along = () => frames(2).then(() => [colorAt(0.4, 0.5), colorAt(0.8, 0.5)]);
    const atEnd = await along();
    game.timeline.seek(30);
    return [atEnd, await along(), [colorAt(0.1, 0.4), colorAt(0.1, 0.6)]];
  });
  expect(colors).toEqual([
    ["#0000ff", "#0000ff"],
    ["#ff0000", "#000000"],
    ["#000000", "#00ff00"],
  ]);
});

test("the panel and the game share their tweaks, and a plot shows the latest value", async () => {
  const page = await open(url());
  await page.evaluate(() =>
    play({}, (s) => {
      const tune = s.tweak({ topSpeed: 600, mode: { value: "a", options: ["a", "b"] } });
      s.update(() => s.plot("half", tune.topSpeed / 2));
    }),
  );
  const field = page.getByRole("textbox", { name: "top speed" });
  await field.fill("250");
  await field.press("Enter");
  await expect.poll(() => page.locator("figcaption span").textContent()).toBe("125");
  await page.evaluate(() => Object.assign(game.tweaks, { topSpeed: 5000.25, mode: "b" }));
  await expect.poll(() => page.getByRole("combobox").inputValue()).toBe("b");
  expect(await page.evaluate(() => game.tweaks.topSpeed)).toBe(5000.25);
  await page.getByRole("combobox").focus();
  await page.getByRole("combobox").selectOption("a");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => page.evaluate(() => game.sketch.keys.x)).toBe(-1);
});

test("a best score survives a reload, and blocked storage does no harm", async () => {
  const page = await open(url());
  const record = (score) =>
    page.evaluate((score) => {
      play({ title: "Hop" }, () => {});
      return game.sketch.record(score);
    }, score);
  await record(7);
  await page.reload();
  expect(await record(3)).toBe(7);
  await page.evaluate(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  expect(await record(2)).toBe(2);
});

test.each([
  ["#ff0000", 255],
  ["rgb(255 0 0 / 0.4)", 102],
])("a crowd of tiny balls in %s covers its true area, under a later body", async (color, red) => {
  const page = await open(url(), { viewport: { width: 400, height: 300 } });
  const result = await page.evaluate(async (color) => {
    const setup = (s) => {
      for (let i = 0; i < 1000; i++) {
        const [x, y] = [5 + 4.87 * (i % 40), 5 + 4.13 * Math.floor(i / 40)];
        s.world.circle({ x, y, radius: 1.5, tag: "ball" });
      }
      s.look("ball", color);
      s.look(s.world.box({ x: 5, y: 5, width: 4, height: 4 }), "#0000ff");
    };
    play({ width: 200, height: 150, theme: { background: "#000" } }, setup, { paused: true });
    await frames(2);
    const { data } = game.canvas.getContext("2d").getImageData(0, 0, 400, 300);
    const total = data.reduce((sum, value, i) => (i % 4 === 0 ? sum + value : sum), 0);
    return { total, covered: colorAt(5 / 200, 5 / 150) };
  }, color);
  expect(result.total / (999 * Math.PI * 3 * 3 * red)).toBeCloseTo(1, 1);
  expect(result.covered).toBe("#0000ff");
});
