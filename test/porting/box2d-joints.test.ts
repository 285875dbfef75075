import * as planck from "planck";
import * as prall from "prall";
import { describe, expect, test } from "vitest";
import { snippetsOf } from "../../scripts/manual.js";
import { execute } from "../docs/snippets.ts";
import { EARTH, ORIGIN, b2, twinScene, vector } from "./box2d-scenes.ts";
import { expectNear, expectSamePath } from "./compare.ts";

const UP = { x: 0, y: 1 };

const snippet = snippetsOf("docs/from-box2d.md").find(({ code }) => code.includes("springOf("));
const { springOf } = execute(snippet, { prall }).exports;

/** A spring's options under the names of both peers. */
const soft = (peer, hertz, dampingRatio) =>
  peer === "planck"
    ? { frequencyHz: hertz, dampingRatio }
    : { enableSpring: true, hertz, dampingRatio };

describe.each(["planck", "Box2D"])("%s", (peer) => {
  const h = peer === "planck" ? 1 / 60 : 1 / 120;

  test("a revolute joint's motor and limits are a hinge's", () => {
    const scene = twinScene(peer);
    const arm = scene.body({ x: 1, half: [1, 0.25] });
    const motor = { enableMotor: true, motorSpeed: 1, maxMotorTorque: 3 };
    const limits = { enableLimit: true, lowerAngle: -0.2, upperAngle: 1 };
    scene.joint("Revolute", scene.ground, arm, { ...motor, ...limits }, ORIGIN);
    scene.world.hinge(scene.ground.ours, arm.ours, {
      anchor: ORIGIN,
      motor: { speed: 1, maxTorque: 3 },
      limits: { min: -0.2, max: 1 },
    });
    expectSamePath(scene, 120, () => arm.both("angle"), 0.04);
  });

  test("a prismatic joint's motor and limits are a slider's", () => {
    const scene = twinScene(peer, EARTH);
    const lift = scene.body();
    const motor = { enableMotor: true, motorSpeed: 2, maxMotorForce: 14 };
    const limits = { enableLimit: true, lowerTranslation: -1, upperTranslation: 2 };
    scene.joint("Prismatic", scene.ground, lift, { ...motor, ...limits }, ORIGIN, UP);
    scene.world.slider(scene.ground.ours, lift.ours, {
      axis: UP,
      motor: { speed: 2, maxForce: 14 },
      limits: { min: -1, max: 2 },
    });
    expectSamePath(scene, 120, () => lift.both("y"), 0.02);
  });

  test("a distance joint swings as a rod", () => {
    const scene = twinScene(peer, EARTH);
    const at = { x: 1.2, y: -1.6 };
    const bob = scene.body(at);
    scene.joint("Distance", scene.ground, bob, { length: 2 }, ORIGIN, at);
    scene.world.rod(scene.ground.ours, bob.ours);
    expectSamePath(scene, 120, () => bob.both("x"), 0.02);
  });

  test("a rope is slack up to its length", () => {
    const scene = twinScene(peer, EARTH);
    const at = { x: 0, y: -1 };
    const bob = scene.body(at);
    if (peer === "planck") {
      const def = { maxLength: 3, localAnchorA: ORIGIN, localAnchorB: ORIGIN };
      scene.joint("Rope", scene.ground, bob, def);
    } else {
      const def = { enableSpring: true, hertz: 0, enableLimit: true, maxLength: 3 };
      scene.joint("Distance", scene.ground, bob, def, ORIGIN, at);
    }
    scene.world.rope(scene.ground.ours, bob.ours, { length: 3 });
    expectSamePath(scene, 60, () => bob.both("y"), 0.04);
  });

  test("a weld's reaction is its forceVector and torque", () => {
    const scene = twinScene(peer, { x: 3, y: -10 });
    const beam = scene.body({ x: 0.5 });
    const theirs = scene.joint("Weld", scene.ground, beam, {}, ORIGIN);
    const ours = scene.world.weld(scene.ground.ours, beam.ours, { anchor: ORIGIN });
    scene.run(25);
    const [force, torque] =
      peer === "planck"
        ? [theirs.getReactionForce(60), theirs.getReactionTorque(60)]
        : [b2.b2Joint_GetConstraintForce(theirs), b2.b2Joint_GetConstraintTorque(theirs)];
    for (const key of ["x", "y"]) expectNear(ours.forceVector[key], force[key], 0.01);
    expectNear(ours.torque, torque, 0.01);
  });

  describe.each([
    [1, 0],
    [2, 0.2],
    [4, 0.7],
  ])("a spring of %d Hz and a damping ratio of %d", (hertz, ratio) => {
    const options = soft(peer, hertz, ratio);

    function expectSameSwing(scene, read) {
      expectSamePath(scene, 90, read, peer === "planck" ? 0.1 : 0.04);
    }

    test("in a distance joint", () => {
      const scene = twinScene(peer);
      const at = { x: 3, y: 0 };
      const [a, b] = [scene.body({ density: 3 }), scene.body(at)];
      scene.joint("Distance", a, b, { ...options, length: 2.5 }, ORIGIN, at);
      const spring = springOf(hertz, ratio, a.ours.mass, b.ours.mass, h);
      scene.world.spring(a.ours, b.ours, { ...spring, length: 2.5 });
      expectSameSwing(scene, () => b.both("x"));
    });

    test("in a wheel under a chassis of eight times its mass", () => {
      const scene = twinScene(peer);
      const [chassis, wheel] = [scene.body({ y: 1, density: 8, vy: -1 }), scene.body({ vy: 8 })];
      scene.joint("Wheel", chassis, wheel, options, ORIGIN, UP);
      const spring = springOf(hertz, ratio, chassis.ours.mass, wheel.ours.mass, h);
      scene.world.wheel(chassis.ours, wheel.ours, { axis: UP, spring });
      expectSameSwing(scene, () => chassis.both("y"));
    });

    test.each(peer === "planck" ? ["Weld"] : ["Weld", "Revolute"])("in a %s joint", (kind) => {
      const scene = twinScene(peer, { x: 0, y: -1 });
      const board = scene.body({ x: 1, half: [1, 0.1] });
      const angular = { angularHertz: hertz, angularDampingRatio: ratio };
      const def = peer === "Box2D" && kind === "Weld" ? angular : options;
      scene.joint(kind, scene.ground, board, def, ORIGIN);
      const spring = springOf(hertz, ratio, 0, board.ours.inertia, h);
      const join = kind === "Weld" ? "weld" : "hinge";
      scene.world[join](scene.ground.ours, board.ours, { anchor: ORIGIN, spring });
      expectSameSwing(scene, () => board.both("angle"));
    });

    test(peer === "planck" ? "in a mouse joint" : "in a motor joint", () => {
      const scene = twinScene(peer);
      const [box, target] = [scene.body({ density: 2 }), { x: 1, y: 0 }];
      if (peer === "planck") {
        const def = { ...options, maxForce: 1e4 };
        scene.joint("Mouse", scene.ground, box, def, ORIGIN).setTarget(target);
      } else {
        const def = { linearHertz: hertz, linearDampingRatio: ratio, maxSpringForce: 1e4 };
        const joint = scene.joint("Motor", scene.ground, box, def, ORIGIN);
        const frame = Object.assign(b2.b2Joint_GetLocalFrameA(joint), { p: vector(target) });
        b2.b2Joint_SetLocalFrameA(joint, frame);
      }
      const spring = springOf(hertz, ratio, 0, box.ours.mass, h);
      scene.world.grab(box.ours, { ...spring, target, maxForce: 1e4 });
      expectSameSwing(scene, () => box.both("x"));
    });

    if (peer === "planck") return;

    test("in a prismatic joint", () => {
      const scene = twinScene(peer);
      const box = scene.body({ density: 2 });
      scene.joint("Prismatic", scene.ground, box, { ...options, targetTranslation: 1 }, ORIGIN, UP);
      const spring = { ...springOf(hertz, ratio, 0, box.ours.mass, h), rest: 1 };
      scene.world.slider(scene.ground.ours, box.ours, { axis: UP, spring });
      expectSameSwing(scene, () => box.both("y"));
    });
  });

  test("a car on two wheels sags and drives alike", () => {
    const scene = twinScene(peer, EARTH);
    scene.body({ type: "static", y: -0.5, half: [100, 0.5] });
    const chassis = scene.body({ y: 1, half: [1.5, 0.5] });
    const wheels = [-1, 1].map((x) => {
      const at = { x, y: 0.4 };
      const wheel = scene.body({ ...at, radius: 0.4 });
      const motor = { enableMotor: true, motorSpeed: -5, maxMotorTorque: 2 };
      scene.joint("Wheel", chassis, wheel, { ...soft(peer, 4, 0.7), ...motor }, at, UP);
      const { mass, inertia } = chassis.ours;
      const felt = 1 / (1 / mass + x ** 2 / inertia);
      const spring = springOf(4, 0.7, felt, wheel.ours.mass, h);
      const options = { axis: UP, spring, motor: { speed: -5, maxTorque: 2 } };
      scene.world.wheel(chassis.ours, wheel.ours, options);
      return wheel;
    });
    scene.run(180);
    const sags = [0, 1].map((side) => 0.6 - chassis.both("y")[side] + wheels[0].both("y")[side]);
    expectNear(...sags, 0.01);
    expectNear(...chassis.both("x"), 0.01);
  });

  test("joint friction is a drive with no target", () => {
    const scene = twinScene(peer);
    const puck = scene.body({ vx: 3, vy: 4, angularVelocity: 6 });
    if (peer === "planck")
      scene.joint("Friction", scene.ground, puck, { maxForce: 5, maxTorque: 2 }, ORIGIN);
    else scene.joint("Motor", scene.ground, puck, { maxVelocityForce: 5, maxVelocityTorque: 2 });
    scene.world.drive(scene.ground.ours, puck.ours, { target: null, maxForce: 5, maxTorque: 2 });
    // planck's friction sets in one step late, so this compares the loss after that step.
    scene.run(1);
    const before = ["vx", "vy", "angularVelocity"].map((key) => [key, puck.both(key)]);
    scene.run(20);
    for (const [key, start] of before)
      expectNear(...puck.both(key).map((now, side) => start[side] - now), 0.001);
  });
});

