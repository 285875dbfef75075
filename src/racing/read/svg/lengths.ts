import type { Element } from "@xmldom/xmldom";
import { check } from "../../../physics/helpers.ts";
import { refuse } from "../source.ts";
import { placeOf } from "../xml.ts";

/** What percentages are shares of. */
export interface Viewport {
  width: number;
  height: number;
}

export const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/gi;
export const QUANTITY = /([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)([a-z]+|%)?/gi;

const PIXELS = new Map(
  Object.entries({ px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72, pc: 16, em: 16 }),
);

/** NaN if the text is no length. `whole` is what 100% stands for. */
export function lengthFrom(text: string, whole: number): number {
  const [[match, number, unit = "px"] = []] = text.trim().matchAll(QUANTITY);
  if (match !== text.trim()) return NaN;
  return Number(number) * (unit === "%" ? whole / 100 : (PIXELS.get(unit.toLowerCase()) ?? NaN));
}

export function lengthIn(element: Element, name: string, viewport: Viewport, usual = 0): number {
  const text = element.getAttribute(name);
  if (!text || text === "auto") return usual;
  const length = lengthFrom(text, /y|height/.test(name) ? viewport.height : viewport.width);
  if (Number.isFinite(length)) return length;
  refuse(`${placeOf(element)}: ${name} must be a length, got ${check.describe(text)}`);
}
