import { type UnzipFileInfo, unzipSync } from "fflate";
import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { trackLimits } from "../track/limits.ts";
import { checkCount } from "../track/points.ts";
import { readCsv } from "./csv/read.ts";
import { withoutWildFixes } from "./fixes.ts";
import { readGeoJson } from "./geojson.ts";
import { readGpx } from "./gpx.ts";
import { readKml } from "./kml.ts";
import type { TrackFormat } from "./options.ts";
import { type Source, refuse } from "./source.ts";
import { readSvg } from "./svg/read.ts";
import { parseXml } from "./xml.ts";

const ZIP_MARK = [0x50, 0x4b, 3, 4];
const XML_READERS = { gpx: readGpx, kml: readKml, svg: readSvg };

function readFormat(text: string, format: TrackFormat | undefined): Source {
  const opening = text.trimStart().slice(0, 2);
  if (format ? format === "geojson" : /^(\{|\/[/*])/.test(opening)) return readGeoJson(text);
  if (format ? format === "csv" : opening[0] !== "<") return readCsv(text);
  const root = parseXml(text);
  const kind = format ?? root.localName ?? "";
  if (Object.hasOwn(XML_READERS, kind)) return XML_READERS[kind as keyof typeof XML_READERS](root);
  refuse(`the file is XML with the root ${check.describe(kind)}, and not GPX, KML or SVG`);
}

function checkSize(size: number): void {
  if (size <= trackLimits.characters) return;
  const message = `a track file can have ${trackLimits.characters} characters, got ${size}`;
  throw new PrallError("limit", message);
}

/** A KMZ is a zip archive, whose first KML file is the document. */
function unpack(archive: Uint8Array): Uint8Array {
  let found = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!/\.kml$/i.test(name) || name.startsWith("__MACOSX/") || found++ > 0) return false;
    checkSize(originalSize);
    return true;
  };
  let files: Uint8Array[];
  try {
    files = Object.values(unzipSync(archive, { filter }));
  } catch (error) {
    if (error instanceof PrallError) throw error;
    refuse(`the file is a damaged KMZ or zip archive: ${(error as Error).message}`);
  }
  return files[0] ?? refuse("the archive holds no KML; unpack it, and save a workbook as CSV");
}

/** Only names can hold more than ASCII, so a file in another encoding than UTF-8 reads the same. */
function textOf(file: string | Uint8Array): string {
  checkSize(file.length);
  if (typeof file === "string") return file;
  const isArchive = ZIP_MARK.every((byte, i) => file[i] === byte);
  return new TextDecoder().decode(isArchive ? unpack(file) : file);
}

/** The lines of a file in any format, in the file's own unit. */
export function readSource(file: string | Uint8Array, format: TrackFormat | undefined): Source {
  const plain = textOf(file)
    .replace(/^\uFEFF/, "")
    .replaceAll(/\r\n?/g, "\n");
  // Text that is copied from a chat or a README comes in a code fence. Its lines stay, but blank.
  const text = plain.replaceAll(/^```\w*$/gm, "");
  if (text.trim() === "") refuse("the file is empty");
  if (text.includes("\0"))
    refuse("the file is not UTF-8 text; save it as UTF-8, or give a KMZ as bytes");
  const source = readFormat(text, format);
  checkCount(
    "a track",
    source.lines.reduce((sum, { points }) => sum + points.length, 0),
  );
  return { ...source, lines: source.lines.map(withoutWildFixes) };
}
