import { expect, test } from "vitest";
import { World, seededRandom } from "prall";
import { carPresets, createCar, createDriver, createLapTimer, idealLine } from "prall/racing";
import { runFor } from "../support/measure.ts";
import { circle, eight, speedOf, straight, twisty } from "./car-support.ts";
import { race } from "./race-field.ts";
import { circuit } from "./read-support.ts";

/** A lap from a flying start. */
function lap(track, { preset, skill, ...worldOptions } = {}) {
  const world = new World(worldOptions);
  const car = createCar(world, { track, preset, distance: -track.length / 4 });
  const line = idealLine(track, car.limits);
  createDriver(car, { line, skill });
  const timer = createLapTimer(car);
  let stepsOff = 0;
  while (timer.laps.length === 0 && world.time < 200) {
    world.step();
    if (!car.onRoad) stepsOff++;
  }
  return { stepsOff, fault: timer.laps[0].fault, ratio: timer.laps[0].time / line.lapTime };
}

test.each([
  ...Object.keys(carPresets).map((preset) => [preset, twisty(), { preset }]),
  ["a crossing", eight(), {}],
  ["pixels", twisty(20), { pixelsPerMeter: 20 }],
  ["30 steps a second", twisty(), { timeStep: 1 / 30 }],
])("it laps on the road, within 8% of the line's time: %s", (_, track, options) => {
  const { stepsOff, fault, ratio } = lap(track, options);
  expect([stepsOff, fault]).toEqual([0, null]);
  expect(ratio).toBeGreaterThan(0.99);
  expect(ratio).toBeLessThan(1.08);
});

test("less skill is slower, and still on the road", () => {
  const laps = [0, 0.5, 1].map((skill) => lap(eight(), { skill }));
  expect(laps.map(({ stepsOff }) => stepsOff)).toEqual([0, 0, 0]);
  expect(laps[0].ratio).toBeGreaterThan(1.05 * laps[1].ratio);
  expect(laps[1].ratio).toBeGreaterThan(1.05 * laps[2].ratio);
});

test("its controls alone drive a second car the same way", () => {
  const track = twisty();
  const [driven, copy] = [0, 1].map(() => {
    const world = new World();
    return { world, car: createCar(world, { track }) };
  });
  createDriver(driven.car);
  for (let step = 0; step < 600; step++) {
    driven.world.step();
    const { throttle, brake, steer, handbrake } = driven.car;
    Object.assign(copy.car, { throttle, brake, steer, handbrake });
    copy.world.step();
  }
  expect(speedOf(copy.car)).toBeGreaterThan(10);
  expect(copy.car.body.center).toEqual(driven.car.body.center);
});

test.each([false, true])("it recovers from any spin, and races on; barriers: %s", (barriers) => {
  const track = twisty();
  const random = seededRandom(5);
  const line = idealLine(track, createCar(new World()).limits);
  for (let trial = 0; trial < 8; trial++) {
    const world = new World();
    if (barriers) track.addBarriers(world, { margin: 1 });
    const car = createCar(world, {
      track,
      distance: random(0, track.length),
      speed: random(0, 25),
    });
    Object.assign(car.body, { angle: random(-3, 3), angularVelocity: random(-6, 6) });
    createDriver(car, { line });
    const timer = createLapTimer(car);
    runFor(world, 22);
    const before = timer.distance;
    runFor(world, 3);
    expect(car.onRoad, `trial ${trial}`).toBe(true);
    expect(timer.distance - before, `trial ${trial}`).toBeGreaterThan(30);
  }
});

test.each([
  ["a slower car", 0],
  ["a parked car", undefined],
])("it passes %s without touching it", (_, skill) => {
  const world = new World();
  const track = circle(80, 12);
  const slow = createCar(world, { track, distance: 40, offset: 4 });
  if (skill !== undefined) createDriver(slow, { skill });
  const fast = createCar(world, { track, offset: 4 });
  createDriver(fast);
  let hits = 0;
  fast.body.on("hit", () => hits++);
  const timers = [slow, fast].map((car) => createLapTimer(car));
  runFor(world, 25);
  expect(timers[1].distance).toBeGreaterThan(timers[0].distance + 20);
  expect(hits).toBe(0);
});

test("it drives an open track to its end, and stops beyond it", () => {
  const world = new World();
  const car = createCar(world, { track: straight(75), engine: 5 });
  createDriver(car);
  const timer = createLapTimer(car);
  runFor(world, 10);
  expect(timer.laps[0].time).toBeCloseTo(Math.sqrt((2 * 75) / 5), 1);
  expect([timer.running, car.body.sleeping]).toEqual([false, true]);
});

test("an inactive driver leaves the controls alone", () => {
  const world = new World();
  const car = createCar(world, { track: circle(50) });
  const driver = createDriver(car);
  runFor(world, 1);
  driver.active = false;
  car.steer = -1;
  runFor(world, 1);
  expect([car.throttle, car.steer]).toEqual([0, -1]);
});

test("it refuses a car without a track, a line of another track, and a skill out of range", () => {
  const world = new World();
  const car = createCar(world, { track: circle(50) });
  expect(() => createDriver(createCar(world))).toThrow(/needs a track/);
  expect(() => createDriver(car, { line: idealLine(circle(90)) })).toThrow(
    /belongs to another track/,
  );
  expect(() => createDriver(car, { line: { points: [{}, {}] } })).toThrow(/points\[0\].x/);
  expect(() => createDriver(car, { skill: 2 })).toThrow(/skill must be a number from 0 to 1/);
});

test.each([
  [1, "sports"],
  [2, "formula"],
  [3, "kart"],
])(
  "in a field of eight the quickest comes from the back, and nobody rams: seed %i, %s",
  (seed, preset) => {
    const skills = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
    const track = circuit(seededRandom(seed), preset === "kart" ? 90 : 220);
    const { order, contacts } = race(track, skills, 4, preset);
    expect(order).toHaveLength(8);
    expect(order.slice(0, 3)).toContain(7);
    expect(contacts.filter(({ speed }) => speed > 3)).toEqual([]);
  },
);

test("on a road too narrow for two, it follows without touching", () => {
  const world = new World();
  const track = circle(60, 4);
  const [slow, fast] = [30, 0].map((distance) => createCar(world, { track, distance }));
  createDriver(slow, { skill: 0 });
  createDriver(fast);
  let hits = 0;
  fast.body.on("hit", () => hits++);
  runFor(world, 30);
  expect(hits).toBe(0);
  expect(fast.speed).toBeCloseTo(slow.speed, 0);
});

test("a clone that is made in the thick of a fight goes on as the world does", () => {
  const world = new World();
  const track = twisty();
  for (const place of [0, 1, 2, 3]) {
    createDriver(createCar(world, { track, distance: -7 * place, offset: place % 2 ? 2 : -2 }), {
      skill: place / 3,
    });
  }
  runFor(world, 6);
  const copy = world.clone();
  for (const each of [world, copy]) runFor(each, 6);
  expect(copy.hash()).toBe(world.hash());
});
