import { seededRandom } from "prall";
import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import pinball from "../../examples/pinball.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";

const MINUTES = Number(process.env.PINBALL_MINUTES ?? 2);
const SEED = Number(process.env.PINBALL_SEED ?? 2);

function begin() {
  const game = headless(pinball, { rate: 10 });
  game.press("Enter");
  game.step(2);
  return game;
}

/** Gives a function that plays one step. `flips` says whether the flipper on a side is to be up. */
function player(game, random, flips) {
  const down = new Set();
  function hold(key, held) {
    if (held === down.has(key)) return;
    if (held) game.keyDown(key);
    else game.keyUp(key);
    down[held ? "add" : "delete"](key);
  }
  let pull = 0;
  return () => {
    const ball = bodyOf(game, "ball");
    const waiting = ball.x > 366 && ball.y > 605 && Math.abs(ball.vy) < 5;
    if (waiting && pull < -20) pull = 35 + 25 * random();
    hold("Space", pull-- > 0);
    hold("ArrowLeft", flips(ball, -1));
    hold("ArrowRight", flips(ball, 1));
    game.step();
    return ball;
  };
}

const whenNear = (random) => (ball, side) => {
  const out = side * (ball.x - 185);
  return out > 0 && out < 62 && ball.y + ball.vy / 15 > 595 && ball.y < 650 && random() < 0.8;
};

test("a player who flips when the ball is near wins within ten games", () => {
  const game = begin();
  const random = seededRandom(1);
  const play = player(game, random, whenNear(random));
  for (let games = 0; games < 10 && game.screen !== "won"; games++) {
    game.sketch.restart();
    game.step(2);
    for (let step = 0; step < 36_000 && game.screen === "play"; step++) play();
  }
  expect(game.screen).toBe("won");
  expect(game.state.score).toBeGreaterThanOrEqual(30_000);
  expect(game.sounds).toEqual(expect.arrayContaining(["shoot", "click", "bounce", "score", "win"]));
}, 180_000);

test("a player who never flips loses three balls, and a key starts again", () => {
  const game = begin();
  const play = player(game, seededRandom(1), () => false);
  for (let step = 0; step < 36_000 && game.screen === "play"; step++) play();
  expect([game.screen, game.state.balls]).toEqual(["over", 0]);
  game.run(1);
  game.press("Enter");
  game.step(2);
  expect(game.state).toMatchObject({ balls: 3, score: 0 });
}, 180_000);

test("a short pull leaves the ball in the lane, and a long one sends it into play", () => {
  const [short, long] = [0.2, 1].map((seconds) => {
    const game = begin();
    game.pointerDown({ x: 300, y: 500 });
    game.run(seconds);
    game.pointerUp();
    return game.until(() => bodyOf(game, "ball").x < 340, 2);
  });
  expect([short, long]).toEqual([false, true]);
});

test("a finger raises the flipper on its side by a radian within a tenth of a second", () => {
  const game = begin();
  const angles = () => game.sketch.group("flipper").map(({ angle }) => Math.round(10 * angle) + 0);
  game.pointerDown({ x: 50, y: 500 }, 1);
  game.run(0.1);
  expect(angles()).toEqual([-10, 0]);
  game.pointerDown({ x: 350, y: 500 }, 2);
  game.pointerUp(1);
  game.run(0.2);
  expect(angles()).toEqual([0, 10]);
});

test("a launch is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(pinball, (game) => {
    game.press("Enter");
    game.run(0.5);
    game.keyDown("Space");
    game.run(1);
    game.keyUp("Space");
    game.run(3);
  });
  expect(game.state.score).toBeGreaterThan(0);
});

test(`in ${MINUTES} minutes of wild play the ball never escapes, and never sticks`, () => {
  const game = begin();
  const random = seededRandom(SEED);
  const near = whenNear(random);
  const play = player(game, random, (ball, side) => near(ball, side) || random() < 0.1);
  const inCabinet = ({ x, y }) =>
    y < 240 ? Math.hypot(x - 200, y - 240) < 185 : Math.abs(x - 200) < 185 && y < 755;
  const faults = [];
  let [last, rest] = [
    { x: 378, y: 610 },
    { x: 0, y: 0, step: 0 },
  ];
  for (let step = 0; step < MINUTES * 3600 && faults.length === 0; step++) {
    if (game.screen !== "play") {
      game.sketch.restart();
      game.step(2);
      last = { x: 378, y: 610 };
    }
    const { x, y } = play();
    if (!inCabinet({ x, y })) faults.push({ step, escaped: { x, y } });
    const besideLane = Math.min(y, last.y) > 260 && last.y < 715;
    if (besideLane && x > 363 !== last.x > 363) faults.push({ step, throughLane: { x, y } });
    if (Math.hypot(x - rest.x, y - rest.y) > 30) rest = { x, y, step };
    if (step - rest.step > 1200) faults.push({ step, stuck: { x, y } });
    last = { x, y };
  }
  expect(faults).toEqual([]);
}, 600_000);
