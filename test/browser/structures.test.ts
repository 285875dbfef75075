import { describe, expect, test } from "vitest";
import { useExamples } from "../examples/chromium.ts";
import { BALLOON_TAPS, nextTap } from "../examples/goo-player.ts";
import { nextDrag } from "../examples/ragdoll-player.ts";

const play = useExamples();

describe.each([
  ["touch", 2],
  ["mouse", 0],
])("by %s, level %i", (pointer, level) => {
  const touch = pointer === "touch";
  async function begin(name) {
    const game = await play(name, { touch, level });
    expect(await game.screen()).toBe("title");
    await game.tap();
    await game.run(0.5);
    return game;
  }

  test("goo is built up to the pipe", async () => {
    const game = await begin("goo");
    for (let tap = 0; tap < 22 && (await game.screen()) === "play"; tap++) {
      if (level === 2 && BALLOON_TAPS.includes(tap)) await game.tapButton("Balloon");
      await game.step(2);
      await game.tap(await game.read(nextTap));
      await game.run(2);
      if (
        await game.read(
          ({ sketch, world }) =>
            world.bodiesIn(
              { x: sketch.group("pipe")[0].x, y: sketch.group("pipe")[0].y, width: 1, height: 1 },
              { tag: "goo" },
            ).length > 0,
        )
      )
        await game.run(2);
    }
    expect(await game.screen()).toBe("won");
  });

  test("ragdoll is retried, and won", async () => {
    const game = await begin("ragdoll");
    await game.press("Space");
    await game.step(2);
    await game.tapButton("Retry");
    await game.run(0.5);
    expect(await game.read(({ state }) => state.thrown)).toBe(0);
    for (let doll = 0; doll < 4 && (await game.screen()) === "play"; doll++) {
      const { from, to } = await game.read(nextDrag);
      await game.pointerDown(from);
      await game.step();
      await game.pointerMove(to);
      await game.run(1);
      await game.pointerUp();
      await game.run(5.8);
    }
    expect(await game.screen()).toBe("won");
  });
});
