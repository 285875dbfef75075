import { check, lengthOf } from "../../physics/helpers.ts";
import { Actor, PrallError, createActor, math } from "../../physics/index.ts";
import { type Car, checkCar } from "../car/car.ts";
import { type Motion, motionOf, nearestTurn, within } from "../car/motion.ts";
import { idealLine } from "../line/ideal-line.ts";
import type { Line } from "../line/types.ts";
import type { Track } from "../track/track.ts";
import { checkLine } from "./check-line.ts";
import { accelerate, gripOf, steerAlong, steeringLag } from "./controls.ts";
import { type Fix, Route, type RoutePoint } from "./route.ts";
import { findRoom } from "./traffic.ts";

/** The options of `createDriver`. */
export interface DriverOptions {
  /**
   * The line to follow. Default: `idealLine(car.track, car.limits)`. Drivers can share one. Its
   * speeds are not used.
   */
  line?: Line | undefined;
  /** From 0, a Sunday drive, to 1, the default, which is close to the limit. */
  skill?: number | undefined;
}

interface DriverMemory {
  active: boolean;
  /** The point of the route that it last passed. */
  index: number;
  /** How far beside the line it drives, to pass. */
  shift: number;
  /** Seconds for which it has not got going, and for which it will still back up. */
  stuck: number;
  backing: number;
}

/** The share of the grip that a driver plans to use. The rest is for corrections. */
const LEAST_GRIP = 0.5;
const MOST_GRIP = 0.94;
/** Seconds: how far ahead a driver aims. */
const AIM_TIME = 0.42;
/** Per second: how fast the pedals take out an error in speed. */
const SPEED_RATE = 4;
/** Radians: the steepest way back to the line, and the slip or heading error that counts as a spin. */
const STEEPEST_RETURN = 0.7;
const SPUN = 1;
/** Seconds. */
const PATIENCE = 1;
const BACKING_TIME = 1.5;

