import { World } from "prall";
import { describe, expect, test } from "vitest";
import { runFor } from "../support/measure.ts";
import { G, addFloor, at, expectPoint, namesOf, record, refusalOf, weightless } from "./support.ts";

function drop(options = {}) {
  const world = new World();
  const floor = addFloor(world, { tag: "floor" });
  const ball = world.circle({ x: 3, y: -2.5, radius: 0.5, tag: "ball", ...options });
  return { world, floor, ball };
}

describe("hit and separate", () => {
  test.each([0, 0.5, 1])("a drop hits at √(2gh), with restitution %f", (restitution) => {
    const { world, floor, ball } = drop({ restitution });
    const [ofBall, ofFloor] = [record(ball, "hit"), record(floor, "hit")];
    runFor(world, 0.8);
    const speed = Math.sqrt(2 * G * 2);
    expect(ofBall).toHaveLength(1);
    expect(ofBall[0].other === floor && ofFloor[0].other === ball).toBe(true);
    expect(ofBall[0].shape === ball.shapes[0]).toBe(true);
    expect(ofBall[0].speed).toBeCloseTo(speed, 2);
    expect(ofBall[0].impulse / (ball.mass * speed * (1 + restitution))).toBeCloseTo(1, 1);
    expectPoint(ofBall[0].normal, 0, 1);
    expectPoint(ofFloor[0].normal, 0, -1);
    expectPoint(ofBall[0].point, 3, 0, 2);
  });

  test.each([0, 1])("a glancing hit gives the speed along the normal (e = %f)", (restitution) => {
    const world = weightless();
    const cue = world.circle({ x: -5, radius: 0.5, vx: 10, restitution });
    world.circle({ y: 0.6, radius: 0.5 });
    const hits = record(cue, "hit");
    runFor(world, 1);
    expect(hits[0].speed).toBeCloseTo(8, 0);
    expectPoint(hits[0].normal, 0.8, 0.6, 1);
    expectPoint(hits[0].point, -0.4, 0.3, 1);
  });

  test("hits and separations alternate until a ball rests, and it then sleeps", () => {
    const { world, ball } = drop({ material: "football" });
    const events = record(ball, "hit", "separate", "sleep", "wake");
    runFor(world, 8);
    expect(namesOf(events).join()).toMatch(/^(hit,separate,){4,}hit,sleep$/);
    events.length = 0;
    ball.vy = -3;
    runFor(world, 0.1);
    expect(namesOf(events)).toEqual(["wake", "separate"]);
  });

  test("a body that slides along a chain hits it once", () => {
    const world = new World();
    const points = Array.from({ length: 30 }, (_, x) => at(x, 0));
    world.chain({ type: "static", points, friction: 0 });
    const box = world.box({ x: 1, y: -0.6, vx: 8, width: 1, height: 1 });
    const ball = world.circle({ x: 4, y: -0.6, vx: 8, radius: 0.3 });
    const events = [box, ball].map((body) => record(body, "hit", "separate"));
    runFor(world, 2);
    expect(events.map(namesOf)).toEqual([["hit"], ["hit"]]);
  });

  test.each([
    ["the ball is destroyed", ({ ball }) => ball.destroy()],
    ["the floor is destroyed", ({ floor }) => floor.destroy()],
    ["the floor jumps", ({ floor }) => (floor.y = 50)],
    ["a shape is destroyed", ({ ball }) => ball.shapes[0].destroy()],
    ["a layer changes", ({ ball }) => (ball.shapes[0].collidesWith = [])],
  ])("a sleeping pair separates when %s", (_, change) => {
    const scene = drop();
    const events = record(scene.ball, "hit", "separate");
    runFor(scene.world, 3);
    change(scene);
    scene.world.step();
    expect(namesOf(events)).toEqual(["hit", "separate"]);
  });

  test.each([1, 3])("a listener that comes after %i s hears no old hit, but its end", (time) => {
    const { world, ball } = drop();
    runFor(world, time);
    const events = record(ball, "hit", "separate");
    runFor(world, 0.1);
    ball.vy = -5;
    runFor(world, 0.2);
    expect(namesOf(events)).toEqual(["separate"]);
  });

  test("every one of a thousand hits in one step keeps its details", () => {
    const world = weightless();
    addFloor(world, { width: 3000 });
    for (let x = 0; x < 1000; x++) world.circle({ x, y: -0.3, vy: 12, radius: 0.2 });
    const hits = record(world, "hit");
    world.step();
    expect(hits.map(({ speed }) => Math.round(speed))).toEqual(Array(1000).fill(12));
  });
});

