import { DOMParser, type Element, ParseError } from "@xmldom/xmldom";
import { trackLimits } from "../track/limits.ts";
import { refuse, tooDeep } from "./source.ts";

export function children(parent: Element, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node.nodeType !== node.ELEMENT_NODE) continue;
    if (name === undefined || node.localName === name) found.push(node as Element);
  }
  return found;
}

export function placeOf(element: Element): string {
  return `line ${element.lineNumber}`;
}

export function nameOf(element: Element): string | undefined {
  return children(element, "name")[0]?.textContent?.trim();
}

function checkNesting(element: Element, depth: number): void {
  if (depth > trackLimits.depth) tooDeep(placeOf(element));
  for (const child of children(element)) checkNesting(child, depth + 1);
}

/** The root element. The parser expands no entities of the file's own, and fetches nothing. */
export function parseXml(text: string): Element {
  // Pasted text often has blank lines before the declaration, where XML allows none.
  const body = text.replace(/^(\s*)<\?xml\s[^<>\n]*>/, "$1");
  try {
    // Lesser faults, such as an unknown entity in a description, do not touch the geometry.
    const parser = new DOMParser({ onError: (): void => {} });
    const root = parser.parseFromString(body, "text/xml").documentElement as Element;
    checkNesting(root, 1);
    return root;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    refuse(`line ${error.locator?.lineNumber || 1}: not valid XML: ${error.message.slice(0, 200)}`);
  }
}
