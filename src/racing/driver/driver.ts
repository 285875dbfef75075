import { check, lengthOf } from "../../physics/helpers.ts";
import { Actor, PrallError, createActor, math } from "../../physics/index.ts";
import { Car, checkCar } from "../car/car.ts";
import { type Motion, motionOf, nearestTurn, within } from "../car/motion.ts";
import { driveAtSpeed } from "../car/spec.ts";
import { idealLine } from "../line/ideal-line.ts";
import type { Line } from "../line/types.ts";
import type { Track } from "../track/track.ts";
import { checkLine } from "./check-line.ts";
import { accelerate, footingOf, gripOf, steerAlong, steeringLag } from "./controls.ts";
import { type Lane, laneLines } from "./lanes.ts";
import { type Fix, Route, type RoutePoint } from "./route.ts";
import {
  type Racer,
  SPEED_RATE,
  clearOffset,
  givesWay,
  mostAcceleration,
  rivalsOf,
  wantedLane,
} from "./traffic.ts";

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
  /** The part of the road whose line it follows. An older save has none, which counts as 0. */
  lane?: Lane;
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
/** Beside another car there is less room for a slide, so it plans with this share of its usual grip. */
const LANE_GRIP = 0.92;
/** The shares of its speed and of its acceleration that it keeps while it lets a quicker driver by. */
const YIELDING_SPEED = 0.96;
const YIELDING_DRIVE = 0.6;
/** It changes lanes only while the new line's direction, times its speed, differs by less than this many car widths a second. */
const MOST_SWERVE = 1.2;
/** Radians: the steepest way back to the line, and the slip or heading error that counts as a spin. */
const STEEPEST_RETURN = 0.7;
const SPUN = 1;
/** Seconds. */
const PATIENCE = 1;
const BACKING_TIME = 1.5;

function routeAlong({ points, closed }: Line, { spec }: Car, skill: number, caution = 1): Route {
  const share = caution * (LEAST_GRIP + (MOST_GRIP - LEAST_GRIP) * skill);
  const [grip, downforce, brakes] = [spec.grip, spec.downforce, spec.brakes].map(
    (most) => share * most,
  );
  const topSpeed = spec.topSpeed * (0.8 + 0.2 * skill);
  return new Route({ points, closed, grip, downforce, brakes, topSpeed });
}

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
  /** The right lane and the left one. They are worked out when it first meets traffic. */
  #lanes: Route[] | null | undefined;

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = {
      active: true,
      lane: 0,
      index: 0,
      shift: 0,
      stuck: 0,
      backing: 0,
    };
    this.car = this.setup.car;
    this.skill = this.setup.skill;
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
    const rivals = rivalsOf(car, track, this.#racers());
    const hasLanes = rivals.length > 0 && this.#laneRoutes() !== null;
    this.#changeLane(hasLanes ? wantedLane(this.#asRacer(), track, rivals) : 0, speed);
    const fix = this.#findSelf(track);
    const lineOffset = car.memory.offset - fix.offset;
    const clear = clearOffset(this.#asRacer(), track, rivals, lineOffset, hasLanes);
    this.#moveOver(track, fix, clear - lineOffset, speed, seconds);

    const aim = Math.max(AIM_TIME * speed, spec.wheelbase);
    const astray = fix.offset - memory.shift;
    const course = fix.heading - within(math.atan2(astray, 2 * aim), STEEPEST_RETURN);
    const facing = nearestTurn(course - body.angle, 2 * Math.PI);
    const slip = math.atan2(motion.sideways, Math.max(motion.forward, spec.wheelbase));
    if (this.#recover(track, motion, facing, slip, seconds)) return;

    const bend = this.#route.ahead(fix, steeringLag(car, speed, seconds) * speed).curvature;
    const curvature = bend / Math.max(0.5, 1 - bend * memory.shift) + (2 * (facing - slip)) / aim;
    steerAlong(car, motion, curvature, seconds);

    const plan = this.#route.ahead(fix, speed * seconds);
    // Away from the line, the bends are tighter than those that the speeds were planned for.
    const away = Math.min(1, Math.max(0, Math.abs(fix.offset) / spec.width - 0.25));
    const yields = givesWay(this.#asRacer(), rivals);
    const caution = (1 - 0.07 * away) * (yields ? YIELDING_SPEED : 1) * Math.sqrt(footingOf(car));
    const planned =
      caution * caution * plan.acceleration + SPEED_RATE * (caution * plan.speed - speed);
    const most = Math.min(
      mostAcceleration(this.#asRacer(), rivals, hasLanes),
      driveAtSpeed(spec, speed) * (0.6 + 0.4 * this.skill) * (yields ? YIELDING_DRIVE : 1),
    );
    accelerate(car, Math.min(planned, most), curvature * speed * speed, speed);
  }

  get #route(): Route {
    return this.#routeIn(this.memory.lane ?? 0);
  }

  #routeIn(lane: Lane): Route {
    return lane === 0 ? this.setup.route : (this.#laneRoutes() as Route[])[(lane + 1) / 2];
  }

  #laneRoutes(): Route[] | null {
    if (this.#lanes !== undefined) return this.#lanes;
    const lines = laneLines(this.car, this.car.track as Track);
    return (this.#lanes =
      lines?.map((line) => routeAlong(line, this.car, this.skill, LANE_GRIP)) ?? null);
  }

  #asRacer(): Racer {
    return { car: this.car, lane: this.memory.lane ?? 0, pace: this.setup.route.pace };
  }

  #racers(): Racer[] {
    const racers = new Map<Car, Racer>();
    for (const actor of this.world.actors) {
      if (actor instanceof Car && !racers.has(actor))
        racers.set(actor, { car: actor, lane: null, pace: null });
      if (actor instanceof Driver && actor.active) racers.set(actor.car, actor.#asRacer());
    }
    return [...racers.values()];
  }

  /** Goes over to another lane's line, unless it is too fast for that line or would have to swerve. */
  #changeLane(lane: Lane, speed: number): void {
    const { car, memory } = this;
    if (lane === (memory.lane ?? 0)) return;
    const route = this.#routeIn(lane);
    const fix = route.fix(car.body, route.indexAt(car.memory.distance));
    const present = this.#route.fix(car.body, memory.index);
    const swerve = Math.abs(nearestTurn(fix.heading - present.heading, 2 * Math.PI)) * speed;
    if (swerve > MOST_SWERVE * car.spec.width || speed > route.ahead(fix, AIM_TIME * speed).speed)
      return;
    Object.assign(memory, { lane, index: fix.index, shift: fix.offset });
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
    const crawl = 0.7 * Math.sqrt(gripOf(car, 0) * spec.wheelbase);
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
  const { track } = checkCar("createDriver: car", car);
  const given = check.options("createDriver: ", options, ["line", "skill"]);
  if (!track)
    throw new PrallError(
      "invalid-argument",
      "createDriver: the car needs a track; give one to createCar",
    );
  const skill = check.between("createDriver: skill", check.or(given.skill, 1), 0, 1);
  car.editable("createDriver");
  const line =
    given.line === undefined
      ? idealLine(track, car.limits)
      : checkLine("createDriver: line", given.line, track);
  const route = routeAlong(line, car, skill);
  const driver = createActor(car.world, Driver, { car, route, skill });
  driver.memory.index = route.indexAt(car.memory.distance);
  return driver;
}
