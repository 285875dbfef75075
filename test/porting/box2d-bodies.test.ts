import * as planck from "planck";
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

describe("planck", () => {
  test("its defaults are as the guide lists them", () => {
    const body = new planck.World().createBody();
    const fixture = body.createFixture(new planck.Circle(1));
    expect([body.getType(), fixture.getDensity(), fixture.getFriction()]).toEqual([
      "static",
      0,
      0.2,
    ]);
    expect(body.getWorld().getGravity()).toEqual(ORIGIN);
    expect([planck.Settings.maxTranslation, planck.Settings.maxPolygonVertices]).toEqual([2, 12]);
  });

  test("a body with no density weighs 1 kg, and turns only in prall", () => {
    const scene = twinScene("planck");
    const [plain, ported] = [scene.body({ density: 0 }), scene.body({ density: 0, y: 5 })];
    ported.ours.fixedRotation = true;
    for (const { ours, theirs } of [plain, ported]) {
      ours.applyImpulse({ x: 1, y: 0 }, { x: 0, y: 1 });
      theirs.applyLinearImpulse({ x: 1, y: 0 }, { x: 0, y: 1 }, true);
    }
    expectNear(...ported.both("vx"), 1e-6);
    expect(ported.both("angularVelocity").map(Math.abs)).toEqual([0, 0]);
    expect(plain.ours.angularVelocity).toBeLessThan(0);
  });

  test("a sensor adds mass only in planck", () => {
    const box = twinScene("planck").body();
    box.theirs.createFixture(new planck.Circle(1), { density: 1, isSensor: true });
    box.ours.addShape({ kind: "circle", radius: 1, density: 1, sensor: true });
    expect(box.both("mass")).toEqual([1, expect.closeTo(1 + Math.PI, 5)]);
  });

  test("a polygon's skin holds it 1.5 cm higher", () => {
    const scene = twinScene("planck", EARTH);
    scene.body(FLOOR);
    const box = scene.body({ y: 0.6 });
    scene.run(60);
    expect(box.both("y")).toEqual([expect.closeTo(0.5, 2), expect.closeTo(0.515, 3)]);
  });

  test.each([
    ["setEnabled", false, (hit) => hit.pass()],
    ["setRestitution", 0.8, (hit) => (hit.restitution = 0.8)],
    ["setFriction", 0.1, (hit) => (hit.friction = 0.1)],
  ])("pre-solve's %s is an answer to beforeHit", (method, value, answer) => {
    const scene = twinScene("planck");
    scene.body(FLOOR);
    const ball = scene.body({ y: 1, vx: 4, vy: -4, radius: 0.5, restitution: 0.5 });
    scene.theirs.on("pre-solve", (contact) => contact[method](value));
    ball.ours.on("beforeHit", answer);
    scene.run(40);
    for (const key of ["vx", "vy"]) expectNear(...ball.both(key), 0.01);
  });

  test("setTangentSpeed is a belt's surfaceSpeed, with the other sign", () => {
    const scene = twinScene("planck", EARTH);
    scene.body(FLOOR).ours.shapes[0].surfaceSpeed = -2;
    const box = scene.body({ y: 0.5 });
    scene.theirs.on("pre-solve", (contact) => contact.setTangentSpeed(2));
    expectSamePath(scene, 60, () => box.both("vx"), 0.02);
  });

  /** The sum of the impulses of that kind that post-solve reports for a body, in each step. */
  function postSolve(scene, body, kind, steps) {
    const sums = [];
    scene.theirs.on("post-solve", (contact, impulse) => {
      if ([contact.getFixtureA(), contact.getFixtureB()].includes(body.shape))
        for (const part of impulse[kind]) sums[sums.length - 1] += part;
    });
    for (let step = 0; step < steps; step++) {
      sums.push(0);
      scene.run(1);
    }
    return sums;
  }

  test.each([
    ["normalImpulses", "force"],
    ["tangentImpulses", "frictionForce"],
  ])("post-solve's steady %s are a contact's %s times the step", (kind, key) => {
    const scene = twinScene("planck", EARTH);
    const floor = scene.body(FLOOR);
    scene.body({ y: 0.5, vx: 8, density: 3 });
    const theirs = Math.abs(postSolve(scene, floor, kind, 30).at(-1));
    expectNear(floor.ours.contacts()[0][key] * scene.world.timeStep, theirs, 0.01);
  });

  test("post-solve's impulse in a new contact is that of the hit", () => {
    const scene = twinScene("planck");
    scene.body({ vx: 6, radius: 0.5, restitution: 0.5 });
    const struck = scene.body({ x: 1.55, radius: 0.5, density: 3 });
    const heard = [];
    struck.ours.on("hit", ({ impulse }) => heard.push(impulse));
    const theirs = Math.max(...postSolve(scene, struck, "normalImpulses", 20));
    expect(heard).toHaveLength(1);
    expectNear(heard[0], theirs, 0.001);
  });

  /** A rock drops on a crate that rests on the floor. Gives what the floor feels in both engines. */
  function dropOnCrate(y) {
    const scene = twinScene("planck", EARTH);
    const floor = scene.body(FLOOR);
    scene.body({ y: 0.5 });
    scene.run(20);
    scene.body({ y, vy: -5, radius: 0.5, density: 2 });
    const [impacts, loads] = [[], []];
    floor.ours.on("impact", ({ impulse }) => impacts.push(impulse));
    scene.world.on("step", (seconds) => loads.push(floor.ours.contacts()[0].force * seconds));
    const theirs = postSolve(scene, floor, "normalImpulses", 25);
    return { impacts, loads, theirs, rise: Math.max(...theirs) - theirs[0] };
  }

  const heights = [2, 2.02, 2.04, 2.06, 2.08];
  const total = (values) => values.reduce((a, b) => a + b);

  test.each(heights)("a blow from %d m on an old contact is an impact, and adds up alike", (y) => {
    const { impacts, loads, theirs, rise } = dropOnCrate(y);
    expect(impacts[0] / rise).toBeGreaterThan(0.59);
    expect(impacts[0] / rise).toBeLessThan(1.2);
    expectNear(total(loads), total(theirs), 0.01);
  });

  test("Distance without the skins is distanceTo", () => {
    const scene = twinScene("planck");
    const [box, ball] = [scene.body(), scene.body({ x: 3, y: 2, radius: 0.5 })];
    const [input, output] = [new planck.DistanceInput(), new planck.DistanceOutput()];
    input.proxyA.set(box.shape.getShape(), 0);
    input.proxyB.set(ball.shape.getShape(), 0);
    input.transformA.set(box.theirs.getTransform());
    input.transformB.set(ball.theirs.getTransform());
    input.useRadii = true;
    planck.Distance(output, new planck.SimplexCache(), input);
    expectNear(box.ours.distanceTo(ball.ours), output.distance + 0.01, 1e-5);
  });
});

