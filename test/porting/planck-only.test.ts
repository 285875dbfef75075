import * as planck from "planck";
import { describe, expect, test } from "vitest";
import { EARTH, FLOOR, ORIGIN, twinScene } from "./box2d-scenes.ts";
import { expectNear, expectSamePath } from "./compare.ts";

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
