import earcut from "earcut";
import type { Geometry, Shape } from "../../physics/index.ts";
import { areaAround } from "../extent.ts";
import { outlineOf } from "../outline.ts";

const NO_CORNERS = /* @__PURE__ */ new Float64Array();

/** A shape as a quad needs it, in its body's frame. */
export class Figure {
  readonly form: "circle" | "box" | "polygon" | "line";
  /** Its middle. */
  readonly x: number = 0;
  readonly y: number = 0;
  readonly angle: number = 0;
  readonly halfWidth: number = 0;
  readonly halfHeight: number = 0;
  /** Of a box's corners. */
  readonly radius: number = 0;
  /** As in an `Outline`. */
  readonly girth: number;
  /** Of a polygon or a line: x, y, x, y, … about the middle. */
  readonly corners: Float64Array = NO_CORNERS;
  #triangles: readonly number[] | undefined;

  constructor(shape: Shape) {
    const { geometry } = shape;
    const outline = outlineOf(shape);
    const { x, y, width, height } = areaAround([outline])!;
    this.x = x;
    this.y = y;
    this.girth = outline.girth;
    if (geometry.kind === "circle") {
      this.form = "circle";
      this.halfWidth = this.halfHeight = this.radius = geometry.radius;
    } else if (geometry.kind === "capsule") {
      const { from, to, radius } = geometry;
      this.form = "box";
      this.angle = Math.atan2(to.y - from.y, to.x - from.x);
      this.halfWidth = Math.hypot(to.x - from.x, to.y - from.y) / 2 + radius;
      this.halfHeight = this.radius = radius;
    } else if (geometry.kind === "box") {
      this.form = "box";
      this.angle = geometry.angle;
      this.halfWidth = geometry.width / 2;
      this.halfHeight = geometry.height / 2;
      this.radius = geometry.cornerRadius ?? 0;
    } else {
      this.form = outline.form === "line" ? "line" : "polygon";
      this.halfWidth = width / 2;
      this.halfHeight = height / 2;
      this.corners = Float64Array.from(
        outline.points.flatMap((point) => [point.x - x, point.y - y]),
      );
    }
  }

  get triangles(): readonly number[] {
    return (this.#triangles ??= earcut(this.corners));
  }
}

const figures = new WeakMap<Geometry, Figure>();

/** A geometry never changes, so its figure is worked out once. */
export function figureOf(shape: Shape): Figure {
  let figure = figures.get(shape.geometry);
  if (!figure) figures.set(shape.geometry, (figure = new Figure(shape)));
  return figure;
}