describe("Box2D", () => {
  test("its defaults are as the guide lists them", () => {
    const [world, shape] = [b2.b2DefaultWorldDef(), b2.b2DefaultShapeDef()];
    expect([world.gravity.y, world.maximumLinearSpeed, shape.density]).toEqual([-10, 400, 1]);
    expect(shape.material.friction).toBeCloseTo(0.6, 6);
    expect(b2.b2DefaultBodyDef().type).toBe(b2.b2BodyType.b2_staticBody);
  });

  test("a body with no density has no mass, and does not fall", () => {
    const scene = twinScene("Box2D", EARTH);
    const box = scene.body({ density: 0 });
    scene.run(6);
    expect(box.both("mass")).toEqual([1, 0]);
    expect(box.both("vy")).toEqual([expect.closeTo(-1, 5), 0]);
  });

  test.each([
    ["linearX", "lockX"],
    ["linearY", "lockY"],
  ])("the lock %s is %s", (theirs, ours) => {
    const scene = twinScene("Box2D", { x: 3, y: 4 });
    const box = scene.body({ locks: { [theirs]: true } });
    box.ours[ours] = true;
    scene.run(30);
    for (const key of ["vx", "vy"]) expect(box.ours[key]).toBeCloseTo(box.both(key)[1], 4);
  });

  test("a rounded box grows by its radius, and has the same nearest point", () => {
    const scene = twinScene("Box2D");
    const box = scene.body({ half: [1, 0.5], round: 0.2 });
    const from = { x: 3, y: 2 };
    const theirs = b2.b2Shape_GetClosestPoint(box.shape, vector(from));
    for (const key of ["x", "y"])
      expectNear(scene.world.closest(from).point[key], theirs[key], 1e-4);
  });

  test("b2Shape_SetCircle is shape.set, which updates the mass too", () => {
    const ball = twinScene("Box2D").body({ radius: 0.5 });
    const circle = Object.assign(new b2.b2Circle(), { center: vector(ORIGIN), radius: 2 });
    b2.b2Shape_SetCircle(ball.shape, circle);
    b2.b2Body_ApplyMassFromShapes(ball.theirs);
    ball.ours.shapes[0].set({ radius: 2 });
    expectNear(...ball.both("inertia"), 1e-5);
  });

  test("rollingResistance carries over", () => {
    const scene = twinScene("Box2D", EARTH);
    scene.body(FLOOR);
    const material = { rollingResistance: 0.1 };
    const ball = scene.body({ y: 0.5, radius: 0.5, vx: 3, angularVelocity: -6, material });
    ball.ours.shapes[0].rollingResistance = 0.1;
    expectSamePath(scene, 120, () => ball.both("vx"), 0.02);
  });

  test("tangentSpeed is surfaceSpeed, with the other sign", () => {
    const scene = twinScene("Box2D", EARTH);
    scene.body({ ...FLOOR, material: { tangentSpeed: 2 } }).ours.shapes[0].surfaceSpeed = -2;
    const box = scene.body({ y: 0.5 });
    expectSamePath(scene, 60, () => box.both("vx"), 0.02);
  });

  test("a friction callback that takes the lower is frictionMix", () => {
    const scene = twinScene("Box2D", EARTH);
    b2.b2World_SetFrictionCallback(scene.theirs, (a, _, b) => Math.min(a, b));
    scene.body({ ...FLOOR, friction: 0.9 }).ours.shapes[0].frictionMix = "least";
    const box = scene.body({ y: 0.5, vx: 5, friction: 0.1 });
    expectSamePath(scene, 60, () => box.both("vx"), 0.01);
  });

  test("a hit event's approachSpeed is the speed of a hit", () => {
    const scene = twinScene("Box2D");
    scene.body(FLOOR);
    const [ours, theirs] = [[], []];
    scene.body({ y: 1, vx: 2, vy: -4, radius: 0.5 }).ours.on("hit", (hit) => ours.push(hit.speed));
    for (let step = 0; step < 20; step++) {
      scene.run(1);
      const events = b2.b2World_GetContactEvents(scene.theirs);
      if (events.hitCount > 0) theirs.push(events.GetHitEvent(0).approachSpeed);
    }
    expectNear(ours[0], theirs[0], 0.001);
  });

  test("a pre-solve callback that says no is hit.pass()", () => {
    const scene = twinScene("Box2D");
    scene.body(FLOOR);
    const ball = scene.body({ y: 1, vy: -4, radius: 0.5 });
    b2.b2Shape_EnablePreSolveEvents(ball.shape, true);
    b2.b2World_SetPreSolveCallback(scene.theirs, () => false);
    ball.ours.on("beforeHit", (hit) => hit.pass());
    expectSamePath(scene, 40, () => ball.both("y"), 1e-4);
  });

  test("contact data's normalImpulse is a contact's force times a substep", () => {
    const scene = twinScene("Box2D", EARTH);
    scene.body(FLOOR);
    const ball = scene.body({ y: 0.5, radius: 0.5, density: 3 });
    scene.run(20);
    const [{ manifold }] = b2.b2Body_GetContactData(ball.theirs, 1);
    expectNear(ball.ours.contacts()[0].force * scene.h, manifold.GetPoint(0).normalImpulse, 0.01);
  });

  test("a sensor adds mass only in Box2D", () => {
    const box = twinScene("Box2D").body();
    const def = Object.assign(b2.b2DefaultShapeDef(), { isSensor: true });
    b2.b2CreatePolygonShape(box.theirs, def, b2.b2MakeBox(1, 1));
    box.ours.addShape({ kind: "box", width: 2, height: 2, sensor: true });
    expect(box.both("mass")).toEqual([1, 5]);
  });

  test("a target transform is moveTo", () => {
    const scene = twinScene("Box2D");
    const lift = scene.body({ type: "kinematic" });
    const target = Object.assign(new b2.b2Transform(), {
      p: vector({ x: 3, y: 0 }),
      q: b2.b2MakeRot(0),
    });
    b2.b2Body_SetTargetTransform(lift.theirs, target, 0.5);
    lift.ours.moveTo({ x: 3 }, 0.5);
    expectSamePath(scene, 30, () => lift.both("x"), 1e-4);
  });

  test("an explosion's impulse is impulsePerLength times the body's width", () => {
    const scene = twinScene("Box2D");
    const ball = scene.body({ x: 3, radius: 0.75 });
    const blast = { position: vector(ORIGIN), radius: 0, falloff: 10, impulsePerLength: 4 };
    b2.b2World_Explode(scene.theirs, Object.assign(b2.b2DefaultExplosionDef(), blast));
    scene.world.explode({ ...ORIGIN, radius: 10, impulse: 4 * 1.5 });
    expectNear(...ball.both("vx"), 1e-4);
  });
});
