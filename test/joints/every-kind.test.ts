import { describe, expect, test } from "vitest";
import { expectWithin, runFor } from "../support/measure.ts";
import { SCALES, rig } from "./rig.ts";

/** Each hangs the body, which is 2 m below the origin. */
const HANGERS = {
  hinge: ({ world, ground, at }, body) => world.hinge(ground, body, { anchor: at(0, 0) }),
  rod: ({ world, ground }, body) => world.rod(ground, body),
  rope: ({ world, ground }, body) => world.rope(ground, body),
  spring: ({ world, ground }, body) =>
    world.spring(ground, body, { frequency: 3, dampingRatio: 1 }),
  slider: ({ world, ground }, body) => world.slider(ground, body),
  weld: ({ world, ground }, body) => world.weld(ground, body),
  wheel: ({ world, ground }, body) => world.wheel(ground, body),
  pulley: ({ world, ground, at }, body) =>
    world.pulley(ground, body, { groundA: at(0, -2), groundB: at(0, -1) }),
  grab: ({ world }, body) => world.grab(body),
};

describe.each(SCALES.flatMap((m) => Object.keys(HANGERS).map((kind) => [kind, m])))(
  "a weight on a %s, at %d pixels a metre,",
  (kind, m) => {
    function hang() {
      const parts = rig(m);
      const body = parts.block(0, 2, 3);
      return { ...parts, body, joint: HANGERS[kind](parts, body) };
    }

    test("pulls with m g, awake and asleep, and falls when the joint is destroyed", () => {
      const { world, body, joint, g } = hang();
      runFor(world, 3);
      expect(body.sleeping).toBe(true);
      expectWithin(joint.force, 3 * g, 0.002);
      body.applyImpulse({ x: 0, y: 1e-6 });
      world.step();
      expectWithin(joint.force, 3 * g, 0.01);
      runFor(world, 2);
      joint.destroy();
      runFor(world, 1);
      expectWithin(body.vy, g, 0.001);
    });

    test("breaks it once, and only when the load passes breakForce", () => {
      const { world, body, joint, g } = hang();
      const forces = [];
      joint.on("break", ({ force }) => forces.push(force));
      joint.breakForce = 5 * g;
      runFor(world, 2);
      expect(joint.alive).toBe(true);
      runFor(world, 1, () => body.applyForce({ x: 0, y: 3 * g }));
      expect(forces).toHaveLength(1);
      expect(forces[0]).toBeGreaterThan(5 * g);
      expect(world.joints).toEqual([]);
    });

    test("goes on alike in a clone, and the joint's options make it again", () => {
      const { world, body, joint } = hang();
      body.vx = m;
      runFor(world, 0.3);
      const clone = world.clone();
      runFor(world, 0.3, () => clone.step());
      expect(clone.hash()).toBe(world.hash());
      const bodies = kind === "grab" ? [body] : [joint.a, body];
      expect(world[kind](...bodies, joint.toOptions()).toOptions()).toEqual(joint.toOptions());
    });

    test("takes the joint with it when it is destroyed", () => {
      const { world, body, joint } = hang();
      runFor(world, 0.1);
      body.destroy();
      world.step();
      expect(joint.alive).toBe(false);
    });

    test("is held again after a time as a static body", () => {
      const { world, body, joint, g } = hang();
      runFor(world, 0.1);
      body.type = "static";
      runFor(world, 0.1);
      body.type = "dynamic";
      runFor(world, 2);
      expectWithin(joint.force, 3 * g, 0.002);
    });

    test("sinks no further when it is made a hundred times heavier", () => {
      const { world, body } = hang();
      runFor(world, 2);
      const { y } = body;
      body.shapes[0].density *= 100;
      if (kind === "grab") world.joints[0].maxForce *= 100;
      runFor(world, 2);
      expectWithin(body.y, y, 0.001);
    });
  },
);
