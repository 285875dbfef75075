import { headless } from "prall/sketch";
import { describe, expect, test } from "vitest";
import platformer from "../../examples/platformer.ts";
import { useExamples } from "../examples/chromium.ts";
import { bestAim, recordRoute, routes } from "../examples/ground-scripts.ts";

const play = useExamples();

/** Gives a function that holds or lets go of a key's button, with a finger for each. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const fingers = {};
  for (const [id, [name, key]] of Object.entries(platformer.options.buttons).entries()) {
    const box = await page.getByRole("button", { name, exact: true }).boundingBox();
    fingers[key] = { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
  const held = new Set();
  return (key, down) => {
    held[down ? "add" : "delete"](fingers[key]);
    return session.send("Input.dispatchTouchEvent", {
      type: down ? "touchStart" : "touchEnd",
      touchPoints: down ? [...held] : [fingers[key]],
    });
  };
}

describe.each([false, true])("with touch %s", (touch) => {
  test("platformer runs, jumps, takes coins, and is lost", async () => {
    const game = await play("platformer", { touch });
    await game.tap();
    await game.run(0.2);
    await (touch ? game.buttonDown("Jump") : game.keyDown("Space"));
    await game.run(0.4);
    expect(await game.read(({ sketch }) => sketch.group("hero")[0].y)).toBeLessThan(5.5);
    await (touch ? game.pointerUp() : game.keyUp("Space"));
    await game.run(0.6);
    await (touch ? game.buttonDown("▶") : game.keyDown("ArrowRight"));
    await game.run(1.9);
    expect(await game.texts()).toContain("♥♥♥   ● 5");
    await game.until(({ screen }) => screen === "over");
    expect(await game.texts()).toContain("OUT OF LIVES");
  });

  test.each([0, 1, 2])("platformer's level %i is won", async (level) => {
    const rehearsal = headless(platformer, { level, rate: 5 });
    rehearsal.tap();
    rehearsal.step(2);
    const game = await play("platformer", { touch, level });
    await game.tap();
    await game.step(2);
    const hold = touch
      ? await fingersOn(game.page)
      : (key, down) => (down ? game.keyDown(key) : game.keyUp(key));
    for (const action of recordRoute(rehearsal, routes[level])) {
      await (typeof action === "number" ? game.step(action) : hold(...action));
    }
    expect(await game.read(({ screen, state }) => [screen, state.lives])).toEqual(["won", 3]);
  });

  test("artillery is won with the pointer", async () => {
    const game = await play("artillery", { touch });
    await game.tap();
    await game.step(2);
    for (let shot = 0; shot < 8 && (await game.screen()) === "play"; shot++) {
      await game.tap(await game.page.evaluate(`(${bestAim})(game.world)`));
      await game.step(3);
      await game.until(({ screen, state }) => screen !== "play" || (state.aiming && !state.turn));
    }
    expect(await game.texts()).toContain("VICTORY");
  });
});
