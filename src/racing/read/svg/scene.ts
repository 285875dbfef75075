// Walks a drawing as a browser would, and lists the shapes that it shows.
import type { Element } from "@xmldom/xmldom";
import { check } from "../../../physics/helpers.ts";
import { trackLimits } from "../../track/limits.ts";
import { checkCount } from "../../track/points.ts";
import { refuse, tooDeep } from "../source.ts";
import { children, placeOf } from "../xml.ts";
import { NUMBER, type Viewport, lengthIn } from "./lengths.ts";
import { shapeData } from "./shapes.ts";
import { type Style, stylesOf } from "./style.ts";
import { fitting, sizeOf, transformOf } from "./transform.ts";

/** What an element takes from those round it. */
interface Setting {
  transform: string;
  viewport: Viewport;
  style: Style;
  isClone: boolean;
  depth: number;
}

export interface Shown extends Setting {
  element: Element;
  /** As the data of a path. */
  data: string;
}

/** What is in these is not drawn where it stands. */
const UNDRAWN = new Set([
  "defs",
  "clipPath",
  "mask",
  "marker",
  "pattern",
  "symbol",
  "metadata",
  "text",
]);
/** What a browser gives a drawing that states no size. */
const USUAL_SIZE = { width: 300, height: 150 };

function descendants(element: Element): Element[] {
  return [element, ...children(element).flatMap(descendants)];
}

function viewportOf(root: Element): Viewport {
  const [, , width, height] = (root.getAttribute("viewBox")?.match(NUMBER) ?? []).map(Number);
  return width > 0 && height > 0 ? { width, height } : sizeOf(root, USUAL_SIZE);
}

function shifted(setting: Setting, element: Element): Setting {
  const [x, y] = ["x", "y"].map((name) => lengthIn(element, name, setting.viewport));
  return { ...setting, transform: `${setting.transform} translate(${x},${y})` };
}

export function shownIn(root: Element): Shown[] {
  const elements = descendants(root);
  const styleOf = stylesOf(elements);
  const byId = new Map(elements.toReversed().map((each) => [`#${each.getAttribute("id")}`, each]));
  const shown: Shown[] = [];
  let visits = 0;

  /** `user` is the `use` that asks for this element. */
  function visit(element: Element, outer: Setting, user?: Element): void {
    const kind = element.localName ?? "";
    const own = styleOf(element);
    if (UNDRAWN.has(kind) && !(user && kind === "symbol")) return;
    if (own.display === "none" || parseFloat(own.opacity ?? "1") === 0) return;
    // Clones of clones can multiply without end.
    if (outer.depth > trackLimits.depth) tooDeep(placeOf(element));
    checkCount("a drawing", ++visits);
    const style = { ...outer.style };
    for (const name of ["visibility", "fill", "fill-rule", "stroke"]) {
      if (own[name] !== undefined && own[name] !== "inherit") style[name] = own[name];
    }
    const transform = `${outer.transform} ${transformOf(element, own, outer.viewport)}`.trim();
    let setting = { ...outer, style, transform, depth: outer.depth + 1 };
    if (kind === "use")
      return visit(targetOf(element), { ...shifted(setting, element), isClone: true }, element);
    if (element !== root && (kind === "svg" || kind === "symbol")) {
      const size = sizeOf(user ?? element, outer.viewport, sizeOf(element, outer.viewport));
      const fit = fitting(element, size);
      setting = shifted(setting, element);
      setting = {
        ...setting,
        viewport: fit.viewport,
        transform: `${setting.transform} ${fit.transform}`,
      };
    }
    const data = shapeData(element, setting.viewport);
    if (!data) for (const child of children(element)) visit(child, setting);
    else if ((style.visibility ?? "visible") === "visible")
      shown.push({ ...setting, element, data });
  }

  function targetOf(use: Element): Element {
    const link = use.getAttribute("href") || use.getAttribute("xlink:href") || "";
    return (
      byId.get(link) ??
      refuse(
        `${placeOf(use)}: the original of the clone ${check.describe(link)} is not in the file`,
      )
    );
  }

  visit(root, { transform: "", viewport: viewportOf(root), style: {}, isClone: false, depth: 1 });
  return shown;
}
