import { Touch, lengthOf } from "../../physics/helpers.ts";
import type { Body, Point, World } from "../../physics/index.ts";
import type { CharacterMemory } from "./memory.ts";
import { Senses } from "./senses.ts";
import { clamp } from "./vectors.ts";

/** A body keeps its character for life, so this needs no rewinding. */
const rigs = /* @__PURE__ */ new WeakMap<Body, Rig>();

/** The rig of the character that a body belongs to. */
export function rigOf(body: Body): Rig | undefined {
  return rigs.get(body);
}

/** What the parts of a character work on. Only `memory` lasts from one step to the next. */
export class Rig {
  readonly world: World;
  readonly body: Body;
  readonly memory: CharacterMemory;
  readonly senses: Senses;
  /** Tells the character's handlers. */
  readonly emit: (name: "jump" | "land", details: object) => void;
  /** The velocity that is being worked out, between `readVelocity` and `writeVelocity`. */
  readonly velocity: Point = { x: 0, y: 0 };
  /** Its ground, which other searches leave alone. */
  readonly footing: Touch = new Touch();
  /** To the right along its ground. */
  readonly tangent: Point = { x: 0, y: 0 };
  /** The velocity of its ground. */
  readonly groundVelocity: Point = { x: 0, y: 0 };

  constructor(world: World, body: Body, memory: CharacterMemory, emit: Rig["emit"]) {
    this.world = world;
    this.emit = emit;
    this.body = body;
    this.memory = memory;
    this.senses = new Senses(body, memory);
    rigs.set(body, this);
  }

  bodyWithId(id: number | null): Body | null {
    return id === null ? null : (this.world.bodyById(id) ?? null);
  }

  readVelocity(): void {
    this.velocity.x = this.body.vx;
    this.velocity.y = this.body.vy;
  }

  /** Leaves out a change that is only rounding, so that a character at rest can sleep. */
  writeVelocity(): void {
    const { body, velocity } = this;
    if (lengthOf(velocity.x - body.vx, velocity.y - body.vy) < 1e-3 * this.senses.skin) return;
    // A blow can make it faster than a speed may be set, and that is no reason to stop a step.
    const most = body.engine.speedLimit;
    body.vx = clamp(velocity.x, most);
    body.vy = clamp(velocity.y, most);
  }

  place({ x, y }: Point): void {
    const most = this.body.engine.coordinateLimit;
    this.body.x = clamp(x, most);
    this.body.y = clamp(y, most);
  }

  notePlace(): void {
    const { place } = this.memory;
    place.x = this.body.x;
    place.y = this.body.y;
  }
}
