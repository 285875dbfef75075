import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import { limits } from "../limits.ts";
import { type Point, distance } from "../point.ts";

/** The form of a shape, in its body's frame, with every default filled in but a `cornerRadius` of 0. */
export type Geometry =
  | Readonly<{ kind: "circle"; radius: number; x: number; y: number }>
  | Readonly<{
      kind: "box";
      width: number;
      height: number;
      x: number;
      y: number;
      angle: number;
      cornerRadius?: number;
    }>
  | Readonly<{ kind: "capsule"; from: Point; to: Point; radius: number }>
  | Readonly<{ kind: "polygon"; points: readonly Point[]; cornerRadius?: number }>
  | Readonly<{ kind: "segment"; from: Point; to: Point }>
  | Readonly<{ kind: "chain"; points: readonly Point[]; loop: boolean }>;

/** A kind of shape, named as the method of `World` that makes a body of one. */
export type ShapeKind = Geometry["kind"];

/** What each kind of shape needs to be told. */
export interface ShapeDimensions {
  /** A disc. */
  circle: { radius: number };
  /** A rectangle, by its full width and height. `cornerRadius` rounds its corners off within those. */
  box: { width: number; height: number; cornerRadius?: number | undefined };
  /** All points within `radius` of a line. */
  capsule: { from: Point; to: Point; radius: number };
  /** Either winding, and concave is fine. Its sides may not cross. `cornerRadius` rounds its outer corners off. */
  polygon: { points: readonly Point[]; cornerRadius?: number | undefined };
  /** A line that is solid from both sides. */
  segment: { from: Point; to: Point };
  /** Lines from point to point, and with `loop` back to the first. */
  chain: { points: readonly Point[]; loop?: boolean | undefined };
}

/** Where a shape with a middle lies in its body's frame. */
interface Placement {
  /** Its middle. */
  circle: { x?: number | undefined; y?: number | undefined };
  /** Its middle and its angle. */
  box: { x?: number | undefined; y?: number | undefined; angle?: number | undefined };
}

/**
 * The form of a shape: its `kind`, and the sizes or points that this kind needs. A circle and a box
 * also take the `x` and `y` of their middle, and a box its `angle`.
 */
export type GeometryOptions = {
  [K in ShapeKind]: { kind: K } & ShapeDimensions[K] &
    (K extends keyof Placement ? Placement[K] : unknown);
}[ShapeKind];

export const DIMENSION_NAMES: Record<ShapeKind, readonly string[]> = {
  circle: ["radius"],
  box: ["width", "height", "cornerRadius"],
  capsule: ["from", "to", "radius"],
  polygon: ["points", "cornerRadius"],
  segment: ["from", "to"],
  chain: ["points", "loop"],
};

export function checkKind(prefix: string, value: unknown): ShapeKind {
  const { kind } = check.object(
    prefix.endsWith(".") ? prefix.slice(0, -1) : `${prefix}shape`,
    value,
  );
  return check.oneOf(`${prefix}kind`, kind, Object.keys(DIMENSION_NAMES) as ShapeKind[]);
}

export function geometryNames(kind: ShapeKind): string[] {
  const placement = kind === "circle" ? ["x", "y"] : kind === "box" ? ["x", "y", "angle"] : [];
  return ["kind", ...DIMENSION_NAMES[kind], ...placement];
}

export function checkLength(name: string, value: unknown, metre: number): number {
  const length = check.positive(name, value, limits.largest * metre);
  if (length >= limits.smallest * metre) return length;
  throw new PrallError(
    "limit",
    `${name} must be at least ${limits.smallest * metre}, got ${length}`,
  );
}

export function checkAngle(name: string, value: unknown): number {
  return check.finite(name, value, limits.coordinate);
}

function checkPoints(name: string, value: unknown, metre: number): readonly Point[] {
  const given = check.list(name, value);
  if (given.length > limits.points) {
    const message = `${name} can have ${limits.points} points, got ${given.length}`;
    throw new PrallError("limit", message);
  }
  const most = limits.coordinate * metre;
  return Object.freeze(
    [...given].map((each, index) => Object.freeze(check.point(`${name}[${index}]`, each, most))),
  );
}

function checkEnds(
  prefix: string,
  given: check.Unchecked,
  metre: number,
): ShapeDimensions["segment"] {
  const from = Object.freeze(check.point(`${prefix}from`, given.from, limits.coordinate * metre));
  const to = Object.freeze(check.point(`${prefix}to`, given.to, limits.coordinate * metre));
  checkLength(`${prefix}to, measured from \`from\`,`, distance(from, to), metre);
  return { from, to };
}

function checkRounding(
  prefix: string,
  { cornerRadius }: check.Unchecked,
  metre: number,
): { cornerRadius: number } | undefined {
  if (cornerRadius === undefined || cornerRadius === 0) return undefined;
  return { cornerRadius: checkLength(`${prefix}cornerRadius`, cornerRadius, metre) };
}

/** The options of the same form at another size, about its body's origin. */
export function scaled(geometry: Geometry, factor: number): check.Unchecked {
  const scale = (value: unknown): unknown => {
    if (typeof value === "number") return value * factor;
    if (typeof value !== "object") return value;
    return Array.isArray(value) ? value.map(scale) : scaled(value as Geometry, factor);
  };
  const entries = Object.entries(geometry);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, key === "angle" ? value : scale(value)]),
  );
}

/** `placement` is where `x`, `y` and `angle` are read, since in a shorthand they are the body's. */
export function checkGeometry(
  prefix: string,
  kind: ShapeKind,
  given: check.Unchecked,
  placement: check.Unchecked,
  metre: number,
): Geometry {
  const length = (key: string): number => checkLength(prefix + key, given[key], metre);
  const offset = (key: string): number =>
    check.finite(prefix + key, check.or(placement[key], 0), limits.coordinate * metre);
  switch (kind) {
    case "circle":
      return { kind, radius: length("radius"), x: offset("x"), y: offset("y") };
    case "box": {
      const size = { width: length("width"), height: length("height") };
      const angle = checkAngle(`${prefix}angle`, check.or(placement.angle, 0));
      return {
        kind,
        ...size,
        x: offset("x"),
        y: offset("y"),
        angle,
        ...checkRounding(prefix, given, metre),
      };
    }
    case "capsule":
      return { kind, ...checkEnds(prefix, given, metre), radius: length("radius") };
    case "segment":
      return { kind, ...checkEnds(prefix, given, metre) };
    case "polygon": {
      const points = checkPoints(`${prefix}points`, given.points, metre);
      return { kind, points, ...checkRounding(prefix, given, metre) };
    }
    case "chain": {
      const loop = check.boolean(`${prefix}loop`, check.or(given.loop, false));
      return { kind, points: checkPoints(`${prefix}points`, given.points, metre), loop };
    }
  }
}
