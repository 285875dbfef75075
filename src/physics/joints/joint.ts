import type { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Listeners } from "../events/listeners.ts";
import type { Handler, JointEvents, Unsubscribe } from "../events/types.ts";
import * as layout from "../generated/layout.ts";
import type { Point } from "../point.ts";
import { Handle } from "../runtime/handle.ts";
import { PRINT } from "../runtime/print.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { takenOver } from "./take-over.ts";
import * as settings from "./settings.ts";
import { breakForce, groundA, groundB, length, localAnchorA, localAnchorB } from "./settings.ts";
import { range, restAngle, spring } from "./settings.ts";

/** A kind of joint, named as the method of `World` that makes it. */
export type JointKind =
  | "hinge"
  | "rod"
  | "rope"
  | "spring"
  | "slider"
  | "weld"
  | "wheel"
  | "gear"
  | "pulley"
  | "grab"
  | "drive";

const breakable = { breakForce, breakTorque: settings.breakTorque };
const anchored = { localAnchorA, localAnchorB, ...breakable };
const travelling = { ...anchored, localAxis: settings.localAxis, restAngle, limits: range, spring };

/** The options that each kind keeps in its record. */
export const SETTINGS: Record<JointKind, Readonly<Record<string, settings.Setting>>> = {
  hinge: { ...anchored, restAngle, limits: range, motor: settings.turningMotor, spring },
  rod: { ...anchored, length: settings.rodLength, limits: range, motor: settings.slidingMotor },
  rope: { ...anchored, length },
  spring: { ...anchored, length, limits: range, ...settings.SPRINGINESS },
  slider: { ...travelling, motor: settings.slidingMotor },
  weld: { ...anchored, restAngle, spring },
  wheel: { ...travelling, motor: settings.turningMotor },
  gear: { ratio: settings.gearRatio, restAngle, ...breakable },
  pulley: { ...anchored, groundA, groundB, ratio: settings.pulleyRatio, length },
  grab: {
    localAnchorB,
    target: localAnchorA,
    maxForce: settings.maxForce,
    ...breakable,
    ...settings.SPRINGINESS,
  },
  drive: { ...settings.DRIVING, ...breakable },
};

/** What every joint has. */
export abstract class JointBase extends Handle {
  /** Which kind of joint it is. */
  abstract readonly kind: JointKind;
  /** Stable for its life, and the same in a clone. */
  readonly id: number;
  /** Anything of yours. */
  // oxlint-disable-next-line typescript/no-explicit-any -- the user's own, to use without a cast
  data: any = undefined;
  /** @internal */
  listeners: Listeners | undefined = undefined;
  /** Its bodies when they were last read. The record has the say, since it rewinds. */
  readonly #ends: { a: Body; b: Body };

  /** @internal */
  constructor(address: number, id: number, a: Body, b: Body) {
    super(a.engine, address);
    this.id = id;
    this.#ends = { a, b };
  }

  /** The first body. Setting it ties the joint to another, as for `b`. */
  get a(): Body {
    return this.#end(this.kind === "grab" ? "b" : "a");
  }

  set a(value: Body) {
    this.#move(this.kind === "grab" ? "b" : "a", value);
  }

  /**
   * The second body. Setting it ties the joint to another. A hinge, weld, slider, wheel or gear takes
   * that body as it stands. The other kinds keep their local anchor and their length.
   */
  get b(): Body {
    return this.#end("b");
  }

  set b(value: Body) {
    this.#move("b", value);
  }

