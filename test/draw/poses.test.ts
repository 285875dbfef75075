import { World } from "prall";
import { copyPoses } from "prall/draw";
import { expect, test } from "vitest";
import { refusalOf } from "../api/support.ts";

/** Body i starts at (3i, 0), and moves at 6 m/s along y and 1.2 rad/s. */
function drifting(count) {
  const world = new World({ gravity: { x: 0, y: 0 } });
  for (let i = 0; i < count; i++)
    world.circle({ type: "kinematic", x: 3 * i, radius: 1, vy: 6, angularVelocity: 1.2 });
  return world;
}

test("poses come in the order of the bodies, between their last two steps", () => {
  const world = drifting(1200);
  world.bodies[0].destroy();
  world.advance(2.25 * world.timeStep);
  const poses = new Float64Array(3 * 1200).fill(-1);
  expect(copyPoses(world, poses)).toBe(1199);
  const seconds = 1.25 * world.timeStep;
  for (let i = 0; i < 1199; i++) {
    expect(poses[3 * i]).toBe(3 * (i + 1));
    expect(poses[3 * i + 1]).toBeCloseTo(6 * seconds, 5);
    expect(poses[3 * i + 2]).toBeCloseTo(1.2 * seconds, 5);
  }
  expect(poses.at(-1)).toBe(-1);
});

test("a list and a blend are obeyed, also in worlds that are at rest in memory", () => {
  const worlds = Array.from({ length: 40 }, () => drifting(3));
  for (const world of worlds) world.step();
  for (const world of worlds) {
    const [first, , last] = world.bodies;
    const poses = new Float32Array(6);
    expect(copyPoses([last, first], poses, 0.5)).toBe(2);
    [6, 0.05, 0.01, 0, 0.05, 0.01].forEach((value, i) => expect(poses[i]).toBeCloseTo(value, 5));
  }
  expect(copyPoses([], new Float32Array())).toBe(0);
});

test("bad arguments are refused before anything is written", () => {
  const world = drifting(3);
  const [gone, body] = world.bodies;
  gone.destroy();
  const poses = new Float64Array(6);
  expect(refusalOf(() => copyPoses({}, poses)).message).toContain("bodies");
  expect(refusalOf(() => copyPoses(world, [])).message).toContain("target");
  expect(refusalOf(() => copyPoses(world, poses.subarray(1))).message).toContain("at least 6");
  expect(refusalOf(() => copyPoses(world, poses, 2)).message).toContain("blend");
  expect(refusalOf(() => copyPoses([body, 1], poses)).message).toContain("a body");
  expect(refusalOf(() => copyPoses([body, gone], poses)).code).toBe("destroyed");
  expect(refusalOf(() => copyPoses([body, drifting(1).bodies[0]], poses)).code).toBe("other-world");
  expect([...poses]).toEqual([0, 0, 0, 0, 0, 0]);
});
