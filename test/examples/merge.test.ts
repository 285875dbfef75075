import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import merge from "../../examples/merge.ts";
import { FRUITS, LARGEST, createFruit, fruitsIn, radiusOf } from "../../examples/merge/fruits.ts";
import { JAR } from "../../examples/merge/jar.ts";
import { playAtEveryRate } from "./headless.ts";
import { dropFruits, namesIn } from "./merge-player.ts";

function start(game) {
  game.tap();
  game.step(2);
  return game;
}

const begin = (options = {}) => start(headless(merge, { rate: 2, ...options }));
const onFloor = (game, kind, x) => createFruit(game.world, kind, { x, y: -FRUITS[kind].radius });

test("a careful player grows a watermelon within a few games, and may play on", () => {
  let game;
  for (let seed = 1; seed <= 12 && game?.screen !== "won"; seed++) {
    game = begin({ seed });
    dropFruits(game, 250);
  }
  expect(game.screen).toBe("won");
  game.run(1);
  start(game);
  expect(game.screen).toBe("play");
  expect(namesIn(game)).toContain("watermelon");
});

test("a careless player fills the jar, and the best score outlasts the restart", () => {
  const game = begin();
  for (let drop = 0; drop < 1500 && game.screen !== "over"; drop++) {
    game.tap({ x: drop % 2 ? -3 : 3, y: -5 });
    game.run(0.55);
  }
  expect(game.texts).toContain("JAR FULL");
  const { score } = game.state;
  expect(score).toBeGreaterThan(0);
  game.run(1);
  start(game);
  expect(namesIn(game)).toEqual([]);
  expect(game.texts).toEqual(expect.arrayContaining(["Score 0", `Best ${score}`]));
});

test("a jar that is overfull for only two seconds is forgiven", () => {
  const game = begin();
  const shelf = game.world.box({ type: "static", y: 0.5 - JAR.height, width: 2, height: 0.5 });
  createFruit(game.world, 3, { x: 0, y: 0.25 - JAR.height - FRUITS[3].radius });
  game.run(2);
  expect(game.texts).toContain("Too full!");
  shelf.destroy();
  game.run(3);
  expect([game.screen, game.state.overfullFor]).toEqual(["play", 0]);
});

test("a game is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(merge, (game) => dropFruits(start(game), 10));
  expect(game.state.score).toBeGreaterThan(0);
});

test("keys move the fruit at 5 m/s and drop it, and the next one takes its place", () => {
  const game = begin();
  const { held, next } = game.state;
  game.keyDown("ArrowLeft");
  game.run(0.4);
  game.keyUp("ArrowLeft");
  for (let press = 0; press < 2; press++) {
    game.press("Space");
    game.step(3);
  }
  expect(namesIn(game)).toEqual([FRUITS[held].name]);
  expect(fruitsIn(game.world)[0].x).toBeCloseTo(-2, 1);
  expect(game.state.held).toBe(next);
});

test("of three limes that touch, two become a plum", () => {
  const game = begin();
  for (const place of [-1, 0, 1]) onFloor(game, 2, 2 * place * FRUITS[2].radius);
  game.run(1);
  expect(namesIn(game).sort()).toEqual(["lime", "plum"]);
  expect(game.state.score).toBe(FRUITS[3].points);
});

test("a fruit that grows into the kind of its neighbour merges again", () => {
  const game = begin();
  const [lime, plum] = [FRUITS[2].radius, FRUITS[3].radius];
  onFloor(game, 2, 0);
  createFruit(game.world, 2, { x: 0, y: -3 * lime });
  const beside = 2 * Math.sqrt(lime * plum);
  onFloor(game, 3, beside);
  game.world.box({ type: "static", x: beside + plum + 0.1, width: 0.2, height: 4 });
  game.world.box({ type: "static", x: -plum - 0.1, width: 0.2, height: 4 });
  game.run(2);
  expect(namesIn(game)).toEqual(["orange"]);
});

test("the largest growth is gradual, and does not launch the berries beside it", () => {
  const game = begin();
  const [berry, melon] = [FRUITS[0].radius, FRUITS[LARGEST - 1].radius];
  const grower = onFloor(game, LARGEST - 1, 0);
  createFruit(game.world, LARGEST - 1, { x: 0, y: -3 * melon });
  const berries = [-1, 1].map((side) => onFloor(game, 0, side * 2 * Math.sqrt(berry * melon)));
  const radii = [melon];
  let fastest = 0;
  for (let step = 0; step < 50; step++) {
    game.step();
    radii.push(radiusOf(grower));
    fastest = Math.max(fastest, ...berries.map(({ vx, vy }) => Math.hypot(vx, vy)));
  }
  expect(radii.at(-1)).toBe(FRUITS[LARGEST].radius);
  expect(Math.max(...radii.slice(1).map((radius, i) => radius - radii[i]))).toBeLessThan(0.02);
  // At this speed, a berry would rise by less than its own radius.
  expect(fastest).toBeLessThan(Math.sqrt(2 * game.world.gravity.y * berry));
});

test("winding back to the middle of a merge replays it exactly", () => {
  const game = begin({ timeline: true });
  onFloor(game, 2, 0);
  createFruit(game.world, 2, { x: 0.1, y: -2 });
  expect(game.until(() => game.state.score > 0, 2)).toBe(true);
  game.step(2);
  const moment = game.timeline.position;
  dropFruits(game, 8);
  const ending = [game.world.hash(), namesIn(game)];
  game.timeline.seek(moment);
  expect(namesIn(game)).toEqual(["plum"]);
  dropFruits(game, 8);
  expect([game.world.hash(), namesIn(game)]).toEqual(ending);
});
