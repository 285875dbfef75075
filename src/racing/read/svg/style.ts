// What an element's attributes, the drawing's style sheets and its own `style` say about it.
import type { Element, Node } from "@xmldom/xmldom";
import { type Options, compile } from "css-select";
import { type Selector, parse as parseSelector } from "css-what";
import { type Element as CssNode, compile as parseCss } from "stylis";
import { PrallError } from "../../../physics/index.ts";
import { children } from "../xml.ts";

export type Style = Partial<Record<string, string>>;

interface Rule {
  matches: (element: Element) => boolean;
  specificity: number;
  style: Style;
}

const PRESENTATION = [
  "display",
  "visibility",
  "opacity",
  "fill",
  "fill-rule",
  "stroke",
  "transform",
  "transform-origin",
];
const PROPERTIES = new Set([...PRESENTATION, "transform-box", "translate", "rotate", "scale"]);
/** Rules times elements: a second or two of matching. */
const MOST_MATCHES = 5e7;

const isTag = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;
const adapter: Options<Node, Element>["adapter"] = {
  isTag,
  getAttributeValue: (element, name) => element.getAttribute(name) ?? undefined,
  hasAttrib: (element, name) => element.hasAttribute(name),
  getName: (element) => element.localName ?? "",
  getText: (node) => node.textContent ?? "",
  getParent: (node) => node.parentNode,
  getChildren: (node) => children(node as Element),
  getSiblings: (node) => children(node.parentNode as Element),
  removeSubsets: (nodes) => nodes,
};

function rulesIn(css: string): { selectors: string[]; style: Style }[] {
  return parseCss(css)
    .filter(({ type }) => type === "rule")
    .map(({ props, children: declarations }) => {
      const entries = (declarations as CssNode[])
        .filter((each) => PROPERTIES.has(each.props as string))
        .map((each) => [each.props, (each.children as string).replace("!important", "").trim()]);
      return { selectors: props as string[], style: Object.fromEntries(entries) as Style };
    });
}

function weightOf(part: Selector): number {
  if (part.type === "attribute") return part.name === "id" ? 1e6 : 1e3;
  return part.type === "pseudo" ? 1e3 : Number(part.type === "tag");
}

/** A browser skips a selector that it does not know, too. */
function compiled(selector: string, style: Style): Rule[] {
  try {
    const specificity = parseSelector(selector)[0].reduce((sum, part) => sum + weightOf(part), 0);
    return [{ matches: compile(selector, { adapter, xmlMode: true }), specificity, style }];
  } catch {
    return [];
  }
}

/** Gives the function that finds the style of any of a drawing's `elements`, before inheritance. */
export function stylesOf(elements: readonly Element[]): (element: Element) => Style {
  const rules = elements
    .filter(({ localName }) => localName === "style")
    .flatMap(({ textContent }) => rulesIn(textContent ?? ""))
    .filter(({ style }) => Object.keys(style).length > 0)
    .flatMap(({ selectors, style }) => selectors.flatMap((selector) => compiled(selector, style)))
    .sort((a, b) => a.specificity - b.specificity);
  if (rules.length * elements.length > MOST_MATCHES) {
    const message = `a drawing's style rules times its elements may be at most ${MOST_MATCHES}`;
    throw new PrallError("limit", message);
  }
  const known = new Map<Element, Style>();
  return (element) => {
    let style = known.get(element);
    if (style) return style;
    const given = PRESENTATION.filter((name) => element.hasAttribute(name));
    style = Object.fromEntries(given.map((name) => [name, element.getAttribute(name)?.trim()]));
    for (const rule of rules) if (rule.matches(element)) Object.assign(style, rule.style);
    const own = element.getAttribute("style");
    if (own) Object.assign(style, rulesIn(`a{${own}}`)[0]?.style);
    known.set(element, style);
    return style;
  };
}
