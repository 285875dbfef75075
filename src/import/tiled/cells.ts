// Decodes the cells of a tile layer.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { Gunzip, Unzlib } from "fflate";
import { Decompress } from "fzstd";
import * as check from "../../physics/check.ts";
import { PrallError } from "../../physics/index.ts";
import { refuse } from "../files.ts";

interface Unpacker {
  push(bytes: Uint8Array, final: boolean): void;
}

const UNPACKERS: Record<string, new (take: (bytes: Uint8Array) => void) => Unpacker> = {
  zlib: Unzlib,
  gzip: Gunzip,
  zstd: Decompress,
};
/** Bytes that are unpacked at a time, so that too much is noticed before it has taken much room. */
const BITE = 4096;

function wrongCount(found: number | string, count: number): never {
  refuse(`its data has ${found} cells, and its size calls for ${count}`);
}

function unpack(bytes: Uint8Array, compression: string, count: number): Uint8Array {
  const Kind = UNPACKERS[check.oneOf("compression", compression, Object.keys(UNPACKERS))];
  const whole = new Uint8Array(4 * count);
  let length = 0;
  const unpacker = new Kind((part) => {
    if (length + part.length > whole.length) wrongCount("more", count);
    whole.set(part, length);
    length += part.length;
  });
  for (let at = 0; at < bytes.length; at += BITE)
    unpacker.push(bytes.subarray(at, at + BITE), at + BITE >= bytes.length);
  return whole.subarray(0, length);
}

function fromBinary(text: string, compression: string, count: number): Uint32Array {
  let bytes: Uint8Array;
  try {
    const packed = fromBase64(text.replaceAll(/\s/g, ""));
    bytes = compression === "" ? packed.slice() : unpack(packed, compression, count);
  } catch (error) {
    if (error instanceof PrallError) throw error;
    refuse(`its ${compression || "base64"} data is damaged: ${(error as Error).message}`);
  }
  if (bytes.length !== 4 * count) wrongCount(Math.floor(bytes.length / 4), count);
  return new Uint32Array(bytes.buffer, 0, count);
}

export function decodeCells(
  data: unknown,
  encoding: string,
  compression: string,
  count: number,
): Uint32Array {
  if (typeof data === "string" && encoding === "base64")
    return fromBinary(data, compression, count);
  const items =
    typeof data === "string" ? (data.match(/[^\s,]+/g) ?? []) : check.list("data", data);
  if (items.length !== count) wrongCount(items.length, count);
  const cells = new Uint32Array(count);
  for (let at = 0; at < count; at++) {
    const tile = Number(items[at]);
    // Some exporters write the bits for flips as a signed number.
    if (tile >>> 0 !== tile && (tile | 0) !== tile)
      refuse(`cell ${at} is ${check.describe(items[at])}, which is no tile`);
    cells[at] = tile;
  }
  return cells;
}