  #end(side: "a" | "b"): Body {
    const { space } = this.engine;
    if (this.alive && !space.retired) {
      const address = space.word(
        this.address,
        side === "a" ? layout.Link_bodyA : layout.Link_bodyB,
      );
      const known = this.#ends[side];
      if (known.address !== address || !known.alive) {
        this.#ends[side] = this.engine.roster.bodies.get(
          space.number(address, layout.Body_id),
        ) as Body;
      }
    }
    return this.#ends[side];
  }

  #move(side: "a" | "b", value: unknown): void {
    const { engine, kind, address } = this;
    const name = `${kind}.${side}`;
    this.editable(name);
    const old = this[side];
    const body = old.checkPeer(name, value);
    if (body === old) return;
    const [a, b] = side === "a" ? [body, this.b] : [this.a, body];
    if (a === b) throw check.invalid(name, "another body than the joint's other one", value);
    const writes = this.#checkAll(takenOver(this.toOptions(), kind, side, old, body));
    engine.edit((core) => {
      const holder =
        kind === "grab" ? engine.space.word(engine.root, layout.World_ground) : a.address;
      core.moveJoint(address, holder, b.address);
      applyWrites(engine, address, writes);
    });
  }

  /** @internal Checks the anchor on a body that is to be scaled, and returns what moves it. */
  planScale(body: Body, factor: number): () => void {
    const key = body === this.b ? "localAnchorB" : "localAnchorA";
    if (!SETTINGS[this.kind][key]) return () => {};
    const { x, y } = this.read<Point>(key);
    const writes = this.#checkAll({ [key]: { x: x * factor, y: y * factor } });
    return () => applyWrites(this.engine, this.address, writes);
  }

  /** Where it holds `a`, as a point of the world. */
  get anchorA(): Readonly<Point> {
    return this.a.toWorld(this.read("anchorA", localAnchorA));
  }

  set anchorA(value: Point) {
    this.write(
      "localAnchorA",
      this.a.toLocal(check.point(`${this.kind}.anchorA`, value, this.engine.coordinateLimit)),
    );
  }

  /** Where it holds `b`, as a point of the world. */
  get anchorB(): Readonly<Point> {
    return this.b.toWorld(this.read("anchorB", localAnchorB));
  }

  set anchorB(value: Point) {
    this.write(
      "localAnchorB",
      this.b.toLocal(check.point(`${this.kind}.anchorB`, value, this.engine.coordinateLimit)),
    );
  }

  /** The size of the force that it put on `b`, averaged over the last step. For a gear, the torque. */
  get force(): number {
    const address = this.record(`${this.kind}.force`);
    return this.engine.query((core) => core.jointForce(address));
  }

  /** That force as a vector. */
  get forceVector(): Point {
    return { x: this.#load("forceVector", 0), y: this.#load("forceVector", 1) };
  }

  /** The torque that it put on `b` about its anchor, from +x towards +y, averaged likewise. */
  get torque(): number {
    return this.#load("torque", 2);
  }

  #load(key: string, part: number): number {
    const address = this.record(`${this.kind}.${key}`);
    return this.engine.query((core) => core.jointLoad(address, part)) + 0;
  }

  /** It breaks when the size of its `torque` passes this, or with `null` never. */
  get breakTorque(): number | null {
    return this.read("breakTorque");
  }

  set breakTorque(value: number | null) {
    this.write("breakTorque", value);
  }

  /** It breaks when its `force` passes this, or with `null` never. */
  get breakForce(): number | null {
    return this.read("breakForce");
  }

  set breakForce(value: number | null) {
    this.write("breakForce", value);
  }

  /** Whether its two bodies collide with each other. */
  get collide(): boolean {
    return this.engine.space.flag(this.record(`${this.kind}.collide`), layout.Joint_collide);
  }

  set collide(value: boolean) {
    const { engine } = this;
    const name = `${this.kind}.collide`;
    const address = this.editable(name);
    if (check.boolean(name, value) === this.collide) return;
    engine.edit((core) => {
      engine.space.setFlag(address, layout.Joint_collide, value);
      core.refilterJoined(address);
      core.updateJoint(address);
    });
  }

  /** The options that would make this joint again between the same bodies, in any pose. */
  toOptions(): Record<string, unknown> {
    const options = Object.keys(SETTINGS[this.kind]).map((key) => [key, this.read(key)]);
    return { ...Object.fromEntries(options), ...(this.a !== this.b && { collide: this.collide }) };
  }

  /** @internal */
  [PRINT](): object {
    const { kind, id, alive, a, b, data } = this;
    if (!alive) return { kind, id, alive, data };
    return { kind, id, force: this.force, ...this.toOptions(), a, b, data };
  }

  /** Listens for an event. */
  on<K extends keyof JointEvents>(name: K, handler: Handler<JointEvents[K]>): Unsubscribe {
    this.record(`${this.kind}.on`);
    return this.engine.events.subscribe("joint", this, name, handler, undefined);
  }

  /** Harmless when repeated. */
  destroy(): void {
    if (!this.alive) return;
    this.engine.refuseInSubstep(`${this.kind}.destroy`);
    this.remove();
    this.engine.events.deliver();
  }

  /** @internal */
  remove(): void {
    const { engine, a, b } = this;
    Object.assign(this.#ends, { a, b });
    engine.edit((core) => {
      core.destroyJoint(this.address);
      this.setAlive(false);
      engine.ownRoster().joints.delete(this.id);
    });
    engine.events.announce({ name: "destroy", joint: this });
  }

  /** @internal */
  copyFor(engine: Runtime): JointBase {
    const Kind = this.constructor as JointClass;
    const { address, id } = this;
    const { a, b } = this.#ends;
    const copy = new Kind(address, id, engine.counterpartOf(a), engine.counterpartOf(b));
    copy.data = this.data;
    return copy;
  }

  /** @internal */
  protected read<T>(
    key: string,
    setting: settings.Setting | undefined = SETTINGS[this.kind][key],
  ): T {
    const address = this.record(`${this.kind}.${key}`);
    return setting?.read((field) => this.engine.space.number(address, field)) as T;
  }

  /** @internal */
  protected write(key: string, value: unknown): void {
    this.writeAll({ [key]: value });
  }

  /** @internal Does nothing if nothing changes, so that setting a motor each frame wakes no one. */
  protected writeAll(values: check.Unchecked): void {
    const { engine } = this;
    const writes = this.#checkAll(values);
    if (writes.every(([field, value]) => engine.space.number(this.address, field) === value))
      return;
    applyWrites(engine, this.address, writes);
  }

  #checkAll(values: check.Unchecked): settings.Writes {
    const { engine, kind } = this;
    return Object.entries(values).flatMap(([key, value]) => {
      this.editable(`${kind}.${key}`);
      check.options(`${kind}: `, { [key]: value }, Object.keys(SETTINGS[kind]));
      return SETTINGS[kind][key]?.check(`${kind}.${key}`, value, engine.metre) ?? [];
    });
  }
}

/** @internal */
export type JointClass = new (address: number, id: number, a: Body, b: Body) => JointBase;

/** @internal */
export function applyWrites(engine: Runtime, address: number, writes: settings.Writes): void {
  engine.edit((core) => {
    for (const [field, value] of writes) engine.space.setNumber(address, field, value);
    core.updateJoint(address);
  });
}
