// A stroke is drawn with a pen that has a width, and the outer edge of the ink is the outline. So
// loops that only meet in a point are still one piece, and a straight line still has an area.
import { Clipper, FillRule, type Path64, type Paths64 } from "clipper2-ts";
import { greatest, pairs, range } from "d3-array";
import { check, distance, rotate } from "../../physics/helpers.ts";
import { type Point, PrallError, World, limits } from "../../physics/index.ts";
import { accepted } from "./accepted.ts";
import { hullOf } from "./hull.ts";
import { boundsOf, checkPoints, longerSideOf } from "./points.ts";

/** The options of `outlineFromStroke`. */
export interface StrokeOptions {
  /** The width of the pen. The default is also the least: 1/500 of the stroke's size, or 1 mm. */
  thickness?: number | undefined;
}

const MOST_POINTS = 10_000;
/** The finest pen as a share of the drawing's size. It bounds the detail, and so the time taken. */
const FINEST_SHARE = 1 / 500;
/** In metres. A dot of this width is well within what a world accepts. */
const FINEST_PEN = 1e-3;
/** Grid units across the finest pen. Clipper works on whole numbers. */
const GRID = 128;
/** In grid units: how far a point that is left out may lie from what is kept. */
const TOLERANCE = GRID / 4;
const PEN_CORNERS = 16;
/** Segments that are united in one go. */
const BATCH = 8;
/** Corners that are simplified in one go, which bounds the depth of Clipper's recursion. */
const RUN = 512;

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

function thinned(path: Path64): Path64 {
  const kept = path.slice(0, 1);
  for (const next of path) if (distance(kept.at(-1) as Point, next) > TOLERANCE) kept.push(next);
  return kept;
}

/**
 * The outer edge of a row of overlapping marks. A scribble can cross itself millions of times, so
 * each half is united first, and the holes in it are forgotten.
 */
function outerEdgeOf(marks: Paths64): Path64 {
  const middle = marks.length >> 1;
  const parts =
    marks.length <= BATCH ? marks : [marks.slice(0, middle), marks.slice(middle)].map(outerEdgeOf);
  return greatest(Clipper.union(parts, FillRule.NonZero), (path) => Clipper.area(path)) as Path64;
}

/** Clipper's own offsetting uses `Math.sin`, which differs between runtimes. */
function inked(path: Path64, width: number): Path64 {
  const pen = range(PEN_CORNERS).map((index) =>
    rounded(rotate({ x: width / 2, y: 0 }, (2 * Math.PI * index) / PEN_CORNERS)),
  );
  const marks = pairs([...path, path[0] as Point]).map((ends) =>
    hullOf(ends.flatMap(({ x, y }) => Clipper.translatePath(pen, x, y))),
  );
  const edge = outerEdgeOf(marks);
  return range(0, edge.length, RUN).flatMap((start) =>
    Clipper.ramerDouglasPeucker(edge.slice(start, start + RUN), TOLERANCE),
  );
}

/**
 * The outline round a freehand stroke and all that it encloses, with its end joined to its start.
 * The stroke may cross and repeat itself, or be one dot. This world's `polygon` accepts the result.
 */
export function outlineFromStroke(
  world: World,
  points: readonly Point[],
  options: StrokeOptions = {},
): Point[] {
  const call = "outlineFromStroke";
  if (!(world instanceof World)) throw check.invalid(`${call}: world`, "a World", world);
  const { engine, pixelsPerMeter: metre } = world;
  // The outline is larger than the stroke, and must still be within the limits of a shape.
  const largest = (limits.largest * metre) / 10;
  const stroke = checkPoints(`${call}: points`, points, MOST_POINTS, engine.coordinateLimit / 10);
  const [start] = stroke;
  if (!start) throw check.invalid(`${call}: points`, "at least 1 point", points);
  const given = check.options(`${call}: `, options, ["thickness"]);
  const thickness = check.nonNegative(`${call}: thickness`, check.or(given.thickness, 0), largest);
  const size = longerSideOf(boundsOf(stroke));
  if (size > largest) {
    throw new PrallError("limit", `${call}: points can span ${largest}, got ${size}`);
  }

  // Simplifying can make the sides of a narrow inlet cross. A wider pen closes the inlet, and one
  // much wider than the stroke leaves a plain dot, so this ends.
  const finest = Math.max(FINEST_SHARE * Math.max(size, thickness), FINEST_PEN * metre);
  for (let pen = finest; ; pen *= 1.5) {
    const unit = pen / GRID;
    const path = stroke.map(({ x, y }) =>
      rounded({ x: (x - start.x) / unit, y: (y - start.y) / unit }),
    );
    const outline = inked(thinned(path), Math.max(pen, thickness) / unit).map(({ x, y }) => ({
      x: start.x + x * unit,
      y: start.y + y * unit,
    }));
    if (accepted(engine, { kind: "polygon", points: outline })) return outline;
  }
}
