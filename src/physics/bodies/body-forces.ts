import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import * as layout from "../generated/layout.ts";
import { type Point, lengthOf } from "../point.ts";
import { checkAngle } from "../shapes/geometry.ts";
import { BodyTraits } from "./body-traits.ts";

/** Where a kinematic body should go. What is left out stays as it is. */
export interface MoveTarget {
  /** The x of its origin. */
  x?: number | undefined;
  /** The y of its origin. */
  y?: number | undefined;
  /** In radians. It turns the whole way there, also past a full turn. */
  angle?: number | undefined;
}

/** The ways to set a body moving. */
export abstract class BodyForces extends BodyTraits {
  /**
   * Acts through the next step, or through the next substep inside a `substep` handler. `at` is a
   * point of the world; by default, the centre of mass. Only dynamic bodies respond.
   */
  applyForce(force: Point, at?: Point): void {
    this.record("applyForce");
    const { x, y } = check.point("applyForce: force", force);
    this.#force("applyForce", x, y, this.#torqueOf("applyForce: at", x, y, at));
  }

  /** Acts as long as `applyForce` does, from +x towards +y. */
  applyTorque(torque: number): void {
    this.#force("applyTorque", 0, 0, check.finite("applyTorque: torque", torque));
  }

  /** Changes the velocity at once. */
  applyImpulse(impulse: Point, at?: Point): void {
    const address = this.editable("applyImpulse");
    const { x, y } = check.point("applyImpulse: impulse", impulse);
    const torque = this.#torqueOf("applyImpulse: at", x, y, at);
    if (!this.#responds("applyImpulse", lengthOf(x, y), torque)) return;
    this.engine.edit((core) => core.applyImpulse(address, x, y, torque));
  }

  /** Changes the spin at once, from +x towards +y. */
  applyAngularImpulse(impulse: number): void {
    const address = this.editable("applyAngularImpulse");
    check.finite("applyAngularImpulse: impulse", impulse);
    if (!this.#responds("applyAngularImpulse", 0, impulse)) return;
    this.engine.edit((core) => core.applyImpulse(address, 0, 0, impulse));
  }

  /** @internal A force between the parts of one thing. Like a joint's, it lets that fall asleep. */
  applyInnerForce(x: number, y: number, torque: number): void {
    const { space } = this.engine;
    const stillTime = space.word(this.address, layout.Body_stillTime);
    this.#force("applyForce", x, y, torque);
    space.setWord(this.address, layout.Body_stillTime, stillTime);
  }

  /** @internal For a step's own forces, which must not make it throw. */
  applyForceIfBearable({ x, y }: Point, at?: Point): void {
    const { timeStep } = this.engine.family.settings;
    const torque = this.#torqueOf("applyForce: at", x, y, at);
    if (this.#bears(lengthOf(x, y) * timeStep, torque * timeStep))
      this.#force("applyForce", x, y, torque);
  }

  #torqueOf(name: string, x: number, y: number, at: unknown): number {
    if (at === undefined) return 0;
    const point = check.point(name, at, this.engine.coordinateLimit);
    const { center } = this;
    return (point.x - center.x) * y - (point.y - center.y) * x;
  }

  #force(name: string, x: number, y: number, torque: number): void {
    const address = this.record(name);
    this.engine.refuseInDecision(name);
    const { timeStep } = this.engine.family.settings;
    if (!this.#responds(name, lengthOf(x, y) * timeStep, torque * timeStep)) return;
    this.engine.edit((core) => core.applyForce(address, x, y, torque));
  }

  #bears(impulse: number, angularImpulse: number): boolean {
    const spin = this.fixedRotation ? 0 : Math.abs(angularImpulse) / this.inertia;
    return Math.max(impulse / this.mass, spin) <= this.engine.speedLimit;
  }

  #responds(name: string, impulse: number, angularImpulse: number): boolean {
    if (this.type !== "dynamic") return false;
    if (this.#bears(impulse, angularImpulse)) return true;
    const most = this.engine.speedLimit;
    const message = `${name}: this would take a body of ${this.mass} kg past the speed limit of ${most}`;
    throw new PrallError("limit", message);
  }

  /**
   * Drives a kinematic body to a pose, pushing what is in its way, and stops it there. It takes one
   * step, or `seconds` rounded to whole steps.
   */
  moveTo(target: MoveTarget, seconds?: number): void {
    const { engine } = this;
    const address = this.editable("moveTo");
    if (this.type !== "kinematic")
      throw check.invalid("moveTo: the body's type", '"kinematic"', this.type);
    const given = check.object("moveTo: target", target);
    if (given.x === undefined && given.y === undefined && given.angle === undefined) {
      throw check.invalid("moveTo: target", "an object with x, y or angle", target);
    }
    const x = check.finite("moveTo: x", check.or(given.x, this.x), engine.coordinateLimit);
    const y = check.finite("moveTo: y", check.or(given.y, this.y), engine.coordinateLimit);
    const angle = checkAngle("moveTo: angle", check.or(given.angle, this.angle));
    const { timeStep } = engine.family.settings;
    const time = check.nonNegative("moveTo: seconds", check.or(seconds, 0), 1e9 * timeStep);
    const steps = Math.max(1, Math.round(time / timeStep));
    const way = Math.max(lengthOf(x - this.x, y - this.y), Math.abs(angle - this.angle));
    check.finite("moveTo: the speed that this needs", way / (steps * timeStep), engine.speedLimit);
    engine.edit((core) => core.moveTo(address, x, y, angle, steps));
  }

  /** Wakes it, and all that rests on it. Any change to a body does this by itself. */
  wake(): void {
    const address = this.editable("wake");
    this.engine.edit((core) => core.rouse(address));
  }
}
