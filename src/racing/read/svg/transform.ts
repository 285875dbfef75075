// SVG's transforms and those of CSS, in the one plain spelling that svgpath reads.
import type { Element } from "@xmldom/xmldom";
import { check } from "../../../physics/helpers.ts";
import { refuse } from "../source.ts";
import { placeOf } from "../xml.ts";
import { NUMBER, QUANTITY, type Viewport, lengthFrom, lengthIn } from "./lengths.ts";
import type { Style } from "./style.ts";

const CALL = /\b([a-z\d]{1,12})\s*\(([^()]*)\)/gi;
const DEGREES = new Map(Object.entries({ deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 }));
const SIDES = new Map(
  Object.entries({ left: "0", top: "0", center: "50%", right: "100%", bottom: "100%" }),
);

/** A number that is missing or bad comes out as NaN, and an unknown name as null. */
function plainCall(name: string, inside: string, { width, height }: Viewport): string | null {
  const values = [...inside.matchAll(QUANTITY)];
  const length = (i: number, whole: number): number =>
    lengthFrom(values[i]?.[0] ?? (i ? "0" : ""), whole);
  const factor = (i: number): number => lengthFrom((values[i] ?? values[0])?.[0] ?? "", 1);
  const angle = (i: number): number => {
    const [, number = i ? "0" : undefined, unit = "deg"] = values[i] ?? [];
    return Number(number) * (DEGREES.get(unit.toLowerCase()) ?? NaN);
  };
  const slope = (i: number): number => Math.tan((angle(i) * Math.PI) / 180);
  switch (name.toLowerCase()) {
    case "matrix":
      return values.length === 6 ? `matrix(${values.map((_, i) => factor(i))})` : null;
    case "translate":
    case "translate3d":
      return `translate(${length(0, width)},${length(1, height)})`;
    case "translatex":
      return `translate(${length(0, width)},0)`;
    case "translatey":
      return `translate(0,${length(0, height)})`;
    case "translatez":
      return "";
    case "scale":
    case "scale3d":
      return `scale(${factor(0)},${factor(1)})`;
    case "scalex":
      return `scale(${factor(0)},1)`;
    case "scaley":
      return `scale(1,${factor(0)})`;
    case "rotate":
    case "rotatez":
      return `rotate(${angle(0)},${length(1, width)},${length(2, height)})`;
    case "skew":
    case "skewx":
      return `matrix(1,${slope(1)},${slope(0)},1,0,0)`;
    case "skewy":
      return `matrix(1,${slope(0)},0,1,0,0)`;
    default:
      return null;
  }
}

function originOf(text: string, { width, height }: Viewport): [number, number] {
  const [first, second = "center"] = text.split(/\s+/);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const [x, y] = (isSwapped ? [second, first] : [first, second]).map(
    (word) => SIDES.get(word) ?? word,
  );
  return [lengthFrom(x, width), lengthFrom(y, height)];
}

/** An element's own transform. One that cannot be followed is refused, since it would change the lap. */
export function transformOf(element: Element, style: Style, viewport: Viewport): string {
  const given = (name: string): string => (style[name] === "none" ? "" : (style[name] ?? ""));
  const singles = ["translate", "rotate", "scale"]
    .filter(given)
    .map((name) => `${name}(${given(name)})`);
  const text = [...singles, given("transform")].join(" ").trim();
  if (!text) return "";
  const calls = [...text.matchAll(CALL)].map(([, name, inside]) =>
    plainCall(name, inside, viewport),
  );
  const [x, y] = originOf(style["transform-origin"] ?? "0 0", viewport);
  const plain = `translate(${x},${y}) ${calls.join(" ")} translate(${-x},${-y})`;
  const hasRest = /[^\s,]/.test(text.replaceAll(CALL, ""));
  const isAboutItself = (style["transform-box"] ?? "view-box") !== "view-box";
  if (!hasRest && !isAboutItself && !calls.includes(null) && !/NaN|Infinity/.test(plain))
    return plain;
  const what = isAboutItself ? "with a transform-box" : check.describe(text);
  refuse(`${placeOf(element)}: the transform ${what} cannot be read; have your editor flatten it`);
}

/** How an `svg` or a `symbol` fits its view box into a size, and the viewport inside it. */
export function fitting(
  element: Element,
  size: Viewport,
): { transform: string; viewport: Viewport } {
  const [x, y, width, height] = (element.getAttribute("viewBox")?.match(NUMBER) ?? []).map(Number);
  if (!(width > 0 && height > 0)) return { transform: "", viewport: size };
  const aspect = element.getAttribute("preserveAspectRatio") ?? "";
  const ratios = [size.width / width, size.height / height];
  const even = (aspect.includes("slice") ? Math.max : Math.min)(...ratios);
  const [across, down] = aspect.includes("none") ? ratios : [even, even];
  const share = (axis: string): number =>
    aspect.includes(`${axis}Min`) ? 0 : aspect.includes(`${axis}Max`) ? 1 : 0.5;
  const left = share("x") * (size.width - across * width) - across * x;
  const top = share("Y") * (size.height - down * height) - down * y;
  return { transform: `matrix(${across},0,0,${down},${left},${top})`, viewport: { width, height } };
}

export function sizeOf(element: Element, around: Viewport, usual = around): Viewport {
  return {
    width: lengthIn(element, "width", around, usual.width),
    height: lengthIn(element, "height", around, usual.height),
  };
}
