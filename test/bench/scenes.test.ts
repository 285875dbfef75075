import { describe, expect, test } from "vitest";
import { buildWorld, createWorld } from "../../bench/engines/prall.ts";
import { overlapDepths } from "../../bench/quality/overlap.ts";
import { countEscaped } from "../../bench/quality/quality.ts";
import { scenes } from "../../bench/scenes/index.ts";
import { projectiles } from "../../bench/scenes/turnover.ts";
import { Simulation } from "../../bench/simulation.ts";
import { checkedLater } from "../../src/physics/runtime/checks.ts";

describe.each(scenes)("$name", ({ create }) => {
  test("is the same every time, and starts with no overlap", () => {
    const scene = create();
    expect(JSON.stringify(create())).toBe(JSON.stringify(scene));
    expect(overlapDepths(scene, scene.bodies).filter((depth) => depth > 1e-9)).toEqual([]);
  });

  test("runs in prall with nothing escaping", () => {
    const scene = create();
    const simulation = new Simulation(
      checkedLater(() => createWorld(scene)),
      scene,
    );
    for (let i = 0; i < scene.settleSteps + scene.timedSteps; i++) {
      // Some scenes make dozens of edits in each step.
      if (i % 10 === 0) simulation.step();
      else checkedLater(() => simulation.step());
    }
    const poses = simulation.poses();
    expect(poses).toHaveLength(scene.bodies.length);
    expect(countEscaped(scene, poses)).toBe(0);
  });
});

test("a plain world of a scene replaces its bodies as it steps", () => {
  const world = buildWorld(projectiles());
  const first = world.bodies;
  for (let i = 0; i < 35; i++) world.step();
  expect(first.filter((body) => !body.alive)).toHaveLength(3);
  expect(world.bodies).toHaveLength(first.length);
});
