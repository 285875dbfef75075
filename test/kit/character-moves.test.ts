import { createCharacter } from "prall/kit";
import { describe, expect, test } from "vitest";
import { runFor } from "../support/measure.ts";
import { FRAMES, G, degrees, level } from "./character-level.ts";

const LADDER = { sensor: true, tag: "ladder" };

describe.each(FRAMES)("$name", (frame) => {
  const { scale } = frame;
  const slope = (angle) => [
    [1, 0],
    [21, 0],
    [21, 20 * Math.tan(degrees(angle))],
  ];

  describe("resizing", () => {
    test.each([false, true])("its feet and its mass stay, on a oneWay floor: %s", (oneWay) => {
      const { world, hero, floor, feet, stayGrounded } = level(frame);
      floor({ oneWay });
      runFor(world, 1);
      const { mass } = hero.body;
      hero.on("land", () => expect.unreachable());
      for (const size of [{ height: 0.8 }, { height: 2.4 }, { width: 1 }, { width: 0.3 }]) {
        const [[name, length]] = Object.entries(size);
        expect(hero.resize({ [name]: length * scale })).toBe(true);
        expect(hero[name]).toBe(length * scale);
        runFor(world, 0.2, () => {
          stayGrounded();
          expect(feet()).toEqual({ x: expect.closeTo(0, 2), y: expect.closeTo(0, 2) });
        });
        expect(hero.body.mass / mass).toBeCloseTo(1, 6);
      }
    });

    test("crouched it passes under a beam, and there it grows no higher than that", () => {
      const { world, hero, floor, block, feet } = level(frame);
      floor();
      const beam = block(2, 6, 1, 3);
      hero.move = 1;
      runFor(world, 1);
      expect(hero.wall).toBe(beam);
      hero.resize({ height: 0.8 * scale });
      runFor(world, 0.5);
      const hash = world.hash();
      expect(hero.resize({ height: 1.02 * scale })).toBe(false);
      expect(world.hash()).toBe(hash);
      expect(hero.resize({ height: 0.99 * scale })).toBe(true);
      runFor(world, 0.6);
      expect(feet().x).toBeGreaterThan(6.3);
      expect(hero.resize({ height: 1.6 * scale })).toBe(true);
    });

    test("it stands up through a one-way platform, a sensor and another layer", () => {
      const { world, hero, floor, block, feet } = level(frame);
      floor();
      for (const open of [{ oneWay: true }, { sensor: true }, { collidesWith: ["ghost"] }]) {
        block(-1, 1, 1.7, 1.8, open);
      }
      expect(hero.resize({ height: 2 * scale })).toBe(true);
      runFor(world, 0.5);
      expect(feet().y).toBeCloseTo(0, 2);
    });

    test("it widens away from one wall, and no further than a second", () => {
      const { world, hero, floor, block, feet } = level(frame);
      floor();
      block(-2, -0.3, 0, 3);
      block(0.8, 2, 0, 3);
      expect(hero.resize({ width: 1.15 * scale })).toBe(false);
      expect(hero.resize({ width: scale })).toBe(true);
      runFor(world, 0.3);
      expect(feet().x).toBeCloseTo(0.2, 2);
    });

    test("it keeps its footing on a slope, its layer and the shapes that it was given", () => {
      const { world, hero, floor, polygon, stayGrounded } = level(frame, { layer: "red" });
      floor();
      polygon(slope(40));
      const halo = hero.body.addShape({ kind: "circle", radius: scale, sensor: true });
      hero.move = 1;
      runFor(world, 1);
      hero.move = 0;
      hero.on("land", () => expect.unreachable());
      for (const size of [{ height: scale }, { width: scale }, { width: 0.4 * scale }]) {
        expect(hero.resize(size)).toBe(true);
        runFor(world, 0.3, stayGrounded);
      }
      const others = hero.body.shapes.filter((shape) => shape !== halo);
      expect([halo.alive, others.map(({ layer }) => layer)]).toEqual([true, ["red"]]);
    });
  });

  describe("jumps", () => {
    test.each([0, 1, 2])("%i jumps in the air, each at a peak, add jumpHeight each", (airJumps) => {
      const { world, hero, floor, peak } = level(frame, { airJumps });
      floor();
      const origins = [];
      hero.on("jump", ({ from }) => origins.push(from));
      let highest = 0;
      for (let jump = 0; jump < airJumps + 2; jump++) {
        hero.jump();
        highest = Math.max(highest, peak(Math.sqrt((2 * 1.2) / G)));
      }
      expect(highest).toBeCloseTo(1.2 * (airJumps + 1), 1);
      expect(origins.slice(0, airJumps + 1)).toEqual(["ground", ...Array(airJumps).fill("air")]);
      expect(origins.filter((from) => from === "air")).toHaveLength(airJumps);
      runFor(world, 2);
      expect(hero.airJumpsLeft).toBe(airJumps);
    });

    test.each([1, -1])("a jump from a wall on side %i is a throw at wallJumpSpeed", (side) => {
      const gait = { wallJumpSpeed: 4 * scale, airBraking: 0, airJumps: 1 };
      const { world, hero, block, peak, feet } = level(frame, gait);
      block(side * 0.8 - 0.5, side * 0.8 + 0.5, -20, 20);
      runFor(world, 0.5);
      const start = feet();
      hero.jump();
      expect(peak(0.6) - start.y).toBeCloseTo(1.2, 1);
      expect(feet().x - start.x).toBeCloseTo(-side * 4 * 0.6, 1);
      expect(hero.airJumpsLeft).toBe(1);
    });

    test.each([
      [0.05, true],
      [0.15, false],
    ])("a jump %d s after steering away from a wall is taken: %s", (time, taken) => {
      const { world, hero, block, velocity } = level(frame, { wallJumpSpeed: 4 * scale });
      block(0.3, 1, -20, 20);
      runFor(world, 0.2);
      hero.move = -1;
      runFor(world, time);
      hero.jump();
      world.step();
      expect(velocity().y > 0).toBe(taken);
    });

    test.each([
      [0, 8],
      [4, 8 - 4 / 2],
      [null, 8 ** 2 / (2 * 20)],
    ])("with airBraking %s, a knock-back of 8 m/s carries %d m in a second", (airBraking, way) => {
      const { world, hero, floor, drive, feet } = level(frame, {
        airBraking: airBraking && airBraking * scale,
      });
      floor();
      runFor(world, 0.2);
      drive(hero.body, 8, 6);
      runFor(world, 1);
      expect(Math.abs(feet().x - way)).toBeLessThan(8 / 120 + 0.01);
    });

    test("with no airBraking, steering along keeps a throw, and steering against it works", () => {
      const { world, hero, drive, velocity } = level(frame, { airBraking: 0 });
      drive(hero.body, 8, 0);
      hero.move = 1;
      runFor(world, 0.5);
      expect(velocity().x).toBeCloseTo(8, 2);
      hero.move = -1;
      runFor(world, 0.5);
      expect(velocity().x).toBeCloseTo(8 - 20 * 0.5, 2);
    });

    test("with no airBraking, a swing passes its lowest point at √(2gh)", () => {
      const { world, hero, at, velocity } = level(frame, { airBraking: 0 });
      const pivot = world.circle({ type: "static", ...at(3, 4.8), radius: 0.1 * scale });
      world.rope(pivot, hero.body);
      let fastest = 0;
      runFor(world, 2, () => (fastest = Math.max(fastest, velocity().x)));
      expect(fastest).toBeCloseTo(Math.sqrt(2 * G * 1), 1);
    });
  });

  describe("ladders", () => {
    test("it climbs at climbSpeed, hangs still, stops at the top, and steps off at the foot", () => {
      const { world, hero, floor, block, feet } = level(frame);
      floor();
      const ladder = block(-0.4, 0.4, 0, 5, LADDER);
      runFor(world, 0.5);
      expect(hero.ladder).toBe(null);
      hero.climb = 1;
      runFor(world, 1);
      hero.climb = 0;
      runFor(world, 2);
      expect([hero.ladder, hero.grounded, feet().y]).toEqual([ladder, false, expect.closeTo(3, 2)]);
      hero.climb = 1;
      runFor(world, 1);
      runFor(world, 0.5, () => expect(Math.abs(feet().y - 5)).toBeLessThan(0.01));
      hero.climb = -0.5;
      runFor(world, 2);
      expect(feet().y).toBeCloseTo(2, 1);
      runFor(world, 2);
      expect([hero.ladder, hero.grounded, feet().y]).toEqual([null, true, expect.closeTo(0, 2)]);
    });

    test("it climbs onto a one-way platform at the top, and back down through it", () => {
      const { world, hero, floor, block, feet, stayGrounded } = level(frame);
      floor();
      block(-0.4, 0.4, 0, 4, LADDER);
      const landing = block(-2, 2, 3.8, 4, { oneWay: true });
      hero.climb = 1;
      runFor(world, 1.5);
      runFor(world, 0.5, stayGrounded);
      expect([hero.ground, hero.ladder, feet().y]).toEqual([landing, null, expect.closeTo(4, 2)]);
      hero.climb = -1;
      runFor(world, 1, () => expect(hero.ladder).not.toBe(null));
      expect(Math.abs(feet().y - 1)).toBeLessThan(0.15);
    });

    test("a jump from a ladder rises jumpHeight, and a held climb takes hold at its peak", () => {
      const { world, hero, block, feet } = level(frame);
      block(-0.4, 0.4, -9, 9, LADDER);
      hero.climb = 0.001;
      world.step();
      hero.jump();
      runFor(world, 0.45, () => expect(hero.ladder).toBe(null));
      runFor(world, 0.5);
      expect(feet().y).toBeCloseTo(1.2, 1);
    });

    test.each([
      ["drop", ({ hero }) => hero.drop()],
      ["the ladder's end", (_, ladder) => ladder.destroy()],
    ])("after %s it falls freely", (_, letGo) => {
      const scene = level(frame);
      const ladder = scene.block(-0.4, 0.4, -9, 9, LADDER);
      scene.hero.climb = 1;
      scene.world.step();
      scene.hero.climb = 0;
      runFor(scene.world, 1);
      letGo(scene, ladder);
      runFor(scene.world, 0.5);
      expect(scene.velocity().y).toBeCloseTo(-G / 2, 2);
    });

    test("a ladder carries it along, and it leaves one by the side", () => {
      const { world, hero, block, drive, feet } = level(frame, { ladderTag: "vine" });
      drive(block(-0.4, 0.4, -9, 9, { type: "kinematic", sensor: true, tag: "vine" }), 2, 1);
      hero.climb = 1;
      runFor(world, 1);
      expect(feet()).toEqual({ x: expect.closeTo(2, 2), y: expect.closeTo(4, 2) });
      hero.move = -1;
      runFor(world, 0.25);
      expect(hero.ladder).toBe(null);
    });
  });

  describe("what it touches", () => {
    test("groundNormal is the slope's, and neither a slope nor a stair is a wall", () => {
      const { world, hero, floor, block, polygon, back } = level(frame);
      expect(hero.groundNormal).toBe(null);
      floor();
      block(0.5, 2, 0, 0.2);
      polygon(slope(30));
      hero.move = 0.3;
      runFor(world, 3, () => expect([hero.wall, hero.ceiling]).toEqual([null, null]));
      const { x, y } = back(hero.groundNormal.x * scale, hero.groundNormal.y * scale);
      expect([x, y]).toEqual([expect.closeTo(-0.5, 4), expect.closeTo(Math.sqrt(3) / 2, 4)]);
    });

    test("a wall is told while it is touched, and a ceiling when a jump meets it", () => {
      const { world, hero, floor, block, back, feet } = level(frame);
      floor();
      const [wall, roof] = [block(-3, -2, 0, 2), block(-3, 3, 2, 3)];
      hero.move = -1;
      runFor(world, 1);
      hero.move = 0;
      runFor(world, 1);
      expect([hero.wall, hero.ceiling]).toEqual([wall, null]);
      expect(back(hero.wallNormal.x * scale, hero.wallNormal.y * scale).x).toBeCloseTo(1, 4);
      hero.jump();
      const heights = [];
      runFor(world, 1, () => hero.ceiling === roof && heights.push(feet().y));
      expect(heights[0]).toBeCloseTo(0.4, 1);
      hero.move = 1;
      runFor(world, 0.1);
      expect([hero.wall, hero.wallNormal, hero.ceiling]).toEqual([null, null, null]);
    });

    test.each([
      ["moved", ({ at }, ground) => Object.assign(ground, at(0, -0.2))],
      ["made a sensor", (_, ground) => (ground.shapes[0].sensor = true)],
      ["put in no layer of its", (_, ground) => (ground.shapes[0].collidesWith = [])],
      ["stripped of its shape", (_, ground) => ground.shapes[0].destroy()],
      ["left by a teleport", ({ hero, at }) => Object.assign(hero.body, at(0, 1))],
    ])("ground that is %s between steps no longer bears it", (_, change) => {
      const scene = level(frame);
      const ground = scene.floor();
      runFor(scene.world, 1);
      change(scene, ground);
      runFor(scene.world, 0.1, () => expect(scene.hero.grounded).toBe(false));
      expect(scene.velocity().y).toBeCloseTo(-G / 10, 2);
    });
  });

  describe.each(["older", "younger"])("on a character that is %s", (age) => {
    function tower() {
      const scene = level(frame);
      const { world, hero, at, back } = scene;
      const [mount, rider] =
        age === "older" ? [hero, createCharacter(world)] : [createCharacter(world), hero];
      Object.assign(mount.body, at(0, 0.8));
      Object.assign(rider.body, at(0, 2.4));
      scene.floor();
      const xOf = ({ body }) => back(body.x, body.y).x;
      const ride = (seconds) =>
        runFor(world, seconds, () => {
          expect(rider.ground).toBe(mount.body);
          // It follows a step late.
          expect(Math.abs(xOf(rider) - xOf(mount))).toBeLessThan(5 / 60 + 0.02);
        });
      return { ...scene, mount, rider, xOf, ride };
    }

    test("it is carried through turns and into a wall, and stays where it stood", () => {
      const { world, block, mount, rider, xOf, ride } = tower();
      block(6, 7, 0, 1);
      ride(0.5);
      for (const move of [1, -1, 1, 1, 1, 0]) {
        mount.move = move;
        ride(1);
      }
      expect([xOf(mount), xOf(rider)]).toEqual([expect.closeTo(5.7, 1), expect.closeTo(5.7, 1)]);
      runFor(world, 1);
      expect(rider.body.sleeping).toBe(true);
    });

    test("it walks with full grip, and jumps its full height", () => {
      const { world, rider, back, ride } = tower();
      ride(0.5);
      rider.jump();
      runFor(world, 0.5);
      expect(back(rider.body.x, rider.body.y).y).toBeCloseTo(2.4 + 1.2, 1);
      runFor(world, 1);
      rider.move = 1;
      runFor(world, 0.1);
      expect(back(rider.body.vx, rider.body.vy).x).toBeCloseTo(40 * 0.1, 1);
    });

    test("it is carried up and down a slope, and its weight does not push the other down that", () => {
      const { world, polygon, mount, rider, xOf } = tower();
      polygon(slope(25));
      mount.move = 0.5;
      runFor(world, 2);
      mount.move = 0;
      runFor(world, 0.5);
      const rest = xOf(mount);
      runFor(world, 3);
      expect(rest).toBeGreaterThan(3);
      expect(xOf(mount)).toBeCloseTo(rest, 2);
      mount.move = -0.5;
      runFor(world, 3);
      expect(rider.ground).toBe(mount.body);
    });
  });
});
