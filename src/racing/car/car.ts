import {
  EARTH_GRAVITY,
  check,
  checkControl,
  forwardSpeed,
  lengthOf,
} from "../../physics/helpers.ts";
import { Actor, type Body, type Point } from "../../physics/index.ts";
import type { Track } from "../track/track.ts";
import { type Motion, motionOf, within } from "./motion.ts";
import { follow, placeOn } from "./place.ts";
import {
  type CarPreset,
  type CarSpec,
  brakingAtSpeed,
  checkSpec,
  driveAtSpeed,
  gripAtSpeed,
} from "./spec.ts";
import { ackermann, countersteer, lockAt, rearSlip } from "./steering.ts";
import { tyreForces } from "./tyres.ts";

/** Where one of a car's wheels is, and what it does. */
export interface CarWheel extends Point {
  /** In the world, as `x` and `y` are. */
  angle: number;
  /** Its share of the car's weight. */
  load: number;
  /** Whether it is between the road's edges. */
  onRoad: boolean;
  /** Whether it would leave a skid mark. */
  sliding: boolean;
}

/** What `idealLine` needs to know of a car. */
export interface CarLimits {
  /** The most acceleration that its tyres give. */
  grip: number;
  /** The most that its engine gives. */
  engine: number;
  /** The fastest that it goes. */
  topSpeed: number;
  /** Air slows it by `airDrag` · speed². */
  airDrag: number;
  /** Its grip grows by `downforce` · speed². */
  downforce: number;
  /** Its engine gives at most `power` / speed. */
  power: number;
  /** The most that its brakes give. */
  brakes: number;
  /** From its middle to the road's edge, at least. */
  clearance: number;
}

interface CarMemory {
  throttle: number;
  brake: number;
  steer: number;
  handbrake: boolean;
  /** How far the steering has come towards `steer`. */
  turned: number;
  steerAngle: number;
  /** The acceleration that the suspension has settled to. */
  pitch: number;
  roll: number;
  frontSlides: boolean;
  rearSlides: boolean;
  /** A bit for each wheel. */
  offRoad: number;
  distance: number;
  offset: number;
}

/** Forwards and sideways, as signs. */
const WHEELS = [
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
] as const;
/** The share of the body's width that lies between the middles of the tyres. */
const WHEEL_SPACING = 0.85;
/** The seconds in which the suspension passes on a change of load. */
const SUSPENSION_TIME = 0.1;
/** Speeds in m/s: below the first the car is parked, and below the second it is left to sleep. */
const CREEP = 1e-3;
const STILL = 1e-9;

