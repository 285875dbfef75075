import { World } from "prall";
import { expect, test } from "vitest";
import { G, busyWorld } from "../api/support.ts";
import { runFor } from "../support/measure.ts";

function hashAlone(count, seconds) {
  const world = busyWorld(count);
  runFor(world, seconds);
  return world.hash();
}

test("20,000 worlds are alive at once, each with its own bodies", () => {
  const worlds = Array.from({ length: 20_000 }, () => new World());
  const balls = worlds.map((world, x) => world.circle({ x, radius: 1 }));
  for (const world of worlds) world.step();
  const strays = balls.filter(({ x, vy }, index) => x !== index || Math.abs(vy - G / 60) > 1e-6);
  expect(strays).toHaveLength(0);
});

test("worlds of very different sizes, stepped in turn, go as they do alone", () => {
  const sizes = [2, 1500, 5, 300, 3, 40, 700, 9, 2, 100];
  const worlds = sizes.map((count) => busyWorld(count));
  for (let step = 0; step < 30; step++) for (const world of worlds) world.step();
  expect(worlds.map((world) => world.hash())).toEqual(sizes.map((count) => hashAlone(count, 0.5)));
});

test.each(["hit", "step", "substep"])("a handler of %s can step many other worlds", (name) => {
  const world = busyWorld(9);
  const others = Array.from({ length: 10 }, () => busyWorld(4));
  world.on(name, () => others.forEach((other) => other.step()));
  runFor(world, 1);
  expect(others[0].stepCount).toBeGreaterThan(0);
  expect(world.hash()).toBe(hashAlone(9, 1));
  for (const other of others) expect(other.hash()).toBe(hashAlone(4, other.time));
});

test("worlds can be in mid-step inside one another, twelve deep", () => {
  const worlds = Array.from({ length: 12 }, () => busyWorld(4));
  for (const [index, world] of worlds.entries()) {
    let substeps = 0;
    world.on("substep", () => substeps++ % 4 === 2 && worlds[index + 1]?.step());
  }
  runFor(worlds[0], 1);
  expect(worlds.map((world) => world.hash())).toEqual(Array(12).fill(hashAlone(4, 1)));
});

test("rooms that are stepped in turn come to stay in place, and short-lived clones do not move them", () => {
  const rooms = Array.from({ length: 30 }, () => busyWorld(4));
  const play = () => {
    for (const room of rooms) room.step();
    for (const room of rooms.slice(0, 10)) room.clone().step();
  };
  for (let step = 0; step < 15; step++) play();
  const memories = () => rooms.map(({ engine }) => engine.space.u8.buffer);
  const before = memories();
  for (let step = 0; step < 15; step++) play();
  expect(memories().filter((memory, index) => memory !== before[index])).toHaveLength(0);
  expect(new Set(rooms.map((room) => room.hash()))).toEqual(new Set([hashAlone(4, 0.5)]));
});
