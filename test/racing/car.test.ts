import { describe, expect, test } from "vitest";
import { World, seededRandom } from "prall";
import { carPresets, createCar, createDriver, createLapTimer } from "prall/racing";
import { runFor } from "../support/measure.ts";
import { circle, speedOf, straight, twisty } from "./car-support.ts";

const presets = Object.keys(carPresets);

function setUp(options = {}, worldOptions = {}) {
  const world = new World(worldOptions);
  return { world, car: createCar(world, options) };
}

/** The size of the car's acceleration over one step. */
function stepAcceleration(world, { body }) {
  const { vx, vy } = body;
  world.step();
  return Math.hypot(body.vx - vx, body.vy - vy) / world.timeStep;
}

describe.each([1, 20])("at %i pixels a metre", (metre) => {
  const scale = { pixelsPerMeter: metre };

  test.each(presets)("%s brakes to a stop in v² / (2 · grip), or less with downforce", (preset) => {
    const { world, car } = setUp({ preset, speed: 25 * metre }, scale);
    car.brake = 1;
    runFor(world, 5);
    const { grip, downforce } = carPresets[preset];
    const expected = downforce
      ? Math.log(1 + (downforce * 25 ** 2) / grip) / (2 * downforce)
      : 25 ** 2 / (2 * grip);
    expect(car.body.x / metre / expected).toBeCloseTo(1, 1.8);
    expect(car.body.mass / carPresets[preset].mass).toBeCloseTo(1, 6);
  });

  test.each(presets)(
    "%s turns slowly on the circle of its wheelbase and steering angle",
    (preset) => {
      const { world, car } = setUp({ preset, topSpeed: 0.5 * metre }, scale);
      const { wheelbase, maxSteer } = carPresets[preset];
      Object.assign(car, { throttle: 0.05, steer: 1 });
      runFor(world, 5);
      const rearRadius = car.speed / car.body.angularVelocity / metre;
      expect(rearRadius / (wheelbase / Math.tan(maxSteer))).toBeCloseTo(1, 1.7);
    },
  );

  test.each(["sports", "hatchback", "formula", "kart"])(
    "%s corners at up to √(grip · radius)",
    (preset) => {
      const { world, car } = setUp(
        { preset, downforce: 0, speed: 24 * metre, topSpeed: 24 * metre, coasting: 0 },
        scale,
      );
      let best = 0;
      for (let step = 0; step < 1800; step++) {
        Object.assign(car, { steer: step / 1500, throttle: 0.3 });
        const course = Math.atan2(car.body.vy, car.body.vx);
        world.step();
        const turn = (Math.atan2(car.body.vy, car.body.vx) - course + 2 * Math.PI) % (2 * Math.PI);
        const radius = (speedOf(car) * world.timeStep) / turn;
        if (turn < 1) best = Math.max(best, speedOf(car) / Math.sqrt(car.spec.grip * radius));
      }
      expect(best).toBeGreaterThan(0.97);
      expect(best).toBeLessThan(1.001);
    },
  );
});

test("it gains speed at the engine's rate, up to its top speed", () => {
  const { world, car } = setUp({ engine: 5, topSpeed: 30 });
  car.throttle = 1;
  runFor(world, 4);
  expect(car.speed).toBeCloseTo(20, 2);
  runFor(world, 4);
  expect(car.speed).toBeCloseTo(30, 2);
});

test("air drag limits the speed to √(engine / airDrag)", () => {
  const { world, car } = setUp({ engine: 4, airDrag: 0.01 });
  car.throttle = 1;
  runFor(world, 25);
  expect(car.speed).toBeCloseTo(20, 1);
});

test("reverse brakes a rolling car first, and then backs it up to its reverse speed", () => {
  const { world, car } = setUp({ speed: 12, grip: 12, reverseSpeed: 5 });
  car.throttle = -1;
  runFor(world, 1);
  expect(car.speed).toBeCloseTo(0, 1);
  runFor(world, 3);
  expect(car.speed).toBeCloseTo(-5, 2);
});

test("the axles of all four wheels meet in one point", () => {
  const { world, car } = setUp();
  car.steer = 1;
  runFor(world, 1);
  const { wheelbase, maxSteer } = car.spec;
  const centre = { x: -wheelbase / 2, y: wheelbase / Math.tan(maxSteer) };
  for (const { x, y, angle } of car.wheels) {
    expect((centre.x - x) * Math.cos(angle) + (centre.y - y) * Math.sin(angle)).toBeCloseTo(0, 6);
  }
});

test("braking moves a · height / (g · wheelbase) of the weight forwards, and a bend moves it outwards", () => {
  const { world, car } = setUp({ speed: 40, grip: 10, centerHeight: 0.5, wheelbase: 2.5 });
  car.brake = 0.5;
  runFor(world, 1.5);
  expect(car.wheels[0].load + car.wheels[1].load).toBeCloseTo(0.5 + (5 * 0.5) / (9.81 * 2.5), 3);
  Object.assign(car, { brake: 0, steer: 0.5 });
  runFor(world, 1);
  const loads = car.wheels.map(({ load }) => load);
  expect(loads[0]).toBeGreaterThan(2 * loads[1]);
  expect(loads.reduce((sum, load) => sum + load)).toBeCloseTo(1, 9);
});

test("off the road, the braking distance grows by 1 / offRoadGrip", () => {
  const { world, car } = setUp({
    track: straight(),
    distance: 10,
    offset: 20,
    speed: 20,
    offRoadGrip: 0.25,
  });
  car.brake = 1;
  runFor(world, 8);
  expect(car.onRoad).toBe(false);
  expect((car.body.x - 10) / (20 ** 2 / (2 * 12 * 0.25))).toBeCloseTo(1, 2);
});

