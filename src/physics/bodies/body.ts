import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { PrallError } from "../error.ts";
import type { Listeners } from "../events/listeners.ts";
import type { BodyEvents, Handler, Unsubscribe } from "../events/types.ts";
import * as layout from "../generated/layout.ts";
import type { Joint } from "../joints/kinds.ts";
import { type Point, lengthOf } from "../point.ts";
import { destroyActorsOf } from "../runtime/hooks.ts";
import { PRINT } from "../runtime/print.ts";
import { type ShapeOptions, bytesFor, planShape } from "../shapes/blueprint.ts";
import { checkAngle } from "../shapes/geometry.ts";
import { type Shape, attachShape } from "../shapes/shape.ts";
import { BodyState } from "./body-state.ts";
import { refuseMisplacedWrites } from "./misplaced.ts";

/** Where a kinematic body should go. What is left out stays as it is. */
export interface MoveTarget {
  /** The x of its origin. */
  x?: number | undefined;
  /** The y of its origin. */
  y?: number | undefined;
  /** In radians. It turns the whole way there, also past a full turn. */
  angle?: number | undefined;
}

/**
 * A rigid body. Once destroyed it throws when used, except that the handlers of events that were
 * already under way can still read its last state.
 */
export class Body extends BodyState {
  /** @internal */
  declare readonly engine: Engine;
  /** Stable for its life, and the same in a clone. */
  readonly id: number;
  /** Anything of yours. It does not rewind; `world.state` does. */
  // oxlint-disable-next-line typescript/no-explicit-any -- the user's own, to use without a cast
  data: any = undefined;
  /** @internal */
  listeners: Listeners | undefined = undefined;
  /** @internal Dropped whenever a shape comes or goes. */
  shapeList: readonly Shape[] | undefined = undefined;
  #lastTag: string | undefined;

  static {
    refuseMisplacedWrites(this.prototype);
  }

  /** @internal */
  constructor(engine: Engine, address: number, id: number) {
    super(engine, address);
    this.id = id;
  }

  /** A name to find it by, and to filter events with. `null` takes it away. */
  get tag(): string | undefined {
    return this.alive ? this.engine.roster.labels.get(this.address) : this.#lastTag;
  }

  set tag(value: string | null) {
    const tag = value === null ? undefined : check.text("body.tag", value);
    this.engine.setLabel(this.editable("body.tag"), tag);
  }

  /** Its shapes, oldest first. */
  get shapes(): Shape[] {
    return this.sharedShapes.slice();
  }

  /** @internal The same with no copy, for what reads every body in every frame. */
  get sharedShapes(): readonly Shape[] {
    this.record("body.shapes");
    return (this.shapeList ??= this.#listShapes());
  }

  #listShapes(): Shape[] {
    const { space, roster } = this.engine;
    const shapes: Shape[] = [];
    let address = space.word(this.address, layout.Body_firstShape);
    for (; address !== 0; address = space.word(address, layout.Shape_next)) {
      shapes.push(roster.shapes.get(address) as Shape);
    }
    return shapes.toReversed();
  }

  /** The joints that hold it, oldest first. */
  get joints(): Joint[] {
    const { space, roster } = this.engine;
    const joints: Joint[] = [];
    let address = space.word(this.record("body.joints"), layout.Body_firstLink);
    while (address !== 0) {
      joints.push(roster.joints.get(space.number(address, layout.Joint_id)) as Joint);
      const isA = space.word(address, layout.Link_bodyA) === this.address;
      address = space.word(address, isA ? layout.Link_nextA : layout.Link_nextB);
    }
    return joints.toReversed();
  }

  /** Adds a shape, placed in the body's frame, and updates its mass. */
  addShape(options: ShapeOptions): Shape {
    const { engine } = this;
    this.record("addShape");
    const blueprint = engine.family.layers.attempt(() => {
      const planned = planShape(engine, "addShape: ", options);
      engine.beginEdit("addShape", bytesFor([planned]));
      return planned;
    });
    return attachShape(this, blueprint);
  }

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

  /** @internal A force between the parts of one thing. Like a joint's, it lets that fall asleep. */
  applyInnerForce(x: number, y: number, torque: number): void {
    const { space } = this.engine;
    const stillTime = space.word(this.address, layout.Body_stillTime);
    this.#force("applyForce", x, y, torque);
    space.setWord(this.address, layout.Body_stillTime, stillTime);
  }

  #torqueOf(name: string, x: number, y: number, at: unknown): number {
    if (at === undefined) return 0;
    const point = check.point(name, at, this.engine.coordinateLimit);
    const { center } = this;
    return (point.x - center.x) * y - (point.y - center.y) * x;
  }

  #force(name: string, x: number, y: number, torque: number): void {
    const address = this.record(name);
    const { timeStep } = this.engine.family.settings;
    if (!this.#responds(name, lengthOf(x, y) * timeStep, torque * timeStep)) return;
    this.engine.edit((core) => core.applyForce(address, x, y, torque));
  }

  #responds(name: string, impulse: number, angularImpulse: number): boolean {
    if (this.type !== "dynamic") return false;
    const spin = this.fixedRotation ? 0 : Math.abs(angularImpulse) / this.inertia;
    const most = this.engine.speedLimit;
    if (impulse / this.mass <= most && spin <= most) return true;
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

  /** Listens for an event. */
  on<K extends keyof BodyEvents>(name: K, handler: Handler<BodyEvents[K]>): Unsubscribe;
  /** Listens for an event, only when the other body has this tag. */
  on<K extends keyof BodyEvents>(
    name: K,
    tag: string,
    handler: Handler<BodyEvents[K]>,
  ): Unsubscribe;
  on(name: string, tagOrHandler: unknown, handler?: unknown): Unsubscribe {
    this.record("body.on");
    return this.engine.events.subscribe("body", this, name, tagOrHandler, handler);
  }

  /** Removes it with its shapes and joints. Harmless when repeated. */
  destroy(): void {
    if (!this.alive) return;
    const { engine, shapes, tag } = this;
    engine.refuseInSubstep("body.destroy");
    for (const joint of this.joints) joint.remove();
    this.#lastTag = tag;
    this.keepRemains();
    for (const shape of shapes) shape.keepRemains();
    engine.edit((core) => core.destroyBody(this.address));
    for (const shape of shapes) shape.retire();
    engine.ownRoster().bodies.delete(this.id);
    engine.setLabel(this.address, undefined);
    engine.events.announce({ name: "destroy", body: this });
    destroyActorsOf(engine, this);
    engine.events.deliver();
  }

  /** @internal */
  [PRINT](): object {
    const { id, tag, alive, data } = this;
    if (!alive) return { id, tag, alive, data };
    const { type, x, y, angle, vx, vy, angularVelocity, mass, sleeping, shapes } = this;
    return { id, tag, type, x, y, angle, vx, vy, angularVelocity, mass, sleeping, shapes, data };
  }

  /** @internal */
  copyFor(engine: Engine): Body {
    const copy = new Body(engine, this.address, this.id);
    copy.data = this.data;
    return copy;
  }
}

/** A living body of this world. */
export function checkBody(name: string, value: unknown, engine: Engine): Body {
  if (!(value instanceof Body)) throw check.invalid(name, "a body", value);
  if (value.engine !== engine) throw new PrallError("other-world", `${name} is of another world`);
  value.record(name);
  return value;
}
