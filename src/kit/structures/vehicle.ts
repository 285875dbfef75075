import { EARTH_GRAVITY, check, checkControl, forwardSpeed } from "../../physics/helpers.ts";
import {
  type Body,
  type BodyOptions,
  type Wheel,
  type World,
  createActor,
} from "../../physics/index.ts";
import { Assembly, living } from "./assembly.ts";
import { Order, PLACE_NAMES, type PartOptions, type PlaceOptions, createParts } from "./parts.ts";

/** `x` and `y` are the middle of its chassis. */
export interface VehicleOptions extends PlaceOptions, PartOptions {
  /** Of the chassis. Default 3 m. */
  width?: number | undefined;
  /** Of the chassis. Default: a fifth of the width. */
  height?: number | undefined;
  /** Of both wheels. Default: 0.15 of the width. */
  wheelRadius?: number | undefined;
  /** From axle to axle. Default: 0.75 of the width. */
  wheelbase?: number | undefined;
  /** Which wheels the engine turns. Default `"all"`. */
  drive?: "rear" | "front" | "all" | undefined;
  /** At full throttle on the flat. Default 5 m/s². */
  acceleration?: number | undefined;
  /** The fastest that the engine drives it. Default 15 m/s. */
  topSpeed?: number | undefined;
  /** The tyres' friction. Default 2. */
  wheelFriction?: number | undefined;
  /** Bounces of the chassis on its springs in a second. Default 2. */
  frequency?: number | undefined;
  /** Of those springs. Default 0.7. */
  dampingRatio?: number | undefined;
}

interface Controls {
  throttle: number;
  brake: number;
  lean: number;
}

interface Drivetrain {
  /** A wheel's angular velocity at top speed forwards. */
  topSpin: number;
  /** For the rear wheel and the front one. */
  engineTorques: readonly number[];
  brakeTorque: number;
  /** Towards the front. */
  leanTorque: number;
}

interface Parts {
  chassis: Body;
  wheels: readonly Body[];
  axles: readonly Wheel[];
  drivetrain: Drivetrain;
  recipe: object;
}

const NAMES = [
  ...PLACE_NAMES,
  "width",
  "height",
  "wheelRadius",
  "wheelbase",
  "drive",
  "acceleration",
  "topSpeed",
  "wheelFriction",
  "frequency",
  "dampingRatio",
];
/** Full lean turns a vehicle in flight this much faster each second, in rad/s. */
const LEAN_RATE = 5;
/** Full brakes, in Earth's gravities. */
const BRAKING = 1;

/** A chassis on two sprung wheels, seen from the side. Its controls stay as they were last set. */
export class Vehicle extends Assembly {
  /** @internal */
  static readonly kind = "prall/vehicle";
  /** @internal */
  declare readonly setup: Parts;
  /** @internal */
  declare readonly memory: Controls;
  /** The box that the wheels carry. */
  readonly chassis: Body;
  /** The rear one and the front one. */
  readonly wheels: readonly Body[];

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = { throttle: 0, brake: 0, lean: 0 };
    this.chassis = this.setup.chassis;
    this.wheels = this.setup.wheels;
  }

  /** The chassis and the wheels that are left. */
  get bodies(): Body[] {
    return living([this.chassis, ...this.wheels]);
  }

  /** The axles that are left. */
  get joints(): Wheel[] {
    return living(this.setup.axles);
  }

  /** From −1 to 1. Above 0 drives towards the chassis's +x, and 0 coasts. */
  get throttle(): number {
    return this.memory.throttle;
  }

  set throttle(value: number) {
    this.checkEditable("vehicle.throttle");
    this.memory.throttle = checkControl("vehicle.throttle", value, -1);
  }

  /** From 0 to 1. Any braking cuts the engine. */
  get brake(): number {
    return this.memory.brake;
  }

  set brake(value: number) {
    this.checkEditable("vehicle.brake");
    this.memory.brake = checkControl("vehicle.brake", value, 0);
  }

  /** From −1 to 1. Above 0 tips the nose down, also in flight. */
  get lean(): number {
    return this.memory.lean;
  }

  set lean(value: number) {
    this.checkEditable("vehicle.lean");
    this.memory.lean = checkControl("vehicle.lean", value, -1);
  }

  /** Along the chassis, so below 0 in reverse. */
  get speed(): number {
    this.checkAlive("vehicle.speed");
    return forwardSpeed(this.chassis);
  }

  /** The options that it was made with. */
  toOptions(): VehicleOptions {
    return { ...this.setup.recipe, data: this.bodies[0]?.data } as VehicleOptions;
  }

  /** @internal */
  override beforeStep(): void {
    const { throttle, brake, lean } = this.memory;
    const { topSpin, engineTorques, brakeTorque, leanTorque } = this.setup.drivetrain;
    const speed = brake > 0 ? 0 : Math.sign(throttle) * topSpin;
    this.setup.axles.forEach((axle, index) => {
      const engineTorque = Math.abs(throttle) * (engineTorques[index] as number);
      const maxTorque = brake > 0 ? brake * brakeTorque : engineTorque;
      if (axle.alive) axle.motor = maxTorque > 0 ? { speed, maxTorque } : null;
    });
    if (lean !== 0) this.chassis.applyTorque(lean * leanTorque);
  }
}

