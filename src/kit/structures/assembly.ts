import { check } from "../../physics/helpers.ts";
import { Actor, type Body, type BreakEvent, type Joint, type Point } from "../../physics/index.ts";

/** Bodies and joints that were made as one thing. Destroying it destroys them all. */
export abstract class Assembly<Events extends object = object> extends Actor<object, Events> {
  /** Its bodies that are left, oldest first. */
  abstract get bodies(): Body[];
  /** Its joints that are left. */
  abstract get joints(): Joint[];

  /** Of its dynamic bodies together. */
  get mass(): number {
    return this.#moving("mass").reduce((sum, body) => sum + body.mass, 0);
  }

  /** The centre of mass, or the origin if no dynamic body is left. */
  get center(): Point {
    return {
      x: this.#mean("center", (body) => body.center.x),
      y: this.#mean("center", (body) => body.center.y),
    };
  }

  /** The x velocity of the centre of mass. Writing it adds the same to every body, and so keeps any tumbling. */
  get vx(): number {
    return this.#mean("vx", (body) => body.vx);
  }

  set vx(value: number) {
    this.#setVelocity("vx", value);
  }

  /** The y velocity of the centre of mass, likewise. */
  get vy(): number {
    return this.#mean("vy", (body) => body.vy);
  }

  set vy(value: number) {
    this.#setVelocity("vy", value);
  }

  #setVelocity(name: "vx" | "vy", value: number): void {
    this.checkEditable(name);
    const change = check.finite(name, value, this.engine.speedLimit / 2) - this[name];
    for (const body of this.#moving(name)) body[name] += change;
  }

  #moving(name: string): Body[] {
    this.checkAlive(name);
    return this.bodies.filter((body) => body.type === "dynamic");
  }

  #mean(name: string, of: (body: Body) => number): number {
    const bodies = this.#moving(name);
    const { mass } = this;
    return bodies.reduce((mean, body) => mean + (of(body) * body.mass) / mass, 0);
  }

  /** @internal */
  override start(): void {
    this.own(...this.bodies);
  }
}

/** An assembly whose joints can break. The joint and the world hear its `break` too. */
export abstract class Breakable extends Assembly<{ break: BreakEvent }> {
  /** @internal */
  static override readonly events = ["break"];

  /**
   * @internal Breaks only the joint whose load is furthest past the bound. That may relieve the
   * others, so a chain snaps in one place rather than shattering.
   */
  protected breakWorst<T extends Joint>(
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
    const event = { joint: worst, force: worst.force, torque: worst.torque };
    this.engine.events.announce({ name: "break", ...event });
    this.emit("break", event);
    worst.remove();
  }
}

export function living<T extends { alive: boolean }>(handles: readonly T[]): T[] {
  return handles.filter((handle) => handle.alive);
}
