import { World } from "prall";
import { describe, expect, test } from "vitest";
import { runFor } from "../support/measure.ts";
import { G, addFloor, at, expectPoint, idsOf, weightless } from "./support.ts";

function restingBox() {
  const world = new World();
  const floor = addFloor(world);
  const box = world.box({ y: -0.5, width: 1, height: 1 });
  runFor(world, 1.5);
  expect(box.sleeping).toBe(true);
  return { world, floor, box };
}

describe("editing", () => {
  test("a new shape moves the centre of mass, and leaves the origin", () => {
    const body = weightless().box({ x: 5, width: 2, height: 1 });
    const added = body.addShape({ kind: "box", x: 3, width: 1, height: 1, density: 4 });
    expect(body.mass).toBeCloseTo(6, 9);
    expect(body.inertia).toBeCloseTo((2 * 5) / 12 + 2 * 4 + (4 * 2) / 12 + 4 * 1, 9);
    expectPoint(body.center, 7, 0);
    expect(body.x).toBe(5);
    added.destroy();
    expect([body.mass, body.center.x, body.shapes.length, added.alive]).toEqual([2, 5, 1, false]);
  });

  test("a sensor adds no mass", () => {
    const body = weightless().box({ width: 1, height: 1 });
    body.addShape({ kind: "circle", radius: 5, x: 2, sensor: true });
    expect([body.mass, body.center.x]).toEqual([1, 0]);
  });

  test("an impulse off the centre gives J / m and r × J / I", () => {
    const body = weightless().box({ x: 1, width: 2, height: 1 });
    body.applyImpulse(at(0, 4), at(2, 0));
    expect(body.vy).toBeCloseTo(2, 6);
    expect(body.angularVelocity).toBeCloseTo(4 / ((2 * 5) / 12), 5);
  });

  test("a force acts through one step", () => {
    const world = weightless();
    const body = world.box({ width: 2, height: 1 });
    body.applyForce(at(120, 0));
    runFor(world, 0.5);
    expect(body.vx).toBeCloseTo(120 / 2 / 60, 5);
  });

  test("the angle counts whole turns", () => {
    const world = weightless();
    const body = world.circle({ radius: 1, angularVelocity: 10 });
    runFor(world, 2);
    expect(body.angle).toBeCloseTo(20, 4);
  });

  test("a body stops when made static, coasts when kinematic, and falls when dynamic", () => {
    const world = new World();
    const body = world.box({ vx: 3, width: 1, height: 1 });
    body.type = "kinematic";
    runFor(world, 1);
    expectPoint(body, 3, 0);
    body.type = "static";
    runFor(world, 1);
    expectPoint(body, 3, 0);
    expect(body.mass).toBe(0);
    body.type = "dynamic";
    runFor(world, 1);
    expectPoint(body, 3, G / 2, 3);
  });

  test("moveTo arrives on time, and stops", () => {
    const world = new World();
    const lift = world.box({ type: "kinematic", width: 1, height: 1 });
    lift.moveTo({ x: 4, angle: 1 }, 0.5);
    runFor(world, 0.25);
    expectPoint(lift, 2, 0);
    runFor(world, 1);
    expectPoint(lift, 4, 0);
    expect([lift.vx, lift.angle]).toEqual([0, expect.closeTo(1, 5)]);
  });

  test("an id and an object never pass to another body", () => {
    const world = new World();
    const [first, second, third] = [world.body(), world.body(), world.body()];
    const joint = world.weld(first, second);
    first.destroy();
    const fourth = world.body({ x: 9 });
    first.destroy();
    expect([first.alive, joint.alive, fourth.alive]).toEqual([false, false, true]);
    expect(world.bodyById(first.id)).toBeUndefined();
    expect(idsOf(world.bodies)).toEqual(idsOf([second, third, fourth]));
  });

  test.each([
    ["is destroyed", ({ floor }) => floor.destroy()],
    ["loses its shape", ({ floor }) => floor.shapes[0].destroy()],
    ["jumps away", ({ floor }) => (floor.y = 100)],
    ["becomes a sensor", ({ floor }) => (floor.shapes[0].sensor = true)],
    ["meets no layer", ({ floor }) => (floor.shapes[0].collidesWith = [])],
    ["becomes dynamic", ({ floor }) => (floor.type = "dynamic")],
    ["opens from above", ({ floor }) => (floor.shapes[0].oneWay = at(0, 1))],
  ])("a sleeping box falls when its floor %s", (_, change) => {
    const scene = restingBox();
    change(scene);
    runFor(scene.world, 1);
    expect(scene.box.y).toBeCloseTo(G / 2 - 0.5, 1);
  });

  test("a sleeping box follows a change of gravity", () => {
    const { world, box } = restingBox();
    world.gravity = at(0, -2);
    runFor(world, 1);
    expect(box.y).toBeCloseTo(-1.5, 1);
  });
});

