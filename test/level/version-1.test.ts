// What a version 1 file means, its defaults included. These values may never change.
import { goalsOf } from "prall/kit";
import { loadLevel } from "prall/level";
import { expect, test } from "vitest";
import { run } from "../support/measure.ts";
import { versionOne } from "./fixture.ts";
import withGoals from "./version-1-goals.json";

const tagged = (world, tag) => world.bodies.find((body) => body.tag === tag);

test("settings, state and data arrive as written", () => {
  const world = loadLevel(versionOne);
  const { version, data, state, bodies, joints, fields, ...settings } = JSON.parse(versionOne);
  expect(version).toBe(1);
  expect(world.toOptions()).toEqual({ ...settings, pixelsPerMeter: 1 });
  expect([world.data, world.state()]).toEqual([data, state]);
  expect(world.bodies.map((body) => body.tag)).toEqual(bodies.map((body) => body.tag));
  expect(world.joints.map((joint) => joint.kind)).toEqual(joints.map((joint) => joint.kind));
  expect(world.fields.map((field) => field.kind)).toEqual(fields.map((field) => field.kind));
  expect([tagged(world, "ball").data, world.joints[0].data]).toEqual([{ points: 10 }, "squeaky"]);
});

test("a shape's own values win over its material's, and those over the defaults", () => {
  const world = loadLevel(versionOne);
  const values = (tag) => {
    const { density, friction, restitution, rollingResistance } = tagged(world, tag).shapes[0];
    return [density, friction, restitution, rollingResistance];
  };
  expect(values("cog")).toEqual([1, 0.5, 0, 0]);
  expect(values("ball")).toEqual([1, 0.5, 2 / 3, 0]);
  expect(values("door")).toEqual([2, 0.25, 0, 0]);
  expect(values("tyre")).toEqual([1.1, 1, 0.8, 0.02]);
  expect(tagged(world, "door").mass).toBeCloseTo(2 * 2 * 0.5, 12);
});

test("joints find their bodies by tag and by position, with anchors in the world's frame", () => {
  const world = loadLevel(versionOne);
  const [door, , second, gear, slider, pulley, , rod] = world.joints;
  expect([door.b, gear.a, gear.b].map((body) => world.bodies.indexOf(body))).toEqual([2, 3, 4]);
  expect([door.anchorB, second.anchorA]).toEqual([
    { x: 5, y: 2 },
    { x: 12, y: 2 },
  ]);
  expect([slider.axis, pulley.length, rod.length]).toEqual([{ x: 0.6, y: 0.8 }, 4 + 4, 5]);
});

test("what a file leaves out keeps its meaning", () => {
  expect(loadLevel({ version: 1 }).toOptions()).toEqual({
    gravity: { x: 0, y: 9.81 },
    pixelsPerMeter: 1,
    timeStep: 1 / 60,
    substeps: 4,
    sleep: true,
    materials: {},
  });
  const { joints, fields } = loadLevel(versionOne);
  expect(joints[6].spring).toEqual({ frequency: 2, dampingRatio: 0.7 });
  expect([joints[10].frequency, joints[10].dampingRatio]).toEqual([2, 0.2]);
  expect([joints[11].frequency, joints[11].dampingRatio]).toEqual([5, 1]);
  expect(fields.map((field) => field.toOptions())).toMatchObject([
    { radius: 0 },
    {},
    { vy: 0, drag: 0.1 },
    { density: 2, drag: 2 },
    { sliding: 0.3, rolling: 0.02, gravity: 9.81 },
  ]);
});

test("in it, the ball falls ½gt² and the gear halves the motor's speed", () => {
  const world = loadLevel(versionOne);
  run(world, 100);
  expect(tagged(world, "ball").y).toBeCloseTo(2 + 5, 1);
  expect(world.bodies[4].angularVelocity).toBeCloseTo(-1, 2);
});

test("goals are met when the ball's steady 2 m/s says", () => {
  const world = loadLevel(withGoals);
  const statusAfter = (seconds) => {
    while (world.time < seconds) world.step();
    return goalsOf(world).map(({ status }) => status);
  };
  expect(statusAfter(0.6)).toEqual(["open", "open", "open"]);
  expect(statusAfter(1)).toEqual(["won", "open", "open"]);
  expect(statusAfter(2.2)).toEqual(["won", "won", "open"]);
  expect(statusAfter(2.7)).toEqual(["won", "won", "won"]);
});
