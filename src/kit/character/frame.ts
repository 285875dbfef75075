import { lengthOf } from "../../physics/helpers.ts";
import { type Body, type Point, math } from "../../physics/index.ts";

/** With no gravity, up is the top of a canvas. */
function against(x: number, y: number): Point {
  const length = lengthOf(x, y);
  return length === 0 ? { x: 0, y: -1 } : { x: -x / length, y: -y / length };
}

/** The directions that gravity gives a character, and the slopes that count as ground. */
export class Frame {
  readonly up: Point;
  /** Level, and towards +x; towards +y where gravity lies along x. */
  readonly right: Point;
  /** Of a body that stands upright. */
  readonly angle: number;
  /** The strength of the gravity that the character feels. */
  readonly gravity: number;
  /** Against the world's gravity, which one-way shapes go by. */
  readonly worldUp: Point;
  /** The rise of the steepest ground, for each unit across. */
  readonly steepest: number;
  /** The least that the normal of ground points up. */
  readonly leastUpright: number;
  readonly #worldGravity: Point;
  readonly #gravityScale: number;
  readonly #maxSlope: number;

  constructor({ engine: { gravity }, gravityScale }: Body, maxSlope: number) {
    const [x, y] = [gravity.x * gravityScale, gravity.y * gravityScale];
    const up = against(x, y);
    const sign = Math.abs(up.y) > 1e-9 ? -Math.sign(up.y) : Math.sign(up.x);
    this.up = { x: up.x + 0, y: up.y + 0 };
    this.right = { x: -up.y * sign + 0, y: up.x * sign + 0 };
    this.angle = math.atan2(this.right.y, this.right.x);
    this.gravity = lengthOf(x, y);
    this.worldUp = against(gravity.x, gravity.y);
    this.steepest = math.tan(maxSlope);
    // Normals have 32 bits, and ground of exactly `maxSlope` must count.
    this.leastUpright = math.cos(maxSlope) - 1e-4;
    this.#worldGravity = gravity;
    this.#gravityScale = gravityScale;
    this.#maxSlope = maxSlope;
  }

  /** Whether a new frame would be the same. */
  suits(body: Body, maxSlope: number): boolean {
    const { x, y } = body.engine.gravity;
    const sameWorld = x === this.#worldGravity.x && y === this.#worldGravity.y;
    return sameWorld && body.gravityScale === this.#gravityScale && maxSlope === this.#maxSlope;
  }

  /** Writes the direction to the right along a surface. */
  tangentOf(normal: Point, tangent: Point): Point {
    const { right, up } = this;
    const handedness = up.y * right.x - up.x * right.y > 0 ? 1 : -1;
    tangent.x = handedness * normal.y;
    tangent.y = -handedness * normal.x;
    return tangent;
  }
}
