import type { Body, Pose, World } from "../../physics/index.ts";

/** A longer correction is shown at once, since the body would be seen to fly through walls. */
const LONGEST_SMOOTHED_METRES = 3;

const newPose = (): Pose => ({ x: 0, y: 0, rotation: 0 });

/** Draws each body where it was before a correction, and lets that offset fade. */
export class Smoothing {
  /** By the id of each body that is drawn, as a replay may make the body anew. */
  readonly #offsets = new Map<number, Pose>();
  readonly #world: World;
  readonly #seconds: number;

  constructor(world: World, seconds: number) {
    this.#world = world;
    this.#seconds = seconds;
  }

  /** Runs a correction that ends at the frame where it began. */
  across(correct: () => void): void {
    const before = [...this.#offsets].map(([id, offset]) => {
      const body = this.#world.bodyById(id);
      return { id, offset, tag: body?.tag, pose: body?.copyPoseTo(newPose(), 1) };
    });
    correct();
    const longest = LONGEST_SMOOTHED_METRES * this.#world.pixelsPerMeter;
    for (const { id, offset, tag, pose } of before) {
      const body = this.#world.bodyById(id);
      if (!pose || !body || body.tag !== tag) {
        this.#offsets.delete(id);
        continue;
      }
      offset.x += pose.x - body.x;
      offset.y += pose.y - body.y;
      const turn = offset.rotation + pose.rotation - body.angle;
      offset.rotation = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
      if (Math.hypot(offset.x, offset.y) > longest) this.#offsets.delete(id);
    }
  }

  fade(seconds: number): void {
    const left = Math.exp(-seconds / this.#seconds);
    for (const [id, offset] of this.#offsets) {
      if (!this.#world.bodyById(id)) this.#offsets.delete(id);
      offset.x *= left;
      offset.y *= left;
      offset.rotation *= left;
    }
  }

  shift(body: Body, target: Pose): void {
    const offset = this.#offsets.get(body.id);
    if (offset) {
      target.x += offset.x;
      target.y += offset.y;
      target.rotation += offset.rotation;
    } else if (this.#seconds > 0 && body.type !== "static") {
      this.#offsets.set(body.id, newPose());
    }
  }
}
