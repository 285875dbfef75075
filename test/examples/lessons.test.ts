import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import lessons from "../../examples/lessons.ts";

function readings(game) {
  const [, formula, measured] = / = (-?[\d.]+) .*Measured: (-?[\d.]+)/s.exec(game.texts.join("\n"));
  return [Number(formula), Number(measured)];
}

test.each([0, 1, 2, 3])("lesson %i measures what its formula says, within 1%", (level) => {
  const game = headless(lessons, { level });
  game.run(8);
  const [formula, measured] = readings(game);
  expect(Math.abs(measured / formula - 1)).toBeLessThan(0.01);
  expect(game.plots[0].rows.length).toBeGreaterThan(30);
});

test("the incline follows its sliders", () => {
  const game = headless(lessons, { tweaks: { slope: 30, friction: 0 } });
  game.run(1);
  expect(readings(game)).toEqual([4.905, expect.closeTo(4.905, 1)]);
});
