// The character is a dynamic body with no friction, so the solver does its colliding and pushing.
// This steers its velocity before each step, and keeps its feet on the ground after it.
import { Actor } from "../../physics/actors/actor.ts";
import type { Body } from "../../physics/bodies/body.ts";
import * as check from "../../physics/check.ts";
import type { Engine } from "../../physics/engine.ts";
import type { Handler, Unsubscribe } from "../../physics/events/types.ts";
import { math } from "../../physics/math.ts";
import { type Point, distance } from "../../physics/point.ts";
import { DEFAULT_MATERIAL } from "../../physics/shapes/blueprint.ts";
import { GAIT_NAMES, type Gait, type GaitOptions, checkGait } from "./gait.ts";
import { type CharacterMemory, freshMemory } from "./memory.ts";
import { Senses, type Size, type Touch, UPRIGHT, dot, plus, surfaceVelocity } from "./senses.ts";

/** What a character can hear, by name. */
export interface CharacterEvents {
  /** It left the ground by jumping. */
  jump: { character: Character };
  /** `speed` is how fast it came down on the ground. */
  land: { character: Character; ground: Body; speed: number };
}

/** The share of its upward speed that `endJump` leaves. */
const JUMP_CUT = 0.5;
/** The share of its acceleration that is left on ground with no friction. */
const LEAST_GRIP = 0.05;
/** How far `drop` sinks it, as a share of its width: deep enough to count as inside a platform. */
const DROP = 0.2;
const ZERO: Point = { x: 0, y: 0 };

function approach(value: number, target: number, most: number): number {
  return value + Math.min(Math.max(target - value, -most), most);
}

function aged(seconds: number | null, step: number, longest: number): number | null {
  return seconds === null || seconds + step > longest + 1e-9 ? null : seconds + step;
}

/** A figure that runs and jumps, seen from the side. */
export class Character extends Actor {
  /** @internal */
  declare readonly memory: CharacterMemory;
  /** Its body, to draw and to listen to. */
  readonly body: Body;
  readonly #size: Size;

  /** @internal */
  constructor(body: Body, size: Size, gait: Gait) {
    super(body.engine, freshMemory(gait), [body]);
    this.body = body;
    this.#size = size;
  }

  /** From −1 to 1, as a share of its speed; above 0 is towards +x. It stays as it was last set. */
  get move(): number {
    return this.memory.move;
  }

  set move(value: number) {
    this.editable("character.move");
    this.memory.move = check.between("character.move", value, -1, 1) + 0;
    if (value !== 0) this.memory.facing = value > 0 ? 1 : -1;
  }

  /** The sign of the last `move` that was not 0. */
  get facing(): 1 | -1 {
    return this.memory.facing;
  }

  /** The body that it stands on, or `null`. */
  get ground(): Body | null {
    const { ground } = this.memory;
    return ground === null ? null : (this.engine.roster.bodies.get(ground) ?? null);
  }

  /** Whether it stands on something. */
  get grounded(): boolean {
    return this.ground !== null;
  }

  /** How it moves. Change that with `tune`. */
  get gait(): Gait {
    return { ...this.memory.gait };
  }

  /** Changes the values that are given. */
  tune(options: GaitOptions): void {
    this.editable("character.tune");
    const given = check.options("character.tune: ", options, GAIT_NAMES);
    this.memory.gait = checkGait("character.tune: ", given, this.memory.gait, this.engine.metre);
  }

  /** Jumps in the next step, or on landing within `jumpBuffer`. */
  jump(): void {
    this.editable("character.jump");
    this.memory.sinceAsked = 0;
    this.memory.cutShort = false;
  }

  /** Cuts the jump short. Call it when the button is let go. */
  endJump(): void {
    this.editable("character.endJump");
    this.memory.cutShort = true;
  }

  /** Drops through the one-way platform that it stands on, if any. */
  drop(): void {
    this.editable("character.drop");
    this.memory.dropping = true;
  }

  /** Listens for an event. */
  on<K extends keyof CharacterEvents>(name: K, handler: Handler<CharacterEvents[K]>): Unsubscribe {
    const known = check.oneOf("character.on: name", name, ["jump", "land"]);
    return this.engine.events.subscribeToActor("character.on", this, known, handler);
  }

