// A text travels in the address as link.VERSION.PACKED.CHECKSUM. It is in the hash, so no server
// sees it. The checksum tells a link that was cut short from a shorter text.
import crc32 from "crc-32";
import lz from "lz-string";
import { PrallError } from "prall";

const VERSION = 1;
/** In characters. Unpacking takes time with the square of the link's length, at worst. */
export const linkLimits = { link: 32_000, text: 1_000_000 } as const;

const checksumOf = (text: string): string => (crc32.str(text) >>> 0).toString(16).padStart(8, "0");
const count = (value: number): string => value.toLocaleString("en");

/** Whether the NAME of an address carries a text. */
export function isLink(name: string): boolean {
  return name.startsWith("link.");
}

/** The NAME of an address that carries `text`. Throws a message for the user if it is too long. */
export function packLink(text: string): string {
  if (text.length <= linkLimits.text) {
    // Mail and chat programs escape or drop these two.
    const packed = lz.compressToEncodedURIComponent(text).replaceAll("+", "_").replaceAll("$", "~");
    const name = `link.${VERSION}.${packed}.${checksumOf(packed)}`;
    if (name.length <= linkLimits.link) return name;
  }
  const message = `This is too long for a link, which holds ${count(linkLimits.link)} characters once packed. Download it instead.`;
  throw new PrallError("limit", message);
}

/** Gives the text, and a short name for drafts made from it. Throws a message for the user. */
export function unpackLink(name: string): { text: string; draftName: string } {
  if (name.length > linkLimits.link) {
    throw new PrallError("limit", `This link is over ${count(linkLimits.link)} characters long.`);
  }
  const [, version, packed = "", rest = ""] = name.split(".");
  if (Number(version) > VERSION) {
    throw new PrallError("newer-version", "This link was made by a newer release of prall.");
  }
  // A link pasted from a sentence often brings the punctuation that followed it.
  const checksum = rest.slice(0, 8);
  const text =
    version === String(VERSION) && checksum === checksumOf(packed)
      ? lz.decompressFromEncodedURIComponent(packed.replaceAll("_", "+").replaceAll("~", "$"))
      : null;
  if (typeof text !== "string") {
    const message = "This link is broken: it was cut short or changed. Ask for it again.";
    throw new PrallError("invalid-file", message);
  }
  if (text.length > linkLimits.text) {
    throw new PrallError("limit", `This link holds over ${count(linkLimits.text)} characters.`);
  }
  return { text, draftName: `shared-${checksum}` };
}
