import { describe, expect, test } from "vitest";
import { useExamples } from "../examples/chromium.ts";
import { bestAim } from "../examples/ground-scripts.ts";

const play = useExamples();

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
