import { describe, expect, test } from "vitest";
import { simulate } from "../../bench/engines/prall.ts";
import { overlapDepths } from "../../bench/quality/overlap.ts";
import { countEscaped } from "../../bench/quality/quality.ts";
import { scenes } from "../../bench/scenes/index.ts";

describe.each(scenes)("$name", ({ create }) => {
  test("is the same every time, and starts with no overlap", () => {
    const scene = create();
    expect(JSON.stringify(create())).toBe(JSON.stringify(scene));
    expect(overlapDepths(scene, scene.bodies).filter((depth) => depth > 1e-9)).toEqual([]);
  });

  test("runs in prall with nothing escaping", () => {
    const scene = create();
    const simulation = simulate(scene);
    for (let i = 0; i < scene.settleSteps + scene.timedSteps; i++) simulation.step();
    const poses = simulation.poses();
    expect(poses).toHaveLength(scene.bodies.length);
    expect(countEscaped(scene, poses)).toBe(0);
  });
});