describe("surfaces", () => {
  test("options on a shape win over its material, which wins over the defaults", () => {
    const world = new World({ materials: { felt: { friction: 0.9, density: 3 } } });
    const [shape] = world.circle({ radius: 1, material: "felt", density: 2 }).shapes;
    expect(shape).toMatchObject({ material: "felt", friction: 0.9, density: 2, restitution: 0 });
    shape.material = "football";
    expect(shape).toMatchObject({ friction: 0.5, density: 1, restitution: 2 / 3 });
  });

  test("two shapes meet only if each lists the other's layer", () => {
    const world = new World();
    addFloor(world, { layer: "ground", collidesWith: ["hero"] });
    const balls = [
      { layer: "hero" },
      { layer: "ghost" },
      { layer: "hero", collidesWith: ["ghost"] },
    ].map((options, index) => world.circle({ x: 3 * index, y: -1, radius: 0.5, ...options }));
    runFor(world, 2);
    expect(balls.map(({ y }) => y < 0)).toEqual([true, false, false]);
  });

  test("a body passes up through a one-way platform, and lands on it", () => {
    const world = new World();
    addFloor(world, { oneWay: true });
    const ball = world.circle({ y: 2, vy: -9, radius: 0.25 });
    runFor(world, 3);
    expect(ball.y).toBeCloseTo(-0.25, 2);
  });

  test("a conveyor brings a box to its own speed", () => {
    const { world, floor, box } = restingBox();
    floor.shapes[0].surfaceSpeed = 2;
    runFor(world, 1);
    expect(box.vx).toBeCloseTo(2, 2);
  });

  test("in pixels, lengths scale and masses do not", () => {
    const [inMetres, inPixels] = [1, 40].map((unit) => {
      const world = new World({ pixelsPerMeter: unit });
      addFloor(world, { y: 3 * unit, width: 50 * unit, height: unit });
      const ball = world.circle({ radius: 0.5 * unit, material: "football" });
      ball.applyImpulse(at(unit, 0));
      runFor(world, 1.2);
      return [ball.x / unit, ball.y / unit, ball.angle, ball.mass, ball.inertia / unit / unit];
    });
    expect(inPixels).toEqual(inMetres.map((value) => expect.closeTo(value, 3)));
  });

  test("walls lie outside the room", () => {
    const world = new World({ bounds: { x: 4, y: 3, width: 8, height: 6 } });
    world.walls();
    expectPoint(world.raycast(at(4, 3), at(-9, 3)).point, 0, 3);
    expectPoint(world.raycast(at(4, 3), at(4, 20)).point, 4, 6);
  });
});

describe("advance", () => {
  test.each([30, 60, 75, 144, 240])("ten seconds at %i frames a second are 600 steps", (rate) => {
    const world = new World();
    for (let frame = 0; frame < 10 * rate; frame++) world.advance(1 / rate);
    expect(world.stepCount).toBe(600);
  });

  test("a long pause costs a quarter of a second of steps", () => {
    const world = new World();
    expect([world.advance(3600), world.advance(0)]).toEqual([15, 0]);
  });

  test("a sprite moves evenly, one step behind, at any frame rate", () => {
    const world = weightless();
    const body = world.circle({ radius: 1, vx: 6, angularVelocity: 3 });
    for (let frame = 1; frame < 40; frame++) {
      world.advance(1 / 144);
      const time = Math.max(0, frame / 144 - 1 / 60);
      const close = (value) => expect.closeTo(value, 5);
      expect(body.copyPoseTo({})).toEqual({ x: close(6 * time), y: 0, rotation: close(3 * time) });
    }
  });

  test("a sprite shows the body's own pose after a plain step or a jump", () => {
    const world = weightless();
    const body = world.circle({ radius: 1, vx: 6 });
    world.step();
    expect(body.copyPoseTo({}).x).toBe(body.x);
    world.advance(0.02);
    body.x = 50;
    expect(body.copyPoseTo({}).x).toBe(50);
  });

  test("steps that an exception cut short are still owed", () => {
    const world = new World();
    const stop = world.on("step", () => {
      throw new Error("mine");
    });
    expect(() => world.advance(3 / 60)).toThrow("mine");
    stop();
    expect([world.advance(0), world.stepCount]).toEqual([2, 3]);
  });
});
