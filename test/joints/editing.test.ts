import { expect, test } from "vitest";
import { World } from "prall";
import { expectWithin, runFor, samplesOf } from "../support/measure.ts";
import { WEIGHTLESS, distance, expectRefusal, largest, rig, speedOf } from "./rig.ts";

test.each(["rod", "rope"])(
  "shortening a %s lifts a sleeping weight without throwing it",
  (kind) => {
    const { world, ground, block } = rig(1);
    const bob = block(0, 4);
    const joint = world[kind](ground, bob);
    runFor(world, 2);
    joint.length = 3;
    expectWithin(Math.min(...samplesOf(world, 2, () => bob.y)), 3, 0.02);
    expectWithin(bob.y, 3, 0.001);
  },
);

test("a motor wakes its bodies, keeps them awake, and lets them coast when it is removed", () => {
  const { world, ground, disc } = rig(1);
  const wheel = disc(0, 0, 1);
  const hinge = world.hinge(ground, wheel, { anchor: wheel });
  runFor(world, 2);
  expect(wheel.sleeping).toBe(true);
  hinge.motor = { speed: 0.001, maxTorque: 100 };
  runFor(world, 3);
  expectWithin(hinge.angle, 0.003, 0.01);
  hinge.motor = { speed: 2, maxTorque: 100 };
  runFor(world, 1);
  hinge.motor = null;
  runFor(world, 1);
  expectWithin(wheel.angularVelocity, 2, 0.001);
});

test("a slider's motor, limits and spring each stop acting when set to null", () => {
  for (const [key, value] of Object.entries({
    motor: { speed: 0, maxForce: 100 },
    limits: { min: 0, max: 0 },
    spring: { frequency: 5, dampingRatio: 1 },
  })) {
    const { world, ground, block, g } = rig(1);
    const body = block(0, 0);
    const slider = world.slider(ground, body, { axis: { x: 0, y: 1 }, [key]: value });
    runFor(world, 2);
    expect(slider[key]).toEqual(value);
    expect(body.y).toBeLessThan(0.011);
    slider[key] = null;
    runFor(world, 1);
    expectWithin(body.vy, g, 0.001);
  }
});

test("writing the value that an option already has wakes no one", () => {
  const { world, ground, block } = rig(1);
  const body = block(0, 2);
  const slider = world.slider(ground, body, { spring: { frequency: 2, dampingRatio: 1 } });
  runFor(world, 2);
  slider.motor = null;
  slider.spring = { frequency: 2, dampingRatio: 1 };
  expect(body.sleeping).toBe(true);
});

test("a spring's stiffness replaces its frequency", () => {
  const { world, ground, block, g } = rig(1);
  const bob = block(0, 2);
  const spring = world.spring(ground, bob, { frequency: 3, dampingRatio: 1 });
  runFor(world, 2);
  spring.stiffness = 20;
  runFor(world, 4);
  expect(spring.frequency).toBe(0);
  expectWithin(bob.y - 2, g / 20, 0.005);
});

test("a spring that is given only its damping keeps the default frequency", () => {
  const { world, ground, block, g } = rig(1);
  const bob = block(0, 2);
  world.spring(ground, bob, { dampingRatio: 1 });
  runFor(world, 3);
  expectWithin(bob.y - 2, g / (4 * Math.PI) ** 2, 0.01);
});

test("changing a gear's ratio changes speeds without a jump in angle", () => {
  const { world, ground, disc } = rig(1);
  const [a, b] = [disc(0, 0, 1), disc(3, 0, 1)];
  world.hinge(ground, a, { anchor: a, motor: { speed: 6, maxTorque: 1e4 } });
  world.hinge(ground, b, { anchor: b });
  const gear = world.gear(a, b);
  runFor(world, 2);
  gear.ratio = 3;
  runFor(world, 1);
  expectWithin(b.angle, -(12 + 2), 0.005);
});

test.each(["static", "kinematic"])("moving a %s anchor wakes what hangs from it", (type) => {
  const { world, block } = rig(1);
  const hook = world.body({ type });
  const bob = block(0, 2);
  world.rope(hook, bob);
  runFor(world, 2);
  if (type === "static") hook.y = 1;
  else hook.moveTo({ x: 0, y: 1 });
  runFor(world, 2);
  expectWithin(bob.y, 3, 0.001);
});

test("a joined pair wakes together", () => {
  const { world, block } = rig(1, WEIGHTLESS);
  const [a, b] = [block(0, 0), block(3, 0)];
  world.rod(a, b);
  runFor(world, 2);
  expect(b.sleeping).toBe(true);
  a.applyImpulse({ x: 2, y: 0 });
  runFor(world, 0.5);
  expectWithin(b.vx, 1, 0.001);
});

