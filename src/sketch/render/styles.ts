import * as check from "../../physics/check.ts";
import type { Picture, Style, TextStyle } from "../types/graphics.ts";

export const SHAPE_STYLE = ["fill", "stroke", "lineWidth", "dash", "opacity"];
const TEXT_STYLE = ["color", "size", "align", "opacity"];

export function font(size: number, weight = 600): string {
  return `${weight} ${size}px "Outfit Variable", system-ui, sans-serif`;
}

export function checkPicture(name: string, value: unknown): Picture {
  if (typeof value === "string" || (typeof value === "object" && value !== null)) {
    return value as Picture;
  }
  throw check.invalid(name, "a URL or an image", value);
}

export function checkText(name: string, value: unknown): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  throw check.invalid(name, "a string or a number", value);
}

export function checkStyle(call: string, value: unknown, known = SHAPE_STYLE): Style {
  if (value === undefined) return {};
  if (typeof value === "string") return { fill: value };
  const style = check.options(`${call}: style.`, value, known);
  check.text(`${call}: style.fill`, check.or(style.fill, ""));
  check.text(`${call}: style.stroke`, check.or(style.stroke, ""));
  check.positive(`${call}: style.lineWidth`, check.or(style.lineWidth, 1));
  check.finite(`${call}: style.opacity`, check.or(style.opacity, 1));
  for (const length of check.list(`${call}: style.dash`, check.or(style.dash, []))) {
    check.nonNegative(`${call}: style.dash`, length);
  }
  return style;
}

export function checkTextStyle(value: unknown): TextStyle {
  if (value === undefined || typeof value === "string") return { color: value };
  const style = check.options("text: style.", value, TEXT_STYLE);
  check.text("text: style.color", check.or(style.color, ""));
  check.positive("text: style.size", check.or(style.size, 1));
  check.oneOf("text: style.align", check.or(style.align, "center"), ["left", "center", "right"]);
  check.finite("text: style.opacity", check.or(style.opacity, 1));
  return style;
}
