import type { Element } from "@xmldom/xmldom";
import svgpath from "svgpath";
import type { Point } from "../../physics/index.ts";
import { trackLimits } from "../track/limits.ts";
import { between, checkCount, pathLength } from "../track/points.ts";
import { type Source, type SourceLine, refuse } from "./source.ts";
import { children, placeOf } from "./xml.ts";

/** The control points of a straight or a Bézier curve, with both ends. */
type Stroke = Point[];

/** What is in these is not drawn where it stands. */
const UNDRAWN = new Set(["defs", "clipPath", "mask", "marker", "pattern", "symbol", "metadata"]);
/** Points for all lines of a drawing together: one a metre on a circuit of 20 km. */
const POINTS = 20_000;

function pathData(element: Element): string | null {
  if (element.localName === "path") return element.getAttribute("d");
  const points = element.getAttribute("points");
  if (!points) return null;
  return element.localName === "polygon" ? `M${points}Z` : `M${points}`;
}

/** The strokes of each subpath. */
function readPath(element: Element, data: string, transform: string): Stroke[][] {
  const path = svgpath(data);
  if (path.err)
    refuse(`${placeOf(element)}: ${path.err.replace("SvgPath", "the path is not valid")}`);
  checkCount("a track", path.segments.length);
  const subpaths: Stroke[][] = [];
  let start = { x: 0, y: 0 };
  path
    .abs()
    .unshort()
    .unarc()
    .transform(transform)
    .iterate(([command, ...values], _, x, y) => {
      const numbers = values as number[];
      if (!numbers.every((value) => Math.abs(value) <= trackLimits.coordinate)) {
        refuse(`${placeOf(element)}: coordinates must be within ±${trackLimits.coordinate}`);
      }
      const stroke = [{ x, y }];
      if (command === "H") stroke.push({ x: numbers[0], y });
      else if (command === "V") stroke.push({ x, y: numbers[0] });
      else if (numbers.length === 0) stroke.push(start);
      for (let i = 0; i + 1 < numbers.length; i += 2)
        stroke.push({ x: numbers[i], y: numbers[i + 1] });
      if (command === "M") {
        start = stroke[1];
        subpaths.push([]);
      } else subpaths[subpaths.length - 1].push(stroke);
    });
  return subpaths.filter((strokes) => strokes.length > 0);
}

function isHidden(element: Element): boolean {
  const style = element.getAttribute("style") ?? "";
  return element.getAttribute("display") === "none" || /display\s*:\s*none/.test(style);
}

function subpathsIn(element: Element, outer: string): { name?: string; strokes: Stroke[] }[] {
  if (UNDRAWN.has(element.localName ?? "") || isHidden(element)) return [];
  const transform = `${outer} ${element.getAttribute("transform") ?? ""}`.trim();
  const data = pathData(element);
  if (!data) return children(element).flatMap((child) => subpathsIn(child, transform));
  const name = element.getAttribute("id") ?? undefined;
  return readPath(element, data, transform).map((strokes) => ({ name, strokes }));
}

/** De Casteljau's construction. */
function pointOn(stroke: Stroke, share: number): Point {
  if (stroke.length === 1) return stroke[0];
  return pointOn(
    stroke.slice(1).map((point, i) => between(stroke[i], point, share)),
    share,
  );
}

function flatten(strokes: Stroke[], step: number): Point[] {
  const points = [strokes[0][0]];
  for (const stroke of strokes) {
    const parts = Math.ceil(pathLength(stroke) / step);
    for (let part = 1; part <= parts; part++) points.push(pointOn(stroke, part / parts));
  }
  return points;
}

/** Paths, polylines and polygons, in the units of the drawing's view box. */
export function readSvg(root: Element): Source {
  const subpaths = subpathsIn(root, "");
  const strokes = subpaths.flatMap((subpath) => subpath.strokes);
  const step = strokes.reduce((sum, stroke) => sum + pathLength(stroke), 0) / POINTS;
  const lines = subpaths.map((each): SourceLine => ({
    name: each.name,
    points: flatten(each.strokes, step),
  }));
  return { unit: "drawing", lines };
}