/** Puts a vehicle into a world that is seen from the side. */
export function createVehicle(world: World, options: VehicleOptions = {}): Vehicle {
  const order = new Order("createVehicle", world, options, NAMES);
  const metre = world.pixelsPerMeter;
  const width = order.length("width", 3 * metre);
  const height = order.length("height", width / 5);
  const radius = order.length("wheelRadius", 0.15 * width);
  const wheelbase = order.length("wheelbase", 0.75 * width);
  if (wheelbase <= 2 * radius) {
    throw check.invalid(
      "createVehicle: wheelbase",
      `more than a wheel's width (${2 * radius})`,
      wheelbase,
    );
  }
  const drive = check.oneOf("createVehicle: drive", check.or(options.drive, "all"), [
    "rear",
    "front",
    "all",
  ]);
  const acceleration = order.between("acceleration", 5 * metre, 0, 1e4 * metre);
  const topSpeed = order.between("topSpeed", 15 * metre, 0, 1e6 * radius);
  const friction = order.between("wheelFriction", 2, 0, 100);
  const swing = 2 * Math.PI * order.between("frequency", 2, 0.1, 20);
  const dampingRatio = order.between("dampingRatio", 0.7, 0, 10);
  const { at, hand } = order.frame();

  const { common, surface } = order;
  const drop = (height + radius) / 2;
  const plan: BodyOptions[] = [
    { ...common, ...at(0, 0), shapes: [{ kind: "box", width, height, ...surface }] },
    ...[-1, 1].map((end): BodyOptions => ({
      ...common,
      ...at((end * wheelbase) / 2, drop),
      shapes: [{ kind: "circle", radius, ...surface, friction }],
    })),
  ];
  const [chassis, ...wheels] = createParts(order, plan, 2) as [Body, Body, Body];
  const [wheel] = wheels;
  const spring = {
    stiffness: (chassis.mass / 2) * swing * swing,
    damping: chassis.mass * dampingRatio * swing,
  };
  const limits = { min: -radius, max: radius };
  const axles = wheels.map((each) =>
    world.wheel(chassis, each, { localAxis: { x: 0, y: hand }, spring, limits }),
  );

  // The engine has to spin the wheels up as well as to move everything.
  const torquePerAcceleration =
    (chassis.mass + 2 * wheel.mass) * radius + (2 * wheel.inertia) / radius;
  const shares = { rear: [1, 0], front: [0, 1], all: [0.5, 0.5] }[drive];
  const reducedMass = (2 * wheel.mass * chassis.mass) / (2 * wheel.mass + chassis.mass);
  const inertia =
    chassis.inertia + (wheel.mass * wheelbase * wheelbase) / 2 + reducedMass * drop * drop;
  const drivetrain = {
    topSpin: (hand * topSpeed) / radius,
    engineTorques: shares.map((share) => share * acceleration * torquePerAcceleration),
    brakeTorque: (BRAKING * EARTH_GRAVITY * metre * torquePerAcceleration) / 2,
    leanTorque: hand * LEAN_RATE * inertia,
  };
  return createActor(world, Vehicle, { chassis, wheels, axles, drivetrain, recipe: order.recipe });
}
