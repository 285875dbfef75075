import type { Body, Point, Pose } from "../physics/index.ts";
import type { Projection } from "./camera.ts";

export function ownPose(body: Body, pose: Pose): void {
  body.copyPoseTo(pose);
}

/** Maps a body's own points to pixels, at its interpolated pose. One serves all bodies in turn. */
export class BodyFrame {
  /** The body's origin, in pixels. */
  originX = 0;
  originY = 0;
  readonly #projection: Projection;
  readonly #poseOf: typeof ownPose;
  readonly #pose = { x: 0, y: 0, rotation: 0 };
  #cos = 1;
  #sin = 0;

  constructor(projection: Projection, poseOf: typeof ownPose = ownPose) {
    this.#poseOf = poseOf;
    this.#projection = projection;
  }

  get rotation(): number {
    return this.#pose.rotation;
  }

  moveTo(body: Body): void {
    this.#poseOf(body, this.#pose);
    this.originX = this.#projection.screenX(this.#pose.x);
    this.originY = this.#projection.screenY(this.#pose.y);
    this.#cos = Math.cos(this.#pose.rotation);
    this.#sin = Math.sin(this.#pose.rotation);
  }

  x({ x, y }: Point): number {
    return this.originX + (this.#cos * x - this.#sin * y) * this.#projection.camera.zoom;
  }

  y({ x, y }: Point): number {
    return this.originY + (this.#sin * x + this.#cos * y) * this.#projection.zoomY;
  }
}
