// The shapes of Tiled's objects, under any flip, turn and stretch.
import { distance } from "../../physics/helpers.ts";
import { type GeometryOptions, type Point, math } from "../../physics/index.ts";
import { type Fields, listIn, numberIn } from "../fields.ts";
import { type Matrix, apply, inTurn, moving, turning } from "../matrix.ts";
import { fill, isPolygon } from "../polygons.ts";

/** Sides of an ellipse. None lies more than 0.5% of its radius inside. */
const SIDES = 32;
const ROUNDING = 1e-9;

export const angleOf = (object: Fields): number =>
  (numberIn(object, "rotation", 0) * Math.PI) / 180;

/** From an object's own frame to that of its layer or tile. */
export function placeOf(object: Fields): Matrix {
  return inTurn(
    turning(angleOf(object)),
    moving(numberIn(object, "x", 0), numberIn(object, "y", 0)),
  );
}

export function pointsOf(object: Fields): Point[] | undefined {
  const key = ["polygon", "polyline"].find((name) => object[name] !== undefined);
  return key
    ? listIn(object, key).map((point) => ({ x: numberIn(point, "x"), y: numberIn(point, "y") }))
    : undefined;
}

function cornersOf(width: number, height: number): Point[] {
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
}

/** A box where it can be one, since only boxes are merged. */
function polygon(points: Point[], metre: number): GeometryOptions[] {
  const [a, b, c, d] = points;
  const size = points.length === 4 ? distance(a, c) : 0;
  const isNear = (one: number, other: number): boolean => Math.abs(one - other) < ROUNDING * size;
  const isBox =
    size > 0 &&
    isNear(a.x + c.x, b.x + d.x) &&
    isNear(a.y + c.y, b.y + d.y) &&
    isNear(size, distance(b, d));
  if (isBox && distance(a, b) > 0 && distance(b, c) > 0) {
    const middle = { kind: "box", x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 } as const;
    if (isNear(a.x, b.x) || isNear(a.y, b.y))
      return [{ ...middle, width: Math.abs(c.x - a.x), height: Math.abs(c.y - a.y) }];
    return [
      {
        ...middle,
        width: distance(a, b),
        height: distance(b, c),
        angle: math.atan2(b.y - a.y, b.x - a.x),
      },
    ];
  }
  if (isPolygon(points, metre)) return [{ kind: "polygon", points }];
  return fill([points], { evenOdd: true, tolerance: 0, metre }).shapes;
}

function line(all: Point[]): GeometryOptions[] {
  const points = all.filter((point, at) => at === 0 || distance(point, all[at - 1]) > 0);
  if (points.length < 2) return [];
  if (points.length === 2) return [{ kind: "segment", from: points[0], to: points[1] }];
  const loop = points.length > 3 && distance(points[0], points.at(-1) as Point) === 0;
  return [{ kind: "chain", points: loop ? points.slice(1) : points, loop }];
}

/** An ellipse, or a capsule, whose ends are half circles. */
function rounded(
  width: number,
  height: number,
  isCapsule: boolean,
  matrix: Matrix,
  metre: number,
): GeometryOptions[] {
  const least = Math.min(width, height) / 2;
  const radii = isCapsule ? { x: least, y: least } : { x: width / 2, y: height / 2 };
  const [from, to] = [radii, { x: width - radii.x, y: height - radii.y }];
  const [a, b, c, d] = matrix;
  const [radius, other] = [radii.x * math.hypot(a, b), radii.y * math.hypot(c, d)];
  if (Math.abs(radius - other) + Math.abs(a * c + b * d) * least < ROUNDING * radius) {
    const ends = { from: apply(matrix, from), to: apply(matrix, to) };
    return [
      distance(from, to) === 0
        ? { kind: "circle", ...ends.from, radius }
        : { kind: "capsule", ...ends, radius },
    ];
  }
  const points = Array.from({ length: SIDES }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / SIDES;
    const [cos, sin] = [math.cos(angle), math.sin(angle)];
    return apply(matrix, {
      x: (cos > 0 ? to : from).x + radii.x * cos,
      y: (sin > 0 ? to : from).y + radii.y * sin,
    });
  });
  return polygon(points, metre);
}

export function rectangle(
  width: number,
  height: number,
  matrix: Matrix,
  metre: number,
): GeometryOptions[] {
  const corners = cornersOf(width, height).map((corner) => apply(matrix, corner));
  return width === 0 || height === 0 ? line([corners[0], corners[2]]) : polygon(corners, metre);
}

/** `matrix` starts from the object's own frame. A point and a text have no shape. */
export function formsOf(object: Fields, matrix: Matrix, metre: number): GeometryOptions[] {
  const points = pointsOf(object)?.map((point) => apply(matrix, point));
  if (points) return object.polyline || points.length < 3 ? line(points) : polygon(points, metre);
  if (object.point || object.text) return [];
  const [width, height] = [numberIn(object, "width", 0), numberIn(object, "height", 0)];
  if (!object.ellipse && !object.capsule) return rectangle(width, height, matrix, metre);
  return width > 0 && height > 0
    ? rounded(width, height, Boolean(object.capsule), matrix, metre)
    : [];
}