/** A car seen from above. It points along its body's +x. Its controls stay as they were last set. */
export class Car extends Actor {
  /** @internal */
  static readonly kind = "prall/car";
  /** @internal */
  declare readonly setup: {
    body: Body;
    spec: CarSpec;
    track: Track | undefined;
    preset: CarPreset | undefined;
  };
  /** @internal */
  declare readonly memory: CarMemory;
  /** Its body, to draw and to listen to. */
  readonly body: Body;
  /** Its preset, with the options that replaced values of that. */
  readonly spec: Readonly<CarSpec>;
  /** Without one, the road is everywhere. */
  readonly track: Track | undefined;

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = {
      throttle: 0,
      brake: 0,
      steer: 0,
      handbrake: false,
      turned: 0,
      steerAngle: 0,
      pitch: 0,
      roll: 0,
      frontSlides: false,
      rearSlides: false,
      offRoad: 0,
      distance: 0,
      offset: 0,
    };
    this.body = this.setup.body;
    // A save from before cars had downforce, power and brakes lacks them, and its car was held back by none.
    this.spec =
      "power" in this.setup.spec
        ? this.setup.spec
        : checkSpec(this.setup.spec, this.world.pixelsPerMeter);
    this.track = this.setup.track;
  }

  /** From −1 to 1. Below 0 it reverses. Against the way that the car rolls, it brakes first. */
  get throttle(): number {
    return this.memory.throttle;
  }

  set throttle(value: number) {
    this.checkEditable("car.throttle");
    this.memory.throttle = checkControl("car.throttle", value, -1);
  }

  /** From 0 to 1, which takes all the grip, or all that the brakes have. */
  get brake(): number {
    return this.memory.brake;
  }

  set brake(value: number) {
    this.checkEditable("car.brake");
    this.memory.brake = checkControl("car.brake", value, 0);
  }

  /** From −1 to 1. Above 0 turns +x towards +y, which is to the right when y is down. */
  get steer(): number {
    return this.memory.steer;
  }

  set steer(value: number) {
    this.checkEditable("car.steer");
    this.memory.steer = checkControl("car.steer", value, -1);
  }

  /** Locks the rear wheels. */
  get handbrake(): boolean {
    return this.memory.handbrake;
  }

  set handbrake(value: boolean) {
    this.checkEditable("car.handbrake");
    this.memory.handbrake = check.boolean("car.handbrake", value);
  }

  /** Along its heading, so below 0 in reverse. */
  get speed(): number {
    this.checkAlive("car.speed");
    return forwardSpeed(this.body);
  }

  /** Whether all four wheels were on the road after the last step. */
  get onRoad(): boolean {
    return this.memory.offRoad === 0;
  }

  /** The front pair and then the rear pair, each with the wheel on the body's −y side first. */
  get wheels(): CarWheel[] {
    this.checkAlive("car.wheels");
    const { spec, memory, body } = this;
    const grip = gripAtSpeed(spec, forwardSpeed(body));
    return WHEELS.map(([end, side], index) => {
      const beside = (side * WHEEL_SPACING * spec.width) / 2;
      return {
        ...body.toWorld({ x: (end * spec.wheelbase) / 2, y: beside }),
        angle: body.angle + (end > 0 ? ackermann(spec, memory.steerAngle, beside) : 0),
        load: this.#load(end, side, grip),
        onRoad: (memory.offRoad & (1 << index)) === 0,
        sliding: end > 0 ? memory.frontSlides : memory.rearSlides,
      };
    });
  }

  /** For `idealLine(track, car.limits)`. The clearance keeps the wheels on the road with some to spare. */
  get limits(): CarLimits {
    const { grip, engine, topSpeed, airDrag, downforce, power, brakes } = this.spec;
    const clearance = this.spec.width / 2 + this.spec.length / 10;
    return { grip, engine, topSpeed, airDrag, downforce, power, brakes, clearance };
  }

  /** `grip` has the downforce in it, which presses on the wheels as more weight would. */
  #load(end: number, side: number, grip: number): number {
    const { spec, memory } = this;
    const weight = (EARTH_GRAVITY * this.world.pixelsPerMeter * grip) / spec.grip;
    const lever = spec.centerHeight / weight;
    const toRear = within((memory.pitch * lever) / spec.wheelbase, 0.45);
    const outwards = within((memory.roll * lever) / (WHEEL_SPACING * spec.width), 0.5);
    return (0.5 - end * toRear) * (0.5 - side * outwards);
  }

  #axleGrip(end: number, grip: number): number {
    const { offRoadGrip } = this.spec;
    const offRoad = this.memory.offRoad >> (end > 0 ? 0 : 2);
    const first = this.#load(end, -1, grip) * (offRoad & 1 ? offRoadGrip : 1);
    return grip * (first + this.#load(end, 1, grip) * (offRoad & 2 ? offRoadGrip : 1));
  }

  /** @internal */
  override substep(seconds: number): void {
    const { body, spec, memory } = this;
    if (body.type !== "dynamic") return;
    const motion = motionOf(body);
    this.#turnWheels(motion, seconds);
    const { mass, inertia, vx, vy } = body;
    const speed = lengthOf(vx, vy);
    const { drive, brake } = this.#pedals(motion.forward, seconds);
    const grip = gripAtSpeed(spec, motion.forward);
    const forces = tyreForces(
      spec,
      motion,
      {
        drive,
        brake,
        handbrake: memory.handbrake,
        steerAngle: memory.steerAngle,
        frontGrip: this.#axleGrip(1, grip),
        rearGrip: this.#axleGrip(-1, grip),
        agility: body.fixedRotation ? 0 : mass / inertia,
      },
      seconds,
    );
    const settled = seconds / (SUSPENSION_TIME + seconds);
    memory.pitch += settled * (forces.forward - memory.pitch);
    memory.roll += settled * (forces.sideways - memory.roll);
    memory.frontSlides = forces.frontSlides;
    memory.rearSlides = forces.rearSlides;

    const stir = (speed + Math.abs(motion.spin) * spec.wheelbase) / this.world.pixelsPerMeter;
    const held = memory.handbrake ? drive === 0 : brake > Math.abs(drive);
    if (stir < CREEP && held) {
      if (stir < STILL) return;
      body.applyForce({ x: (-mass * vx) / seconds, y: (-mass * vy) / seconds });
      return body.applyTorque((-inertia * motion.spin) / seconds);
    }
    const drag = (spec.airDrag * speed) / (1 + spec.airDrag * speed * seconds);
    const { cos, sin } = motion;
    body.applyForce({
      x: mass * (cos * forces.forward - sin * forces.sideways - drag * vx),
      y: mass * (sin * forces.forward + cos * forces.sideways - drag * vy),
    });
    body.applyTorque(mass * forces.torque);
  }

  #turnWheels(motion: Motion, seconds: number): void {
    const { spec, memory } = this;
    memory.turned += within(memory.steer - memory.turned, seconds / spec.steerTime);
    // The handbrake is pulled to start a slide, so nothing may catch it.
    const caught = memory.handbrake ? 0 : countersteer(spec, rearSlip(spec, motion));
    memory.steerAngle = within(
      memory.turned * lockAt(spec, motion.forward) + caught,
      spec.maxSteer,
    );
  }

  #pedals(forward: number, seconds: number): { drive: number; brake: number } {
    const { spec } = this;
    const { throttle, brake } = this.memory;
    const braking = brakingAtSpeed(spec, forward);
    const rolling = Math.sign(throttle) * forward;
    if (rolling < -CREEP * this.world.pixelsPerMeter) {
      return { drive: 0, brake: braking * Math.max(brake, Math.abs(throttle)) };
    }
    const most = throttle > 0 ? spec.topSpeed : spec.reverseSpeed;
    const governed = (most - rolling) / seconds + spec.airDrag * rolling * rolling;
    const drive = within(throttle * driveAtSpeed(spec, forward), Math.max(0, governed));
    return { drive, brake: Math.max(brake * braking, drive === 0 ? spec.coasting : 0) };
  }

  /** @internal Finds the ground under each wheel. */
  override afterStep(): void {
    const { track, body, spec, memory } = this;
    if (!track) return;
    const { distance, offset, left, right } = follow(track, body, memory.distance);
    memory.distance = distance;
    memory.offset = offset;
    memory.offRoad = 0;
    if (Math.min(left - offset, right + offset) > (spec.length + spec.width) / 2) return;
    for (const [index, wheel] of this.wheels.entries()) {
      if (!placeOn(track, wheel, distance).onRoad && !track.onRoad(wheel))
        memory.offRoad |= 1 << index;
    }
  }

  /** @internal */
  override start(): void {
    this.own(this.body);
  }
}

export function checkCar(name: string, value: unknown): Car {
  if (!(value instanceof Car)) throw check.invalid(name, "a car from createCar", value);
  value.record(name);
  return value;
}
