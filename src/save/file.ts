// The frame of a save: a mark, a version, a checksum of the rest, and sections that each start with
// their length. Numbers are little-endian. docs/saving.md describes the sections.
import CRC32 from "crc-32";
import { PrallError } from "../physics/index.ts";

/** What `loadWorld` accepts, besides the `limits` of a world. */
export const saveLimits = {
  /** The length of a save. */
  bytes: 500_000_000,
} as const;

export interface Sections {
  scene: Uint8Array;
  motion: Uint8Array;
  logic: Uint8Array;
  data: Uint8Array;
  /** Two words: the length of the memory that `memory` stands for, and a digest of `memory`. */
  extent: Uint8Array;
  memory: Uint8Array;
  /** Empty in version 1. */
  bodies: Uint8Array;
}

/** The sections of each version, from 1 on. */
const ORDERS: readonly (readonly (keyof Sections)[])[] = [
  ["scene", "motion", "logic", "data", "extent", "memory"],
  ["scene", "bodies", "motion", "logic", "data", "extent", "memory"],
];
const VERSION = ORDERS.length;
const ORDER = ORDERS[VERSION - 1];
/** "prallsav" */
const MARK = [0x70, 0x72, 0x61, 0x6c, 0x6c, 0x73, 0x61, 0x76];
const VERSION_AT = 8;
const LENGTH_AT = 12;
const CHECKSUM_AT = 16;
const HEADER = 20;
const WORD = 4;

export function damaged(cause: string, options?: ErrorOptions): PrallError {
  return new PrallError("invalid-file", `loadWorld: ${cause}`, options);
}

export function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

function checkLength(call: string, length: number): void {
  if (length <= saveLimits.bytes) return;
  throw new PrallError(
    "limit",
    `${call}: a save can have ${saveLimits.bytes} bytes, got ${length}`,
  );
}

/** Most of a save is its memory. From version 2 on that is left to its digest, which is ten times as quick. */
function checksumOf(bytes: Uint8Array, version: number, { memory }: Sections): number {
  return CRC32.buf(bytes.subarray(HEADER, bytes.length - (version === 1 ? 0 : memory.length)));
}

export function writeFile(sections: Sections): Uint8Array<ArrayBuffer> {
  const length = ORDER.reduce((sum, name) => sum + WORD + sections[name].length, HEADER);
  checkLength("saveWorld", length);
  const bytes = new Uint8Array(length);
  const view = viewOf(bytes);
  let at = HEADER;
  for (const name of ORDER) {
    view.setUint32(at, sections[name].length, true);
    bytes.set(sections[name], at + WORD);
    at += WORD + sections[name].length;
  }
  bytes.set(MARK);
  view.setUint32(VERSION_AT, VERSION, true);
  view.setUint32(LENGTH_AT, length, true);
  view.setInt32(CHECKSUM_AT, checksumOf(bytes, VERSION, sections), true);
  return bytes;
}

/** Returns the version. */
function checkHeader(bytes: Uint8Array): number {
  checkLength("loadWorld", bytes.length);
  if (bytes.length === 0) throw damaged("there are no bytes");
  if (MARK.some((byte, at) => at < bytes.length && bytes[at] !== byte)) {
    const hint = bytes[0] === "{".charCodeAt(0) ? "; for a level, use loadLevel" : "";
    throw damaged(`these bytes are not from saveWorld${hint}`);
  }
  if (bytes.length < HEADER) throw damaged(`the save is cut off after ${bytes.length} bytes`);
  const view = viewOf(bytes);
  const version = view.getUint32(VERSION_AT, true);
  if (version > VERSION) {
    const message = `loadWorld: the save is of version ${version}, and this release of prall reads up to version ${VERSION}; update prall`;
    throw new PrallError("newer-version", message);
  }
  const length = view.getUint32(LENGTH_AT, true);
  if (length !== bytes.length) {
    const cause = bytes.length < length ? "is cut off" : "has bytes after its end";
    throw damaged(`the save ${cause}: it should have ${length} bytes, and has ${bytes.length}`);
  }
  if (version === 0) throw damaged("the save is damaged: it has no version");
  return version;
}

export function readFile(bytes: Uint8Array): Sections {
  const version = checkHeader(bytes);
  const sections: Partial<Sections> = { bodies: new Uint8Array() };
  let at = HEADER;
  for (const name of ORDERS[version - 1]) {
    const start = at + WORD;
    at = start > bytes.length ? Infinity : start + viewOf(bytes).getUint32(at, true);
    if (at > bytes.length) throw damaged(`the save is damaged: its ${name} runs past its end`);
    sections[name] = bytes.subarray(start, at);
  }
  if (
    viewOf(bytes).getInt32(CHECKSUM_AT, true) !== checksumOf(bytes, version, sections as Sections)
  ) {
    throw damaged("the save is damaged: its checksum is wrong");
  }
  return sections as Sections;
}
