// What a character finds round itself, by casting its outline.
import type { Body } from "../../physics/bodies/body.ts";
import { math, rotate } from "../../physics/math.ts";
import { type Point, lengthOf } from "../../physics/point.ts";
import { shapecast } from "../../physics/queries/cast.ts";
import type { CastHit } from "../../physics/queries/results.ts";
import type { Shape } from "../../physics/shapes/shape.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Touch extends CastHit {
  /** How far the character can go before it touches. */
  gap: number;
}

/** A wall whose normal points up by less than this is upright, and cannot lift anything. */
export const UPRIGHT = 0.01;

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function plus(from: Point, direction: Point, amount: number): Point {
  return { x: from.x + direction.x * amount, y: from.y + direction.y * amount };
}

/** With no gravity, up is the top of a canvas. */
function against({ x, y }: Point): Point {
  const length = lengthOf(x, y);
  return length === 0 ? { x: 0, y: -1 } : { x: -x / length, y: -y / length };
}

/** The margin by which probes keep clear of what the character already touches. */
function skinOf({ width, height }: Size): number {
  return 0.04 * Math.min(width, height);
}

/**
 * A box whose corners are cut more steeply than any ground. So only its sole can bear it, and the
 * sole is narrow enough to be cast along a wall without finding the seams of its tiles.
 */
export function outlineOf(size: Size): Point[] {
  const [x, y, skin] = [size.width / 2, size.height / 2, skinOf(size)];
  const half = [
    { x: x - skin, y: -y },
    { x, y: 2 * skin - y },
    { x, y: y - 2 * skin },
    { x: x - skin, y },
  ];
  return [...half, ...half.map((corner) => ({ x: -corner.x, y: -corner.y }))];
}

/** The engine's rule: a one-way shape holds within 60° of its solid side, and not from inside. */
function holds({ shape, body, normal, fraction }: CastHit, gravity: Point): boolean {
  const { oneWay } = shape;
  if (oneWay === false) return true;
  const side = oneWay === true ? against(gravity) : rotate(oneWay, body.angle);
  return fraction > 0 && dot(side, normal) >= 0.5 * lengthOf(side.x, side.y);
}

/** Made afresh for each use, since gravity may have turned. */
export class Senses {
  readonly up: Point;
  /** Level, and towards +x; towards +y where gravity lies along x. */
  readonly right: Point;
  /** The strength of the gravity that the character feels. */
  readonly gravity: number;
  readonly skin: number;
  readonly #body: Body;
  readonly #size: Size;
  readonly #worldGravity: Point;
  readonly #leastUpright: number;

  constructor(body: Body, size: Size, gravity: Point, maxSlope: number) {
    const felt = plus({ x: 0, y: 0 }, gravity, body.gravityScale);
    const up = against(felt);
    const sign = Math.abs(up.y) > 1e-9 ? -Math.sign(up.y) : Math.sign(up.x);
    this.up = up;
    this.right = { x: -up.y * sign, y: up.x * sign };
    this.gravity = lengthOf(felt.x, felt.y);
    this.skin = skinOf(size);
    this.#body = body;
    this.#size = size;
    this.#worldGravity = gravity;
    // Normals have 32 bits, and ground of exactly `maxSlope` must count.
    this.#leastUpright = math.cos(maxSlope) - 1e-4;
  }

  isWalkable({ normal }: CastHit): boolean {
    return dot(normal, this.up) >= this.#leastUpright;
  }

  /** The direction to the right along a surface. */
  tangentOf(normal: Point): Point {
    const { right, up } = this;
    return plus(plus({ x: 0, y: 0 }, right, dot(normal, up)), up, -dot(normal, right));
  }

  /** Walkable ground within `reach` below the sole, with the character's middle at `from`. */
  ground(from: Point, reach: number): Touch | null {
    const { up, skin } = this;
    const touch = this.#cast(skin, skin, from, { x: -up.x, y: -up.y }, reach + skin);
    return touch && this.isWalkable(touch) ? { ...touch, gap: touch.gap - skin } : null;
  }

  /** What bears the character: ground, or else a cleft, which it could otherwise never leave. */
  footing(reach: number): Touch | null {
    return this.ground(this.#body, reach) ?? this.#cleft();
  }

  /** Two walls that hold it between them count as level ground. */
  #cleft(): Touch | null {
    const { up, right, skin } = this;
    const one = this.ahead(this.#body, right, skin / 2);
    const other = one && this.ahead(this.#body, { x: -right.x, y: -right.y }, skin / 2);
    if (!other || dot(one.normal, up) + dot(other.normal, up) < UPRIGHT) return null;
    return { ...one, normal: up, gap: 0 };
  }

  /** What stands in the way of a move to the side. */
  ahead(from: Point, direction: Point, reach: number): Touch | null {
    const { skin } = this;
    const touch = this.#cast(skin, skin / 2, from, direction, reach + skin);
    return touch && { ...touch, gap: touch.gap - skin };
  }

  /**
   * Where the character stands once it has climbed an obstacle `gap` ahead of it, or null if that
   * is too high, too steep on top, or leaves no room.
   */
  stepOnto(direction: Point, gap: number, stepHeight: number): Point | null {
    const { up, skin } = this;
    const body = this.#body;
    const ceiling = this.#cast(skin, skin, body, up, stepHeight + 2 * skin);
    const lift = ceiling ? ceiling.gap - skin : stepHeight + skin;
    const raised = plus(body, up, lift);
    const stride = Math.max(gap, 0) + 2 * skin;
    if (lift <= 0 || this.ahead(raised, direction, stride)) return null;
    const over = plus(raised, direction, stride);
    const top = this.ground(over, lift);
    if (!top || top.gap < 0 || lift - top.gap > stepHeight + skin / 4) return null;
    return plus(over, up, -top.gap);
  }

  /** Casts the character's box, less a margin at its sides and one at its ends. */
  #cast(sides: number, ends: number, from: Point, direction: Point, reach: number): Touch | null {
    const body = this.#body;
    const [own] = body.sharedShapes;
    if (!own || own.sensor) return null;
    const { layer, collidesWith: layers } = own;
    const { width, height } = this.#size;
    const { angle } = body;
    const box = { kind: "box", width: width - 2 * sides, height: height - 2 * ends, angle };
    const open = new Set<Shape>();
    const where = (_: Body, shape: Shape): boolean =>
      !open.has(shape) && (shape.collidesWith?.includes(layer) ?? true);
    const to = plus(from, direction, reach);
    for (;;) {
      const hit = shapecast(body.engine, box, from, to, { ignore: body, layers, where });
      if (!hit) return null;
      if (holds(hit, this.#worldGravity)) return { ...hit, gap: hit.fraction * reach };
      open.add(hit.shape);
    }
  }
}

/** The velocity of a surface where it is touched, with its belt's. */
export function surfaceVelocity({ body, shape, point, normal }: CastHit): Point {
  const { center, angularVelocity: spin } = body;
  const own = {
    x: body.vx - spin * (point.y - center.y),
    y: body.vy + spin * (point.x - center.x),
  };
  return plus(own, { x: -normal.y, y: normal.x }, shape.surfaceSpeed);
}
