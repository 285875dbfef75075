import { seededRandom } from "prall";
import { predict } from "prall/kit";
import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import billiards from "../../examples/billiards.ts";
import { playAtEveryRate } from "./headless.ts";

const BREAKS = Number(process.env.POOL_BREAKS ?? 12);
const FIRST_SEED = Number(process.env.POOL_SEED ?? 0);
const [RADIUS, TOP_SPEED, FULL_PULL] = [0.028575, 9, 0.7];

const balls = (world) => world.bodies.filter(({ tag }) => tag === "ball");
const ball = (world, number) => balls(world).find(({ data }) => data === number);
const velocity = ({ angle, power }) => ({
  vx: TOP_SPEED * power * Math.cos(angle),
  vy: TOP_SPEED * power * Math.sin(angle),
});

function begin(seed = 1) {
  const game = headless(billiards, { seed, rate: 30 });
  game.press("Enter");
  game.step(2);
  return game;
}

function pullBack(game, { angle, power }) {
  game.pointerDown({ x: 0, y: 0 });
  game.step();
  const pull = power * FULL_PULL;
  game.pointerMove({ x: -pull * Math.cos(angle), y: -pull * Math.sin(angle) });
  game.step();
}

function shoot(game, shot) {
  pullBack(game, shot);
  game.pointerUp();
  game.step();
  expect(game.state.rolling).toBe(true);
  expect(game.until(() => !game.state.rolling, 20)).toBe(true);
}

/** Tries the straightest cuts into each pocket, and then any shot, until one is seen to pot fairly. */
function findShot(world, random) {
  const cue = ball(world, 0);
  const count = balls(world).length;
  const pockets = world.bodies.filter(({ tag }) => tag === "pocket");
  const cuts = balls(world)
    .filter((one) => one !== cue)
    .flatMap(({ x, y }) =>
      pockets.map((pocket) => {
        const way = Math.atan2(pocket.y - y, pocket.x - x);
        const ghost = { x: x - 2 * RADIUS * Math.cos(way), y: y - 2 * RADIUS * Math.sin(way) };
        const angle = Math.atan2(ghost.y - cue.y, ghost.x - cue.x);
        return { angle, power: 0.4, ease: Math.cos(angle - way) };
      }),
    )
    .filter(({ ease }) => ease > 0.2)
    .toSorted((a, b) => b.ease - a.ease);
  const wild = Array.from({ length: 2000 }, () => ({
    angle: 2 * Math.PI * random(),
    power: random(0.5, 1),
  }));
  return [...cuts, ...wild].find((shot) => {
    const { world: after } = predict(world, cue, {
      seconds: 6,
      start(cue, future) {
        future.on("enter", "pocket", ({ other }) => other.destroy());
        Object.assign(cue, velocity(shot));
      },
    });
    const left = balls(after).length;
    return left < count && ball(after, 0) && (ball(after, 8) || left === 1);
  });
}

test("a player who looks ahead clears the table", () => {
  const game = begin();
  const random = seededRandom(1);
  shoot(game, { angle: game.state.angle, power: 1 });
  while (game.screen === "play") shoot(game, findShot(game.world, random));
  expect(game.screen).toBe("won");
  expect(game.state.potted).toHaveLength(15);
  expect(game.sounds).toEqual(expect.arrayContaining(["hit", "click", "score", "win"]));
}, 60_000);

test("ten misses after the break lose, and a key racks up again", () => {
  const game = begin();
  for (let shot = 0; shot < 11; shot++) {
    expect(game.screen).toBe("play");
    shoot(game, { angle: (shot % 2 ? 1 : -1) * (Math.PI / 2), power: 0.05 });
  }
  expect(game.screen).toBe("over");
  game.run(1);
  game.press("Space");
  game.step(2);
  expect(game.state).toMatchObject({ shots: 0, misses: 0 });
});

test("the white, or the black before its turn, comes back for one miss", () => {
  const game = begin();
  shoot(game, { angle: Math.PI, power: 0.05 });
  Object.assign(ball(game.world, 0), { x: 0, y: 0 });
  shoot(game, { angle: Math.PI / 2, power: 0.3 });
  expect(ball(game.world, 0).x).toBeCloseTo(-0.635);
  expect(game.state.news).toContain("white was potted");
  Object.assign(ball(game.world, 0), { x: 0, y: 0 });
  Object.assign(ball(game.world, 8), { x: 0, y: 0.3 });
  shoot(game, { angle: Math.PI / 2, power: 0.2 });
  expect(game.sounds.filter((sound) => sound === "score")).toHaveLength(2);
  expect(game.state).toMatchObject({ misses: 2, potted: [] });
  expect(balls(game.world)).toHaveLength(16);
});

test("a break goes as it was previewed half a second before", () => {
  const game = begin();
  pullBack(game, { angle: game.state.angle, power: 0.9 });
  const cue = ball(game.world, 0);
  const start = (cue) => Object.assign(cue, velocity(game.state));
  const { path } = predict(game.world, cue, { seconds: 0.3, start });
  game.run(0.5);
  game.pointerUp();
  for (const { x, y } of path.slice(1)) {
    game.step();
    expect(Math.hypot(cue.x - x, cue.y - y)).toBeLessThan(1e-4);
  }
});

test("a break by the keys is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(billiards, (game) => {
    game.press("Enter");
    game.run(0.5);
    game.press("Space");
    game.run(2);
  });
  expect(game.state.shots).toBe(1);
});

test(`in ${BREAKS} breaks no step gains energy, and no ball passes a cushion`, () => {
  const energy = (world) =>
    balls(world).reduce((sum, { mass, inertia, vx, vy, angularVelocity }) => {
      return sum + (mass * (vx ** 2 + vy ** 2) + inertia * angularVelocity ** 2) / 2;
    }, 0);
  const inMouth = (x, y) => (x < 0.07 && y < 0.735) || (x > 1.185 && y > 0.55 && x + y < 1.99);
  const onCloth = (x, y) => x < 1.27 - 0.9 * RADIUS && y < 0.635 - 0.9 * RADIUS;
  const faults = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + BREAKS; seed++) {
    const random = seededRandom(seed);
    const { world, state } = begin(seed);
    const shot = { angle: state.angle + 0.06 * (random() - 0.5), power: 0.6 + random() };
    Object.assign(ball(world, 0), velocity(shot));
    for (let before = energy(world), step = 0; before > 1e-12; step++) {
      world.step();
      const after = energy(world);
      if (after > before) faults.push({ seed, step, before, after });
      for (const { x, y } of balls(world)) {
        const folded = [Math.abs(x), Math.abs(y)];
        if (!onCloth(...folded) && !inMouth(...folded)) faults.push({ seed, step, x, y });
      }
      expect(step).toBeLessThan(1200);
      before = after;
    }
  }
  expect(faults).toEqual([]);
}, 600_000);
