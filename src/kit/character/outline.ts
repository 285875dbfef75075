// The shape of a character's body.
import { check, checkLength, checkMass, figureOf } from "../../physics/helpers.ts";
import type { Body, Geometry, Point, Shape } from "../../physics/index.ts";

export interface Size {
  width: number;
  height: number;
}

const CORNERS = 8;

/** Seen from above it is a disc, which has only a width. */
export function checkSize(
  prefix: string,
  given: check.Unchecked,
  base: Size,
  topDown: boolean,
  metre: number,
): Size {
  // Its probes are a little smaller than it is, and must be valid shapes too.
  const length = (name: keyof Size): number =>
    checkLength(prefix + name, check.or(given[name], base[name]), 2 * metre);
  const width = length("width");
  if (!topDown) return { width, height: length("height") };
  if (check.or(given.height, width) === width) return { width, height: width };
  throw check.invalid(
    `${prefix}height`,
    "left out, since a topDown character is a disc",
    given.height,
  );
}

/** The margin by which probes keep clear of what the character already touches. */
export function skinOf({ width, height }: Size): number {
  return 0.04 * Math.min(width, height);
}

/**
 * A box whose corners are cut more steeply than any ground. So only its sole can bear it, and the
 * sole is narrow enough to be cast along a wall without finding the seams of its tiles.
 */
export function cornersOf(size: Size): Point[] {
  const [x, y, skin] = [size.width / 2, size.height / 2, skinOf(size)];
  const half = [
    { x: x - skin, y: -y },
    { x, y: 2 * skin - y },
    { x, y: y - 2 * skin },
    { x: x - skin, y },
  ];
  return [...half, ...half.map((corner) => ({ x: -corner.x, y: -corner.y }))];
}

export function geometryOf(size: Size, topDown: boolean): Geometry {
  if (topDown) return { kind: "circle", x: 0, y: 0, radius: size.width / 2 };
  return { kind: "polygon", points: cornersOf(size) };
}

function isCutBox({ geometry }: Shape): boolean {
  return geometry.kind === "polygon" && geometry.points.length === CORNERS;
}

function isSolidDisc(shape: Shape): boolean {
  return shape.kind === "circle" && !shape.sensor;
}

/** The character's own shape. A game may have added others. */
export function outlineOf({ sharedShapes: shapes }: Body, topDown: boolean): Shape | undefined {
  if (shapes.length === 1) return shapes[0];
  return shapes.find(topDown ? isSolidDisc : isCutBox) ?? shapes[0];
}

/** Gives a shape another form, with the same mass and surface. If that is refused, nothing changes. */
export function reshape(shape: Shape, geometry: Geometry): void {
  const areaOf = (form: Geometry): number =>
    figureOf("character.resize: ", form, shape.engine.metre).area;
  const density = (shape.density * areaOf(shape.geometry)) / areaOf(geometry);
  checkMass("character.resize: this size", density, areaOf(geometry), shape.engine.metre);
  shape.set(geometry);
  shape.density = density;
}
