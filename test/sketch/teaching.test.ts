import { World } from "prall";
import { defaultTheme, drawSvg } from "prall/draw";
import { headless, sketch } from "prall/sketch";
import { expect, test } from "vitest";
import { play } from "./support.ts";

test("with yUp, things fall towards −y, which is down the picture, and the up arrow is +1", () => {
  const view = { x: 0, y: 0, width: 16, height: 10 };
  const game = headless(sketch({ view, yUp: true }, (s) => void s.world.circle({ radius: 1 })));
  game.keyDown("ArrowUp");
  game.step(60);
  const [ball] = game.world.bodies;
  expect(ball.y).toBeCloseTo(-9.81 / 2, 3);
  expect(game.sketch.camera.toScreen(ball).y).toBeCloseTo(200 + 40 * (9.81 / 2), 1);
  expect(game.sketch.keys.y).toBe(1);
});

test("a plot holds several series, against time or against another value", () => {
  const game = play((s) => {
    const state = s.state({ n: 0 });
    s.update(() => {
      const n = ++state.n;
      s.plot("powers", { square: n * n, cube: n * n * n }, { x: n, xLabel: "n" });
    });
  });
  game.step(3);
  const rows = [
    [1, 1, 1],
    [2, 4, 8],
    [3, 9, 27],
  ];
  expect(game.plots).toEqual([{ name: "powers", columns: ["n", "square", "cube"], rows }]);
});

test.each([
  [0.3, true],
  [0.3, false],
  [-0.3, true],
  [-0.3, false],
])(
  "on a slope of %f, weight, push and friction add up to nothing; slope made first: %s",
  (angle, isSlopeFirst) => {
    const world = new World({ sleep: false });
    const slope = () => world.box({ type: "static", width: 9, height: 1, angle });
    if (isSlopeFirst) slope();
    const block = world.box({
      x: Math.sin(angle),
      y: -Math.cos(angle),
      width: 1,
      height: 1,
      angle,
    });
    if (!isSlopeFirst) slope();
    for (let step = 0; step < 60; step++) world.step();
    const [{ normal, force, frictionVector }] = block.contacts();
    expect(frictionVector.x - force * normal.x).toBeCloseTo(0, 1);
    expect(frictionVector.y - force * normal.y + 9.81 * block.mass).toBeCloseTo(0, 1);
  },
);

test("arrows of weight and velocity have the lengths that their scales say", () => {
  const world = new World();
  world.box({ width: 1, height: 2, vx: 3 });
  const svg = drawSvg(world, { camera: { x: 0, y: 0, zoom: 10 }, forces: 0.5, velocities: 2 });
  const shaft = (color) => {
    const element = svg.split("<").findLast((tag) => tag.includes(`stroke="${color}"`));
    return element
      .match(/ d="([^"]+)"/)[1]
      .match(/-?[\d.]+/g)
      .slice(0, 4)
      .map(Number);
  };
  expect(shaft(defaultTheme.field)).toEqual([400, 300, 400, expect.closeTo(300 + 2 * 9.81 * 5, 1)]);
  expect(shaft(defaultTheme.sensor)).toEqual([400, 300, 460, 300]);
});
