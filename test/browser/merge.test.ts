import { expect, test } from "vitest";
import { useExamples } from "../examples/chromium.ts";

const play = useExamples();

test.each([
  ["the mouse", false],
  ["a finger", true],
])("in merge, fruits that %s drops by their kind meet and score", async (_, touch) => {
  const game = await play("merge", { touch });
  await game.tap();
  await game.step(2);
  // Four kinds are dealt, so one of five fruits lands on its twin.
  for (let drop = 0; drop < 5; drop++) {
    const kind = await game.read((game) => game.state.held);
    await game.tap({ x: 1.5 * kind - 2.25, y: -5 });
    await game.run(1.5);
  }
  const score = await game.read((game) => game.state.score);
  expect(score).toBeGreaterThan(0);
  expect(await game.texts()).toEqual(expect.arrayContaining([`Score ${score}`, `Best ${score}`]));
});
