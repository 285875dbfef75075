import { describe, expect, test } from "vitest";
import { EARTH, FLOOR, ORIGIN, b2, twinScene, vector } from "./box2d-scenes.ts";
import { expectNear, expectSamePath } from "./compare.ts";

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
