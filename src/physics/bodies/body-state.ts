import * as check from "../check.ts";
import * as layout from "../generated/layout.ts";
import { rotate } from "../trigonometry.ts";
import type { Point } from "../point.ts";
import { Handle } from "../runtime/handle.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Space } from "../runtime/space.ts";
import { checkAngle } from "../shapes/geometry.ts";
import * as offsets from "./offsets.ts";
import { type BodyType, checkFactor, checkMaxSpeed, checkSpeed } from "./options.ts";

/** Anything with a position and a rotation, such as a PixiJS or Phaser sprite. */
export interface Pose {
  /** The x of the origin. */
  x: number;
  /** The y of the origin. */
  y: number;
  /** In radians, from +x towards +y. */
  rotation: number;
}

/** An index past the end of any world, so that reading a destroyed body needs no test of its own. */
const NOWHERE = 1 << 28;
/** The fields that a destroyed body still shows. */
const KEPT_NUMBERS = [
  offsets.originX,
  offsets.originY,
  offsets.originAngle,
  offsets.previousX,
  offsets.previousY,
  offsets.previousAngle,
  offsets.localX,
  offsets.localY,
  offsets.mass,
  offsets.inertia,
  offsets.gravityScale,
  offsets.drag,
  offsets.angularDrag,
  offsets.maxSpeed,
];
const KEPT_SPEEDS = [0, 4, 8].map((lane) => offsets.velocity + lane);
const KEPT_BYTES = [layout.Body_type, layout.Body_asleep, layout.Body_fixedRotation];
const KEPT = [...KEPT_NUMBERS, ...KEPT_SPEEDS, ...KEPT_BYTES];

/** The properties of a body. */
export abstract class BodyState extends Handle {
  readonly #space: Space;
  /** Where its record starts in the space's f64 view. */
  #index: number;
  /** The last values of the `KEPT` fields, for handlers that hear of it after it was destroyed. */
  #remains: number[] | undefined;

  /** @internal */
  constructor(engine: Runtime, address: number) {
    super(engine, address);
    this.#space = engine.space;
    this.#index = (address - layout.WORLD_ADDRESS) >> 3;
  }

  /** @internal */
  override setAlive(alive: boolean): void {
    super.setAlive(alive);
    this.#index = alive ? (this.address - layout.WORLD_ADDRESS) >> 3 : NOWHERE;
  }

  /** @internal */
  protected keepRemains(): void {
    const remains: number[] = [];
    for (const field of KEPT_NUMBERS) remains.push(this.#number("destroy", field));
    for (const lane of KEPT_SPEEDS.keys()) remains.push(this.#velocity("destroy", lane));
    for (const field of KEPT_BYTES) remains.push(this.#byte("destroy", field));
    this.setAlive(false);
    this.#remains = remains;
  }

  #lastValue(name: string, field: number): number {
    this.#space.refuseIfRetired();
    if (!this.engine.events.delivering || !this.#remains) this.record(`body.${name}`);
    return this.#remains?.[KEPT.indexOf(field)] as number;
  }

  // Games read poses all the time, so the usual way is one look in a view.

  #number(name: string, field: number): number {
    return this.#space.wholeF64[this.#index + (field >> 3)] ?? this.#numberElsewhere(name, field);
  }

  #numberElsewhere(name: string, field: number): number {
    return this.alive ? this.#space.number(this.address, field) : this.#lastValue(name, field);
  }

  #velocity(name: string, lane: number): number {
    const field = offsets.velocity + 4 * lane;
    return this.alive ? this.#space.single(this.address, field) : this.#lastValue(name, field);
  }

