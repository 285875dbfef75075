import type { Element } from "@xmldom/xmldom";
import svgpath from "svgpath";
import type { Point } from "../../../physics/index.ts";
import { trackLimits } from "../../track/limits.ts";
import { between, checkCount, pathLength } from "../../track/points.ts";
import { refuse } from "../source.ts";
import { placeOf } from "../xml.ts";
import { shownIn } from "./scene.ts";

/** The control points of a straight or a Bézier curve, with both ends. */
type Stroke = Point[];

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
export interface Figure {
  element: Element;
  name: string | undefined;
  /** The element's own name, or "use" for a clone. */
  kind: string;
  isFilled: boolean;
  isStroked: boolean;
  evenOdd: boolean;
  lines: Point[][];
}

/** In the units of the drawing's view box. */
export function figuresOf(root: Element): Figure[] {
  let count = 0;
  const drawn = shownIn(root).map((shown) => {
    const subpaths = readPath(shown.element, shown.data, shown.transform);
    checkCount("a drawing", (count += subpaths.flat().length));
    return { ...shown, subpaths };
  });
  const strokes = drawn.flatMap(({ subpaths }) => subpaths.flat());
  const step = strokes.reduce((sum, stroke) => sum + pathLength(stroke), 0) / POINTS;
  return drawn
    .filter(({ subpaths }) => subpaths.length > 0)
    .map(({ element, isClone, style, subpaths }) => ({
      element,
      name: element.getAttribute("id") ?? undefined,
      kind: isClone ? "use" : (element.localName as string),
      isFilled: style.fill !== "none",
      isStroked: (style.stroke ?? "none") !== "none",
      evenOdd: style["fill-rule"] === "evenodd",
      lines: subpaths.map((each) => flatten(each, step)),
    }));
}
