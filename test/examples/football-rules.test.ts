import { World } from "prall";
import { loadWorld, saveWorld } from "prall/save";
import { expect, test } from "vitest";
import { computerInput } from "../../examples/football/computer.ts";
import { Footballer } from "../../examples/football/footballer.ts";
import { IDLE } from "../../examples/football/input.ts";
import { Keeper } from "../../examples/football/keeper.ts";
import { Match, createMatch } from "../../examples/football/match.ts";
import { PITCH } from "../../examples/football/pitch.ts";

const RIGHT = { ...IDLE, x: 1 };
const idle = () => [IDLE, IDLE];
const computers = (match) => [computerInput(match, 0), computerInput(match, 1)];

/** Stops early when `done` holds. */
function run(match, seconds, inputs = idle, done = () => false) {
  for (let step = 0; step < 60 * seconds && !done(); step++) {
    match.control(inputs(match));
    match.world.step();
  }
}

/** A match just after the whistle. */
function begin() {
  const match = createMatch(new World({ gravity: { x: 0, y: 0 } }));
  run(match, 2, idle, () => match.memory.phase === "play");
  const { ball, footballers } = match.setup;
  return { match, ball, memory: match.memory, red: footballers[0], blue: footballers[1] };
}

function score(match, side) {
  const forward = side === 0 ? 1 : -1;
  Object.assign(match.setup.ball, { x: 9 * forward, y: 1.6, vx: 15 * forward, vy: 0 });
  run(match, 4);
}

test("nobody moves before the whistle", () => {
  const match = createMatch(new World({ gravity: { x: 0, y: 0 } }));
  const { body } = match.setup.footballers[0];
  const { x } = body;
  run(match, 1, () => [RIGHT, IDLE]);
  expect(body.x).toBe(x);
});

test.each([0, 1])("a goal by side %i counts once, and the other side kicks off", (side) => {
  const { match, ball, memory } = begin();
  score(match, side);
  expect([memory.score[side], memory.score[1 - side]]).toEqual([1, 0]);
  expect(Math.hypot(ball.x, ball.y)).toBeCloseTo(0, 6);
  const distances = match.setup.footballers.map(({ body }) => Math.abs(body.x));
  expect(distances[1 - side]).toBeLessThan(distances[side]);
});

test.each([
  ["at the keeper", 0],
  ["wide", 3.5],
])("a shot %s comes back", (_, y) => {
  const { match, ball, memory } = begin();
  Object.assign(ball, { x: 7, y, vx: 21 });
  run(match, 0.3);
  expect(ball.vx).toBeLessThan(0);
  expect(memory.score).toEqual([0, 0]);
});

test("a dribbled ball comes round a turn", () => {
  const { match, red } = begin();
  run(match, 0.5, () => [RIGHT, IDLE]);
  run(match, 0.7, () => [{ ...IDLE, y: 1 }, IDLE]);
  run(match, 1, () => [{ ...IDLE, x: -1 }, IDLE]);
  expect(red.body.x).toBeLessThan(-2);
  expect(red.hasBall).toBe(true);
});

test("a full wind-up shoots at 21 m/s, less one step of drag", () => {
  const { match, ball } = begin();
  run(match, 1, () => [{ ...IDLE, kick: true }, IDLE]);
  run(match, 1, idle, () => ball.vx > 1);
  expect(ball.vx).toBeCloseTo(21 * Math.exp(-0.7 / 60), 2);
});

test("a tackle takes the ball from the one who had it", () => {
  const { match, red, blue } = begin();
  run(match, 0.2);
  expect(red.hasBall).toBe(true);
  run(
    match,
    2,
    () => [IDLE, { ...IDLE, x: -1 }],
    () => blue.hasBall,
  );
  expect([red.hasBall, blue.hasBall]).toEqual([false, true]);
});

test("three goals win, and a kick starts a rematch", () => {
  const { match, memory } = begin();
  for (const side of [1, 0, 1, 1]) score(match, side);
  expect([memory.phase, memory.score, match.winner]).toEqual(["fullTime", [1, 3], 1]);
  run(match, 1, () => [{ ...IDLE, kick: true }, IDLE]);
  expect([memory.phase, memory.score]).toEqual(["kickOff", [0, 0]]);
});

test("a draw goes on after two minutes, until the next goal", () => {
  const { match, memory } = begin();
  run(match, 121);
  expect([memory.phase, memory.secondsLeft]).toEqual(["play", 0]);
  score(match, 0);
  expect([memory.phase, match.winner]).toEqual(["fullTime", 0]);
});

test("the score and the clock wait for a player who has gone", () => {
  const { match, memory } = begin();
  score(match, 1);
  const { secondsLeft } = memory;
  run(match, 5, () => [RIGHT, undefined]);
  expect(memory).toMatchObject({ phase: "kickOff", score: [0, 1], secondsLeft });
});

test("a huge input is no faster than a key", () => {
  const { match, blue } = begin();
  run(match, 0.5, () => [IDLE, { x: 0, y: 1e300, kick: false }]);
  expect(blue.body.vy).toBeCloseTo(6, 3);
});

test.each([0, 1])("as side %i, the computer beats a player who stands still", (side) => {
  const { match, memory } = begin();
  const inputs = () => idle().with(side, computerInput(match, side));
  run(match, 90, inputs, () => match.winner !== null);
  expect([memory.score[side], memory.score[1 - side]]).toEqual([3, 0]);
});

test("two computers finish a match, and the ball never leaves the boards", () => {
  const { match, ball } = begin();
  const isOut = () => Math.abs(ball.y) > PITCH.halfWidth || Math.abs(ball.x) > 11.3;
  run(match, 240, computers, () => match.winner !== null || isOut());
  expect(isOut()).toBe(false);
  expect(match.winner).not.toBe(null);
});

test("a match goes on alike after a rewind, and from a save", () => {
  const { match } = begin();
  const { world } = match;
  run(match, 2, computers);
  const snapshot = world.snapshot();
  const copy = loadWorld(saveWorld(world), { kinds: [Match, Footballer, Keeper] });
  run(match, 20, computers);
  const hash = world.hash();
  world.restore(snapshot);
  run(match, 20, computers);
  run(copy.actors.at(-1), 20, computers);
  expect([world.hash(), copy.hash()]).toEqual([hash, hash]);
});
