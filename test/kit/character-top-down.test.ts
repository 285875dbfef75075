import { World } from "prall";
import { createCharacter } from "prall/kit";
import { describe, expect, test } from "vitest";
import { runFor } from "../support/measure.ts";

describe.each([1, 50])("seen from above, with %i units a metre", (metre) => {
  function room(options = {}) {
    const world = new World({ pixelsPerMeter: metre });
    const hero = createCharacter(world, { topDown: true, ...options });
    const wallAt = (x) =>
      world.box({ type: "static", x: (x + 0.5) * metre, width: metre, height: 99 * metre });
    const velocity = () => [hero.body.vx / metre, hero.body.vy / metre];
    return { world, hero, wallAt, velocity };
  }
  const near = (...values) => values.map((value) => expect.closeTo(value, 2));

  test("it neither falls nor jumps, and sleeps", () => {
    const { world, hero } = room({ airJumps: 1 });
    hero.jump();
    runFor(world, 2);
    expect([hero.body.x, hero.body.y, hero.body.sleeping]).toEqual([0, 0, true]);
  });

  test("a diagonal has the same acceleration and speed, and it stops in v² / 2b", () => {
    const { world, hero, velocity } = room({ braking: 10 * metre });
    Object.assign(hero, { move: -1, moveY: 1 });
    runFor(world, 0.1);
    expect(velocity()).toEqual(near(-4 * Math.SQRT1_2, 4 * Math.SQRT1_2));
    runFor(world, 1);
    expect(velocity()).toEqual(near(-5 * Math.SQRT1_2, 5 * Math.SQRT1_2));
    const { x, y } = hero.body;
    Object.assign(hero, { move: 0, moveY: 0 });
    runFor(world, 1);
    const way = Math.hypot(hero.body.x - x, hero.body.y - y) / metre;
    expect(Math.abs(way - 25 / 20)).toBeLessThan(5 / 60);
    expect(hero.heading).toBeCloseTo(0.75 * Math.PI, 9);
  });

  test("it slides along a wall at the share of its speed that lies along that", () => {
    const { world, hero, wallAt, velocity } = room();
    const wall = wallAt(2);
    expect(hero.wall).toBe(null);
    Object.assign(hero, { move: 0.6, moveY: -0.8 });
    runFor(world, 2);
    expect(velocity()).toEqual(near(0, -4));
    expect([hero.wall, hero.wallNormal.x, hero.ceiling]).toEqual([wall, ...near(-1), null]);
  });

  test("it grows about its middle, as far as a wall allows", () => {
    const { hero, wallAt } = room();
    wallAt(0.5);
    expect(hero.resize({ width: 1.05 * metre })).toBe(false);
    expect(hero.resize({ width: metre })).toBe(true);
    expect([hero.body.x, hero.body.shapes[0].geometry.radius]).toEqual([0, metre / 2]);
    expect(() => hero.resize({ height: 2 * metre })).toThrow("height must be left out");
  });
});
