import { World, seededRandom } from "prall";
import { predict } from "prall/kit";
import { expect, test } from "vitest";

const place = ({ x, y }) => ({ x, y });
const weightless = () => new World({ gravity: { x: 0, y: 0 } });

test("a throw is predicted on its parabola", () => {
  const world = new World();
  const ball = world.circle({ radius: 0.1 });
  const { path, seconds } = predict(world, ball, { start: (ball) => (ball.vx = 3) });
  expect(seconds).toBeCloseTo(2);
  expect(path).toHaveLength(121);
  path.forEach(({ x, y }, step) => {
    expect(x).toBeCloseTo((3 * step) / 60, 3);
    expect(y).toBeCloseTo((9.81 / 2) * (step / 60) ** 2, 3);
  });
});

test.each([1, 2, 3, 4])("what is predicted then happens, to the last bit (seed %d)", (seed) => {
  const random = seededRandom(seed);
  const world = new World();
  const walls = world.walls({ width: 10, height: 6 });
  world.wind({ vx: -3 });
  const crates = [0, 1, 2, 3].map((i) => world.box({ x: 7, y: 5.5 - i, width: 1, height: 1 }));
  world.rope(walls, crates[3], { anchorA: { x: 7, y: 0 } });
  const ball = world.circle({ x: 1, y: 3, radius: 0.3, material: "football" });
  for (let i = 0; i < 20 * seed; i++) world.step();
  ball.applyForce({ x: 0, y: -5 });
  const [vx, vy] = [10 + 30 * random(), -5 * random()];
  const start = (ball) => Object.assign(ball, { vx, vy });
  const heard = [];
  const first = world.stepCount;
  ball.on("hit", ({ other, speed }) => heard.push([other.id, speed, world.stepCount - first]));

  const before = world.hash();
  const prediction = predict(world, ball, { start, follow: crates });
  expect([world.hash(), heard]).toEqual([before, []]);

  start(ball);
  for (let step = 0; step <= 120; step++) {
    if (step > 0) world.step();
    for (const body of [ball, ...crates])
      expect(prediction.pathOf(body)[step]).toEqual(place(body));
  }
  expect(heard.length).toBeGreaterThan(1);
  expect(prediction.hits.map(({ other, speed, step }) => [other.id, speed, step])).toEqual(heard);
  expect(prediction.world.hash()).toBe(world.hash());
});

test("maxHits ends it at the hit, which names the real body", () => {
  const world = weightless();
  const ball = world.circle({ radius: 0.5, vx: 4 });
  const wall = world.box({ type: "static", x: 3.1, width: 1, height: 4 });
  const { hits, path } = predict(world, ball, { maxHits: 1 });
  expect(hits).toHaveLength(1);
  expect(hits[0].other).toBe(wall);
  expect(hits[0].step).toBe(Math.ceil((2.1 / 4) * 60));
  expect(hits[0].point.x).toBeCloseTo(2.6, 2);
  expect(path).toHaveLength(hits[0].step + 1);
});

test("until ends it, and so does the body's end", () => {
  const world = weightless();
  const ball = world.circle({ radius: 0.5, vx: 6 });
  world.circle({ type: "static", x: 4.05, radius: 0.5, sensor: true });
  expect(predict(world, ball, { until: ({ x }) => x > 0.95 }).seconds).toBeCloseTo(10 / 60);
  const { path } = predict(world, ball, {
    start: (ball) => ball.on("enter", () => ball.destroy()),
    until: ({ x }) => x > 100,
  });
  expect(path.at(-1).x).toBeCloseTo(3);
  expect(ball.alive).toBe(true);
});

test("a hit on a body that start made names that body", () => {
  const world = weightless();
  const ball = world.circle({ radius: 0.5, vx: 4 });
  const start = (_, future) => future.circle({ x: 3, radius: 1, tag: "planned" });
  expect(predict(world, ball, { start }).hits[0].other.tag).toBe("planned");
  expect(world.bodies).toEqual([ball]);
});

test("bad input is named", () => {
  const world = new World();
  const [ball, gone] = [world.circle({ radius: 1 }), world.circle({ x: 5, radius: 1 })];
  gone.destroy();
  const stranger = world.clone().bodies[0];
  for (const [call, message] of [
    [() => predict(ball, ball), "world must be a World"],
    [() => predict(world, { x: 0, y: 0 }), "body must be a body"],
    [() => predict(world, gone), "body: it has been destroyed"],
    [() => predict(world, ball, { follow: [stranger] }), "follow[0] is of another world"],
    [() => predict(world, ball, { seconds: NaN }), "seconds must be a number"],
    [() => predict(world, ball, { seconds: 1e6 }), "144000 steps at most"],
    [() => predict(world, ball, { maxHits: 0 }), "maxHits must be"],
    [() => predict(world, ball, { start: 1 }), "start must be a function"],
    [() => predict(world, ball, { time: 1 }), "time is not an option"],
    [() => predict(world, ball).pathOf(gone), "one of the bodies in follow"],
  ]) {
    expect(call).toThrow(message);
  }
});
