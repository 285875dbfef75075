// Builds each scene twice: in matter-js, and in prall by the rules of docs/from-matter.md.
import Matter from "matter-js";
import * as prall from "prall";
import { convexHull } from "prall/kit";
import { describe, expect, test } from "vitest";
import { snippetsOf } from "../../scripts/manual.js";
import { execute } from "../docs/snippets.ts";
import { expectNear, expectSamePath } from "./compare.ts";

const { Bodies, Body, Composite, Constraint, Engine, Events, Query, Vertices } = Matter;

const snippet = snippetsOf("docs/from-matter.md").find(({ code }) => code.includes("springOf("));
const { springOf } = execute(snippet, { prall }).exports;

function twinScene(gravity = 0) {
  const engine = Engine.create({ gravity: { x: 0, y: gravity } });
  const world = new prall.World({ pixelsPerMeter: 100, gravity: { x: 0, y: 1000 * gravity } });

  /** Adds a body of matter-js, and its twin with the given outline. */
  function add(theirs, outline) {
    Composite.add(engine.world, theirs);
    const drag = -60 * Math.log(1 - theirs.frictionAir);
    const { restitution, isStatic, isSensor: sensor } = theirs;
    const density = isStatic ? 1 : 10_000 * theirs.density;
    const ours = world.body({
      ...theirs.position,
      type: isStatic ? "static" : "dynamic",
      drag,
      angularDrag: drag,
      group: Math.min(theirs.collisionFilter.group, 0),
      shapes: [{ ...outline, density, restitution, sensor, friction: 0 }],
    });
    const read = () => ({
      ...theirs.position,
      angle: theirs.angle,
      mass: theirs.mass,
      vx: 60 * theirs.velocity.x,
      vy: 60 * theirs.velocity.y,
      angularVelocity: 60 * theirs.angularVelocity,
    });
    return {
      theirs,
      ours,
      both: (key) => [ours[key], read()[key]],
      launch(x, spin = 0) {
        Body.setVelocity(theirs, { x, y: 0 });
        Body.setAngularVelocity(theirs, spin);
        Object.assign(ours, { vx: 60 * x, angularVelocity: 60 * spin });
        return this;
      },
    };
  }

  return {
    engine,
    world,
    add,
    box(x, y, options = {}, width = 40, height = 40) {
      const theirs = Bodies.rectangle(x, y, width, height, { frictionAir: 0, ...options });
      return add(theirs, { kind: "box", width, height });
    },
    constrain: (options) => Composite.add(engine.world, Constraint.create(options)),
    run(steps) {
      for (let step = 0; step < steps; step++) {
        Engine.update(engine, 1000 / 60);
        world.step();
      }
    },
  };
}

