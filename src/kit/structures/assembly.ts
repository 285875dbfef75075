import type { Body } from "../../physics/bodies/body.ts";
import * as check from "../../physics/check.ts";
import type { BreakEvent, Handler, Unsubscribe } from "../../physics/events/types.ts";
import type { AnyJoint } from "../../physics/joints/kinds.ts";
import type { Point } from "../../physics/point.ts";
import { Actor } from "../../physics/runtime/actor.ts";

/** Bodies and joints that were made as one thing. Destroying it destroys them all. */
export abstract class Assembly<Memory extends object = object> extends Actor<Memory> {
  /** Those that are left, oldest first. */
  abstract get bodies(): Body[];
  abstract get joints(): AnyJoint[];

  get mass(): number {
    return this.#moving("mass").reduce((sum, body) => sum + body.mass, 0);
  }

  /** The centre of mass, or the origin if no dynamic body is left. */
  get center(): Point {
    return this.#mean("center", (body) => body.center);
  }

  /** Of the centre of mass. Writing it adds the same to every body, and so keeps any tumbling. */
  get velocity(): Point {
    return this.#mean("velocity", (body) => ({ x: body.vx, y: body.vy }));
  }

  set velocity(value: Point) {
    this.editable("velocity");
    const wanted = check.point("velocity", value, this.engine.speedLimit / 2);
    const present = this.velocity;
    for (const body of this.#moving("velocity")) {
      body.vx += wanted.x - present.x;
      body.vy += wanted.y - present.y;
    }
  }

  #moving(name: string): Body[] {
    this.record(name);
    return this.bodies.filter((body) => body.type === "dynamic");
  }

  #mean(name: string, of: (body: Body) => Point): Point {
    const bodies = this.#moving(name);
    const { mass } = this;
    const mean = { x: 0, y: 0 };
    for (const body of bodies) {
      const { x, y } = of(body);
      mean.x += (x * body.mass) / mass;
      mean.y += (y * body.mass) / mass;
    }
    return mean;
  }

  /** @internal */
  override release(): void {
    for (const body of this.bodies) body.destroy();
  }
}

/** An assembly whose joints can break. */
export abstract class Breakable<Memory extends object = object> extends Assembly<Memory> {
  /** The joint and the world hear its `break` too. */
  on(name: "break", handler: Handler<BreakEvent>): Unsubscribe {
    this.record("on");
    const event = check.oneOf("on: name", name, ["break"]);
    return this.engine.events.subscribeToActor("on", this, event, handler);
  }

  /**
   * @internal Breaks only the joint whose load is furthest past the bound. That may relieve the
   * others, so a chain snaps in one place rather than shattering.
   */
  protected breakWorst<T extends AnyJoint>(
    joints: readonly T[],
    bound: number,
    loadOf: (joint: T) => number = (joint) => joint.force,
  ): void {
    if (bound === Infinity) return;
    let worst: T | undefined;
    let most = bound;
    for (const joint of joints) {
      const load = loadOf(joint);
      if (load > most) [worst, most] = [joint, load];
    }
    if (!worst) return;
    const event = { joint: worst, force: worst.force };
    this.engine.events.announce({ name: "break", ...event });
    this.emit("break", event);
    worst.remove();
  }
}

export function living<T extends { alive: boolean }>(handles: readonly T[]): T[] {
  return handles.filter((handle) => handle.alive);
}