test("each wheel has its own ground", () => {
  const { car } = setUp({ track: straight(), distance: 10, offset: 5 });
  expect(car.wheels.map(({ onRoad }) => onRoad)).toEqual([true, false, true, false]);
});

test.each(presets)("%s never leaves its friction circle, whatever the controls", (preset) => {
  const random = seededRandom(7);
  const { world, car } = setUp({ preset, speed: 25 });
  let most = 0;
  for (let step = 0; step < 1500; step++) {
    if (step % 25 === 0) {
      Object.assign(car, { throttle: random(-1, 3), brake: random(-4, 1), steer: random(-2, 2) });
      car.handbrake = random() < 0.15;
    }
    const before = speedOf(car);
    const acceleration = stepAcceleration(world, car);
    const grip = car.spec.grip + car.spec.downforce * Math.max(before, speedOf(car)) ** 2;
    most = Math.max(most, acceleration / grip);
  }
  expect(most).toBeLessThan(1.001);
  expect(most).toBeGreaterThan(0.9);
});

test.each([{ timeStep: 1 / 60 }, { timeStep: 1 / 30, substeps: 1 }, { timeStep: 1 / 240 }])(
  "a car that was thrown stops, stays and sleeps, with its wheels turned: %o",
  (options) => {
    const { world, car } = setUp({ speed: 3 }, options);
    Object.assign(car.body, { vy: 6, angularVelocity: 4 });
    car.steer = 1;
    runFor(world, 12);
    const { x, y, angle } = car.body;
    runFor(world, 2);
    expect(car.body).toMatchObject({ x, y, angle, sleeping: true });
    car.throttle = 1;
    runFor(world, 0.5);
    expect(car.speed).toBeGreaterThan(1);
  },
);

test.each(["sports", "hatchback", "formula", "kart"])(
  "%s does not spin under a keyboard's full controls",
  (preset) => {
    const random = seededRandom(3);
    const { world, car } = setUp({ preset, speed: carPresets[preset].topSpeed });
    let most = 0;
    for (let step = 0; step < 3000; step++) {
      if (step % 30 === 0) {
        Object.assign(car, {
          steer: Math.floor(random(-1, 2)),
          throttle: random() < 0.2 && car.speed > 15 ? -1 : 1,
        });
      }
      world.step();
      if (speedOf(car) > 10)
        most = Math.max(most, Math.acos(Math.min(1, car.speed / speedOf(car))));
    }
    expect(most).toBeLessThan(0.4);
  },
);

test("the handbrake swings the tail round", () => {
  const { world, car } = setUp({ speed: 20 });
  Object.assign(car, { steer: 1, handbrake: true });
  runFor(world, 1);
  expect(car.speed / speedOf(car)).toBeLessThan(Math.cos(Math.PI / 4));
  expect(car.wheels[2].sliding).toBe(true);
});

test("a crash between cars keeps their momentum, and a barrier holds a car at top speed", () => {
  const { world, car } = setUp({ speed: 20, coasting: 0 });
  const kart = createCar(world, { preset: "kart", x: 10, coasting: 0 });
  runFor(world, 1);
  expect(kart.speed).toBeGreaterThan(car.speed);
  expect((1300 * car.body.vx + 160 * kart.body.vx) / (1300 * 20)).toBeCloseTo(1, 3);
  world.segment({ type: "static", from: { x: 600, y: -500 }, to: { x: 600, y: 500 } });
  kart.destroy();
  car.throttle = 1;
  runFor(world, 14);
  expect(car.body.x).toBeCloseTo(600 - car.spec.length / 2, 1);
});

test("a race rewinds, and goes on in a clone, bit for bit", () => {
  const world = new World();
  const track = circle(25);
  const racers = [0.2, 1].map((skill, place) => {
    const car = createCar(world, { track, distance: -4 - 7 * place });
    return { car, driver: createDriver(car, { skill }), timer: createLapTimer(car) };
  });
  const { car, driver, timer } = racers[1];
  runFor(world, 5);
  const [saved, clone] = [world.snapshot(), world.clone()];
  runFor(world, 12);
  const [hash, laps, ghost] = [world.hash(), timer.laps, timer.best];
  expect(laps).toHaveLength(1);
  car.body.destroy();
  expect([car.alive, driver.alive, timer.alive]).toEqual([false, false, false]);
  world.restore(saved);
  expect([timer.laps, timer.best]).toEqual([[], undefined]);
  for (const each of [world, clone]) {
    runFor(each, 12);
    expect(each.hash()).toBe(hash);
    expect(each.counterpart(timer).laps).toEqual(laps);
    expect(each.counterpart(timer).best.poseAt(7)).toEqual(ghost.poseAt(7));
  }
});

test.each([
  [{ preset: "bus" }, /preset must be one of "sports"/],
  [{ grip: 0 }, /createCar: grip/],
  [{ wheelbase: 9 }, /createCar: wheelbase/],
  [{ gripp: 1 }, /gripp is not an option/],
  [{ distance: 5 }, /need a track/],
  [{ track: twisty(), x: 1, offset: 5 }, /cannot go with x and y/],
  [{ track: {} }, /track must be a Track/],
  [{ x: NaN }, /createCar: x/],
])("bad options are refused, and change nothing: %#", (options, message) => {
  const world = new World();
  const hash = world.hash();
  expect(() => createCar(world, options)).toThrow(message);
  expect(world.hash()).toBe(hash);
});

test("controls stop at their ends, and refuse what is no number", () => {
  const { car } = setUp();
  car.steer = 2;
  expect(() => (car.steer = NaN)).toThrow(/car.steer must be a finite number/);
  expect(car.steer).toBe(1);
  car.destroy();
  expect(() => (car.throttle = 1)).toThrow(/destroyed/);
});
