import type { AnyActor } from "./actors/any-actor.ts";
import type { Body } from "./bodies/body.ts";
import { WorldBuilder } from "./builder.ts";
import * as check from "./check.ts";
import { Engine } from "./engine.ts";
import { PrallError } from "./error.ts";
import type { BodyEvents, Handler, Unsubscribe, WorldEvents } from "./events/types.ts";
import { type ExplosionOptions, explode } from "./forces/explode.ts";
import type { Field } from "./forces/kinds.ts";
import { World_contactCount, World_stepCount } from "./generated/layout.ts";
import type { Joint } from "./joints/kinds.ts";
import { limits } from "./limits.ts";
import type { Area, Point } from "./point.ts";
import { raycast, raycastAll, shapecast } from "./queries/cast.ts";
import { type Closest, closest } from "./queries/closest.ts";
import { type ContactPoint, bodiesAt, bodiesIn, listContacts } from "./queries/overlap.ts";
import type { CastHit, QueryFilter } from "./queries/results.ts";
import { hashWorld } from "./rollback/hash.ts";
import { type Snapshot, restoreSnapshot, takeSnapshot } from "./rollback/snapshot.ts";
import { copyPlain, setOwn } from "./rollback/state.ts";
import { Handle } from "./runtime/handle.ts";
import { PRINT } from "./runtime/print.ts";
import { type WorldOptions, checkGravity, checkSettings } from "./settings.ts";
import type { GeometryOptions } from "./shapes/geometry.ts";
import { type StepProfile, advance, profileStep, step } from "./stepping.ts";

/** How much there is in a world. */
export interface WorldStats {
  /** All living bodies. */
  bodies: number;
  /** Bodies that a step spends time on. */
  awake: number;
  /** Pairs of shapes that are close enough to be tracked. */
  contacts: number;
  /** The simulation's memory, which is what a snapshot copies. */
  bytes: number;
}

/** A simulation. It is a plain object: there is nothing to initialise, and nothing to free. */
export class World extends WorldBuilder {
  /** @internal */
  readonly engine: Engine;
  /** Anything of yours. A level saves it, and a clone shares it. */
  // oxlint-disable-next-line typescript/no-explicit-any -- the user's own, to use without a cast
  data: any = undefined;

  /** Makes an empty world. */
  constructor(options: WorldOptions = {}) {
    super();
    this.engine = options instanceof Engine ? options : new Engine(checkSettings(options));
    this.engine.host = this;
  }

  /** The acceleration of free fall. Assign a whole vector to change it. */
  get gravity(): Readonly<Point> {
    return this.engine.gravity;
  }

  set gravity(value: Point) {
    const { engine } = this;
    const gravity = checkGravity("world.gravity", value, engine.metre);
    engine.beginEdit("world.gravity");
    if (gravity.x === engine.gravity.x && gravity.y === engine.gravity.y) return;
    engine.gravity = gravity;
  }

  /** The seconds in one step. */
  get timeStep(): number {
    return this.engine.family.settings.timeStep;
  }

  /** How many parts a step is solved in, at least. */
  get substeps(): number {
    return this.engine.family.settings.substeps;
  }

  /** One metre, in the world's unit of length. */
  get pixelsPerMeter(): number {
    return this.engine.metre;
  }

  /** Simulated seconds since it was made. */
  get time(): number {
    return this.stepCount * this.timeStep;
  }

  /** How many steps it has taken. */
  get stepCount(): number {
    return this.engine.space.number(this.engine.root, World_stepCount);
  }

  /** A factor on the seconds that `advance` is given: 0.25 is slow motion, and 0 a pause. */
  get timeScale(): number {
    return this.engine.timeScale;
  }

  set timeScale(value: number) {
    this.engine.timeScale = check.nonNegative("world.timeScale", value, limits.timeScale);
  }

  /** How far `advance` has come from the step before the last to the last, from 0 to 1. */
  get blend(): number {
    return this.engine.blend;
  }

  /** The living bodies, oldest first. */
  get bodies(): Body[] {
    return [...this.engine.roster.bodies.values()];
  }

  /** The living joints, oldest first. */
  get joints(): Joint[] {
    return [...this.engine.roster.joints.values()];
  }

  /** The living fields, oldest first. */
  get fields(): Field[] {
    return [...this.engine.roster.fields.values()];
  }

  /** The living actors, such as characters, cars and your own, oldest first. */
  get actors(): AnyActor[] {
    return [...this.engine.roster.actors];
  }

  /** The living body with this id, if there is one. */
  bodyById(id: number): Body | undefined {
    return this.engine.roster.bodies.get(check.finite("bodyById: id", id));
  }

  /** The living joint with this id, if there is one. */
  jointById(id: number): Joint | undefined {
    return this.engine.roster.joints.get(check.finite("jointById: id", id));
  }

  /** The options that would make an empty world like this one. */
  toOptions(): WorldOptions {
    const { materials, bounds, ...settings } = this.engine.family.settings;
    const own = Object.fromEntries(materials);
    return copyPlain("options", { ...settings, gravity: this.gravity, materials: own, bounds });
  }

  /** Takes one step of `timeStep` seconds, and then delivers its events. */
  step(): void;
  step(seconds?: unknown): void {
    // Other engines take the step's length here, and ignoring one would run a game at a wrong speed.
    if (seconds !== undefined && seconds !== this.timeStep) {
      const expected = "left out (set the world's timeStep, or call advance(seconds))";
      throw check.invalid("step: a length of time", expected, seconds);
    }
    step(this.engine);
  }

