// Each of SVG's shapes as the data of a path.
import type { Element } from "@xmldom/xmldom";
import { refuse } from "./source.ts";
import { placeOf } from "./xml.ts";

export function pathData(element: Element): string | null {
  if (element.localName === "path") return element.getAttribute("d");
  const points = element.getAttribute("points");
  if (!points) return null;
  return element.localName === "polygon" ? `M${points}Z` : `M${points}`;
}

function lengthIn(element: Element, name: string, usual = 0): number {
  const text = element.getAttribute(name) ?? `${usual}`;
  const length = Number(text.replace(/px$/, ""));
  return Number.isFinite(length)
    ? length
    : refuse(`${placeOf(element)}: ${name} must be a plain number, got "${text.slice(0, 40)}"`);
}

/** A rectangle with rounded corners, of which an ellipse is one. */
function roundedData(
  x: number,
  y: number,
  width: number,
  height: number,
  rx: number,
  ry: number,
): string | null {
  if (width <= 0 || height <= 0) return null;
  const corner = (dx: number, dy: number): string =>
    rx > 0 && ry > 0 ? `a${rx} ${ry} 0 0 1 ${dx} ${dy}` : `l${dx} ${dy}`;
  const [across, down] = [width - 2 * rx, height - 2 * ry];
  return `M${x + rx} ${y}h${across}${corner(rx, ry)}v${down}${corner(-rx, ry)}h${-across}${corner(-rx, -ry)}v${-down}${corner(rx, -ry)}Z`;
}

export function anyShapeData(element: Element): string | null {
  const read = (name: string, usual?: number): number => lengthIn(element, name, usual);
  switch (element.localName) {
    case "line":
      return `M${read("x1")} ${read("y1")}L${read("x2")} ${read("y2")}`;
    case "rect": {
      const [width, height] = [read("width"), read("height")];
      const [rx, ry] = [read("rx", read("ry")), read("ry", read("rx"))];
      return roundedData(
        read("x"),
        read("y"),
        width,
        height,
        Math.min(rx, width / 2),
        Math.min(ry, height / 2),
      );
    }
    case "circle":
    case "ellipse": {
      const [rx, ry] = [read("rx", read("r")), read("ry", read("r"))];
      return roundedData(read("cx") - rx, read("cy") - ry, 2 * rx, 2 * ry, rx, ry);
    }
    case "use":
      return refuse(
        `${placeOf(element)}: a clone (<use>) cannot be read; unlink it in your editor`,
      );
    default:
      return pathData(element);
  }
}