describe("units", () => {
  test("the defaults of matter-js are as the guide lists them", () => {
    const defaults = { density: 0.001, frictionAir: 0.01, friction: 0.1 };
    expect(Bodies.rectangle(0, 0, 9, 9)).toMatchObject(defaults);
    expect(Engine.create()).toMatchObject({ enableSleeping: false, gravity: { x: 0, y: 1 } });
  });

  test("density × 10,000 gives the same mass, and a quarter of the inertia", () => {
    const box = twinScene().box(0, 0, { density: 0.003 }, 80, 20);
    expectNear(...box.both("mass"), 1e-5);
    expectNear(4 * box.ours.inertia, box.theirs.inertia, 1e-5);
  });

  test("velocity and spin × 60", () => {
    const scene = twinScene();
    const box = scene.box(0, 0).launch(3, 0.1);
    scene.run(30);
    for (const key of ["x", "angle"]) expectNear(...box.both(key), 1e-4);
  });

  test("gravity × 1,000", () => {
    const scene = twinScene(0.7);
    const box = scene.box(0, 0);
    expectSamePath(scene, 60, () => box.both("vy"), 1e-4);
  });

  test("force and torque × 1,000,000, for one step, with the inertia copied", () => {
    const scene = twinScene();
    const box = scene.box(0, 0);
    box.ours.inertia = box.theirs.inertia;
    Body.applyForce(box.theirs, { x: 0, y: 1 }, { x: 0.002, y: 0 });
    box.theirs.torque += 0.05;
    box.ours.applyForce({ x: 2000, y: 0 }, { x: 0, y: 1 });
    box.ours.applyTorque(50_000);
    scene.run(5);
    for (const key of ["vx", "angularVelocity"]) expectNear(...box.both(key), 1e-3);
  });

  test("torque × 250,000 with the true inertia", () => {
    const scene = twinScene();
    const box = scene.box(0, 0);
    box.theirs.torque = 0.04;
    box.ours.applyTorque(10_000);
    scene.run(5);
    expectNear(...box.both("angularVelocity"), 1e-4);
  });

  test.each([0.01, 0.1, 0.5])("a frictionAir of %d slows as its drag", (frictionAir) => {
    const scene = twinScene();
    const box = scene.box(0, 0, { frictionAir }).launch(10, 0.2);
    scene.run(6);
    for (const key of ["vx", "angularVelocity"]) expectNear(...box.both(key), 1e-4);
  });

  test("a drag of 60 · frictionAir gives the same top speed in a fall", () => {
    const scene = twinScene(1);
    const box = scene.box(0, 0, { frictionAir: 0.2 });
    box.ours.drag = 60 * 0.2;
    scene.run(90);
    expectNear(...box.both("vy"), 1e-4);
  });

  test("the larger restitution holds", () => {
    const scene = twinScene();
    const plain = { friction: 0, inertia: Infinity };
    scene.box(0, 0, { ...plain, restitution: 0.8 }).launch(5);
    const struck = scene.box(102, 0, { ...plain, restitution: 0.2 });
    scene.run(30);
    expectNear(...struck.both("vx"), 0.01);
  });

  test("timeScale slows what advance is given", () => {
    const { engine, world, box } = twinScene(1);
    const falling = box(0, 0);
    engine.timing.timeScale = world.timeScale = 0.25;
    for (let frame = 0; frame < 120; frame++) {
      Engine.update(engine, 1000 / 60);
      world.advance(1 / 60);
    }
    expectNear(...falling.both("vy"), 1e-3);
  });
});

describe("bodies", () => {
  test("setMass scales the inertia along", () => {
    const box = twinScene().box(0, 0);
    Body.setMass(box.theirs, 7);
    box.ours.mass = 7;
    expectNear(4 * box.ours.inertia, box.theirs.inertia, 1e-5);
  });

  test("setCentre is centerOfMass", () => {
    const scene = twinScene();
    const box = scene.box(0, 0);
    Body.setCentre(box.theirs, { x: 10, y: 5 }, true);
    box.ours.centerOfMass = { x: 10, y: 5 };
    box.launch(0, 0.05);
    scene.run(30);
    const middle = Vertices.centre(box.theirs.vertices);
    for (const key of ["x", "y"]) expectNear(box.ours[key], middle[key], 1e-4);
  });

  test("Body.scale is scale, or shape.set for two factors", () => {
    const scene = twinScene();
    const [even, uneven] = [scene.box(0, 0), scene.box(200, 0)];
    Body.scale(even.theirs, 1.5, 1.5);
    even.ours.scale(1.5);
    Body.scale(uneven.theirs, 2, 0.75);
    uneven.ours.shapes[0].set({ width: 80, height: 30 });
    for (const box of [even, uneven]) {
      expectNear(...box.both("mass"), 1e-5);
      expectNear(4 * box.ours.inertia, box.theirs.inertia, 1e-5);
    }
  });

  test("setVertices is shape.set", () => {
    const corners = (size) =>
      Vertices.fromPath(`0 0 ${size} 0 0 ${size}`).map(({ x, y }) => ({ x, y }));
    const outline = { kind: "polygon", points: corners(30) };
    const wedge = twinScene().add(Bodies.fromVertices(0, 0, corners(30)), outline);
    Body.setVertices(wedge.theirs, corners(90));
    wedge.ours.shapes[0].set({ points: corners(90) });
    expectNear(...wedge.both("mass"), 1e-5);
    expectNear(4 * wedge.ours.inertia, wedge.theirs.inertia, 1e-5);
  });

  test("a chamfer's radius is cornerRadius", () => {
    const theirs = Bodies.rectangle(0, 0, 100, 60, { chamfer: { radius: 20 } });
    const outline = { kind: "box", width: 100, height: 60, cornerRadius: 20 };
    expectNear(...twinScene().add(theirs, outline).both("mass"), 0.02);
  });

  test.each([5, 12, 30])("a true circle of %d px is 1 to 7% heavier", (radius) => {
    const ball = twinScene().add(Bodies.circle(0, 0, radius), { kind: "circle", radius });
    const [ours, theirs] = ball.both("mass");
    expect(ours / theirs).toBeGreaterThan(1.009);
    expect(ours / theirs).toBeLessThan(1.07);
  });

  test("Vertices.hull is convexHull", () => {
    const random = prall.seededRandom(1);
    const cloud = Array.from({ length: 30 }, () => ({ x: random(0, 99), y: random(0, 99) }));
    const sorted = (points) => points.map(({ x, y }) => [x, y]).toSorted((a, b) => a[0] - b[0]);
    expect(sorted(convexHull(cloud))).toEqual(sorted(Vertices.hull(cloud)));
  });

  test("a body that is removed and added again keeps its velocity, as a disabled one does", () => {
    const scene = twinScene();
    const box = scene.box(0, 0).launch(2);
    Composite.remove(scene.engine.world, box.theirs);
    box.ours.enabled = false;
    scene.run(10);
    Composite.add(scene.engine.world, box.theirs);
    box.ours.enabled = true;
    scene.run(10);
    expectNear(...box.both("x"), 1e-4);
  });
});

