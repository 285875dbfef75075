// A scene as two sections. Its bodies and shapes are binary numbers, since their digits take long to write and to read.
import type { Geometry, Point } from "../physics/index.ts";
import type { Scene, SceneBody, SceneShape } from "../physics/saving/index.ts";
import { type Sections, viewOf } from "./file.ts";

/** What only some bodies have. */
type Remarks = Omit<SceneBody, "build" | "shapes">;

/** Stored saves count on this order. */
const KINDS = ["circle", "box", "capsule", "polygon", "segment", "chain"] as const;
const NUMBER = 8;
/** `id`, `build` and `shapes`. */
const USUAL_KEYS = 3;

/** The most that a body, and a shape besides its points, take. */
const MOST_NUMBERS = 9;

class Numbers {
  readonly #values: Float64Array;
  #count = 0;

  constructor(bodies: readonly SceneBody[]) {
    let most = 0;
    for (const { shapes } of bodies) {
      most += MOST_NUMBERS * (1 + shapes.length);
      for (const { geometry } of shapes)
        if ("points" in geometry) most += 2 * geometry.points.length;
    }
    this.#values = new Float64Array(most);
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.#values.buffer, 0, NUMBER * this.#count);
  }

  add(value: number): this {
    this.#values[this.#count++] = value;
    return this;
  }
}

function writePoints(numbers: Numbers, points: readonly Point[]): void {
  numbers.add(points.length);
  for (const { x, y } of points) numbers.add(x).add(y);
}

function writeGeometry(numbers: Numbers, form: Geometry): void {
  numbers.add(KINDS.indexOf(form.kind));
  if (form.kind === "circle") numbers.add(form.radius).add(form.x).add(form.y);
  else if (form.kind === "box")
    numbers.add(form.width).add(form.height).add(form.x).add(form.y).add(form.angle);
  else if (form.kind === "polygon" || form.kind === "chain") writePoints(numbers, form.points);
  else numbers.add(form.from.x).add(form.from.y).add(form.to.x).add(form.to.y);

  if (form.kind === "box" || form.kind === "polygon") numbers.add(form.cornerRadius ?? 0);
  else if (form.kind === "capsule") numbers.add(form.radius);
  else if (form.kind === "chain") numbers.add(Number(form.loop));
}

export function writeScene({ bodies, ...rest }: Scene): Pick<Sections, "scene" | "bodies"> {
  const numbers = new Numbers(bodies);
  const remarks: Remarks[] = [];
  for (const body of bodies) {
    numbers.add(body.id).add(body.build).add(body.shapes.length);
    for (const { id, surface, geometry } of body.shapes) {
      numbers.add(id).add(surface);
      writeGeometry(numbers, geometry);
    }
    if (Object.keys(body).length === USUAL_KEYS) continue;
    const { build: _build, shapes: _shapes, ...remark } = body;
    remarks.push(remark);
  }
  return {
    scene: new TextEncoder().encode(JSON.stringify({ ...rest, remarks })),
    bodies: numbers.bytes,
  };
}

/** Its reads throw at the end of the bytes, so no count can ask for more than they hold. */
class BodyReader {
  readonly #view: DataView;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#view = viewOf(bytes);
  }

  all(): SceneBody[] {
    const bodies: SceneBody[] = [];
    while (this.#at < this.#view.byteLength) {
      const body: SceneBody = { id: this.#next(), build: this.#next(), shapes: [] };
      for (let left = this.#next(); left > 0; left--) body.shapes.push(this.#shape());
      bodies.push(body);
    }
    return bodies;
  }

  #next(): number {
    this.#at += NUMBER;
    return this.#view.getFloat64(this.#at - NUMBER, true);
  }

  #point(): Point {
    return { x: this.#next(), y: this.#next() };
  }

  #points(): Point[] {
    const points: Point[] = [];
    for (let left = this.#next(); left > 0; left--) points.push(this.#point());
    return points;
  }

  #shape(): SceneShape {
    return { id: this.#next(), surface: this.#next(), geometry: this.#geometry() };
  }

  #geometry(): Geometry {
    const kind = KINDS[this.#next()];
    switch (kind) {
      case "circle":
        return { kind, radius: this.#next(), x: this.#next(), y: this.#next() };
      case "box":
        return {
          kind,
          width: this.#next(),
          height: this.#next(),
          x: this.#next(),
          y: this.#next(),
          angle: this.#next(),
          cornerRadius: this.#next() || undefined,
        };
      case "capsule":
        return { kind, from: this.#point(), to: this.#point(), radius: this.#next() };
      case "polygon":
        return { kind, points: this.#points(), cornerRadius: this.#next() || undefined };
      case "segment":
        return { kind, from: this.#point(), to: this.#point() };
      case "chain":
        return { kind, points: this.#points(), loop: this.#next() !== 0 };
      default:
        throw new Error("a shape is of no known kind");
    }
  }
}

export function readScene(sections: Sections): Scene {
  const { remarks, ...scene } = JSON.parse(new TextDecoder().decode(sections.scene));
  // Version 1 has its bodies in the JSON.
  if (remarks === undefined) return scene;
  const byId = new Map((remarks as Remarks[]).map((remark) => [remark.id, remark]));
  const bodies = new BodyReader(sections.bodies).all();
  return {
    ...scene,
    bodies: bodies.map((body) => (byId.has(body.id) ? { ...byId.get(body.id), ...body } : body)),
  };
}