  /**
   * Takes as many fixed steps as are due after `seconds`, and returns how many. After a long pause it
   * catches up on a quarter of a second at most.
   */
  advance(seconds: number): number {
    return advance(this.engine, seconds);
  }

  /** Takes one step, and tells where its time went. */
  profileStep(): StepProfile {
    return profileStep(this.engine);
  }

  /** Pushes bodies away from a point at once, and returns those that it reached. */
  explode(options: ExplosionOptions): Body[] {
    return explode(this.engine, options);
  }

  /** Listens for an event of the world, or of any body in it. */
  on<K extends keyof WorldEvents>(name: K, handler: Handler<WorldEvents[K]>): Unsubscribe;
  /** Listens for an event, only when a body has this tag. That body is the event's `body`. */
  on<K extends keyof BodyEvents | "add" | "remove">(
    name: K,
    tag: string,
    handler: Handler<WorldEvents[K]>,
  ): Unsubscribe;
  on(name: string, tagOrHandler: unknown, handler?: unknown): Unsubscribe {
    const { events } = this.engine;
    return events.subscribe("world", events, name, tagOrHandler, handler);
  }

  /** The first surface that the ray enters. It does not hit a shape that it starts inside. */
  raycast(from: Point, to: Point, filter?: QueryFilter): CastHit | null {
    return raycast(this.engine, from, to, filter);
  }

  /** Where the ray enters each body, nearest first. */
  raycastAll(from: Point, to: Point, filter?: QueryFilter): CastHit[] {
    return raycastAll(this.engine, from, to, filter);
  }

  /** The first thing that a shape runs into when its origin moves from one point to the other. */
  shapecast(shape: GeometryOptions, from: Point, to: Point, filter?: QueryFilter): CastHit | null {
    return shapecast(this.engine, shape, from, to, filter);
  }

  /** The bodies that cover a point, oldest first. */
  bodiesAt(point: Point, filter?: QueryFilter): Body[] {
    return bodiesAt(this.engine, point, filter);
  }

  /** The bodies that overlap an area, or any shape in the world's coordinates, oldest first. */
  bodiesIn(region: Area | GeometryOptions, filter?: QueryFilter): Body[] {
    return bodiesIn(this.engine, region, filter);
  }

  /** The nearest surface to a point. Inside a shape, that is the point itself. */
  closest(point: Point, filter?: QueryFilter): Closest | null {
    return closest(this.engine, point, filter);
  }

  /** Every point at which two bodies touch now. */
  contacts(): ContactPoint[] {
    return listContacts(this.engine);
  }

  /** Counts its bodies, contacts and memory. */
  stats(): WorldStats {
    const { roster, space, root } = this.engine;
    const contacts = space.word(root, World_contactCount);
    return {
      bodies: roster.bodies.size,
      awake: this.engine.query((core) => core.awakeCount()),
      contacts,
      bytes: space.byteLength,
    };
  }

  /**
   * The world's one object of plain data, which is saved and restored with it. Keys of `initial` that
   * it does not have yet are added, so the same call gives a clone's own copy.
   */
  state<T extends object = Record<string, unknown>>(initial?: T): T {
    const { state, space } = this.engine;
    space.refuseIfRetired();
    const given = copyPlain(
      "state: initial",
      check.object("state: initial", check.or(initial, {})),
    );
    for (const [key, value] of Object.entries(given)) {
      if (!Object.hasOwn(state, key)) setOwn(state, key, value);
    }
    return state as T;
  }

  /** Saves this moment. With `reuse`, it overwrites that snapshot instead of taking new memory. */
  snapshot(reuse?: Snapshot): Snapshot {
    return takeSnapshot(this.engine, reuse);
  }

  /** Goes to a saved moment, earlier or later, of this world or of one related to it by `clone`. */
  restore(snapshot: Snapshot): void {
    restoreSnapshot(this.engine, snapshot);
  }

  /** An independent world that goes on exactly as this one would, without its handlers. */
  clone(): World {
    const snapshot = takeSnapshot(this.engine, undefined);
    const { family } = this.engine;
    const clone = new World(new Engine(family.settings, family) as WorldOptions);
    clone.data = this.data;
    clone.timeScale = this.timeScale;
    clone.restore(snapshot);
    return clone;
  }

  /**
   * This world's own copy of a body, shape, joint, field or actor of a world that is related
   * to it by `clone`, if that is alive here.
   */
  counterpart<T extends { readonly alive: boolean }>(original: T): T | undefined {
    if (!(original instanceof Handle)) {
      throw check.invalid("counterpart: original", "something that a world holds", original);
    }
    if (original.engine.family !== this.engine.family) {
      const message =
        "counterpart: the original is of another world, which is no clone of this one";
      throw new PrallError("other-world", message);
    }
    this.engine.space.refuseIfRetired();
    const own = this.engine.knownCounterpartOf(original);
    return own?.alive ? (own as unknown as T) : undefined;
  }

  /** Sixteen hex digits that cover the simulation and `state`, and are the same on every device. */
  hash(): string {
    return hashWorld(this.engine);
  }

  /** @internal */
  [PRINT](): object {
    const { time, gravity, pixelsPerMeter, bodies, joints, fields, data } = this;
    return { time, gravity, pixelsPerMeter, bodies, joints, fields, data };
  }
}
