// This file must not import prall/fluid.
import { goalsOf } from "prall/kit";
import { loadLevel } from "prall/level";
import { expect, test } from "vitest";
import { errorOf, versionThree } from "./fixture.ts";

test("a program without prall/fluid is told to import it", () => {
  expect(errorOf(() => loadLevel(versionThree))).toMatchObject({
    code: "unsupported",
    message: 'fluids: the level holds a liquid; add import "prall/fluid" to your program',
  });
});

test("a fill goal and an empty list of liquids need no import", () => {
  const world = loadLevel({ ...JSON.parse(versionThree), fluids: [] });
  world.step();
  expect(goalsOf(world)[0].count).toBe(0);
});
