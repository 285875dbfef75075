import { World, seededRandom } from "prall";
import { loadLevel, saveLevel } from "prall/level";
import { Track, carPresets, createCar, idealLine } from "prall/racing";
import { describe, expect, test } from "vitest";
import { runFor } from "../support/measure.ts";
import { speedOf } from "./car-support.ts";
import { lobes, miss, ring, straight } from "./line-fixture.ts";

describe("the line", () => {
  test.each([0.002, 0.01, 0.015])("on a circle, v² = grip · r / (1 − %d · r)", (downforce) => {
    for (const { speed, x, y } of idealLine(ring(50, 10), { downforce, clearance: 1 }).points) {
      const radius = Math.hypot(x, y);
      expect(miss(speed, Math.sqrt((12 * radius) / (1 - downforce * radius)))).toBeLessThan(0.01);
    }
  });

  test("a bend wider than 1 / downforce is taken flat out", () => {
    const { points } = idealLine(ring(50, 10), { downforce: 0.03 });
    for (const { speed } of points) expect(speed).toBe(70);
  });

  test.each([0, 20])("under power alone, v³ = %i³ + 3 · power · s", (startSpeed) => {
    const options = { power: 150, engine: 1000, grip: 1000, startSpeed };
    for (const { speed, distance } of idealLine(straight(400), options).points.slice(1)) {
      expect(speed).toBeCloseTo(Math.cbrt(startSpeed ** 3 + 3 * 150 * distance), 6);
    }
  });

  test("power against drag ends at ∛(power / airDrag)", () => {
    const { points } = idealLine(straight(2000), { power: 200, airDrag: 0.003 });
    expect(points.at(-1).speed).toBeCloseTo(Math.cbrt(200 / 0.003), 3);
  });

  test.each([
    [{ brakes: 5 }, 2500 / (2 * 5)],
    [{ downforce: 0.004 }, Math.log(1 + (0.004 * 2500) / 12) / 0.008],
  ])("from 50 m/s, %o stops it in %d m", (car, expected) => {
    const line = idealLine(straight(400), { ...car, topSpeed: 50, startSpeed: 50, endSpeed: 0 });
    expect(line.brakingPoints[0].length).toBeCloseTo(expected, 1);
  });

  test.each([1, 2, 3, 4, 5, 6])(
    "any car keeps to its limits, and beats the straightest line: seed %i",
    (seed) => {
      const random = seededRandom(seed);
      const car = {
        grip: random(8, 18),
        downforce: random(0, 0.012),
        power: random(40, 300),
        brakes: random(4, 20),
        airDrag: random(0, 0.002),
      };
      const track = new Track({ points: lobes() });
      const { points, lapTime } = idealLine(track, car);
      for (const [i, from] of points.entries()) {
        const to = points[(i + 1) % points.length];
        const square = (from.speed ** 2 + to.speed ** 2) / 2;
        const forward = from.acceleration + car.airDrag * square;
        const sideways = (square * (from.curvature + to.curvature)) / 2;
        expect(Math.hypot(forward, sideways)).toBeLessThan(
          1.01 * (car.grip + car.downforce * square),
        );
        expect(forward * Math.sqrt(square)).toBeLessThan(1.01 * car.power);
        expect(-forward).toBeLessThan(1.001 * car.brakes);
      }
      expect(lapTime).toBeLessThan(idealLine(track, { ...car, goal: "curvature" }).lapTime);
    },
  );

  test.each(["downforce", "power", "brakes"])("a bad %s is named", (name) => {
    expect(() => idealLine(straight(99), { [name]: -1 })).toThrow(`idealLine: ${name} must be`);
    expect(() => createCar(new World(), { [name]: NaN })).toThrow(`createCar: ${name} must be`);
  });
});

describe.each([1, 20])("the car, at %i pixels a metre", (metre) => {
  const worldOf = () => new World({ pixelsPerMeter: metre });

  test("under power alone, v³ = v₀³ + 3 · power · s", () => {
    const world = worldOf();
    const car = createCar(world, { speed: 20 * metre, power: 80 * metre ** 2 });
    car.throttle = 1;
    runFor(world, 6);
    expect(
      miss(car.speed / metre, Math.cbrt(20 ** 3 + (3 * 80 * car.body.x) / metre)),
    ).toBeLessThan(0.002);
  });

  test("weak brakes stop it in v² / (2 · brakes)", () => {
    const world = worldOf();
    const car = createCar(world, { speed: 20 * metre, brakes: 5 * metre });
    car.brake = 1;
    runFor(world, 5);
    expect(miss(car.body.x / metre, 20 ** 2 / (2 * 5))).toBeLessThan(0.01);
  });

  test.each([20, 70])("a formula car at %i m/s turns with up to grip + downforce · v²", (speed) => {
    const world = worldOf();
    const car = createCar(world, {
      preset: "formula",
      speed: speed * metre,
      topSpeed: speed * metre,
      coasting: 0,
    });
    const { grip, downforce } = carPresets.formula;
    let best = 0;
    for (let step = 0; step < 900; step++) {
      Object.assign(car, { steer: step / 750, throttle: 0.3 });
      const { vx, vy } = car.body;
      world.step();
      const acceleration = Math.hypot(car.body.vx - vx, car.body.vy - vy) / world.timeStep / metre;
      best = Math.max(best, acceleration / (grip + downforce * (speedOf(car) / metre) ** 2));
    }
    expect(best).toBeGreaterThan(0.94);
    expect(best).toBeLessThan(1.01);
  });
});

test("a stronger engine or more grip is not held back by the preset's power and brakes", () => {
  const { spec } = createCar(new World(), { engine: 9, grip: 18, topSpeed: 90 });
  expect([spec.power, spec.brakes]).toEqual([9 * 90, 18]);
});

test("a level keeps a value that equals the preset's, though another would have moved it", () => {
  const world = new World();
  const { spec } = createCar(world, { engine: 9, power: carPresets.sports.power });
  expect(loadLevel(saveLevel(world)).actors[0].spec).toEqual(spec);
});
