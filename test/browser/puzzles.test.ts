import { headless } from "prall/sketch";
import { describe, expect, test } from "vitest";
import topple from "../../examples/topple.ts";
import { useExamples } from "../examples/chromium.ts";
import { machines } from "../examples/contraption-machines.ts";
import { stack } from "../examples/topple-player.ts";

const play = useExamples();
const hasEnded = (game) => game.screen !== "play";

describe.each([
  ["mouse and keys", false],
  ["touch", true],
])("by %s", (_, touch) => {
  async function begin(name: string, level = 0) {
    const game = await play(name, { touch, level });
    await game.tap();
    await game.step(2);
    const use = (key, button) => (touch ? game.tapButton(button) : game.press(key));
    return { game, use };
  }

  test("topple's first round is won, and its second is lost", async () => {
    const rehearsal = headless(topple);
    rehearsal.tap();
    rehearsal.step(2);
    const { game, use } = await begin("topple");
    for (const { x, turns } of stack(rehearsal)) {
      for (let i = 0; i < turns; i++) await use("ArrowDown", "↻").then(() => game.step(2));
      await game.step(10);
      await game.tap({ x, y: -5 });
      await game.run(4);
    }
    expect(await game.texts()).toContain("IT STANDS");

    await game.run(1);
    await game.tap();
    await game.step(2);
    for (let i = 0; i < 3; i++) {
      await game.tap({ x: 4, y: -5 });
      await game.run(2);
    }
    expect(await game.texts()).toContain("TOPPLED");
  });

  test.each([0, 1, 2])("contraption's level %d is lost, built and won", async (level) => {
    const { game, use } = await begin("contraption", level);
    async function go() {
      await use("Space", "Go / Stop");
      await game.step(2);
      await game.until(hasEnded, 25);
      return game.screen();
    }
    expect(await go()).toBe("over");
    await game.run(1);
    await game.tap();
    await game.step(2);

    for (const [key, x, y, toX, toY] of machines[level]) {
      await (touch ? game.tap({ x: 4 * Number(key) - 2, y: 0.75 }) : game.press(key));
      await game.step(2);
      await game.pointerDown({ x, y });
      await game.step();
      await game.pointerMove({ x: toX, y: toY });
      await game.pointerUp();
      await game.step(2);
    }
    expect(await go()).toBe("won");
  });
});
