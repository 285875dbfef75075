import type { Point } from "prall";
import type { Mounted, MountOptions } from "prall/sketch";
import type { Page } from "playwright-core";
import { useChromium } from "../browser/chromium.ts";
import { useServer } from "../browser/server.ts";

const DESKTOP = { viewport: { width: 1000, height: 640 } };
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

type Reader<T> = (game: Mounted) => T;

/**
 * Gives a function that opens `examples/NAME.ts` for one test, which fails on any console error.
 * With `touch` the page is a phone's, and its pointer is a finger. The game starts paused with seed
 * 1, as it does headless: input goes through the browser, and time passes only when the test says.
 */
export function useExamples() {
  const url = useServer({ root: "test/examples/page", cacheDir: "../../../build/vite-examples" });
  const open = useChromium();

  return async (
    name: string,
    { touch = false, ...options }: MountOptions & { touch?: boolean } = {},
  ) => {
    const page = await open(url(), touch ? PHONE : DESKTOP);
    const settings = { paused: true, seed: 1, ...options };
    await page.evaluate(([name, settings]) => window.start(name, settings), [name, settings]);
    return player(page, touch ? await finger(page) : mouse(page));
  };
}

function mouse(page: Page) {
  const move = ({ x, y }: Point) => page.mouse.move(x, y);
  return {
    move,
    down: (at: Point) => move(at).then(() => page.mouse.down()),
    up: () => page.mouse.up(),
  };
}

async function finger(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = async (type, ...touchPoints: Point[]) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Chromium holds a finger's moves back until the next frame.
    if (type === "touchMove") await nextFrame(page);
  };
  return {
    move: (to: Point) => send("touchMove", to),
    down: (at: Point) => send("touchStart", at),
    up: () => send("touchEnd"),
  };
}

const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** The names are those of `headless`. Functions run in the page, so they cannot use outer variables. */
function player(page: Page, pointer: ReturnType<typeof mouse>) {
  const read = <T>(reader: Reader<T>): Promise<T> => page.evaluate(`(${reader})(game)`);
  const step = (count = 1) =>
    page.evaluate((count) => {
      for (let i = 0; i < count; i++) game.step();
    }, count);
  const stepFor = async (seconds: number) =>
    step(Math.round(seconds / (await read((game) => game.world.timeStep))));

  const onPage = (point: Point) =>
    page.evaluate(({ x, y }) => {
      const { camera, width, height } = game.sketch;
      const pixel = camera.toScreen({ x, y });
      const box = game.canvas.getBoundingClientRect();
      return {
        x: box.x + (pixel.x / width) * box.width,
        y: box.y + (pixel.y / height) * box.height,
      };
    }, point);
  const middle = () => read(({ sketch: { camera } }) => ({ x: camera.x, y: camera.y }));
  const pointerDown = async (at: Point) => pointer.down(await onPage(at));
  const pointerMove = async (to: Point) => pointer.move(await onPage(to));

  async function buttonDown(name: string) {
    const box = await page.getByRole("button", { name, exact: true }).boundingBox();
    await pointer.down({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }

  return {
    page,
    read,
    step,
    run: stepFor,
    /** Steps until `done` holds, for at most `seconds`, and tells whether it did. */
    until: (done: Reader<boolean>, seconds = 60): Promise<boolean> =>
      page.evaluate(`{
        const done = ${done};
        for (let t = 0; t < ${seconds} && !done(game); t += game.world.timeStep) game.step();
        done(game);
      }`),
    screen: () => read((game) => game.screen),
    /** What the next frame shows. */
    texts: () => nextFrame(page).then(() => read((game) => [...game.texts])),
    press: (key: string) => page.keyboard.press(key),
    keyDown: (key: string) => page.keyboard.down(key),
    keyUp: (key: string) => page.keyboard.up(key),
    pointerDown,
    pointerMove,
    /** Also lets go of a button. */
    pointerUp: pointer.up,
    async tap(at?: Point) {
      await pointerDown(at ?? (await middle()));
      await pointer.up();
    },
    /** Presses, moves in six parts over `seconds`, and lets go. */
    async drag(from: Point, to: Point, seconds = 0.2) {
      await pointerDown(from);
      await step();
      for (let part = 1; part <= 6; part++) {
        const along = (a: number, b: number) => a + ((b - a) * part) / 6;
        await pointerMove({ x: along(from.x, to.x), y: along(from.y, to.y) });
        await stepFor(seconds / 6);
      }
      await pointer.up();
    },
    /** Holds the on-screen button with this label. */
    buttonDown,
    tapButton: (name: string) => buttonDown(name).then(pointer.up),
  };
}