describe("sensors", () => {
  test.each([2, 200, 20_000])("a thin sensor sees a body at %i m/s, and lets it by", (vx) => {
    const world = weightless();
    const gate = world.box({ type: "static", x: 1, width: 0.02, height: 4, sensor: true });
    const bullet = world.circle({ radius: 0.01, vx });
    const events = record(world, "enter", "exit", "hit");
    runFor(world, 1);
    expect(namesOf(events)).toEqual(["enter", "exit"]);
    expect(events.every(({ body, other }) => body === gate && other === bullet)).toBe(true);
    expect(bullet.vx).toBe(vx);
  });

  test("a sensor does not see a fast near miss", () => {
    const world = weightless();
    const coin = world.circle({ type: "static", x: 5, y: 6, radius: 0.5, sensor: true });
    world.circle({ radius: 0.15, vx: 900, vy: 900 });
    const events = record(coin, "enter");
    runFor(world, 0.1);
    expect(events).toHaveLength(0);
  });

  test("a sensor sees a sleeping body that it is put on, and taken off", () => {
    const { world, ball } = drop();
    runFor(world, 3);
    const zone = world.circle({ type: "static", x: 3, y: -0.6, radius: 0.3, sensor: true });
    const events = record(zone, "enter", "exit");
    world.step();
    expect(namesOf(events)).toEqual(["enter"]);
    zone.x = 3.81;
    world.step();
    expect(namesOf(events)).toEqual(["enter", "exit"]);
    expect(ball.sleeping).toBe(true);
  });

  test.each([1, 3])("a listener that comes after %i s hears of what is inside", (time) => {
    const { world } = drop();
    const zone = world.circle({ type: "static", x: 3, y: -0.6, radius: 0.3, sensor: true });
    runFor(world, time);
    const events = record(zone, "enter");
    world.step();
    expect(events).toHaveLength(1);
  });

  test("a moving sensor sees static bodies", () => {
    const world = weightless();
    world.box({ type: "static", x: 3, width: 1, height: 1 });
    const probe = world.circle({ type: "kinematic", vx: 6, radius: 0.5, sensor: true });
    const events = record(probe, "enter", "exit");
    runFor(world, 1);
    expect(namesOf(events)).toEqual(["enter", "exit"]);
  });
});

describe("delivery", () => {
  test("bodies hear first, then the world, and `step` comes last", () => {
    const { world, floor, ball } = drop({ y: -0.51, vy: 3 });
    const order = [];
    world.on("step", () => order.push("step"));
    world.on("hit", () => order.push("world"));
    for (const body of [floor, ball]) body.on("hit", () => order.push("body"));
    world.on("substep", () => order.push("sub"));
    world.step();
    expect(order.join(" ")).toBe("sub sub sub sub body body world step");
  });

  test("a tag picks the other body on a body, and the event's own body on the world", () => {
    const { world, ball } = drop();
    const heard = [];
    for (const tag of ["ball", "floor", "coin"]) {
      ball.on("hit", tag, () => heard.push(`ball on ${tag}`));
      world.on("hit", tag, ({ body, normal }) => heard.push(`${body.tag} ${normal.y}`));
    }
    runFor(world, 1);
    expect(heard).toEqual(["ball on floor", "ball 1", "floor -1"]);
  });

  test("a handler that is removed is not called, even for the event under way", () => {
    const { world, ball } = drop({ restitution: 1 });
    let calls = 0;
    ball.on("hit", () => stop());
    const stop = ball.on("hit", () => calls++);
    runFor(world, 3);
    expect(calls).toBe(0);
  });

  test("a bullet that its handler destroys hits one target, and is still readable", () => {
    const world = weightless();
    for (const y of [-0.5, 0.5]) world.box({ type: "static", x: 2, y, width: 1, height: 0.9 });
    const bullet = world.circle({ vx: 30, radius: 0.4, tag: "bullet" });
    const heard = [];
    bullet.on("hit", () => bullet.destroy());
    world.on("hit", "bullet", ({ body }) => heard.push(Math.round(body.x)));
    const events = record(world, "hit", "separate", "destroy");
    runFor(world, 1);
    expect(namesOf(events)).toEqual(["hit", "separate", "destroy"]);
    expect(heard).toEqual([1]);
  });

  test("a handler can read the shapes of a body that has just been destroyed", () => {
    const { world, floor, ball } = drop({ layer: "balls", material: "ice" });
    let seen;
    floor.on("separate", ({ otherShape: { layer, sensor, material, friction } }) => {
      seen = [layer, sensor, material, friction];
    });
    runFor(world, 2);
    seen = undefined;
    const [shape] = ball.shapes;
    ball.destroy();
    expect(seen).toEqual(["balls", false, "ice", 0.005]);
    expect(refusalOf(() => shape.layer).code).toBe("destroyed");
  });

  test.each(["hit", "step", "substep"])("an exception on %s reaches the caller", (name) => {
    const [{ world }, { world: untroubled }] = [
      drop({ y: -0.51, vy: 3 }),
      drop({ y: -0.51, vy: 3 }),
    ];
    const failure = new Error("mine");
    const stop = world.on(name, () => {
      throw failure;
    });
    const hits = record(world, "hit");
    expect(() => world.step()).toThrow(failure);
    expect(hits).toHaveLength(1);
    stop();
    runFor(world, 59 / 60);
    runFor(untroubled, 1);
    expect(world.hash()).toBe(untroubled.hash());
  });

  test("a world does not step inside its own handler", () => {
    const world = new World();
    world.on("step", () => world.step());
    expect(refusalOf(() => world.step()).code).toBe("not-now");
    expect(world.stepCount).toBe(1);
  });

  test("a substep handler sees current poses, pushes for one substep, and may not edit", () => {
    const world = weightless();
    const body = world.box({ vx: 240, width: 1, height: 1 });
    const seen = [];
    world.on("substep", () => {
      seen.push([Math.round(body.x), refusalOf(() => body.destroy()).code]);
      if (seen.length === 2) body.applyForce(at(0, 240));
    });
    world.step();
    expect(seen).toEqual([0, 1, 2, 3].map((x) => [x, "not-now"]));
    expect(body.vy).toBeCloseTo(1, 5);
  });
});
