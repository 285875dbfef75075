import { check } from "../../physics/helpers.ts";
import { gripAt } from "../line/speeds.ts";

/** What kind of car it is. Lengths are the world's, so pixels with `pixelsPerMeter`. */
export interface CarSpec {
  /** Of its body, from nose to tail. */
  length: number;
  /** Of its body. */
  width: number;
  /** From the front axle to the rear one. The centre of mass lies half-way. */
  wheelbase: number;
  /** Of the centre of mass above the road, which sets the load transfer. */
  centerHeight: number;
  /** In kilograms. */
  mass: number;
  /** The most acceleration that the tyres give in any direction, without downforce. */
  grip: number;
  /** The share of `grip` that is left off the road. */
  offRoadGrip: number;
  /** The acceleration at full throttle, as long as the power lasts. */
  engine: number;
  /** The fastest that the engine drives it. */
  topSpeed: number;
  /** The top speed backwards. */
  reverseSpeed: number;
  /** The deceleration with no pedal pressed. */
  coasting: number;
  /** Air slows the car by `airDrag` · speed². */
  airDrag: number;
  /** The grip at a speed is `grip` + `downforce` · speed². */
  downforce: number;
  /** In W/kg. The engine gives at most `power` / speed. It follows `engine` and `topSpeed` unless given. */
  power: number;
  /** The most deceleration that the brakes give. It follows the grip unless given. */
  brakes: number;
  /** The angle of full lock, in radians, half-way between those of the two front wheels. */
  maxSteer: number;
  /** The seconds that the wheels take from straight ahead to full lock. */
  steerTime: number;
  /** Which wheels the engine turns. */
  drive: "rear" | "front" | "all";
  /** Traction control, and countersteering in a slide. */
  assists: boolean;
}

/** The name of one of the `carPresets`. */
export type CarPreset = "sports" | "hatchback" | "formula" | "kart" | "drift";

const sports: CarSpec = {
  length: 4.3,
  width: 1.8,
  wheelbase: 2.6,
  centerHeight: 0.38,
  mass: 1300,
  grip: 12,
  offRoadGrip: 0.5,
  engine: 6,
  topSpeed: 70,
  reverseSpeed: 8,
  coasting: 0.8,
  airDrag: 0,
  downforce: 0,
  power: 420,
  brakes: 12,
  maxSteer: 0.6,
  steerTime: 0.15,
  drive: "rear",
  assists: true,
};

/** In metres. */
export const carPresets: Readonly<Record<CarPreset, Readonly<CarSpec>>> = {
  sports,
  hatchback: {
    ...sports,
    length: 4,
    width: 1.7,
    wheelbase: 2.5,
    centerHeight: 0.45,
    mass: 1100,
    grip: 9,
    engine: 3,
    topSpeed: 50,
    power: 85,
    brakes: 9,
    drive: "front",
  },
  formula: {
    ...sports,
    length: 5,
    wheelbase: 3.3,
    centerHeight: 0.25,
    mass: 750,
    grip: 16,
    offRoadGrip: 0.3,
    engine: 11,
    topSpeed: 90,
    coasting: 2,
    downforce: 0.003,
    power: 650,
    brakes: 32,
    maxSteer: 0.55,
    steerTime: 0.1,
  },
  kart: {
    ...sports,
    length: 1.9,
    width: 1.3,
    wheelbase: 1.2,
    centerHeight: 0.15,
    mass: 160,
    grip: 14,
    engine: 6,
    topSpeed: 28,
    reverseSpeed: 4,
    coasting: 1.5,
    power: 110,
    brakes: 14,
    maxSteer: 0.5,
  },
  drift: {
    ...sports,
    grip: 10,
    engine: 7,
    topSpeed: 55,
    power: 385,
    brakes: 10,
    maxSteer: 0.85,
    assists: false,
  },
};

export const SPEC_NAMES = Object.keys(sports) as readonly (keyof CarSpec)[];

/** The preset in the world's units, with the given values in place of its own. */
export function checkSpec(given: check.Unchecked, metre: number): Readonly<CarSpec> {
  const names = Object.keys(carPresets) as CarPreset[];
  const preset =
    carPresets[check.oneOf("createCar: preset", check.or(given.preset, "sports"), names)];
  const number = (
    name: keyof CarSpec,
    least: number,
    most: number,
    unit = 1,
    usual = (preset[name] as number) * unit,
  ): number =>
    check.between(`createCar: ${name}`, check.or(given[name], usual), least * unit, most * unit);
  const length = number("length", 0.01, 1000, metre);
  // A car that is only given another length keeps its proportions.
  const size = length / preset.length;
  const width = number("width", 0.001, 1000, metre, preset.width * size);
  const wheelbase = number("wheelbase", 0.1, 1, length, preset.wheelbase * size);
  const grip = number("grip", 0.01, 1e4, metre);
  const engine = number("engine", 0.01, 1e4, metre);
  const topSpeed = number("topSpeed", 0.01, 1e4, metre);
  const downforce = number("downforce", 0, 1, 1 / metre);
  // Likewise, the power and the brakes keep their shares of the most that the car could use.
  const powerShare = preset.power / (preset.engine * preset.topSpeed);
  const brakeShare = preset.brakes / gripAt(preset, preset.topSpeed * preset.topSpeed);
  const mostGrip = gripAt({ grip, downforce }, topSpeed * topSpeed);
  return Object.freeze({
    length,
    width,
    wheelbase,
    centerHeight: number("centerHeight", 0, 1, length, preset.centerHeight * size),
    mass: number("mass", 0.001, 1e7),
    grip,
    offRoadGrip: number("offRoadGrip", 0.01, 1),
    engine,
    topSpeed,
    reverseSpeed: number("reverseSpeed", 0, 1e4, metre),
    coasting: number("coasting", 0, 1e4, metre),
    airDrag: number("airDrag", 0, 1, 1 / metre),
    downforce,
    power: number("power", 1e-5, 1e8, metre * metre, powerShare * engine * topSpeed),
    brakes: number("brakes", 1e-3, 1e9, metre, brakeShare * mostGrip),
    maxSteer: number("maxSteer", 0.01, 1.2),
    steerTime: number("steerTime", 0, 10),
    drive: check.oneOf("createCar: drive", check.or(given.drive, preset.drive), [
      "rear",
      "front",
      "all",
    ]),
    assists: check.boolean("createCar: assists", check.or(given.assists, preset.assists)),
  });
}

/** The radius of the car's friction circle on the road. */
export function gripAtSpeed(spec: CarSpec, speed: number): number {
  return gripAt(spec, speed * speed);
}

/** The acceleration at full throttle. */
export function driveAtSpeed({ engine, power }: CarSpec, speed: number): number {
  return Math.min(engine, power / Math.abs(speed));
}

/** The deceleration with the brake pedal down. */
export function brakingAtSpeed(spec: CarSpec, speed: number): number {
  return Math.min(spec.brakes, gripAtSpeed(spec, speed));
}
