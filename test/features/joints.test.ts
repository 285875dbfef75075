import { World } from "prall";
import { expect, test } from "vitest";
import { expectBelow, expectNear, expectWithin, run, runFor } from "../support/measure.ts";
import { trials } from "../support/trials.ts";
import { G, heard, weightless } from "./scene.ts";

const ORIGIN = { x: 0, y: 0 };

/** A beam of 3 kg and 2 m that sticks out from the origin. */
function beamIn(world = new World()) {
  const wall = world.body({ type: "static" });
  return { world, wall, beam: world.box({ x: 1, width: 2, height: 0.1, mass: 3 }) };
}

test.each([
  ["weld", {}],
  ["hinge", { limits: { min: 0, max: 0 } }],
  ["hinge", { motor: { speed: 0, maxTorque: 100 } }],
])("a %s holds a beam with its weight, and that times its arm", (kind, options) => {
  const { world, wall, beam } = beamIn();
  const joint = world[kind](wall, beam, { anchor: ORIGIN, ...options });
  runFor(world, 2);
  expectNear(joint.forceVector.x, 0, 0.01, "the force along it");
  expectWithin(joint.forceVector.y, -3 * G, 1e-3, "the force up");
  expectWithin(joint.torque, -3 * G, 1e-3, "the torque");
});

test("the hinge of a loose pair reports its motor's torque", () => {
  const world = weightless();
  const [a, b] = [0, 1].map(() => world.circle({ radius: 1, inertia: 1 }));
  const hinge = world.hinge(a, b, { anchor: ORIGIN, motor: { speed: 0, maxTorque: 2 } });
  b.angularVelocity = 10;
  run(world, 3);
  expectWithin(hinge.torque, -2, 1e-5, "the torque");
});

test.each([
  [0.95, 1],
  [1.05, 0],
])("a weld that bears %f of a beam's torque breaks %i times", (share, count) => {
  const { world, wall, beam } = beamIn();
  const breaks = heard(
    world.weld(wall, beam, { anchor: ORIGIN, breakTorque: share * 3 * G }),
    "break",
  );
  runFor(world, 1);
  expect(breaks.map(({ torque }) => Math.round(torque))).toEqual(Array(count).fill(-29));
});

test("a soft weld bends by torque over stiffness, and straightens when it is made rigid", () => {
  const { world, wall, beam } = beamIn();
  const spring = { stiffness: 600, dampingRatio: 1 };
  const weld = world.weld(wall, beam, { anchor: ORIGIN, spring });
  runFor(world, 2);
  expectWithin(beam.angle, (3 * G) / 600, 0.01, "the bend");
  weld.spring = null;
  runFor(world, 0.4);
  expectNear(beam.angle, 0, 1e-4, "the bend");
});

test("a rod with a motor lifts at its speed to its limit, and gives way past its force", () => {
  const world = new World();
  const load = world.circle({ y: 4, radius: 0.2, mass: 2 });
  const motor = { speed: -1, maxForce: 100 };
  const ram = world.rod(world.body({ type: "static" }), load, {
    motor,
    limits: { min: 2, max: 9 },
  });
  runFor(world, 1);
  expectWithin(load.vy, -1, 1e-3, "its speed");
  runFor(world, 2);
  expectNear(ram.length, 2, 1e-3, "its length");
  ram.motor = { speed: 0, maxForce: 10 };
  runFor(world, 0.5);
  expectWithin(load.vy, 0.5 * (G - 5), 1e-3, "the speed at which it gives way");
  const { length } = ram;
  ram.motor = null;
  runFor(world, 1);
  expectNear(load.y, length, 1e-3, "the length that it keeps");
});

trials("a drive accelerates at its force over the mass, in any direction", 12, (random) => {
  const { world, wall, beam } = beamIn(weightless());
  const [vx, vy] = [random(5, 9), random(-9, 9)];
  world.drive(wall, beam, { vx, vy, angularVelocity: 4, maxForce: 6, maxTorque: beam.inertia });
  runFor(world, 1);
  expectWithin(Math.hypot(beam.vx, beam.vy), 2, 0.01, "its speed");
  expectNear(beam.vy / beam.vx, vy / vx, 0.01, "its direction");
  expectWithin(beam.angularVelocity, 1, 0.01, "its spin");
  runFor(world, 7);
  expectNear(Math.hypot(beam.vx - vx, beam.vy - vy), 0, 1e-3, "what its velocity lacks");
});

trials(
  "a drive takes a weight to a pose, within its force, and lets it sleep there",
  12,
  (random) => {
    const { world, wall, beam } = beamIn();
    const target = { x: random(-5, 5), y: random(-5, 5), angle: random(-7, 7) };
    const maxForce = 3 * G * random(2.5, 50);
    const drive = world.drive(wall, beam, { target, maxForce, maxTorque: 20 });
    runFor(world, 5, () => expectBelow(drive.force / maxForce, 1.02, "the share of its force"));
    for (const key of ["x", "y", "angle"]) expectNear(beam[key], target[key], 1e-3, key);
    expect(beam.sleeping).toBe(true);
  },
);

test("a joint that is given another body lets the first go, and rewinds", () => {
  const { world, wall, beam } = beamIn();
  const other = world.box({ x: -1, y: 1, angle: 0.5, width: 1, height: 1, mass: 5 });
  const weld = world.weld(wall, beam, { anchor: ORIGIN });
  run(world, 2);
  const saved = world.snapshot();
  const { y } = other;
  weld.b = other;
  runFor(world, 1);
  expect([weld.b, beam.joints, other.joints]).toEqual([other, [], [weld]]);
  expectWithin(beam.vy, G, 1e-3, "the speed of the body that it let go");
  expectNear(Math.hypot(other.y - y, other.angle - 0.5), 0, 1e-3, "how far the other has moved");
  expectWithin(weld.force, 5 * G, 1e-3, "its force");
  world.restore(saved);
  expect([weld.b, world.clone().joints[0].b.id]).toEqual([beam, beam.id]);
});
