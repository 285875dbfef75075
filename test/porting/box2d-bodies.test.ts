import { describe, expect, test } from "vitest";
import { EARTH, FLOOR, ORIGIN, b2, twinScene, vector } from "./box2d-scenes.ts";
import { expectNear, expectSamePath } from "./compare.ts";

describe.each(["planck", "Box2D"])("%s", (peer) => {
  test("half widths and density give the same mass and inertia", () => {
    const box = twinScene(peer).body({ half: [1, 0.25], density: 3 });
    for (const key of ["mass", "inertia"]) expectNear(...box.both(key), 1e-5);
  });

  test("gravity and its scale carry over", () => {
    const scene = twinScene(peer, EARTH);
    const box = scene.body({ gravityScale: 0.5 });
    expectSamePath(scene, 60, () => box.both("vy"), 1e-4);
  });

  test("a force lasts one step, and an impulse acts at its point", () => {
    const scene = twinScene(peer);
    const box = scene.body();
    const [force, impulse, at] = [
      { x: 60, y: 0 },
      { x: 0, y: 2 },
      { x: 0.1, y: 0.05 },
    ];
    box.ours.applyForce(force, at);
    box.ours.applyImpulse(impulse, at);
    if (peer === "planck") {
      box.theirs.applyForce(force, at, true);
      box.theirs.applyLinearImpulse(impulse, at, true);
    } else {
      b2.b2Body_ApplyForce(box.theirs, vector(force), vector(at), true);
      b2.b2Body_ApplyLinearImpulse(box.theirs, vector(impulse), vector(at), true);
    }
    scene.run(5);
    for (const key of ["vx", "vy", "angularVelocity"]) expectNear(...box.both(key), 1e-4);
  });

  test.each([0.1, 2, 10, 50])("a damping of %d slows as a drag of ln(1 + c·h) / h", (c) => {
    const scene = twinScene(peer);
    const box = scene.body({ vx: 10, angularVelocity: 5, linearDamping: c, angularDamping: c });
    scene.run(6);
    for (const key of ["vx", "angularVelocity"]) expectNear(...box.both(key), 1e-4);
  });

  test("the drag for the same top speed under a steady force", () => {
    const [scene, c] = [twinScene(peer, EARTH), 10];
    const box = scene.body({ linearDamping: c });
    box.ours.drag = peer === "planck" ? c : c / (1 + c * scene.h);
    scene.run(90);
    expectNear(...box.both("vy"), 1e-4);
  });

  test("frictions mix by their geometric mean", () => {
    const scene = twinScene(peer, EARTH);
    scene.body({ ...FLOOR, friction: 0.9 });
    const box = scene.body({ y: 0.5, vx: 5, friction: 0.1 });
    expectSamePath(scene, 60, () => box.both("vx"), 0.01);
  });

  test.each([0.5, 1.5])("the larger restitution holds, at %d", (restitution) => {
    const scene = twinScene(peer);
    scene.body({ ...FLOOR, restitution });
    const ball = scene.body({ y: 1, vy: -4, radius: 0.5, restitution: 0.2 });
    scene.run(20);
    expectNear(...ball.both("vy"), 0.001);
  });

  test("only prall bounces below 1 m/s, and beforeHit can end that", () => {
    const scene = twinScene(peer);
    scene.body(FLOOR);
    const slow = { y: 0.6, vy: -0.8, radius: 0.5, restitution: 1 };
    const [plain, ported] = [scene.body(slow), scene.body({ ...slow, x: 3 })];
    ported.ours.on("beforeHit", (hit) => {
      if (hit.speed < 1) hit.restitution = 0;
    });
    scene.run(30);
    expect(plain.ours.vy).toBeCloseTo(0.8, 3);
    for (const speed of ported.both("vy")) expect(speed).toBeCloseTo(0, 2);
  });

  test("a kinematic body pushes alike", () => {
    const scene = twinScene(peer);
    scene.body({ type: "kinematic", vx: 2 });
    const box = scene.body({ x: 1.5 });
    scene.run(60);
    for (const vx of box.both("vx")) expect(vx).toBeGreaterThan(1.99);
    expectNear(...box.both("x"), 0.02);
  });

  test("mass data carries over, with planck's inertia moved to the centre", () => {
    const scene = twinScene(peer);
    const box = scene.body();
    const [mass, I, center, push] = [4, 3, { x: 0.3, y: 0.4 }, { x: 2, y: 0 }];
    if (peer === "planck") {
      box.theirs.setMassData({ mass, I, center });
      box.theirs.applyLinearImpulse(push, ORIGIN, true);
    } else {
      const data = { mass, rotationalInertia: I, center: vector(center) };
      b2.b2Body_SetMassData(box.theirs, Object.assign(new b2.b2MassData(), data));
      b2.b2Body_ApplyLinearImpulse(box.theirs, vector(push), vector(ORIGIN), true);
    }
    const inertia = peer === "planck" ? I - mass * (center.x ** 2 + center.y ** 2) : I;
    Object.assign(box.ours, { mass, inertia, centerOfMass: center });
    box.ours.applyImpulse(push, ORIGIN);
    scene.run(60);
    for (const key of ["x", "y", "angle"]) expectNear(...box.both(key), 0.001);
  });

  test("a disabled body stands still, and is not in the way", () => {
    const scene = twinScene(peer, EARTH);
    const [off, falling] = [scene.body({ y: -2 }), scene.body()];
    off.ours.enabled = false;
    if (peer === "planck") off.theirs.setActive(false);
    else b2.b2Body_Disable(off.theirs);
    expectSamePath(scene, 60, () => falling.both("vy"), 1e-4);
    expect(off.both("y")).toEqual([-2, -2]);
  });

  test("a body that may not sleep stays awake beside one that sleeps", () => {
    const scene = twinScene(peer, EARTH);
    scene.body(FLOOR);
    const boxes = [scene.body({ y: 0.5 }), scene.body({ x: 3, y: 0.5 })];
    boxes[0].ours.canSleep = false;
    if (peer === "planck") boxes[0].theirs.setSleepingAllowed(false);
    else b2.b2Body_EnableSleep(boxes[0].theirs, false);
    scene.run(120);
    const awake = ({ theirs }) =>
      peer === "planck" ? theirs.isAwake() : b2.b2Body_IsAwake(theirs);
    expect(boxes.map(awake)).toEqual([true, false]);
    expect(boxes.map(({ ours }) => !ours.sleeping)).toEqual([true, false]);
  });

  test.each([
    [-1, -1, 0],
    [-1, -2, 1],
    [1, 1, 1],
  ])("a blow between the groups %d and %d passes on %d m/s", (first, second, speed) => {
    const scene = twinScene(peer);
    scene.body({ vx: 2, radius: 0.5, groupIndex: first });
    const struck = scene.body({ x: 1.5, radius: 0.5, groupIndex: second });
    scene.run(60);
    for (const vx of struck.both("vx")) expect(vx).toBeCloseTo(speed, 2);
  });

  test.each([
    [1, 0],
    [3, 1],
  ])("each side must accept the other: a mask of %d passes on %d m/s", (maskBits, speed) => {
    const scene = twinScene(peer);
    const striker = scene.body({ vx: 2, radius: 0.5, maskBits });
    const struck = scene.body({ x: 1.5, radius: 0.5, categoryBits: 2 });
    const layers = ["default", "second"];
    striker.ours.shapes[0].collidesWith = layers.filter((_, bit) => maskBits & (1 << bit));
    struck.ours.shapes[0].layer = layers[1];
    scene.run(60);
    for (const vx of struck.both("vx")) expect(vx).toBeCloseTo(speed, 2);
  });

  test("with seesSensors, a sensor notices another", () => {
    const scene = twinScene(peer);
    const gate = scene.body({ type: "static", x: 2, isSensor: true });
    scene.body({ vx: 4, isSensor: true });
    gate.ours.shapes[0].seesSensors = true;
    const heard = [false, false];
    gate.ours.on("enter", () => (heard[0] = true));
    if (peer === "planck") scene.theirs.on("begin-contact", () => (heard[1] = true));
    for (let step = 0; step < 30; step++) {
      scene.run(1);
      if (peer === "Box2D") heard[1] ||= b2.b2World_GetSensorEvents(scene.theirs).beginCount > 0;
    }
    expect(heard).toEqual([true, true]);
  });

  test("a ray meets a shape at the same fraction", () => {
    const scene = twinScene(peer);
    scene.body({ type: "static", x: 5, y: 1, radius: 1 });
    const [from, to] = [
      { x: 1, y: 0 },
      { x: 9, y: 1 },
    ];
    let fraction;
    if (peer === "planck") scene.theirs.rayCast(from, to, (...hit) => (fraction = hit[3]));
    else {
      const travel = vector({ x: to.x - from.x, y: to.y - from.y });
      const filter = b2.b2DefaultQueryFilter();
      ({ fraction } = b2.b2World_CastRayClosest(scene.theirs, vector(from), travel, filter));
    }
    expectNear(scene.world.raycast(from, to).fraction, fraction, 1e-5);
  });
});