describe("constraints", () => {
  const cases = [0.001, 0.01, 0.05].flatMap((s) => [0, 0.01, 0.05, 0.1].map((d) => [s, d]));

  test.each(cases)("a stiffness of %d with a damping of %d swings alike", (stiffness, damping) => {
    const scene = twinScene();
    const [a, b] = [scene.box(0, 0, { density: 0.003 }), scene.box(300, 0)];
    scene.constrain({ bodyA: a.theirs, bodyB: b.theirs, length: 250, stiffness, damping });
    const spring = springOf(stiffness, damping, a.ours.mass, b.ours.mass);
    scene.world.spring(a.ours, b.ours, { ...spring, length: 250 });
    expectSamePath(scene, 120, () => b.both("x"), 0.1);
  });

  test.each(cases)("a stiffness of %d with a damping of %d sags alike", (stiffness, damping) => {
    const scene = twinScene(1);
    const bob = scene.box(0, 100, { frictionAir: 0.05 });
    scene.constrain({ pointA: { x: 0, y: 0 }, bodyB: bob.theirs, stiffness, damping });
    const spring = springOf(stiffness, damping, 0, bob.ours.mass);
    scene.world.spring(scene.world.body({ type: "static" }), bob.ours, spring);
    scene.run(600);
    const [ours, theirs] = bob.both("y").map((y) => y - 100);
    expect(Math.abs(ours - theirs)).toBeLessThan(Math.max(0.06 * theirs, 0.15));
  });

  test.each([0.06, 0.5, 1])("a stiffness of %d holds as a rod, within a pixel", (stiffness) => {
    const scene = twinScene(1);
    const bob = scene.box(0, 100);
    scene.constrain({ pointA: { x: 0, y: 0 }, bodyB: bob.theirs, stiffness });
    scene.world.rod(scene.world.body({ type: "static" }), bob.ours);
    scene.run(60);
    expect(Math.abs(bob.ours.y - bob.theirs.position.y)).toBeLessThan(1);
  });

  test("a rigid constraint swings as a rod", () => {
    const scene = twinScene(1);
    const bob = scene.box(60, 300);
    scene.constrain({ pointA: { x: 0, y: 0 }, bodyB: bob.theirs });
    scene.world.rod(scene.world.body({ type: "static" }), bob.ours);
    expectSamePath(scene, 120, () => bob.both("x"), 0.03);
  });

  test("a length of 0 is a hinge", () => {
    const scene = twinScene(1);
    const [bar, anchor] = [scene.box(40, 0, { frictionAir: 0.1 }, 100, 10), { x: 0, y: 0 }];
    scene.constrain({ pointA: anchor, bodyB: bar.theirs, pointB: { x: -40, y: 0 }, length: 0 });
    scene.world.hinge(scene.world.body({ type: "static" }), bar.ours, { anchor });
    scene.run(600);
    for (const key of ["y", "angle"]) expectNear(...bar.both(key), 0.01);
  });
});

