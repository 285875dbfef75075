import { type Camera, Projection, type Size, fitArea } from "../../draw/camera.ts";
import { extentOf } from "../../draw/extent.ts";
import { checkArea } from "../../draw/options.ts";
import { checkBody } from "../../physics/bodies/body.ts";
import * as check from "../../physics/check.ts";
import { type Area, type Body, type Point, math } from "../../physics/index.ts";
import type { FollowOptions, SketchCamera } from "../types/sketch.ts";
import type { Round } from "./round.ts";

function showing(area: Area, { width, height }: Size): Omit<Camera, "yUp"> {
  const zoom = Math.min(width / area.width, height / area.height);
  return { x: area.x, y: area.y, zoom };
}

/** The nearest place to `value` at which a picture of `span` lies inside a range, or is centred on it. */
function confine(value: number, span: number, middle: number, range: number): number {
  const slack = Math.max(0, range - span) / 2;
  return Math.min(middle + slack, Math.max(middle - slack, value));
}

export class RoundCamera implements SketchCamera {
  readonly #round: Round;
  readonly #size: Size;

  constructor(round: Round, size: Size) {
    this.#round = round;
    this.#size = size;
  }

  get x(): number {
    return this.#now.x;
  }

  set x(value: number) {
    this.#change({ x: check.finite("camera.x", value) });
  }

  get y(): number {
    return this.#now.y;
  }

  set y(value: number) {
    this.#change({ y: check.finite("camera.y", value) });
  }

  get zoom(): number {
    return this.#now.zoom;
  }

  set zoom(value: number) {
    this.#change({ zoom: check.positive("camera.zoom", value) });
  }

  get yUp(): boolean {
    return this.#now.yUp;
  }

  set yUp(value: boolean) {
    this.#change({ yUp: check.boolean("camera.yUp", value) });
  }

  follow(body: Body | null, options: FollowOptions = {}): void {
    const { progress, world } = this.#round;
    const { lag, within } = check.options("camera.follow: ", options, ["lag", "within"]);
    progress.following =
      body === null
        ? null
        : {
            body: checkBody("camera.follow: body", body, world.engine),
            lag: check.nonNegative("camera.follow: lag", check.or(lag, 0.2)),
            within: within === undefined ? undefined : checkArea("camera.follow: within", within),
          };
    // A game opens on its hero, and does not glide there.
    if (world.stepCount === 0) this.pursue(Infinity);
  }

  fit(area: Area): void {
    this.#change(showing(checkArea("camera.fit: area", area), this.#size));
  }

  toWorld(pixel: Point): Point {
    return this.projection().toWorld(check.point("camera.toWorld: pixel", pixel));
  }

  toScreen(point: Point): Point {
    return this.projection().toScreen(check.point("camera.toScreen: point", point));
  }

  /** The view at `blend` of the way through the last step. */
  projection(blend = 1): Projection {
    const now = this.#now;
    const before = this.#round.progress.previousCamera ?? now;
    const mix = (part: "x" | "y" | "zoom"): number =>
      now[part] + (1 - blend) * (before[part] - now[part]);
    return new Projection(
      { x: mix("x"), y: mix("y"), zoom: mix("zoom"), yUp: now.yUp },
      this.#size,
    );
  }

  beginStep(): void {
    this.#round.progress.previousCamera = this.#now;
  }

  pursue(seconds: number): void {
    const { following } = this.#round.progress;
    if (!following?.body.alive) return;
    const { body, lag, within } = following;
    const left = lag === 0 || seconds === Infinity ? 0 : math.exp(-seconds / lag);
    let x = body.x + left * (this.x - body.x);
    let y = body.y + left * (this.y - body.y);
    if (within) {
      x = confine(x, this.#size.width / this.zoom, within.x, within.width);
      y = confine(y, this.#size.height / this.zoom, within.y, within.height);
    }
    this.#change({ x, y });
  }

  get #now(): Readonly<Camera> {
    return (this.#round.progress.camera ??= {
      ...this.#initial(),
      yUp: this.#round.options.yUp ?? false,
    });
  }

  #initial(): Omit<Camera, "yUp"> {
    const { options, world, hasOwnWorld } = this.#round;
    const { width, height } = this.#size;
    const picture = showing({ x: width / 2, y: height / 2, width, height }, this.#size);
    const area = options.view ?? (hasOwnWorld ? world.toOptions().bounds : undefined);
    if (area) return showing(area, this.#size);
    const extent = hasOwnWorld ? extentOf(world, []) : null;
    return extent ? fitArea(extent, this.#size) : picture;
  }

  #change(parts: Partial<Camera>): void {
    this.#round.progress.camera = { ...this.#now, ...parts };
  }
}