describe("planck", () => {
  test("a copied frequency is 9 times as stiff under a chassis of 8 wheels", () => {
    const scene = twinScene("planck");
    const [chassis, wheel] = [scene.body({ y: 1, density: 8 }), scene.body()];
    scene.joint("Wheel", chassis, wheel, soft("planck", 2, 1), ORIGIN, UP);
    const spring = { frequency: 2, dampingRatio: 1 };
    scene.world.wheel(chassis.ours, wheel.ours, { axis: UP, spring });
    const squeeze = [
      [chassis, { x: 0, y: -20 }],
      [wheel, { x: 0, y: 20 }],
    ];
    for (let step = 0; step < 120; step++) {
      for (const [{ ours, theirs }, force] of squeeze) {
        ours.applyForce(force);
        theirs.applyForceToCenter(force, true);
      }
      scene.run(1);
    }
    const [ours, theirs] = [0, 1].map(
      (side) => 1 - chassis.both("y")[side] + wheel.both("y")[side],
    );
    expectNear(9 * ours, theirs, 0.01);
  });

  test("a motor joint's offsets are a drive's target", () => {
    const scene = twinScene("planck", EARTH);
    const box = scene.body();
    const strength = { maxForce: 500, maxTorque: 500 };
    const joint = scene.joint("Motor", scene.ground, box, strength);
    joint.setLinearOffset({ x: 2, y: 1 });
    joint.setAngularOffset(0.5);
    scene.world.drive(scene.ground.ours, box.ours, {
      ...strength,
      target: { x: 2, y: 1, angle: 0.5 },
    });
    scene.run(90);
    for (const key of ["x", "y", "angle"]) expectNear(...box.both(key), 0.001);
  });

  test("a gear's ratio carries over", () => {
    const scene = twinScene("planck");
    const wheels = [0, 3].map((x) => scene.body({ x, radius: 0.5 + x / 3 }));
    const hinges = wheels.map((wheel) => {
      const anchor = { x: wheel.ours.x, y: 0 };
      scene.world.hinge(scene.ground.ours, wheel.ours, { anchor });
      return scene.joint("Revolute", scene.ground, wheel, {}, anchor);
    });
    const [a, b] = wheels;
    scene.theirs.createJoint(new planck.GearJoint({}, a.theirs, b.theirs, ...hinges, 3));
    scene.world.gear(a.ours, b.ours, { ratio: 3 });
    a.theirs.applyAngularImpulse(2, true);
    a.ours.applyAngularImpulse(2);
    scene.run(30);
    for (const wheel of wheels) expectNear(...wheel.both("angularVelocity"), 0.001);
  });

  test("a pulley's ratio carries over", () => {
    const scene = twinScene("planck", EARTH);
    const [a, b] = [scene.body(), scene.body({ x: 3, density: 3 })];
    const [groundA, groundB] = [0, 3].map((x) => ({ x, y: 5 }));
    const points = [groundA, groundB, ORIGIN, { x: 3, y: 0 }];
    scene.theirs.createJoint(new planck.PulleyJoint({}, a.theirs, b.theirs, ...points, 2));
    scene.world.pulley(a.ours, b.ours, { groundA, groundB, ratio: 2 });
    scene.run(30);
    for (const body of [a, b]) expectNear(...body.both("vy"), 0.001);
  });
});