/** Sets a car's throttle, brake and steering before each step. */
export class Driver extends Actor {
  /** @internal */
  static readonly kind = "prall/driver";
  /** @internal */
  declare readonly setup: { car: Car; route: Route; skill: number };
  /** @internal */
  declare readonly memory: DriverMemory;
  /** The car that it drives. */
  readonly car: Car;
  /** From 0, a Sunday drive, to 1, which is close to the limit. */
  readonly skill: number;
  readonly #route: Route;

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = {
      active: true,
      index: 0,
      shift: 0,
      stuck: 0,
      backing: 0,
    };
    this.car = this.setup.car;
    this.skill = this.setup.skill;
    this.#route = this.setup.route;
  }

  /** While this is false, the controls are left to you. */
  get active(): boolean {
    return this.memory.active;
  }

  set active(value: boolean) {
    this.checkEditable("driver.active");
    const active = check.boolean("driver.active", value);
    if (this.memory.active && !active) this.release();
    this.memory.active = active;
  }

  /** @internal */
  override beforeStep(seconds: number): void {
    const { car, memory } = this;
    if (!memory.active) return;
    const { body, spec } = car;
    const track = car.track as Track;
    if (!track.closed && car.memory.distance > track.length) return this.#work(0, 1, 0);
    const motion = motionOf(body);
    const speed = lengthOf(motion.forward, motion.sideways);
    const fix = this.#findSelf(track);
    const lineOffset = car.memory.offset - fix.offset;
    const room = findRoom(car, track, lineOffset);
    this.#moveOver(track, fix, room.offset - lineOffset, speed, seconds);

    const aim = Math.max(AIM_TIME * speed, spec.wheelbase);
    const astray = fix.offset - memory.shift;
    const course = fix.heading - within(math.atan2(astray, 2 * aim), STEEPEST_RETURN);
    const facing = nearestTurn(course - body.angle, 2 * Math.PI);
    const slip = math.atan2(motion.sideways, Math.max(motion.forward, spec.wheelbase));
    if (this.#recover(track, motion, facing, slip, seconds)) return;

    const bend = this.#route.ahead(fix, steeringLag(car, seconds) * speed).curvature;
    const curvature = bend / Math.max(0.5, 1 - bend * memory.shift) + (2 * (facing - slip)) / aim;
    steerAlong(car, motion, curvature, seconds);

    const plan = this.#route.ahead(fix, speed * seconds);
    // Away from the line, the bends are tighter than those that the speeds were planned for.
    const away = Math.min(1, Math.max(0, Math.abs(fix.offset) / spec.width - 0.25));
    const caution = (1 - 0.07 * away) * Math.sqrt(gripOf(car) / spec.grip);
    const planned =
      caution * caution * plan.acceleration + SPEED_RATE * (caution * plan.speed - speed);
    const most = Math.min(
      SPEED_RATE * (room.speed - speed),
      spec.engine * (0.6 + 0.4 * this.skill),
    );
    accelerate(car, Math.min(planned, most), curvature * speed * speed, speed);
  }

  /** Eases the shift towards `wanted`, and gives it up in time where the line itself nears the edge. */
  #moveOver(track: Track, fix: Fix, wanted: number, speed: number, seconds: number): void {
    const { car, memory } = this;
    const pace = Math.min(car.spec.width, speed / 2);
    memory.shift += within(wanted - memory.shift, pace * seconds);
    if (memory.shift === 0) return;
    const { clearance } = car.limits;
    for (const time of [0, AIM_TIME, 2 * AIM_TIME, 3 * AIM_TIME]) {
      const { point } = this.#route.ahead(fix, time * speed);
      const { offset, left, right } = track.locate(point, point.trackDistance);
      const edge = memory.shift > 0 ? left - offset : right + offset;
      const later = pace * Math.max(0, time - AIM_TIME);
      memory.shift = within(memory.shift, Math.max(0, edge - clearance) + later);
    }
  }

  #findSelf(track: Track): Fix {
    const { car, memory } = this;
    const { trackDistance } = this.#route.points[memory.index] as RoutePoint;
    const apart = trackDistance - car.memory.distance;
    const lost =
      Math.abs(track.closed ? nearestTurn(apart, track.length) : apart) > 5 * car.spec.length;
    const fix = this.#route.fix(
      car.body,
      lost ? this.#route.indexAt(car.memory.distance) : memory.index,
    );
    memory.index = fix.index;
    return fix;
  }

  /** Stops a spin, turns the car round and backs it off obstacles. False if there is no need. */
  #recover(track: Track, motion: Motion, facing: number, slip: number, seconds: number): boolean {
    const { car, memory } = this;
    const { spec } = car;
    const crawl = 0.7 * Math.sqrt(gripOf(car) * spec.wheelbase);
    const speed = lengthOf(motion.forward, motion.sideways);
    const lock = Math.sign(facing);
    const turnedAway = Math.abs(facing) > SPUN;
    const leaves = (way: number): boolean =>
      car.onRoad &&
      !track.onRoad(car.body.toWorld({ x: 0.75 * way * spec.length, y: 0 }), car.memory.distance);

    memory.stuck = speed < crawl / 10 && memory.backing <= 0 ? memory.stuck + seconds : 0;
    if (
      memory.stuck > PATIENCE ||
      (turnedAway && speed < 1.5 * crawl && leaves(1) && !leaves(-1))
    ) {
      memory.backing = BACKING_TIME;
    }
    if (memory.backing > 0) {
      memory.backing = turnedAway && leaves(-1) ? 0 : memory.backing - seconds;
      this.#work(motion.forward > -crawl ? -1 : 0, 0, -within(3 * facing, 1));
      return true;
    }
    if (!turnedAway && Math.abs(slip) < SPUN) return false;
    if (speed > 1.5 * crawl) this.#work(0, 1, 0);
    else this.#work(motion.forward > crawl ? 0 : motion.forward < 0 ? 1 : 0.6, 0, lock);
    return true;
  }

  #work(throttle: number, brake: number, steer: number): void {
    Object.assign(this.car, { throttle, brake, steer, handbrake: false });
  }

  /** @internal Lets go of the controls. */
  override release(): void {
    if (this.car.alive) this.#work(0, 0, 0);
  }
}

/** Puts the computer at the wheel of a car that has a track. */
export function createDriver(car: Car, options: DriverOptions = {}): Driver {
  const { track, spec } = checkCar("createDriver: car", car);
  const given = check.options("createDriver: ", options, ["line", "skill"]);
  if (!track)
    throw new PrallError(
      "invalid-argument",
      "createDriver: the car needs a track; give one to createCar",
    );
  const skill = check.between("createDriver: skill", check.or(given.skill, 1), 0, 1);
  car.editable("createDriver");
  const line =
    given.line === undefined ? idealLine(track, car.limits) : checkLine(given.line, track);
  const grip = spec.grip * (LEAST_GRIP + (MOST_GRIP - LEAST_GRIP) * skill);
  const topSpeed = spec.topSpeed * (0.8 + 0.2 * skill);
  const route = new Route({ points: line.points, closed: line.closed, grip, topSpeed });
  const driver = createActor(car.world, Driver, { car, route, skill });
  driver.memory.index = route.indexAt(car.memory.distance);
  return driver;
}