test("joined bodies collide only when asked", () => {
  const { world, block } = rig(1);
  const [floor, box] = [block(0, 1, 1, { type: "static" }), block(0, 0)];
  const rope = world.rope(floor, box, { length: 3, collide: true });
  runFor(world, 2);
  expect(box.y).toBeCloseTo(0, 2);
  rope.collide = false;
  runFor(world, 2);
  expect(box.y).toBeCloseTo(4, 2);
});

test("a moved anchor is where the body then hangs", () => {
  const { world, ground, block } = rig(1);
  const bob = block(0, 2, 1, { drag: 3 });
  const rod = world.rod(ground, bob);
  rod.anchorA = { x: 1, y: 0 };
  runFor(world, 8);
  expect(distance(bob, { x: 1, y: 2 })).toBeLessThan(0.01);
});

test("a rope of no length holds a body calmly at its anchor", () => {
  const { world, ground, block } = rig(1);
  const bob = block(0, 0, 1, { vx: 1 });
  world.rope(ground, bob);
  expect(largest(samplesOf(world, 3, () => distance(bob, ground)))).toBeLessThan(0.03);
  expect(speedOf(bob)).toBeLessThan(0.01);
});

test.each([
  [(w, a, b) => w.hinge(a, b, {}), "hinge: anchor"],
  [(w, a) => w.rod(a, a), "rod: b must be another body"],
  [(w, a) => w.rod(a), "rod: b"],
  [(w, a) => w.weld(a, new World().body()), "weld: b"],
  [(w, a, b) => w.rod(a, b, { length: 0 }), "rod: length"],
  [(w, a, b) => w.rope(a, b, { length: -1 }), "rope: length"],
  [(w, a, b) => w.rope(a, b, { anchorA: { x: NaN, y: 0 } }), "rope: anchorA.x"],
  [(w, a, b) => w.rope(a, b, { anchorA: a, localAnchorA: a }), "anchorA and localAnchorA"],
  [(w, a, b) => w.slider(a, b, { axis: b, localAxis: b }), "axis and localAxis"],
  [(w, a, b) => w.spring(a, b, { stifness: 1 }), "stifness is not an option"],
  [(w, a, b) => w.spring(a, b, { stiffness: 1, frequency: 1 }), "cannot both be given"],
  [(w, a, b) => w.slider(a, b, { axis: { x: 0, y: 0 } }), "slider: axis"],
  [(w, a, b) => w.slider(a, b, { limits: { min: 1, max: 0 } }), "slider: limits.max"],
  [(w, a, b) => w.slider(a, b, { motor: { speed: 1, maxTorque: 1 } }), "motor.maxTorque"],
  [(w, a, b) => w.wheel(a, b, { motor: { speed: 1 } }), "wheel: motor.maxTorque"],
  [(w, a, b) => w.wheel(a, b, { spring: { dampingRatio: 1 } }), "wheel: spring.dampingRatio"],
  [(w, a, b) => w.gear(a, b, { ratio: 0 }), "gear: ratio"],
  [(w, a, b) => w.pulley(a, b, { groundA: a }), "pulley: groundB"],
  [(w, a, b) => w.pulley(a, b, { groundA: a, groundB: b, ratio: -1 }), "pulley: ratio"],
  [(w, a, b) => w.weld(a, b, { breakForce: -1 }), "weld: breakForce"],
  [(w, a, b) => w.weld(a, b, { collide: 1 }), "weld: collide"],
  [(w, a) => w.grab(a, { target: [1, 2] }), "grab: target"],
  [(w) => (w.joints[0].motor = undefined), "hinge.motor"],
  [(w) => (w.joints[0].motor = { speed: 1, maxTorque: Infinity }), "hinge.motor.maxTorque"],
  [(w) => (w.joints[0].anchor = { x: 1e18, y: 0 }), "hinge.anchor"],
  [(w) => (w.joints[0].anchorB = { x: 1e18, y: 0 }), "hinge.anchorB"],
])("%s is refused, and changes nothing", (action, message) => {
  const { world, block } = rig(1);
  const [a, b] = [block(0, 0), block(2, 0)];
  world.hinge(a, b, { anchor: a });
  expectRefusal(world, () => action(world, a, b), message);
});

test("a destroyed joint refuses to be read or changed", () => {
  const { world, ground, block } = rig(1);
  const rod = world.rod(ground, block(0, 2));
  rod.destroy();
  rod.destroy();
  expectRefusal(world, () => rod.force, "destroyed");
  expectRefusal(world, () => (rod.length = 1), "destroyed");
});
