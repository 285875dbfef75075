import CRC32 from "crc-32";
import { zlibSync } from "fflate";
import type { Bitmap } from "./surface.ts";

const SIGNATURE = "\x89PNG\r\n\x1a\n";
/** 8 bits a channel, RGBA, and the standard's only compression and filtering, not interlaced. */
const FORMAT = "\x08\x06\0\0\0";
/** Each byte is stored less the one above it, which leaves little of a smooth picture. */
const FILTER_UP = 2;

function word(value: number): string {
  return String.fromCharCode(...[24, 16, 8, 0].map((shift) => (value >> shift) & 255));
}

function chunk(name: string, bytes: string): string {
  return word(bytes.length) + name + bytes + word(CRC32.bstr(name + bytes));
}

/** A bitmap as the address of a PNG image. */
export function pngUrl({ pixels, columns, rows }: Bitmap): string {
  const stride = 4 * columns;
  const lines = new Uint8Array(rows * (stride + 1));
  for (let row = 0, from = 0, to = 0; row < rows; row++) {
    lines[to++] = FILTER_UP;
    for (const end = from + stride; from < end; from++)
      lines[to++] = pixels[from] - (row > 0 ? pixels[from - stride] : 0);
  }
  const packed = Array.from(zlibSync(lines), (byte) => String.fromCharCode(byte)).join("");
  const header = chunk("IHDR", word(columns) + word(rows) + FORMAT);
  return `data:image/png;base64,${btoa(SIGNATURE + header + chunk("IDAT", packed) + chunk("IEND", ""))}`;
}
