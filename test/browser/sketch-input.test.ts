// Keyboards of other layouts, several buttons at once, touches that go wrong, and a paused game.
import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer({ root: "test/sketch/page", cacheDir: "../../../node_modules/.vite/sketch" });
const open = useChromium();
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

/** A running sketch that counts presses and releases, and keeps what is held, in `seen`. */
async function openWatcher(options = {}, context?) {
  const page = await open(url(), context);
  await page.evaluate(
    (options) =>
      play(options, (s) => {
        const seen = (window.seen = { presses: 0, releases: 0 });
        s.tweak({ size: 3, kind: { value: "a", options: ["a", "b", "c"] } });
        s.update(() => {
          seen.presses += Number(s.pointer.pressed) + Number(s.keys.pressed("Space"));
          seen.releases += Number(s.pointer.released);
          const letters = ["z", "w", "1"].filter((key) => s.keys.held(key));
          Object.assign(seen, {
            x: s.keys.x,
            y: s.keys.y,
            held: s.pointer.held,
            letters,
            second: s.players[1].x,
          });
        });
      }),
    options,
  );
  return { page, seen: () => page.evaluate(() => frames(4).then(() => seen)) };
}

async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.each([
  ["AZERTY", { key: "z", code: "KeyW" }, { y: -1, letters: ["z"] }],
  ["Cyrillic", { key: "ц", code: "KeyW" }, { y: -1 }],
  ["AZERTY's own w", { key: "w", code: "KeyZ" }, { y: 0, letters: ["w"] }],
  ["Shift and a digit", { key: "!", code: "Digit1", shiftKey: true }, { letters: ["1"] }],
  ["Control and an arrow", { key: "ArrowLeft", code: "ArrowLeft", ctrlKey: true }, { x: -1 }],
])("keys: %s", async (_, event, expected) => {
  const { page, seen } = await openWatcher();
  await page.evaluate((event) => dispatchEvent(new KeyboardEvent("keydown", event)), event);
  expect(await seen()).toMatchObject(expected);
});

test("a pad of no known mapping hides neither player's", async () => {
  const { page, seen } = await openWatcher();
  await page.evaluate(() => {
    const pad = (mapping, x) => ({ mapping, axes: [x, 0], buttons: [] });
    navigator.getGamepads = () => [pad("", 0), pad("standard", -1), null, pad("standard", 1)];
  });
  expect(await seen()).toMatchObject({ x: -1, second: 1 });
});

test("the pointer is let go with the left button, while the right is still down", async () => {
  const { page, seen } = await openWatcher();
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.down({ button: "right" });
  await page.mouse.up();
  expect(await seen()).toMatchObject({ held: false, releases: 1 });
});

test("what is pressed during a pause does not fire when play goes on", async () => {
  const { page, seen } = await openWatcher();
  await page.evaluate(() => (game.paused = true));
  await page.mouse.click(400, 300);
  await page.keyboard.press("Space");
  await page.evaluate(() => (game.paused = false));
  expect(await seen()).toMatchObject({ presses: 0, releases: 0 });
});

test("a paused game that is restarted says that it is paused, and asks for no key", async () => {
  const { page } = await openWatcher({ start: "title" });
  await page.evaluate(() => (Object.assign(game, { paused: true }).restart(), frames(3)));
  expect(await page.getByText("Paused", { exact: true }).isVisible()).toBe(true);
  expect(await page.evaluate(() => game.texts)).not.toContain("Tap or press a key");
});

test("neither a swipe beside the picture nor a cancelled touch is a release", async () => {
  const { page, seen } = await openWatcher({}, PHONE);
  const touch = await fingerOn(page);
  const canvas = await page.locator("canvas").boundingBox();
  await touch("touchStart", { x: 200, y: canvas.y - 30 });
  await touch("touchEnd");
  expect(await seen()).toMatchObject({ presses: 0, releases: 0 });
  expect(
    await page.locator(".prall-stage").evaluate((stage) => getComputedStyle(stage).touchAction),
  ).not.toBe("none");
  await touch("touchStart", await middleOf(page.locator("canvas")));
  await seen();
  await touch("touchCancel");
  expect(await seen()).toMatchObject({ presses: 1, releases: 0, held: false });
});

test("a thumb slides from one button to the next", async () => {
  const { page, seen } = await openWatcher(
    { buttons: { "◀": "ArrowLeft", "▶": "ArrowRight" } },
    PHONE,
  );
  const touch = await fingerOn(page);
  await touch("touchStart", await middleOf(page.getByText("▶")));
  expect((await seen()).x).toBe(1);
  await touch("touchMove", await middleOf(page.getByText("◀")));
  expect((await seen()).x).toBe(-1);
});

test.each(["select", "input[type=text]"])(
  "after a click on the panel's %s, an arrow is the game's",
  async (control) => {
    const { page, seen } = await openWatcher();
    await page.locator(control).dispatchEvent("pointerdown");
    await page.locator(control).focus();
    await page.keyboard.down("ArrowDown");
    expect((await seen()).y).toBe(1);
    expect(await page.evaluate(() => ({ ...game.tweaks }))).toEqual({ size: 3, kind: "a" });
  },
);

test("a list that Tab has reached keeps its arrows, and Enter in a field gives them to the game", async () => {
  const { page, seen } = await openWatcher();
  await page.locator("input[type=text]").click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.down("ArrowDown");
  expect((await seen()).y).toBe(0);
  await page.keyboard.up("ArrowDown");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("5");
  await page.keyboard.press("Enter");
  await page.keyboard.down("ArrowLeft");
  expect((await seen()).x).toBe(-1);
  expect(await page.evaluate(() => ({ ...game.tweaks }))).toEqual({ size: 5, kind: "c" });
});

test("a plot that comes later moves neither the picture nor a button", async () => {
  const page = await open(url(), PHONE);
  await page.evaluate(() =>
    play({ start: "title", buttons: { Go: "Space" } }, (s) => {
      s.tweak({ size: 3 });
      s.update(() => s.plot("time", s.time));
    }),
  );
  await page.getByRole("textbox").waitFor();
  const parts = [page.getByRole("application"), page.getByText("Go")];
  const places = () => Promise.all(parts.map((part) => part.boundingBox()));
  const before = await places();
  await page.keyboard.press("Enter");
  await page.getByRole("figure").waitFor();
  expect(await places()).toEqual(before);
});

test("slow motion sets no record", async () => {
  const page = await open(url());
  const best = await page.evaluate(async () => {
    play({ title: "Slow" }, (s) => s.after(0.05, () => s.record(7)));
    game.speed = 0.5;
    while (game.sketch.time < 0.1) await frames(1);
    return [game.sketch.best(), localStorage.length];
  });
  expect(best).toEqual([undefined, 0]);
});
