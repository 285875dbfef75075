import type { AnyActor } from "../actors/any-actor.ts";
import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { PrallError } from "../error.ts";
import type { Listeners } from "../events/listeners.ts";
import type { BodyEvents, Handler, Unsubscribe } from "../events/types.ts";
import * as layout from "../generated/layout.ts";
import type { Joint } from "../joints/kinds.ts";
import type { Area, Point } from "../point.ts";
import { destroyActorsOf } from "../runtime/hooks.ts";
import { PRINT } from "../runtime/print.ts";
import { type ShapeOptions, bytesFor, planShape } from "../shapes/blueprint.ts";
import { changeForm, planForm } from "../shapes/form.ts";
import { scaled } from "../shapes/geometry.ts";
import { type Shape, attachShape } from "../shapes/shape.ts";
import { BodyForces } from "./body-forces.ts";
import { refuseMisplacedWrites } from "./misplaced.ts";
import { type BodyOptions, MOTION_NAMES } from "./options.ts";
import { boundsOf, byShapes, listIgnored, listPairs } from "./surroundings.ts";
import { checkTraits, readTrait } from "./traits.ts";

/** A pair of shapes that touch, as one of their bodies sees it. */
export interface BodyContact {
  /** The body that it touches. */
  other: Body;
  /** Its own shape. */
  shape: Shape;
  /** The shape of `other`. */
  otherShape: Shape;
  /** Where, as a point of the world. */
  point: Point;
  /** From the body to `other`. */
  normal: Point;
  /** How hard they pressed on each other, as a mean over the last step. */
  force: number;
  /** How hard they rubbed. */
  frictionForce: number;
  /** That friction as a force on this body. */
  frictionVector: Point;
}

/**
 * A rigid body. Once destroyed it throws when used, except that the handlers of events that were
 * already under way can still read its last state.
 */
export class Body extends BodyForces {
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
  /** @internal */
  announced: boolean | undefined = undefined;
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

  /** The character, car, block or other actor that it belongs to, if any. */
  get actor(): AnyActor | undefined {
    return this.alive ? this.engine.roster.owners.get(this.id) : undefined;
  }

  /** @internal A living body of its own world. */
  checkPeer(name: string, value: unknown): Body {
    return checkBody(name, value, this.engine);
  }

  /** @internal For handlers that hear of it once it is gone. */
  keepTag(): void {
    this.#lastTag = this.tag;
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
   * Makes it `factor` times as large about its origin, with its joints' anchors. It goes on touching what
   * it touched. A `mass` that was given stays.
   */
  scale(factor: number): void {
    const { engine, shapes } = this;
    check.positive("scale: factor", factor);
    const forms = shapes.map((shape) => planForm("scale: ", shape, scaled(shape.geometry, factor)));
    const inertia = readTrait(engine.space, this.address, "inertia");
    const center = readTrait(engine.space, this.address, "centerOfMass");
    const given = {
      inertia: inertia ? inertia * factor * factor : undefined,
      centerOfMass: center ? { x: center.x * factor, y: center.y * factor } : undefined,
    };
    const traits = checkTraits("scale: the new ", given, engine.metre);
    const moveAnchors = this.joints.map((joint) => joint.planScale(this, factor));
    engine.beginEdit("scale", bytesFor(forms));
    if (factor === 1) return;
    for (const [index, form] of forms.entries())
      changeForm(engine, (shapes[index] as Shape).address, form);
    this.change("scale", traits);
    for (const move of moveAnchors) move();
  }

  /** The smallest area that holds its shapes. */
  get bounds(): Area {
    return boundsOf(this.engine, this.record("body.bounds"));
  }

  /** The gap between its outline and another body's, or 0 if they touch. */
  distanceTo(other: Body): number {
    const address = this.record("distanceTo");
    checkBody("distanceTo: other", other, this.engine);
    const distance = this.engine.query((core) => core.distanceBetween(address, other.address));
    if (distance < Infinity) return distance;
    throw new PrallError("invalid-argument", "distanceTo: both bodies must have a shape");
  }

  /** Each pair of shapes by which it touches another body, also while it sleeps. */
  contacts(): BodyContact[] {
    const pairs = byShapes(listPairs(this.engine, this.record("body.contacts"), false));
    const contacts = pairs.map((pair) => ({ other: pair.otherShape.body, ...pair }));
    return contacts.toSorted((a, b) => a.other.id - b.other.id);
  }

  /** The bodies that are in its sensors, and the sensors that it is in, oldest first. */
  overlaps(): Body[] {
    const pairs = listPairs(this.engine, this.record("body.overlaps"), true);
    return [...new Set(pairs.map((pair) => pair.otherShape.body))].toSorted((a, b) => a.id - b.id);
  }

  /** From now on, it and `other` pass through each other. */
  ignore(other: Body): void {
    this.#setIgnored("ignore", other, true);
  }

  /** Undoes `ignore`, whichever of the two called that. */
  unignore(other: Body): void {
    this.#setIgnored("unignore", other, false);
  }

  #setIgnored(name: string, other: Body, ignored: boolean): void {
    const address = this.editable(name);
    if (checkBody(`${name}: other`, other, this.engine) === this) {
      throw new PrallError("invalid-argument", `${name}: other must be another body`);
    }
    this.engine.edit((core) => core.setIgnored(address, other.address, Number(ignored)));
  }

  /** The bodies that it ignores or is ignored by, oldest first. */
  get ignored(): Body[] {
    return listIgnored(this.engine, this.record("body.ignored"));
  }

  /** The options of `world.body` that would make it again, with a mass only if one was given. */
  toOptions(): BodyOptions {
    const address = this.record("body.toOptions");
    const options: Record<string, unknown> = Object.fromEntries(
      MOTION_NAMES.map((key) => [key, Reflect.get(this, key)]),
    );
    for (const key of ["mass", "inertia", "centerOfMass"] as const) {
      options[key] = readTrait(this.engine.space, address, key) ?? undefined;
    }
    return { ...options, shapes: this.shapes.map((shape) => shape.toOptions()) };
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
    const { engine, shapes } = this;
    engine.refuseInSubstep("body.destroy");
    for (const joint of this.joints) joint.remove();
    this.keepTag();
    this.keepRemains();
    for (const shape of shapes) shape.keepRemains();
    engine.edit((core) => core.destroyBody(this.address));
    for (const shape of shapes) shape.retire();
    engine.ownRoster().bodies.delete(this.id);
    engine.roster.owners.delete(this.id);
    engine.setLabel(this.address, undefined);
    engine.events.announce({ name: "destroy", body: this });
    engine.events.announceChange(this);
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
