// What the jointed blocks share while they are being built.
import {
  type Engine,
  bytesFor,
  check,
  checkAngle,
  checkLength,
  checkMotion,
  lengthOf,
  planShape,
  rotate,
} from "../../physics/helpers.ts";
import {
  type Body,
  type BodyOptions,
  type Point,
  PrallError,
  type SurfaceOptions,
  World,
  limits,
  math,
} from "../../physics/index.ts";
import { KIT_SURFACE_NAMES } from "../surface.ts";

const SHAPE_NAMES = [...KIT_SURFACE_NAMES, "density"];
const PART_NAMES = [...SHAPE_NAMES, "tag", "data", "drag"];
export const PLACE_NAMES = ["x", "y", "angle", "vx", "vy"];
/** More than the core needs for a body or a joint. */
const RECORD_BYTES = 1024;

/** These go to every body of a block. */
export interface PartOptions extends Pick<
  SurfaceOptions,
  | "material"
  | "density"
  | "friction"
  | "restitution"
  | "rollingResistance"
  | "layer"
  | "collidesWith"
> {
  /** The tag of each body. */
  tag?: string | undefined;
  /** Anything of yours, which the bodies share. */
  data?: unknown;
  /** The drag of each body. */
  drag?: number | undefined;
}

/** Where a block starts, and how fast. */
export interface PlaceOptions {
  /** The x of its middle. Default 0. */
  x?: number | undefined;
  /** The y of its middle. Default 0. */
  y?: number | undefined;
  /** From upright, which is against gravity. */
  angle?: number | undefined;
  /** Its x velocity. Default 0. */
  vx?: number | undefined;
  /** Its y velocity. Default 0. */
  vy?: number | undefined;
}

/** Where a block is built. Its plan is drawn with y down, and is mirrored in a world with y up. */
export interface Frame {
  angle: number;
  /** −1 if it is mirrored. */
  hand: number;
  /** The options of a body whose origin is this point of the plan. */
  at(x: number, y: number): Point & { angle: number; vx: number; vy: number };
}

/** The options of one call that makes a block, checked as they are read. */
export class Order {
  readonly world: World;
  readonly call: string;
  readonly given: check.Unchecked;
  readonly surface: SurfaceOptions;
  readonly common: BodyOptions;

  constructor(call: string, world: World, options: unknown, names: readonly string[]) {
    if (!(world instanceof World)) throw check.invalid(`${call}: world`, "a World", world);
    const given = check.options(`${call}: `, options, [...names, ...PART_NAMES]);
    const pick = (keys: readonly string[]): object =>
      Object.fromEntries(
        keys.flatMap((key) => (given[key] === undefined ? [] : [[key, given[key]]])),
      );
    this.world = world;
    this.call = call;
    this.given = given;
    this.surface = pick(SHAPE_NAMES);
    this.common = pick(["tag", "data", "drag"]);
  }

  length(key: string, usual?: number): number {
    const value = check.or(this.given[key], usual);
    return checkLength(`${this.call}: ${key}`, value, this.world.pixelsPerMeter);
  }

  between(key: string, usual: number, least: number, most: number): number {
    return check.between(`${this.call}: ${key}`, check.or(this.given[key], usual), least, most);
  }

  /** A bound that `null`, the usual default, takes away. */
  bound(key: string, usual: number | null = null): number {
    const value = check.or(this.given[key], usual);
    return value === null ? Infinity : check.positive(`${this.call}: ${key}`, value);
  }

  /** The options as plain data, without `data`. A chain's ends stay the bodies that they are. */
  get recipe(): object {
    const plain = (value: unknown): unknown => {
      if (typeof value !== "object" || value === null) return value;
      if (Array.isArray(value)) return value.map(plain);
      return "x" in value ? check.point(this.call, value) : { ...value };
    };
    const stated = Object.entries(this.given).filter(
      ([key, value]) => key !== "data" && value !== undefined,
    );
    return Object.fromEntries(
      stated.map(([key, value]) => [key, key === "a" || key === "b" ? value : plain(value)]),
    );
  }

  density(): number {
    const { material, density } = this.given;
    const sample = { kind: "circle", radius: this.world.pixelsPerMeter, material, density };
    return planShape(this.world.engine, `${this.call}: `, sample).material.density;
  }

  point(key: string): Point {
    return check.point(`${this.call}: ${key}`, this.given[key], this.world.engine.coordinateLimit);
  }

  frame(down: Point = downOf(this.world)): Frame {
    const { x, y, vx, vy } = checkMotion(this.world.engine, `${this.call}: `, this.given);
    const hand = down.y > 0 || (down.y === 0 && down.x < 0) ? 1 : -1;
    const lean = checkAngle(`${this.call}: angle`, check.or(this.given.angle, 0));
    const angle = math.atan2(-hand * down.x, hand * down.y) + lean;
    const at: Frame["at"] = (across, below) => {
      const offset = rotate({ x: across, y: hand * below }, angle);
      return { x: x + offset.x, y: y + offset.y, angle, vx, vy };
    };
    return { angle, hand, at };
  }
}

export function downOf(world: World): Point {
  const { x, y } = world.gravity;
  const length = lengthOf(x, y);
  return length === 0 ? { x: 0, y: 1 } : { x: x / length, y: y / length };
}

/** Throws unless these bodies and that many joints can all be made, so that none is made in vain. */
export function checkParts(
  engine: Engine,
  call: string,
  parts: BodyOptions[],
  joints: number,
): void {
  const { roster } = engine;
  engine.family.layers.attempt(() => {
    const blueprints = parts.flatMap((part) => {
      checkMotion(engine, `${call}: `, { ...part });
      return (part.shapes ?? []).map((shape) => planShape(engine, `${call}: `, shape));
    });
    const full =
      roster.bodies.size + parts.length > limits.bodies ||
      roster.joints.size + joints > limits.joints;
    if (full) {
      const message = `${call}: a world can have ${limits.bodies} bodies and ${limits.joints} joints`;
      throw new PrallError("limit", message);
    }
    engine.beginEdit(call, bytesFor(blueprints) + RECORD_BYTES * (parts.length + joints));
  });
}

export function createParts(order: Order, parts: BodyOptions[], joints: number): Body[] {
  checkParts(order.world.engine, order.call, parts, joints);
  return parts.map((part) => order.world.body(part));
}
