import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import siege from "../../examples/siege.ts";
import { LEVELS } from "../../examples/siege/levels.ts";
import { flightPoint } from "../../examples/siege/sling.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";
import { GRIP, planShots, shoot, start } from "./siege-player.ts";

const levels = [0, 1, 2];
const begin = (level = 0, options = {}) => start(headless(siege, { level, rate: 10, ...options }));
const damageOf = (game, body) => (body.alive ? (game.state.damage[body.id] ?? 0) : 1);

/** The second level once it is at rest, with a goblin of its pit. The slab above is taken away. */
function openPit() {
  const game = begin(1);
  game.run(2);
  for (const body of [...game.sketch.group("stone"), ...game.sketch.group("glass")]) {
    if (body.x < 18) body.destroy();
  }
  return { game, goblin: bodyOf(game, "goblin"), plank: bodyOf(game, "wood") };
}

test.each(levels)("level %d stands unharmed until it is shot at", (level) => {
  const game = begin(level);
  const { world } = game;
  const counts = [world.bodies.length, world.joints.length];
  game.run(10);
  expect(game.state.damage).toEqual({});
  expect([world.bodies.length, world.joints.length]).toEqual(counts);
});

test.each(levels)("level %d is won by rehearsed shots, and leads on", (level) => {
  const game = begin(level);
  for (const aim of planShots(level, LEVELS[level].shots)) shoot(game, aim);
  game.run(2);
  expect(game.screen).toBe("won");
  start(game);
  expect([game.sketch.level, game.screen]).toEqual(level < 2 ? [level + 1, "play"] : [0, "title"]);
});

test.each(levels)("level %d is lost when all stones fall short, and restarts", (level) => {
  const game = begin(level);
  for (let shot = 0; shot < LEVELS[level].shots; shot++) {
    expect(game.screen).toBe("play");
    shoot(game, { elevation: 1.4, power: 0.3 }, 2);
  }
  game.run(11);
  expect(game.texts).toContain("OUT OF STONES");
  start(game);
  expect([game.sketch.level, game.state.shotsLeft]).toEqual([level, LEVELS[level].shots]);
});

test("a game is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(siege, (game) => {
    start(game);
    shoot(game, { elevation: 0.15, power: 1 }, 2);
    shoot(game, { elevation: 0.3, power: 1 }, 2);
  });
  expect(game.sounds).toEqual(expect.arrayContaining(["shoot", "explode"]));
});

test("keys aim and fire, and the stone flies where the preview points", () => {
  const game = begin();
  const before = { ...game.state.aim };
  game.keyDown("ArrowUp");
  game.keyDown("ArrowLeft");
  game.run(0.5);
  game.keyUp("ArrowUp");
  game.keyUp("ArrowLeft");
  expect(game.state.aim.elevation - before.elevation).toBeCloseTo(0.3, 1);
  expect(game.state.aim.power - before.power).toBeCloseTo(-0.2, 1);
  game.press("Space");
  game.step(30);
  const [shot, expected] = [bodyOf(game, "shot"), flightPoint(game.world, game.state.aim, 0.5)];
  expect(Math.hypot(shot.x - expected.x, shot.y - expected.y)).toBeLessThan(0.05);
});

test("a tap fires nothing, and nor does a sling that is still being loaded", () => {
  const game = begin();
  game.tap(GRIP);
  game.step(2);
  expect(game.sketch.group("shot")).toEqual([]);
  shoot(game, { elevation: 1, power: 0.5 }, 0.2);
  shoot(game, { elevation: 1, power: 0.5 }, 0.2);
  expect(game.sketch.group("shot")).toHaveLength(1);
});

function throwAtPane(speed: number) {
  const game = begin();
  game.run(1);
  const pane = bodyOf(game, "glass");
  const stone = { tag: "shot", radius: 0.3, mass: 3, gravityScale: 0 };
  const shot = game.world.circle({ ...stone, x: pane.x - 0.5, y: pane.y, vx: speed });
  return { game, pane, shot };
}

test("a fast stone shatters a pane, and goes on with 85% of its speed", () => {
  const { game, pane, shot } = throwAtPane(12);
  game.step(2);
  expect(pane.alive).toBe(false);
  expect(game.sketch.group("shard").length).toBeGreaterThan(3);
  expect(shot.vx).toBeCloseTo(0.85 * 12);
});

test("a slow stone only knocks against a pane", () => {
  const { game, pane, shot } = throwAtPane(1);
  game.step(10);
  expect(pane.alive).toBe(true);
  expect(shot.vx).toBeLessThan(0.9);
});

test("a goblin under a plank is hurt by what lands on the plank", () => {
  const { game, goblin, plank } = openPit();
  const struckBy = [];
  goblin.on("hit", ({ other }) => struckBy.push(other));
  const brick = game.world.box({
    x: goblin.x,
    y: plank.y - 0.5,
    width: 0.5,
    height: 0.5,
    mass: 1,
    vy: 6,
  });
  game.run(0.5);
  expect(damageOf(game, goblin)).toBeGreaterThan(0.2);
  expect(struckBy).not.toContain(brick);
});

test.each([
  { mass: 8, survives: true },
  { mass: 24, survives: false },
])("two goblins bear $mass kg that is laid on them gently: $survives", ({ mass, survives }) => {
  const { game, goblin, plank } = openPit();
  const load = { x: plank.x, y: plank.y - 0.4, width: 2, height: 0.5, mass, gravityScale: 0 };
  const slab = game.world.box(load);
  for (let tenth = 1; tenth <= 10; tenth++) {
    slab.gravityScale = tenth / 10;
    game.step(2);
  }
  expect(damageOf(game, goblin)).toBeLessThan(0.3);
  game.run(3);
  expect(goblin.alive).toBe(survives);
});

test("the keep's bracket snaps when a stone lands on its end, and the boulder does the rest", () => {
  const game = begin(2);
  game.run(1);
  game.world.circle({ tag: "shot", x: 19.9, y: -7.2, radius: 0.2, mass: 3, vy: 10 });
  game.run(5);
  expect(game.world.joints).toEqual([]);
  expect(game.sketch.group("goblin").filter(({ x }) => x > 18).length).toBeLessThan(2);
});

test("winding back to the middle of a collapse replays it exactly", () => {
  const game = begin(0, { timeline: true });
  shoot(game, { elevation: 0.15, power: 1 }, 0);
  expect(game.until(() => game.sketch.group("shard").length > 0, 2)).toBe(true);
  const moment = game.timeline.position;
  game.run(3);
  const ending = game.world.hash();
  game.timeline.seek(moment);
  game.run(3);
  expect(game.world.hash()).toBe(ending);
});
