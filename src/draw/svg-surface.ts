import { toBase64 } from "@exodus/bytes/base64.js";
import CRC32 from "crc-32";
import { encode } from "fast-png";
import type { Size } from "./camera.ts";
import { type Bitmap, LABEL_FONT, type Pen, type Surface } from "./surface.ts";

type Attributes = Record<string, string | number | undefined>;

/** XML cannot hold these at all, not even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escape(text: string): string {
  return text.replace(NOT_XML, "\ufffd").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A hundredth of a pixel is finer than any screen shows, and keeps the file short. */
function round(pixels: number): number {
  return Math.round(100 * pixels) / 100;
}

function element(name: string, attributes: Attributes, content?: string): string {
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escape(String(value))}"`);
  return `<${name}${pairs.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

class SvgPen implements Pen {
  path = "";

  beginPath(): void {
    this.path = "";
  }

  moveTo(x: number, y: number): void {
    this.path += `M${round(x)} ${round(y)}`;
  }

  lineTo(x: number, y: number): void {
    this.path += `L${round(x)} ${round(y)}`;
  }

  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number): void {
    const at = (angle: number): string =>
      `${round(x + radius * Math.cos(angle))} ${round(y + radius * Math.sin(angle))}`;
    this.path += (this.path ? "L" : "M") + at(startAngle);
    // SVG finds an arc's centre from its ends, which rounding upsets at half a turn or more.
    const pieces = Math.ceil((endAngle - startAngle) / ((3 * Math.PI) / 4));
    for (let i = 1; i <= pieces; i++) {
      const end = at(startAngle + ((endAngle - startAngle) * i) / pieces);
      this.path += `A${round(radius)} ${round(radius)} 0 0 1 ${end}`;
    }
  }

  closePath(): void {
    this.path += "Z";
  }
}

export class SvgSurface implements Surface {
  readonly pen = new SvgPen();
  readonly #elements: string[] = [];

  fill(color: string, opacity: number): void {
    this.#addPath({ fill: color }, opacity);
  }

  fillWith(bitmap: Bitmap): void {
    const { path } = this.pen;
    if (!path) return;
    // Pictures in one page share their ids, so an id follows from what it names.
    const id = `liquid-${(CRC32.bstr(path) >>> 0).toString(36)}`;
    const png = encode({ width: bitmap.columns, height: bitmap.rows, data: bitmap.pixels });
    const attributes = {
      x: round(bitmap.left),
      y: round(bitmap.top),
      width: round(bitmap.columns * bitmap.cell),
      height: round(bitmap.rows * bitmap.cell),
      preserveAspectRatio: "none",
      "clip-path": `url(#${id})`,
      href: `data:image/png;base64,${toBase64(png)}`,
    };
    const outline = element("clipPath", { id }, element("path", { d: path }));
    this.#elements.push(outline, element("image", attributes));
  }

  stroke(color: string, opacity: number, width: number): void {
    this.#addPath({ stroke: color, "stroke-width": width }, opacity);
  }

  dot(x: number, y: number, radius: number, color: string): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.fill(color, 1);
  }

  label(text: string, x: number, y: number, color: string, halo: string): void {
    const attributes = {
      x: round(x),
      y: round(y),
      fill: color,
      stroke: halo,
      "stroke-width": LABEL_FONT.haloWidth,
      "paint-order": "stroke",
      "font-size": LABEL_FONT.size,
      "font-family": LABEL_FONT.family,
      "text-anchor": "middle",
      "dominant-baseline": "central",
    };
    this.#elements.push(element("text", attributes, escape(text)));
  }

  /** Everything painted so far, as a document. */
  toSvg({ width, height }: Size, background: string): string {
    const attributes = {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      fill: "none",
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    };
    const content = [element("rect", { width, height, fill: background }), ...this.#elements];
    return `${element("svg", attributes, `\n${content.join("\n")}\n`)}\n`;
  }

  #addPath(paint: Attributes, opacity: number): void {
    if (!this.pen.path) return;
    const attributes = { d: this.pen.path, ...paint, opacity: opacity < 1 ? opacity : undefined };
    this.#elements.push(element("path", attributes));
  }
}
