import type { Element } from "@xmldom/xmldom";
import svgpath from "svgpath";
import type { Point } from "../../physics/index.ts";
import { trackLimits } from "../track/limits.ts";
import { between, checkCount, pathLength } from "../track/points.ts";
import { type Source, type SourceLine, refuse } from "./source.ts";
import { anyShapeData, pathData } from "./svg-shapes.ts";
import { children, placeOf } from "./xml.ts";

/** The control points of a straight or a Bézier curve, with both ends. */
type Stroke = Point[];

/** What is in these is not drawn where it stands. */
const UNDRAWN = new Set(["defs", "clipPath", "mask", "marker", "pattern", "symbol", "metadata"]);
/** Points for all lines of a drawing together: one a metre on a circuit of 20 km. */
const POINTS = 20_000;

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

/** A presentation attribute, or the same in `style`. */
function styleOf(element: Element, name: string): string | undefined {
  const rules = (element.getAttribute("style") ?? "").split(";").map((rule) => rule.split(":"));
  return (rules.find(([key]) => key.trim() === name)?.[1] ?? element.getAttribute(name))?.trim();
}

/** What an element takes from those round it. */
interface Setting {
  transform: string;
  isFilled: boolean;
  evenOdd: boolean;
}

interface Drawn extends Setting {
  name: string | undefined;
  subpaths: Stroke[][];
}

function drawnIn(
  element: Element,
  outer: Setting,
  dataOf: (element: Element) => string | null,
): Drawn[] {
  if (UNDRAWN.has(element.localName ?? "") || styleOf(element, "display")?.startsWith("none"))
    return [];
  const [fill, rule] = [styleOf(element, "fill"), styleOf(element, "fill-rule")];
  const setting = {
    transform: `${outer.transform} ${element.getAttribute("transform") ?? ""}`.trim(),
    isFilled: fill === undefined ? outer.isFilled : fill !== "none",
    evenOdd: rule === undefined ? outer.evenOdd : rule === "evenodd",
  };
  const data = dataOf(element);
  if (!data) return children(element).flatMap((child) => drawnIn(child, setting, dataOf));
  const name = element.getAttribute("id") ?? undefined;
  return [{ ...setting, name, subpaths: readPath(element, data, setting.transform) }];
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

/** One element of a drawing, with its curves as points. */
export interface Figure extends Omit<Drawn, "subpaths"> {
  lines: Point[][];
}

/** In the units of the drawing's view box. By default, basic shapes count too. */
export function figuresOf(root: Element, dataOf = anyShapeData): Figure[] {
  const drawn = drawnIn(root, { transform: "", isFilled: true, evenOdd: false }, dataOf);
  const strokes = drawn.flatMap(({ subpaths }) => subpaths.flat());
  const step = strokes.reduce((sum, stroke) => sum + pathLength(stroke), 0) / POINTS;
  return drawn
    .filter(({ subpaths }) => subpaths.length > 0)
    .map(({ subpaths, ...figure }) => ({
      ...figure,
      lines: subpaths.map((each) => flatten(each, step)),
    }));
}

/** Paths, polylines and polygons. */
export function readSvg(root: Element): Source {
  const lines = figuresOf(root, pathData).flatMap(({ name, lines: own }) =>
    own.map((points): SourceLine => ({ name, points })),
  );
  return { unit: "drawing", lines };
}
