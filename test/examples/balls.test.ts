import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import { checkedLater } from "../../src/physics/runtime/checks.ts";
import balls from "../../examples/balls.ts";
import { playAtEveryRate } from "./headless.ts";

const RESTITUTIONS = { football: 2 / 3, tableTennis: 4 / 5, medicineBall: 1 / 2, boccia: 1 / 5 };
const ballsOf = (game) => game.world.bodies.filter(({ type }) => type === "dynamic");

/** The most that any ball reaches into a wall or another ball, in pixels. */
function deepestOverlap(game, width, height) {
  const places = ballsOf(game).map(({ x, y }) => ({ x, y }));
  let deepest = 0;
  for (const [i, { x, y }] of places.entries()) {
    deepest = Math.max(deepest, 10 - Math.min(x, y, width - x, height - y));
    for (let j = 0; j < i; j++) {
      const [dx, dy] = [places[j].x - x, places[j].y - y];
      deepest = Math.max(deepest, 20 - Math.sqrt(dx * dx + dy * dy));
    }
  }
  return deepest;
}

test("three balls start at 0, 100 and 200 px/s, under 1,600 px/s² and a drag of 0.398", () => {
  const game = headless(balls);
  expect(ballsOf(game).map(({ vx }) => vx)).toEqual([0, 100, 200]);
  game.run(0.25);
  const decay = Math.exp(-0.398 * 0.25);
  for (const [i, ball] of ballsOf(game).entries()) {
    expect(ball.vx).toBeCloseTo(100 * i * decay, 1);
    expect(ball.vy).toBeCloseTo((1600 / 0.398) * (1 - decay), 0);
  }
});

test("the room is 240 × 320 px, and a ball's radius is 10 px", () => {
  const { world } = headless(balls);
  const reach = (x, y) => world.raycast({ x: 40, y: 200 }, { x, y }).point;
  const found = [reach(-99, 200).x, reach(999, 200).x, reach(40, 999).y, reach(40, 0).y];
  expect(found.map(Math.round).map(Math.abs)).toEqual([0, 240, 320, 70]);
});

test.each(Object.entries(RESTITUTIONS))(
  "without drag, a %s dropped 2 m rebounds to e² of that height",
  (material, e) => {
    const game = headless(balls, { tweaks: { drag: 0 } });
    for (const ball of ballsOf(game)) ball.destroy();
    game.press(`${Object.keys(RESTITUTIONS).indexOf(material) + 1}`);
    game.tap({ x: 120, y: 310 - 2 * game.world.pixelsPerMeter });
    game.step(2);
    const [ball] = game.sketch.group(material);
    game.until(() => ball.vy < 0);
    let highest = 0;
    game.until(() => {
      highest = Math.max(highest, (310 - ball.y) / game.world.pixelsPerMeter);
      return ball.vy > 0;
    });
    expect(Math.abs(highest - 2 * e * e)).toBeLessThan(Math.max(0.02 * 2 * e * e, 0.005));
  },
);

test.each(Object.keys(RESTITUTIONS))(
  "thrown %s balls never sink in or stick, and come to rest",
  (material) => {
    const game = headless(balls, { tweaks: { material }, rate: 1 });
    game.run(1);
    let deepest = 0;
    game.world.on("step", () => (deepest = Math.max(deepest, deepestOverlap(game, 240, 320))));
    for (let i = 0; i < 30; i++) {
      game.press("Space");
      game.run(0.3);
    }
    expect(game.until(() => game.world.stats().awake === 0, 30)).toBe(true);
    expect(deepest).toBeLessThan(1);
    expect(deepestOverlap(game, 240, 320)).toBeLessThan(0.5);
    // A heap may lean high against a wall, but a ball with nothing under it is stuck there.
    const all = ballsOf(game);
    const liesOn = (ball, other) =>
      other.y > ball.y + 1 && Math.hypot(other.x - ball.x, other.y - ball.y) < 20.2;
    const stuck = all.filter((ball) => ball.y < 309.8 && !all.some((other) => liesOn(ball, other)));
    expect(stuck.map(({ x, y }) => ({ x, y }))).toEqual([]);
  },
);

test("a drag throws the ball under the pointer, and a flick in the air adds one", () => {
  const game = headless(balls);
  game.until(() => game.world.stats().awake === 0);
  const [ball] = ballsOf(game);
  game.drag({ x: ball.x, y: ball.y }, { x: 120, y: 150 });
  game.step();
  expect(ball.vy).toBeLessThan(-300);
  expect(ballsOf(game)).toHaveLength(3);
  game.drag({ x: 220, y: 30 }, { x: 170, y: 30 }, 0.25);
  game.step();
  expect(ballsOf(game)[3].vx).toBeLessThan(-100);
});

test("P pours 5,000 balls, and none is pressed in by a quarter of its radius", () => {
  const game = headless(balls, { rate: 1 });
  game.press("p");
  checkedLater(() => game.run(15));
  game.run(1);
  expect(ballsOf(game)).toHaveLength(5000);
  expect(deepestOverlap(game, 1680, 2240)).toBeLessThan(10 / 4);
});

test("filling the room is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(balls, (game) => {
    for (let i = 0; i < 147; i++) {
      game.press("Space");
      game.run(1 / 6);
    }
  });
  expect([game.screen, ballsOf(game).length]).toEqual(["over", 150]);
});
