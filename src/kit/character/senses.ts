// What a character that is seen from the side finds round itself, by casting its outline.
import { Probe, type Touch } from "../../physics/helpers.ts";
import type { Body, Point, Shape } from "../../physics/index.ts";
import { Frame } from "./frame.ts";
import type { CharacterMemory } from "./memory.ts";
import { type Size, outlineOf, skinOf } from "./outline.ts";
import { dot, plus } from "./vectors.ts";

/** A wall whose normal points up by less than this is upright, and cannot lift anything. */
export const UPRIGHT = 0.01;
/** What leans over by more than 45° is a ceiling, and no longer a wall. */
const OVERHEAD = -Math.SQRT1_2;

/** Each search writes over the touch that the last one gave. */
export class Senses {
  /** A clone's character is made before its body lives, so the first `refresh` sets this. */
  frame!: Frame;
  own: Shape | undefined = undefined;
  skin = 0;
  #size: Size;
  readonly #body: Body;
  readonly #memory: CharacterMemory;
  readonly #probe: Probe;

  constructor(body: Body, memory: CharacterMemory) {
    this.#size = memory.size;
    this.#body = body;
    this.#memory = memory;
    this.#probe = new Probe(body);
  }

  /** Comes before any search, since gravity may have turned. Another size lets a resize look ahead. */
  refresh(size: Size = this.#memory.size): this {
    const { gait, topDown } = this.#memory;
    const body = this.#body;
    if (!this.frame?.suits(body, gait.maxSlope)) this.frame = new Frame(body, gait.maxSlope);
    this.own = outlineOf(body, topDown);
    this.skin = skinOf(size);
    this.#size = size;
    return this;
  }

  isWalkable({ normal }: Touch): boolean {
    return dot(normal, this.frame.up) >= this.frame.leastUpright;
  }

  /** Walkable ground within `reach` below the sole, with the character's middle at `from`. */
  ground(from: Point, reach: number): Touch | null {
    const touch = this.#cast(1, from, this.frame.up, -1, reach);
    return touch && this.isWalkable(touch) ? touch : null;
  }

  /** What stands in the way of a move upwards. */
  above(from: Point, reach: number): Touch | null {
    return this.#cast(1, from, this.frame.up, 1, reach);
  }

  /** What stands in the way of a move to the side: along `direction`, or against it if `way` is −1. */
  ahead(from: Point, direction: Point, way: number, reach: number): Touch | null {
    return this.#cast(0.5, from, direction, way, reach);
  }

  /** What touches its side: to the right, or to the left if `way` is −1. */
  beside(way: number): Touch | null {
    return this.ahead(this.#body, this.frame.right, way, this.skin / 2);
  }

  /** The same, if that is too steep to walk on. */
  wall(way: number): Touch | null {
    const touch = this.beside(way);
    if (!touch || this.isWalkable(touch)) return null;
    return dot(touch.normal, this.frame.up) > OVERHEAD ? touch : null;
  }

  ceiling(): Touch | null {
    const touch = this.above(this.#body, this.skin / 2);
    return touch && dot(touch.normal, this.frame.up) <= OVERHEAD ? touch : null;
  }

  /** Two walls that hold it between them count as level ground, or it could never leave. */
  cleft(): Touch | null {
    const { up } = this.frame;
    const left = this.beside(-1);
    if (!left) return null;
    const lean = dot(left.normal, up);
    const right = this.beside(1);
    if (!right || lean + dot(right.normal, up) < UPRIGHT) return null;
    Object.assign(right.normal, up);
    right.gap = 0;
    return right;
  }

  /**
   * Where the character stands once it has climbed an obstacle `gap` ahead of it, or null if that
   * is too high, too steep on top, or leaves no room.
   */
  stepOnto(way: number, gap: number): Point | null {
    const { skin } = this;
    const { up, right } = this.frame;
    const { stepHeight } = this.#memory.gait;
    const lift = this.above(this.#body, stepHeight + skin)?.gap ?? stepHeight + skin;
    const raised = plus(this.#body, up, lift);
    const stride = Math.max(gap, 0) + 2 * skin;
    if (lift <= 0 || this.ahead(raised, right, way, stride)) return null;
    const over = plus(raised, right, way * stride);
    const top = this.ground(over, lift);
    if (!top || top.gap < 0 || lift - top.gap > stepHeight + skin / 4) return null;
    return plus(over, up, -top.gap);
  }

  /** Casts the character's box, less a skin at its sides and `endSkins` of them at its ends. */
  #cast(endSkins: number, from: Point, direction: Point, way: number, reach: number): Touch | null {
    const { own, skin } = this;
    if (!own) return null;
    const probe = this.#probe;
    const length = reach + skin;
    probe.halfWidth = this.#size.width / 2 - skin;
    probe.halfHeight = this.#size.height / 2 - endSkins * skin;
    probe.from.x = from.x;
    probe.from.y = from.y;
    probe.path.x = direction.x * way * length;
    probe.path.y = direction.y * way * length;
    const touch = probe.cast(own, this.frame);
    if (touch) touch.gap = touch.gap * length - skin;
    return touch;
  }
}
