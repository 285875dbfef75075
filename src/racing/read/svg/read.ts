import type { Element } from "@xmldom/xmldom";
import type { Source, SourceLine } from "../source.ts";
import { type Figure, figuresOf } from "./figures.ts";

/** The option path counts these first, so that a background does not shift the numbers. */
const isFreehand = ({ kind }: Figure): boolean => ["path", "polyline", "polygon"].includes(kind);

export function readSvg(root: Element): Source {
  const figures = figuresOf(root).sort((a, b) => +isFreehand(b) - +isFreehand(a));
  const lines = figures.flatMap(({ name, kind, isFilled, isStroked, lines: own }) => {
    const isArea = isFilled && !isStroked;
    const role = isArea && kind === "rect" ? "scenery" : undefined;
    return own.map((points): SourceLine => ({ name, points, isArea, role }));
  });
  return { unit: "drawing", lines };
}