  /** @internal */
  override beforeStep(seconds: number): void {
    const { body, memory } = this;
    if (body.type !== "dynamic") return;
    const senses = this.#senses();
    body.angle = math.atan2(senses.right.y, senses.right.x);
    let ground = senses.footing(senses.skin / 2);
    if (ground && this.#rise(ground) > this.#launchSpeed(senses, seconds)) ground = null;
    if (ground && memory.dropping && this.#dropThrough(senses, ground)) ground = null;
    memory.dropping = false;
    this.#stand(ground);

    const jumps = memory.sinceAsked !== null && memory.sinceGround !== null;
    let velocity = ground ? this.#walk(senses, ground, seconds) : this.#fly(senses, seconds);
    if (jumps) velocity = this.#takeOff(senses, velocity);
    else if (ground) this.#holdOnSlope(senses, ground);
    const climb = dot(velocity, senses.up);
    if (memory.rising && (memory.cutShort || climb <= 0)) {
      velocity = plus(velocity, senses.up, (JUMP_CUT - 1) * Math.max(climb, 0));
      memory.rising = false;
    }
    memory.intended = velocity;
    memory.sinceAsked = aged(memory.sinceAsked, seconds, memory.gait.jumpBuffer);
    memory.sinceGround = aged(memory.sinceGround, seconds, memory.gait.coyoteTime);
    this.#setVelocity(senses, velocity);
  }

  /** @internal */
  override afterStep(seconds: number): void {
    const { body, memory } = this;
    if (body.type !== "dynamic") return this.#stand(null);
    const senses = this.#senses();
    const stood = memory.ground !== null;
    const pace = stood ? distance(memory.intended, memory.carried) : 0;
    const descent = memory.gait.stepHeight + pace * seconds * math.tan(memory.gait.maxSlope);
    const ground = senses.footing(senses.skin / 2 + (stood ? descent : 0));
    if (!ground) return this.#stand(null);

    // Over a crest it leaves only the new ground, and in a dip only the old. A bump can turn half
    // of its pace upwards. More than that, away from both, is a throw.
    const fromOld = stood ? dot(plus(this.#velocity, memory.carried, -1), memory.normal) : Infinity;
    const rise = Math.min(this.#rise(ground), fromOld);
    if (rise > this.#launchSpeed(senses, seconds) + pace / 2) return this.#stand(null);
    if (!stood && this.#rise(ground) < -this.#launchSpeed(senses, seconds)) return; // Still falling.
    if (ground.gap > senses.skin / 4) this.#place(plus(body, senses.up, -ground.gap));
    this.#stand(ground);
    if (ground.body.type === "dynamic" && this.#rise(ground) < 0) return;
    const tangent = senses.tangentOf(ground.normal);
    const speed = dot(plus(this.#velocity, memory.carried, -1), tangent);
    this.#setVelocity(senses, plus(memory.carried, tangent, speed));
  }

  /** @internal */
  override release(): void {
    this.body.destroy();
  }

  /** @internal */
  copyFor(engine: Engine): Character {
    return new Character(engine.counterpartOf(this.body), this.#size, this.memory.gait);
  }

  #senses(): Senses {
    return new Senses(this.body, this.#size, this.engine.gravity, this.memory.gait.maxSlope);
  }

  get #velocity(): Point {
    return { x: this.body.vx, y: this.body.vy };
  }

  /** Leaves out a change that is only rounding, so that a character at rest can sleep. */
  #setVelocity(senses: Senses, velocity: Point): void {
    if (distance(velocity, this.#velocity) < 1e-3 * senses.skin) return;
    // A blow can make it faster than a speed may be set, and that is no reason to stop a step.
    const most = this.engine.speedLimit;
    this.body.vx = Math.min(Math.max(velocity.x, -most), most);
    this.body.vy = Math.min(Math.max(velocity.y, -most), most);
  }

  #place({ x, y }: Point): void {
    this.body.x = x;
    this.body.y = y;
  }

  /** Anything slower away from the ground would not clear the skin. */
  #launchSpeed({ gravity, skin }: Senses, seconds: number): number {
    return Math.max(Math.sqrt(gravity * skin), (0.1 * skin) / seconds);
  }

  /** A platform that changes its speed takes its rider along. A loose body does not. */
  #carrier(ground: Touch): Point {
    const rides = ground.body.id === this.memory.ground && ground.body.type !== "dynamic";
    return rides ? this.memory.carried : surfaceVelocity(ground);
  }

  /** Its speed away from this ground. */
  #rise(ground: Touch): number {
    return dot(plus(this.#velocity, this.#carrier(ground), -1), ground.normal);
  }

  #stand(ground: Touch | null): void {
    const { memory } = this;
    if (ground) {
      memory.carried = this.#carrier(ground);
      memory.normal = ground.normal;
      memory.sinceGround = 0;
      memory.rising = false;
      if (memory.ground === null) {
        const speed = Math.max(0, dot(plus(memory.carried, memory.intended, -1), ground.normal));
        this.emit("land", { character: this, ground: ground.body, speed });
      }
    }
    memory.ground = ground ? ground.body.id : null;
  }

  #dropThrough(senses: Senses, ground: Touch): boolean {
    if (ground.shape.oneWay === false) return false;
    const depth = DROP * Math.min(this.#size.width, this.#size.height);
    const below = plus(this.body, senses.up, -depth);
    if (senses.ground(below, 0)) return false; // One foot is on solid ground.
    this.#place(below);
    this.memory.sinceGround = null;
    return true;
  }

  #walk(senses: Senses, ground: Touch, seconds: number): Point {
    const { memory } = this;
    const { move, gait } = memory;
    const tangent = senses.tangentOf(ground.normal);
    const relative = plus(this.#velocity, memory.carried, -1);
    const now = dot(relative, tangent);
    const grip = Math.min(
      Math.max(ground.shape.friction / DEFAULT_MATERIAL.friction, LEAST_GRIP),
      1,
    );
    const turning = move * now < 0 ? Math.max(gait.acceleration, gait.braking) : gait.acceleration;
    const rate = grip * (move === 0 ? gait.braking : turning);
    const wanted = approach(now, move * gait.speed, rate * seconds);
    const speed = this.#meetObstacle(senses, tangent, wanted, seconds);
    memory.carried = surfaceVelocity(ground);
    return plus(plus(memory.carried, relative, 1), tangent, speed - now);
  }

  /** Climbs a step, or stops at the foot of a steep slope, which would throw it upwards. */
  #meetObstacle(senses: Senses, tangent: Point, speed: number, seconds: number): number {
    const way = Math.sign(speed);
    const travel = Math.abs(speed) * seconds;
    if (travel < 1e-3 * senses.skin) return speed;
    const obstacle = senses.ahead(this.body, plus(ZERO, tangent, way), travel);
    if (!obstacle || senses.isWalkable(obstacle)) return speed;
    const forward = plus(ZERO, senses.right, way);
    const top = senses.stepOnto(forward, obstacle.gap, this.memory.gait.stepHeight);
    if (top) {
      // It starts as far back as this step will carry it, and as far up as it will fall.
      const stride = dot(plus(top, this.body, -1), forward);
      const start = plus(top, forward, -Math.min(travel, stride));
      this.#place(plus(start, senses.up, senses.gravity * seconds * seconds));
      return speed;
    }
    if (obstacle.body.type === "dynamic" || dot(obstacle.normal, senses.up) < UPRIGHT) return speed;
    return (way * Math.max(0, obstacle.gap)) / seconds;
  }

  /** Stands in for friction, so that it does not slide down ground that it can walk on. */
  #holdOnSlope(senses: Senses, ground: Touch): void {
    const tangent = senses.tangentOf(ground.normal);
    const slope = dot(tangent, senses.up);
    if (Math.abs(slope) < 1e-6 || this.body.sleeping) return;
    const force = plus(ZERO, tangent, slope * senses.gravity * this.body.mass);
    this.body.applyForce(force);
    ground.body.applyForce(plus(ZERO, force, -1), ground.point);
  }

  #fly(senses: Senses, seconds: number): Point {
    const { move, gait, carried } = this.memory;
    const velocity = this.#velocity;
    const now = dot(plus(velocity, carried, -1), senses.right);
    const change = approach(now, move * gait.speed, gait.airAcceleration * seconds) - now;
    if (change === 0) return velocity;
    // Steering into a steep slope would climb it.
    const wall = senses.ahead(this.body, plus(ZERO, senses.right, Math.sign(change)), senses.skin);
    const steep = wall && !senses.isWalkable(wall) && dot(wall.normal, senses.up) > UPRIGHT;
    return steep ? velocity : plus(velocity, senses.right, change);
  }

  #takeOff({ up, gravity }: Senses, velocity: Point): Point {
    const { memory } = this;
    const lift = Math.max(0, dot(memory.carried, up));
    const speed = Math.sqrt(2 * gravity * memory.gait.jumpHeight) + lift;
    Object.assign(memory, { ground: null, sinceGround: null, sinceAsked: null, rising: true });
    this.emit("jump", { character: this });
    return plus(velocity, up, Math.max(0, speed - dot(velocity, up)));
  }
}
