// Each of SVG's shapes as the data of a path.
import type { Element } from "@xmldom/xmldom";
import { type Viewport, lengthIn } from "./lengths.ts";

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

export function shapeData(element: Element, viewport: Viewport): string | null {
  const read = (name: string, usual?: number): number => lengthIn(element, name, viewport, usual);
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
    case "path":
      return element.getAttribute("d");
    case "polygon":
    case "polyline": {
      const points = element.getAttribute("points");
      return points && `M${points}${element.localName === "polygon" ? "Z" : ""}`;
    }
    default:
      return null;
  }
}