describe("Box2D", () => {
  test("a distance joint's motor is a rod's", () => {
    const scene = twinScene("Box2D", EARTH);
    const at = { x: 0, y: -3 };
    const load = scene.body(at);
    const motor = { enableSpring: true, enableMotor: true, motorSpeed: -1, maxMotorForce: 14 };
    const limits = { enableLimit: true, minLength: 2, maxLength: 4 };
    scene.joint("Distance", scene.ground, load, { ...motor, ...limits }, ORIGIN, at);
    scene.world.rod(scene.ground.ours, load.ours, {
      motor: { speed: -1, maxForce: 14 },
      limits: { min: 2, max: 4 },
    });
    expectSamePath(scene, 90, () => load.both("y"), 0.01);
  });

  test("a motor joint's velocities are a drive's", () => {
    const scene = twinScene("Box2D");
    const box = scene.body();
    scene.joint("Motor", scene.ground, box, {
      linearVelocity: vector({ x: 2, y: 1 }),
      angularVelocity: 1,
      maxVelocityForce: 5,
      maxVelocityTorque: 1,
    });
    const options = { vx: 2, vy: 1, angularVelocity: 1, maxForce: 5, maxTorque: 1 };
    scene.world.drive(scene.ground.ours, box.ours, options);
    expectSamePath(scene, 60, () => box.both("x"), 0.01);
    for (const key of ["y", "angle"]) expectNear(...box.both(key), 0.01);
  });

  test("a filter joint is ignore", () => {
    const scene = twinScene("Box2D");
    const [a, b] = [scene.body({ vx: 2 }), scene.body({ x: 1.5 })];
    scene.joint("Filter", a, b, {});
    a.ours.ignore(b.ours);
    scene.run(60);
    expect(a.both("vx")).toEqual([2, 2]);
  });
});
