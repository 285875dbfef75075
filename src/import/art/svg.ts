import { Clipper } from "clipper2-ts";
import * as check from "../../physics/check.ts";
import { distance } from "../../physics/helpers.ts";
import type { GeometryOptions, Point } from "../../physics/index.ts";
import { type Figure, figuresOf } from "../../racing/read/svg/figures.ts";
import { parseXml } from "../../racing/read/xml.ts";
import { refuse, within } from "../files.ts";
import { importLimits } from "../limits.ts";
import { fill } from "../polygons.ts";

/** The options of `shapesFromSvg`. */
export interface SvgShapeOptions {
  /** The world's units in one of the drawing's, which are those of its `viewBox`. Default 1. */
  scale?: number | undefined;
  /** How far a curve's polygon may lie from it, in the drawing's units. Default: 0.2% of its size. */
  tolerance?: number | undefined;
  /** Whether the middle of the shapes becomes the origin, in place of the drawing's. Default false. */
  center?: boolean | undefined;
}

function drawingOf(text: string): Figure[] {
  const isDrawing = text.trimStart().startsWith("<");
  if (!isDrawing && /[<>"&]/.test(text))
    refuse("this is neither an SVG drawing nor the data of a path");
  const root = parseXml(isDrawing ? text : `<path d="${text}"/>`);
  const figures = figuresOf(root);
  return figures.length > 0 ? figures : refuse("it has no visible path or shape");
}

function chainOf(line: Point[], tolerance: number): GeometryOptions[] {
  const loop = distance(line[0], line.at(-1) as Point) <= tolerance;
  const middle = line.length >> 1;
  const [first, second] = [line.slice(0, middle + 1), line.slice(middle)].map((half) =>
    Clipper.ramerDouglasPeuckerD(half, tolerance),
  );
  const thin = loop
    ? [...first, ...second.slice(1, -1)]
    : Clipper.ramerDouglasPeuckerD(line, tolerance);
  const points = thin
    .filter((point, at) => at === 0 || distance(point, thin[at - 1]) > 0)
    .map(({ x, y }) => ({ x, y }));
  return points.length < 2 ? [] : [{ kind: "chain", points, loop: loop && points.length > 2 }];
}

/**
 * The shapes of an SVG drawing, or of one path's data. What is filled becomes polygons, with its holes
 * open. What is only stroked becomes chains.
 */
export function shapesFromSvg(text: string, options: SvgShapeOptions = {}): GeometryOptions[] {
  const prefix = "shapesFromSvg: ";
  const given = check.options(prefix, options, ["scale", "tolerance", "center"]);
  const scale = check.positive(`${prefix}scale`, check.or(given.scale, 1));
  const centers = check.boolean(`${prefix}center`, check.or(given.center, false));
  check.finite(
    `${prefix}the text's length`,
    check.text(`${prefix}text`, text).length,
    importLimits.characters,
  );
  const figures = within("shapesFromSvg", () => drawingOf(text.replace(/^\uFEFF/, "")));
  const all = figures.flatMap(({ lines }) => lines.flat());
  const [low, high] = [Math.min, Math.max].map((pick) =>
    all.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) })),
  );
  const size = distance(low, high);
  const tolerance =
    scale * check.positive(`${prefix}tolerance`, check.or(given.tolerance, size / 500 || 1));
  const origin = centers ? { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 } : { x: 0, y: 0 };
  return figures.flatMap(({ lines, isFilled, evenOdd }) => {
    const placed = lines.map((line) =>
      line.map(({ x, y }) => ({ x: (x - origin.x) * scale, y: (y - origin.y) * scale })),
    );
    const polygons = isFilled
      ? fill(placed, { evenOdd, tolerance, metre: 100 * tolerance }).shapes
      : [];
    return polygons.length > 0 ? polygons : placed.flatMap((line) => chainOf(line, tolerance));
  });
}
