import { World } from "prall";
import { createCharacter } from "prall/kit";
import { describe, expect, test } from "vitest";
import { runFor } from "../support/measure.ts";
import { FRAMES, G, degrees, level } from "./character-level.ts";

describe.each(FRAMES)("$name", (frame) => {
  test("it gains speed at its acceleration, and stops in v² / 2b", () => {
    const { world, hero, floor, velocity, feet } = level(frame, { braking: 10 * frame.scale });
    floor();
    hero.move = 1;
    runFor(world, 0.1);
    expect(velocity().x).toBeCloseTo(4, 2);
    runFor(world, 1);
    expect(velocity().x).toBeCloseTo(5, 2);
    const { x } = feet();
    hero.move = 0;
    runFor(world, 2);
    expect(Math.abs(feet().x - x - 25 / 20)).toBeLessThan(5 / 60);
    expect(hero.body.sleeping).toBe(true);
  });

  test("a tenth of the usual friction leaves a tenth of the acceleration", () => {
    const { world, hero, floor, velocity } = level(frame);
    floor({ friction: 0.05 });
    hero.move = -1;
    runFor(world, 0.5);
    expect(velocity().x).toBeCloseTo(-2, 2);
    expect(hero.facing).toBe(-1);
  });

  test("it crosses tiles at full speed, and finds no foothold in a wall of them", () => {
    const { world, hero, block, velocity, stayGrounded, feet } = level(frame);
    for (let x = -1; x < 12; x += 0.5) block(x, x + 0.5, -0.5, 0);
    for (let y = 0; y < 6; y += 0.5) block(11, 11.5, y, y + 0.5);
    hero.move = 1;
    runFor(world, 0.2);
    runFor(world, 1.7, () => expect(velocity().x).toBeCloseTo(5, 1));
    runFor(world, 1, stayGrounded);
    runFor(world, 5, () => {
      hero.jump();
      expect(feet().y).toBeLessThan(1.22);
    });
  });

  test.each([10, 30, 45, 50])("it stays grounded over a hill of %i°, and stands on it", (angle) => {
    const { world, hero, floor, polygon, feet, stayGrounded } = level(frame);
    floor();
    polygon([
      [2, 0],
      [10, 0],
      [6, 4 * Math.tan(degrees(angle))],
    ]);
    hero.move = 1;
    runFor(world, 0.9, stayGrounded);
    hero.move = 0;
    runFor(world, 0.3);
    const rest = feet();
    runFor(world, 3, stayGrounded);
    expect(rest.y).toBeGreaterThan(0.2);
    expect(Math.abs(feet().x - rest.x)).toBeLessThan(0.005);
    hero.move = 1;
    runFor(world, 2.5, stayGrounded);
    expect(feet().x).toBeGreaterThan(11);
  });

  test.each([55, 70])("a slope of %i° can be neither walked nor jumped up", (angle) => {
    const { world, hero, floor, polygon, peak, feet } = level(frame);
    floor();
    polygon([
      [2, 0],
      [12, 0],
      [12, 10 * Math.tan(degrees(angle))],
    ]);
    hero.move = 1;
    expect(peak(2)).toBeLessThan(0.05);
    runFor(world, 6, () => {
      hero.jump();
      expect(feet().y).toBeLessThan(1.2 + 25 / (2 * G));
    });
  });

  test.each([1, 0.1])("with move %d it takes stairs up to stepHeight, up and down", (move) => {
    const { world, hero, floor, block, feet, stayGrounded } = level(frame);
    floor();
    const tops = [0.01, 0.05, 0.2, 0.52, 0.82, 1.2];
    tops.forEach((top, index) => block(1 + index, 8, 0, top));
    hero.move = move;
    runFor(world, 1.4 / move, stayGrounded);
    expect(feet().x).toBeCloseTo(5.7, 1);
    expect(feet().y).toBeCloseTo(0.82, 2);
    hero.move = -move;
    runFor(world, 1.4 / move, stayGrounded);
    expect(feet().y).toBeCloseTo(0, 2);
  });

  test.each([60, 80])("it can jump out of a cleft between two slopes of %i°", (angle) => {
    const { world, hero, polygon, feet, peak } = level(frame);
    const rim = 6 / Math.tan(degrees(angle));
    for (const x of [-rim, rim])
      polygon([
        [0, -4],
        [x, 2],
        [x, -4],
      ]);
    runFor(world, 2);
    const { y } = feet();
    expect(hero.grounded).toBe(true);
    hero.jump();
    expect(peak(1) - y).toBeCloseTo(1.2, 1);
  });

  test("it takes no step that leaves no headroom", () => {
    const { world, hero, floor, block, feet } = level(frame);
    floor();
    block(2, 5, 0, 0.25);
    block(-2, 5, 1.75, 3);
    hero.move = 1;
    runFor(world, 2);
    expect(feet().x).toBeCloseTo(1.7, 1);
  });

  test("a jump reaches jumpHeight, lands at √(2gh), and endJump leaves a quarter of the rest", () => {
    const { world, hero, floor, peak, feet } = level(frame);
    floor();
    runFor(world, 1);
    const events = [];
    hero.on("jump", () => events.push("jump"));
    hero.on("land", ({ speed }) => events.push(speed / frame.scale));
    hero.jump();
    expect(peak(2)).toBeCloseTo(1.2, 1);
    expect(events).toEqual(["jump", expect.closeTo(Math.sqrt(2 * G * 1.2), 0)]);
    hero.jump();
    runFor(world, 0.1);
    const { y } = feet();
    hero.endJump();
    expect(peak(2)).toBeCloseTo(y + (1.2 - y) / 4, 1);
  });

  test.each([
    [0.05, true],
    [0.15, false],
  ])("a jump %d s late or early is taken: %s", (time, taken) => {
    const late = level(frame);
    late.block(-1, 1, -1, 0);
    late.hero.move = 1;
    do late.world.step();
    while (late.hero.grounded);
    runFor(late.world, time);
    late.hero.jump();
    expect(late.peak(1) > 1).toBe(taken);

    const early = level(frame);
    early.block(-1, 1, -3, -G / 8); // half a second below
    runFor(early.world, 0.5 - time);
    early.hero.jump();
    runFor(early.world, time + 0.3);
    expect(early.hero.grounded).toBe(!taken);
  });

  test("it rides a platform through sudden turns, and lands on it again after a jump", () => {
    const { world, hero, block, drive, feet, back, stayGrounded } = level(frame);
    const lift = block(-1, 1, -0.3, 0, { type: "kinematic" });
    runFor(world, 0.1);
    for (const [x, y] of [
      [3, 0],
      [-3, 4],
      [0, -6],
      [2, 2],
      [4, 0],
    ]) {
      drive(lift, x, y);
      runFor(world, 0.5, stayGrounded);
    }
    hero.jump();
    runFor(world, 1.5);
    expect(hero.ground).toBe(lift);
    expect(feet().x).toBeCloseTo(back(lift.x, lift.y).x, 1);
  });

  test("it lands on and rides a platform that moveTo drives in each step", () => {
    const { world, hero, block, at, feet, stayGrounded } = level(frame);
    const lift = block(-2, 2, -1.3, -1, { type: "kinematic" });
    const drive = () => lift.moveTo(at(world.stepCount / 60, world.stepCount / 30));
    runFor(world, 1, drive);
    const { x } = feet();
    runFor(world, 1, () => (drive(), stayGrounded()));
    expect(feet().x - x).toBeCloseTo(1, 1);
    expect(hero.ground).toBe(lift);
  });

  test("a conveyor carries it as it does a crate", () => {
    const { world, floor, block, velocity, back } = level(frame);
    floor({ surfaceSpeed: 2 * frame.scale });
    const crate = block(5, 6, 0, 1, { type: "dynamic" });
    runFor(world, 2);
    expect(Math.abs(velocity().x)).toBeCloseTo(2, 2);
    expect(velocity().x).toBeCloseTo(back(crate.vx, crate.vy).x, 2);
  });

  test("it jumps up through a one-way platform, stands on it, drops through only that, and walks through its side", () => {
    const { world, hero, floor, block, feet } = level(frame);
    floor();
    const ledge = block(-1, 1, 0.8, 1, { oneWay: true });
    hero.jump();
    runFor(world, 2);
    expect(hero.ground).toBe(ledge);
    expect(feet().y).toBeCloseTo(1, 2);
    runFor(world, 2, () => hero.drop());
    expect(feet().y).toBeCloseTo(0, 2);
    hero.move = 1;
    runFor(world, 1);
    hero.move = -1;
    runFor(world, 2.5);
    expect(feet().x).toBeLessThan(-3);
  });

  test.each([
    [0.5, true],
    [2, false],
  ])("a crate whose friction is %d of its push moves: %s", (share, moves) => {
    const { world, hero, floor, block, back } = level(frame);
    floor();
    const density = (share * hero.body.mass * 40) / (0.5 * G) / 2;
    const crate = block(0.31, 2.31, 0, 1, { type: "dynamic", density });
    hero.move = 1;
    runFor(world, 2);
    const { x } = back(crate.x, crate.y);
    if (moves) expect(x).toBeGreaterThan(2);
    else expect(x).toBeLessThan(0.1);
  });

  test("it rests on a loose crate, and a kick throws it v² / 2g high", () => {
    const { world, hero, block, peak, drive, stayGrounded } = level(frame);
    block(-5, 5, -2, -1);
    const crate = block(-0.5, 0.5, -1, 0, { type: "dynamic" });
    runFor(world, 3, stayGrounded);
    expect(crate.sleeping).toBe(true);
    drive(hero.body, 0, 3);
    expect(peak(1)).toBeCloseTo(9 / (2 * G), 1);
  });

  test("a restored world and a clone go on exactly as the first did", () => {
    const { world, hero, floor, block } = level(frame);
    floor();
    block(3, 5, 0, 0.2);
    block(6, 7, 0, 1, { type: "dynamic" });
    hero.move = 1;
    runFor(world, 0.3);
    hero.jump();
    const [snapshot, clone] = [world.snapshot(), world.clone()];
    const play = (each, character) => {
      for (let step = 0; step < 200; step++) {
        if (step === 10) character.endJump();
        if (step === 90) character.tune({ speed: 2 * frame.scale });
        each.step();
      }
      return each.hash();
    };
    const first = play(world, hero);
    world.restore(snapshot);
    expect(hero.gait.speed).toBe(5 * frame.scale);
    expect([play(world, hero), play(clone, clone.counterpart(hero))]).toEqual([first, first]);
  });
});