  #byte(name: string, field: number): number {
    if (this.alive) return this.#space.byte(this.address, field);
    return this.#lastValue(name, field);
  }

  /** The x of its origin. Setting it is a jump: the body passes through nothing on the way. */
  get x(): number {
    return this.#number("x", offsets.originX);
  }

  set x(value: number) {
    const x = check.finite("body.x", value, this.engine.coordinateLimit);
    this.#jump(this.editable("body.x"), x, this.y, this.angle);
  }

  /** The y of its origin, likewise. */
  get y(): number {
    return this.#number("y", offsets.originY);
  }

  set y(value: number) {
    const y = check.finite("body.y", value, this.engine.coordinateLimit);
    this.#jump(this.editable("body.y"), this.x, y, this.angle);
  }

  /** In radians, from +x towards +y. It counts whole turns. */
  get angle(): number {
    return this.#number("angle", offsets.originAngle);
  }

  set angle(value: number) {
    this.#jump(this.editable("body.angle"), this.x, this.y, checkAngle("body.angle", value));
  }

  /** The same as `angle`, by the name that sprites use. */
  get rotation(): number {
    return this.angle;
  }

  set rotation(value: number) {
    this.#jump(this.editable("body.rotation"), this.x, this.y, checkAngle("body.rotation", value));
  }

  #jump(address: number, x: number, y: number, angle: number): void {
    if (x === this.x && y === this.y && angle === this.angle) return;
    this.engine.edit((core) => core.setPose(address, x, y, angle));
  }

  /** The x velocity of its centre of mass. */
  get vx(): number {
    return this.#velocity("vx", 0);
  }

  set vx(value: number) {
    const address = this.editable("body.vx");
    const vx = checkSpeed("body.vx", value, this.type, this.engine);
    this.#setVelocity(address, vx, this.vy, this.angularVelocity);
  }

  /** The y velocity of its centre of mass. */
  get vy(): number {
    return this.#velocity("vy", 1);
  }

  set vy(value: number) {
    const address = this.editable("body.vy");
    const vy = checkSpeed("body.vy", value, this.type, this.engine);
    this.#setVelocity(address, this.vx, vy, this.angularVelocity);
  }

  /** In radians per second, from +x towards +y. */
  get angularVelocity(): number {
    return this.#velocity("angularVelocity", 2);
  }

  set angularVelocity(value: number) {
    const address = this.editable("body.angularVelocity");
    const spin = checkSpeed("body.angularVelocity", value, this.type, this.engine);
    this.#setVelocity(address, this.vx, this.vy, spin);
  }

  #setVelocity(address: number, vx: number, vy: number, spin: number): void {
    this.engine.edit((core) => core.setVelocity(address, vx, vy, spin));
  }

  /** Whether it stands still, moves as it is told, or moves as it is pushed. */
  get type(): BodyType {
    return layout.BodyType_names[this.#byte("type", layout.Body_type)];
  }

  set type(value: BodyType) {
    const type = layout.BodyType_names.indexOf(
      check.oneOf("body.type", value, layout.BodyType_names),
    );
    const address = this.editable("body.type");
    this.engine.edit((core) => core.setType(address, type));
  }

  /** The centre of mass. For a body that is not dynamic, the origin. */
  get center(): Point {
    const x = this.#number("center", offsets.localX);
    const y = this.#number("center", offsets.localY);
    return x === 0 && y === 0 ? { x: this.x, y: this.y } : this.toWorld({ x, y });
  }

  /** @internal The mass, inertia and centre that are in effect. */
  protected readMass(name: string, field: number): number {
    return this.#number(name, field);
  }

  /** Whether it is at rest and not being simulated. */
  get sleeping(): boolean {
    return this.#byte("sleeping", layout.Body_asleep) === 1;
  }

  /** Whether contacts, joints and forces are kept from turning it. */
  get fixedRotation(): boolean {
    return this.#byte("fixedRotation", layout.Body_fixedRotation) === 1;
  }

  set fixedRotation(value: boolean) {
    const address = this.editable("body.fixedRotation");
    const fixed = check.boolean("body.fixedRotation", value);
    this.engine.edit((core) => {
      this.#space.setFlag(address, layout.Body_fixedRotation, fixed);
      core.reshapeBody(address);
    });
  }

  /** A factor on the world's gravity. */
  get gravityScale(): number {
    return this.#number("gravityScale", offsets.gravityScale);
  }

  set gravityScale(value: number) {
    this.#tune("body.gravityScale", offsets.gravityScale, checkFactor, value);
  }

  /** A rate: speed decays as e^(−drag · t). */
  get drag(): number {
    return this.#number("drag", offsets.drag);
  }

  set drag(value: number) {
    this.#tune("body.drag", offsets.drag, check.nonNegative, value);
  }

  /** The same as `drag`, for its spin. */
  get angularDrag(): number {
    return this.#number("angularDrag", offsets.angularDrag);
  }

  set angularDrag(value: number) {
    this.#tune("body.angularDrag", offsets.angularDrag, check.nonNegative, value);
  }

  /** A cap on its speed, or `null` for none. */
  get maxSpeed(): number | null {
    const speed = this.#number("maxSpeed", offsets.maxSpeed);
    return speed === Infinity ? null : speed;
  }

  set maxSpeed(value: number | null) {
    this.#tune("body.maxSpeed", offsets.maxSpeed, checkMaxSpeed, value);
  }

  #tune(
    name: string,
    field: number,
    checker: (name: string, value: unknown) => number,
    value: unknown,
  ): void {
    const address = this.editable(name);
    const checked = checker(name, value);
    if (checked === this.#space.number(address, field)) return;
    this.engine.edit((core) => {
      this.#space.setNumber(address, field, checked);
      core.updateDrag(address);
    });
  }

  /** Writes `x`, `y` and `rotation`, between the last two steps as far as `blend`, by default the world's. */
  copyPoseTo<T extends Pose>(target: T, blend?: number): T {
    if (typeof target !== "object" || target === null) {
      throw check.invalid("copyPoseTo: target", "an object", target);
    }
    const behind =
      1 -
      (blend === undefined ? this.engine.blend : check.between("copyPoseTo: blend", blend, 0, 1));
    const { x, y, angle } = this;
    target.x = x + behind * (this.#number("x", offsets.previousX) - x);
    target.y = y + behind * (this.#number("y", offsets.previousY) - y);
    target.rotation = angle + behind * (this.#number("angle", offsets.previousAngle) - angle);
    return target;
  }

  /** A point of the body's frame, in the world's. */
  toWorld(point: Point): Point {
    const { x, y } = rotate(check.point("toWorld: point", point), this.angle);
    return { x: this.x + x, y: this.y + y };
  }

  /** A point of the world, in the body's frame. */
  toLocal(point: Point): Point {
    const { x, y } = check.point("toLocal: point", point);
    return rotate({ x: x - this.x, y: y - this.y }, -this.angle);
  }

  /** The velocity of the body's material at a point of the world. */
  velocityAt(point: Point): Point {
    const { x, y } = check.point("velocityAt: point", point);
    const { center, angularVelocity: spin } = this;
    return { x: this.vx - spin * (y - center.y), y: this.vy + spin * (x - center.x) };
  }
}
