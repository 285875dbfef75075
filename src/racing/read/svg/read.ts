import type { Element } from "@xmldom/xmldom";
import type { Source, SourceLine } from "../source.ts";
import { type Figure, figuresOf } from "./figures.ts";

/** The option path counts these first, so that a background does not shift the numbers. */
const isFreehand = ({ kind }: Figure): boolean => ["path", "polyline", "polygon"].includes(kind);

/** A rectangle whose corners are rounded by this share of its shorter side may be an oval track. */
const OVAL_ROUNDING = 0.25;

/** Whether it is shaped as a background or a building is. */
function isPanel({ kind, element }: Figure): boolean {
  const [rx, ry, width, height] = ["rx", "ry", "width", "height"].map((name) =>
    Number(element.getAttribute(name)),
  );
  return kind === "rect" && !(Math.max(rx, ry) >= OVAL_ROUNDING * Math.min(width, height));
}

export function readSvg(root: Element): Source {
  const figures = figuresOf(root).sort((a, b) => +isFreehand(b) - +isFreehand(a));
  const lines = figures.flatMap((figure) => {
    const { name, isFilled, isStroked, lines: own } = figure;
    const isArea = isFilled && (!isStroked || isPanel(figure));
    const role = isArea && isPanel(figure) ? "scenery" : undefined;
    return own.map((points): SourceLine => ({ name, points, isArea, role }));
  });
  return { unit: "drawing", lines };
}
