import { describe, expect, test } from "vitest";
import { useExamples } from "../examples/chromium.ts";

const play = useExamples();

describe.each([
  ["keys", false],
  ["touch", true],
])("by %s", (_, touch) => {
  const begin = async (name: string) => {
    const game = await play(name, { touch });
    await (touch ? game.tap() : game.press("Enter"));
    await game.step(2);
    return game;
  };

  test("billiards is aimed, broken, and ready for the next shot", async () => {
    const game = await begin("billiards");
    if (touch) await game.drag({ x: 0, y: 0 }, { x: -0.7, y: 0 });
    else await game.press("Space");
    await game.step(2);
    expect(await game.until(({ state }) => !state.rolling, 20)).toBe(true);
    expect(await game.texts()).toEqual(expect.arrayContaining(["Shots 1", "Misses left 10"]));
    const spread = await game.read(({ sketch }) =>
      sketch.group("ball").map(({ y }) => Math.abs(y)),
    );
    expect(Math.max(...spread)).toBeGreaterThan(0.2);
  });

  test("pinball is launched, flipped, and played to GAME OVER", async () => {
    const game = await begin("pinball");
    const hold = async (key: string, x: number, seconds: number, look = async () => {}) => {
      await (touch ? game.pointerDown({ x, y: 500 }) : game.keyDown(key));
      await game.run(seconds);
      await look();
      await (touch ? game.pointerUp() : game.keyUp(key));
    };
    await hold("ArrowLeft", 50, 0.1, async () => {
      expect(await game.read(({ sketch }) => sketch.group("flipper")[0].angle)).toBeCloseTo(-1, 1);
    });
    for (let launch = 0; launch < 6 && (await game.screen()) === "play"; launch++) {
      await hold("Space", 350, 1);
      await game.run(2);
      await game.until(({ screen, sketch }) => {
        const [{ x, y }] = sketch.group("ball");
        return screen !== "play" || (x > 366 && y > 580);
      }, 120);
    }
    expect(await game.texts()).toContain("GAME OVER");
  });
});