test("it stands on the ceiling when gravity flips, and not on sensors or other layers", () => {
  const world = new World();
  const ceiling = world.box({ type: "static", y: -6, width: 9, height: 1 });
  world.box({ type: "static", y: -2, width: 9, height: 0.2, sensor: true });
  world.box({ type: "static", y: -3, width: 9, height: 0.2, collidesWith: ["ghost"] });
  const hero = createCharacter(world);
  const grounds = [];
  hero.on("land", ({ ground }) => grounds.push(ground.id));
  world.gravity = { x: 0, y: -G };
  for (let step = 0; step < 120; step++) world.step();
  expect(grounds).toEqual([ceiling.id]);
  ceiling.destroy();
  expect(hero.grounded).toBe(false);
});

test("bad input is named, and changes nothing", () => {
  const world = new World();
  const hero = createCharacter(world);
  const hash = world.hash();
  expect(() => createCharacter({})).toThrow("world must be a World");
  expect(() => createCharacter(world, { sped: 1 })).toThrow("sped is not an option");
  expect(() => createCharacter(world, { height: 0 })).toThrow("height must be a number above 0");
  expect(() => createCharacter(world, { x: NaN })).toThrow("x must be a finite number");
  expect(() => hero.tune({ speed: 1, maxSlope: 45 })).toThrow("maxSlope, in radians,");
  expect(() => (hero.move = NaN)).toThrow("move must be a finite number");
  expect(world.hash()).toBe(hash);
  hero.body.destroy();
  expect(() => hero.jump()).toThrow("destroyed");
});
