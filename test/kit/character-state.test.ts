import { World } from "prall";
import { createCharacter } from "prall/kit";
import { expect, test } from "vitest";

/** A shaft with a ladder, a hero with a rider, and a walker seen from above. */
function scene() {
  const world = new World();
  world.walls({ x: 0, y: -10, width: 4, height: 20 });
  world.box({ type: "static", sensor: true, tag: "ladder", x: -1.6, y: -3, width: 0.8, height: 6 });
  const hero = createCharacter(world, { y: -0.8, airJumps: 1, wallJumpSpeed: 4, airBraking: 0 });
  createCharacter(world, { y: -1.9, height: 0.6 });
  const walker = createCharacter(world, { y: -15, topDown: true });
  return { world, hero, walker };
}

const SCRIPT = {
  5: ({ hero, walker }) => Object.assign(hero, { move: -1 }) && (walker.moveY = -1),
  15: ({ hero }) => hero.resize({ height: 1 }),
  40: ({ hero }) => (hero.climb = 1),
  60: ({ hero, walker }) => hero.resize({ height: 1.4 }) && walker.resize({ width: 1 }),
  80: ({ hero }) => Object.assign(hero, { climb: 0, move: 1 }).jump(),
  105: ({ hero }) => hero.jump(),
  135: ({ hero }) => hero.jump(),
};
const STEPS = 180;

function play(parts, from, to) {
  const { world, hero } = parts;
  return Array.from({ length: to - from }, (_, index) => {
    SCRIPT[from + index]?.(parts);
    world.step();
    const { height, airJumpsLeft, groundNormal, wallNormal } = hero;
    return [world.hash(), height, airJumpsLeft, groundNormal, wallNormal, hero.ladder?.id];
  });
}

test.each([10, 30, 50, 90, 110, 133])(
  "a restore and a clone go on exactly from step %i",
  (step) => {
    const parts = scene();
    const { world, hero, walker } = parts;
    const origins = [];
    hero.on("jump", ({ from }) => origins.push(from));
    play(parts, 0, step);
    const [snapshot, clone] = [world.snapshot(), world.clone()];
    const first = play(parts, step, STEPS);
    expect(origins).toEqual(["ladder", "air", "wall"]);
    world.restore(snapshot);
    expect(play(parts, step, STEPS)).toEqual(first);
    const copies = {
      world: clone,
      hero: clone.counterpart(hero),
      walker: clone.counterpart(walker),
    };
    expect(play(copies, step, STEPS)).toEqual(first);
  },
);

test.each([
  ["moveY", (hero) => (hero.moveY = 1)],
  ["climb", (hero) => (hero.climb = 1)],
  ["a size", (hero) => hero.resize({ width: 0.5 })],
  ["airBraking", (hero) => hero.tune({ airBraking: 1 })],
  ["airJumps", (hero) => hero.tune({ airJumps: 2 })],
  ["wallJumpSpeed", (hero) => hero.tune({ wallJumpSpeed: 1 })],
  ["climbSpeed", (hero) => hero.tune({ climbSpeed: 1 })],
])("%s counts in the hash, and rewinds", (_, change) => {
  const { world, hero } = scene();
  const [hash, snapshot] = [world.hash(), world.snapshot()];
  change(hero);
  expect(world.hash()).not.toBe(hash);
  world.restore(snapshot);
  expect(world.hash()).toBe(hash);
});

test.each(["move", "moveY", "climb"])("%s is clamped, and must be a number", (name) => {
  const { hero } = scene();
  expect([7, -1.5, 0.5].map((value) => Object.assign(hero, { [name]: value })[name])).toEqual([
    1, -1, 0.5,
  ]);
  expect(() => (hero[name] = "1")).toThrow(`character.${name} must be a finite number`);
});

test("bad sizes, modes and gaits are named, and change nothing", () => {
  const { world, hero } = scene();
  const hash = world.hash();
  expect(() => hero.resize({ width: 0.5, height: -1 })).toThrow("height must be a number above 0");
  expect(() => hero.resize({ depth: 1 })).toThrow("depth is not an option");
  expect(() => hero.resize(1)).toThrow("must be an object");
  expect(() => hero.tune({ airJumps: 1.5 })).toThrow("airJumps must be a whole number");
  expect(() => hero.tune({ airBraking: -1 })).toThrow("airBraking must be a number, 0 or more");
  expect(() => createCharacter(world, { topDown: 1 })).toThrow("topDown must be true or false");
  expect(() => createCharacter(world, { ladderTag: 1 })).toThrow("ladderTag must be a string");
  hero.tune(hero.gait);
  expect(world.hash()).toBe(hash);
  hero.destroy();
  expect([hero.wall, hero.ceiling]).toEqual([null, null]);
  expect(() => hero.resize({ height: 1 })).toThrow("destroyed");
});