describe("filters, events and queries", () => {
  const plain = { friction: 0, inertia: Infinity };

  test.each([
    [-1, -1, 0],
    [-1, -2, 150],
    [1, 1, 150],
  ])("a blow between the groups %d and %d passes on %d px/s", (first, second, speed) => {
    const scene = twinScene();
    scene.box(0, 0, { ...plain, collisionFilter: { group: first } }).launch(5);
    const struck = scene.box(102, 0, { ...plain, collisionFilter: { group: second } });
    scene.run(30);
    for (const vx of struck.both("vx")) expect(vx).toBeCloseTo(speed, -1);
  });

  test.each([
    [1, 0],
    [3, 150],
  ])("each side must accept the other: a mask of %d passes on %d px/s", (mask, speed) => {
    const scene = twinScene();
    const striker = scene.box(0, 0, { ...plain, collisionFilter: { mask } }).launch(5);
    const struck = scene.box(102, 0, { ...plain, collisionFilter: { category: 2 } });
    const layers = ["default", "second"];
    striker.ours.shapes[0].collidesWith = layers.filter((_, bit) => mask & (1 << bit));
    struck.ours.shapes[0].layer = layers[1];
    scene.run(30);
    for (const vx of struck.both("vx")) expect(vx).toBeCloseTo(speed, -1);
  });

  test("a pair that is made a sensor in collisionStart is one that beforeHit passes", () => {
    const scene = twinScene();
    const striker = scene.box(0, 0, plain).launch(5);
    scene.box(102, 0, plain);
    Events.on(scene.engine, "collisionStart", ({ pairs }) => (pairs[0].isSensor = true));
    striker.ours.on("beforeHit", (hit) => hit.pass());
    expectSamePath(scene, 40, () => striker.both("x"), 1e-4);
  });

  test("a collision's normal points from bodyB to bodyA", () => {
    const scene = twinScene();
    const [a, b] = [scene.box(0, 0, plain).launch(5), scene.box(102, 0, plain)];
    const normals = [];
    Events.on(scene.engine, "collisionStart", ({ pairs: [{ bodyA, collision }] }) => {
      expect(bodyA).toBe(a.theirs);
      normals.push(collision.normal.x);
    });
    b.ours.on("hit", ({ normal }) => normals.push(normal.x));
    scene.run(20);
    expect(normals).toEqual([-1, -1]);
  });

  test("with seesSensors, a sensor notices another", () => {
    const scene = twinScene();
    const gate = scene.box(100, 0, { isStatic: true, isSensor: true });
    scene.box(0, 0, { isSensor: true }).launch(5);
    gate.ours.shapes[0].seesSensors = true;
    const heard = [0, 0];
    gate.ours.on("enter", () => heard[0]++);
    Events.on(scene.engine, "collisionStart", () => heard[1]++);
    scene.run(40);
    expect(heard).toEqual([1, 1]);
  });

  test("a force from beforeUpdate is one from beforeStep", () => {
    const scene = twinScene();
    const { theirs, ours, both } = scene.box(0, 0);
    const push = { x: 0.001, y: 0 };
    Events.on(scene.engine, "beforeUpdate", () => Body.applyForce(theirs, theirs.position, push));
    scene.world.on("beforeStep", () => ours.applyForce({ x: 1000, y: 0 }));
    expectSamePath(scene, 30, () => both("vx"), 1e-4);
  });

  test.each([
    [35, true],
    [45, false],
  ])("Query.collides is a distanceTo of 0: at %d px, %s", (x, overlaps) => {
    const { box } = twinScene();
    const [a, b] = [box(0, 0), box(x, 0)];
    expect(Query.collides(a.theirs, [b.theirs]).length > 0).toBe(overlaps);
    expect(a.ours.distanceTo(b.ours) === 0).toBe(overlaps);
  });

  test("rays, points and regions find the same bodies", () => {
    const { world, box } = twinScene();
    const boxes = [box(100, 0), box(200, 0), box(200, 100)];
    const all = boxes.map(({ theirs }) => theirs);
    const twins = (found) => found.map((body) => boxes[all.indexOf(body)].ours.id);
    const ids = (found) => found.map(({ id }) => id);
    const [from, to] = [0, 210].map((x) => ({ x, y: 0 }));
    expect(ids(world.raycastAll(from, to).map(({ body }) => body))).toEqual(
      twins(Query.ray(all, from, to).map(({ body }) => body)),
    );
    expect(ids(world.bodiesAt(to))).toEqual(twins(Query.point(all, to)));
    expect(ids(world.bodiesIn({ x: 200, y: 50, width: 20, height: 100 }))).toEqual(
      twins(Query.region(all, { min: { x: 190, y: 0 }, max: { x: 210, y: 100 } })),
    );
  });
});
