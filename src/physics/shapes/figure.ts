// A geometry as the core needs it: convex pieces, and the measures that mass follows from.
import { PrallError } from "../error.ts";
import { type CoreExports, Point_x, Point_y } from "../generated/layout.ts";
import { limits } from "../limits.ts";
import * as trigonometry from "../trigonometry.ts";
import { type Point, distance } from "../point.ts";
import type { Space } from "../runtime/space.ts";
import { decompose } from "./decompose.ts";
import { type Geometry, checkLength } from "./geometry.ts";
import { type Measures, combine, triangleMeasures } from "./measures.ts";
import { checkOutline, extentOf, signedArea } from "./outline.ts";
import { cutOffBy, innerOutline, roundCorners, roundedOutline } from "./rounding.ts";

export interface Figure extends Measures {
  pieces: readonly (readonly Point[])[];
  radius: number;
  /** About half its thickness. */
  size: number;
}

/** A line on a dynamic body is a wire of this radius in metres, which gives it a mass. */
const WIRE_RADIUS = 0.005;

export function figureOf(prefix: string, geometry: Geometry, metre: number): Figure {
  switch (geometry.kind) {
    case "circle": {
      const { x, y, radius } = geometry;
      const area = Math.PI * radius * radius;
      const moment = (area * radius * radius) / 2;
      return { pieces: [[{ x, y }]], radius, size: radius, area, centroid: { x, y }, moment };
    }
    case "box":
    case "polygon": {
      const sharp =
        geometry.kind === "box"
          ? boxFigure(geometry)
          : polygonFigure(`${prefix}points`, geometry.points, metre);
      return geometry.cornerRadius ? roundedFigure(prefix, geometry, sharp) : sharp;
    }
    case "capsule":
      return capsuleFigure(geometry.from, geometry.to, geometry.radius);
    case "segment":
      return wireFigure(`${prefix}to`, [geometry.from, geometry.to], metre);
    case "chain": {
      const { points, loop } = geometry;
      const closed = loop && points.length > 2 ? [...points, ...points.slice(0, 1)] : points;
      return wireFigure(`${prefix}points`, closed, metre);
    }
  }
}

function boxFigure({ x, y, width, height, angle }: Extract<Geometry, { kind: "box" }>): Figure {
  const cos = angle === 0 ? 1 : trigonometry.cos(angle);
  const sin = angle === 0 ? 0 : trigonometry.sin(angle);
  const corner = (across: number, down: number): Point => ({
    x: x + (across * width * cos - down * height * sin) / 2,
    y: y + (across * width * sin + down * height * cos) / 2,
  });
  const pieces = [[corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]];
  const area = width * height;
  const moment = (area * (width * width + height * height)) / 12;
  return { pieces, radius: 0, size: Math.min(width, height) / 2, area, centroid: { x, y }, moment };
}

type Cornered = Extract<Geometry, { kind: "box" | "polygon" }>;

function cornersOf(geometry: Cornered): readonly Point[] {
  return geometry.kind === "box"
    ? (boxFigure(geometry).pieces[0] as Point[])
    : checkOutline("points", geometry.points);
}

function roundedFigure(prefix: string, geometry: Cornered, sharp: Figure): Figure {
  const radius = geometry.cornerRadius as number;
  const corners = roundCorners(cornersOf(geometry), radius);
  const inner = innerOutline(`${prefix}cornerRadius`, corners, radius);
  const pieces = inner.length < 3 ? [inner] : decompose(inner);
  return {
    pieces,
    radius,
    size: sharp.size,
    ...combine([sharp, ...corners.flatMap((each) => cutOffBy(each, radius))]),
  };
}

/** A polygon for the outline of a shape that encloses an area. Its arcs have sides of about 6°. */
export function polygonOf(
  geometry: Exclude<Geometry, { kind: "segment" | "chain" }>,
): readonly Point[] {
  if (geometry.kind === "circle") return roundedOutline([geometry], geometry.radius);
  if (geometry.kind === "capsule")
    return roundedOutline([geometry.from, geometry.to], geometry.radius);
  const { cornerRadius } = geometry;
  if (!cornerRadius) return cornersOf(geometry);
  const corners = roundCorners(cornersOf(geometry), cornerRadius);
  return roundedOutline(innerOutline("cornerRadius", corners, cornerRadius), cornerRadius);
}

function middleOf(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function capsuleFigure(from: Point, to: Point, radius: number): Figure {
  const length = distance(from, to);
  const bar = 2 * radius * length;
  const caps = Math.PI * radius * radius;
  // Each cap's centroid lies 4r / 3π beyond the end of the bar.
  const capsMoment =
    (radius * radius) / 2 + (length * length) / 4 + (4 * radius * length) / (3 * Math.PI);
  const moment = (bar * (4 * radius * radius + length * length)) / 12 + caps * capsMoment;
  const centroid = middleOf(from, to);
  return { pieces: [[from, to]], radius, size: radius, area: bar + caps, centroid, moment };
}

function polygonFigure(name: string, given: readonly Point[], metre: number): Figure {
  const points = checkOutline(name, given);
  const area = signedArea(points);
  const perimeter = points.reduce(
    (sum, each, index) => sum + distance(points.at(index - 1) as Point, each),
    0,
  );
  const pieces = decompose(points);
  const covered = pieces.reduce((sum, piece) => sum + signedArea(piece), 0);
  if (!(Math.abs(covered - area) <= 1e-4 * area)) {
    throw new PrallError("invalid-argument", `${name} must not cross or run over itself`);
  }
  checkLength(`${name}, measured across,`, extentOf(points), metre);
  checkLength(`${name}, in thickness,`, (4 * area) / perimeter, metre);
  const triangles = points
    .slice(2)
    .map((each, index) => triangleMeasures(points[0] as Point, points[index + 1] as Point, each));
  return { pieces, radius: 0, size: (1.5 * area) / perimeter, ...combine(triangles) };
}

function wireFigure(name: string, points: readonly Point[], metre: number): Figure {
  const pieces: [Point, Point][] = [];
  let from = points[0] as Point;
  for (const to of points) {
    if (distance(from, to) < limits.smallest * metre) continue;
    checkLength(`${name}, from one to the next,`, distance(from, to), metre);
    pieces.push([from, to]);
    from = to;
  }
  if (pieces.length === 0) {
    throw new PrallError("invalid-argument", `${name} must be at least 2 different points`);
  }
  const size = WIRE_RADIUS * metre;
  const parts = pieces.map(([start, end]): Measures => {
    const length = distance(start, end);
    const area = 2 * size * length;
    const moment = (area * (length * length + 4 * size * size)) / 12;
    return { area, centroid: middleOf(start, end), moment };
  });
  return { pieces, radius: 0, size, ...combine(parts) };
}

/** Hands one convex piece to the core, and returns its address for the call that follows. */
export function sendOutline(core: CoreExports, space: Space, corners: readonly Point[]): number {
  const outline = core.beginOutline(corners.length);
  for (const [index, { x, y }] of corners.entries()) {
    const corner = core.cornerAt(outline, index);
    space.setNumber(corner, Point_x, x);
    space.setNumber(corner, Point_y, y);
  }
  return outline;
}
