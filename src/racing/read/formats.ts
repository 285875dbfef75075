import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { trackLimits } from "../track/limits.ts";
import { checkCount } from "../track/points.ts";
import { readCsv } from "./csv.ts";
import { readGeoJson } from "./geojson.ts";
import { readGpx } from "./gpx.ts";
import { readKml } from "./kml.ts";
import type { TrackFormat } from "./options.ts";
import { type Source, refuse } from "./source.ts";
import { readSvg } from "./svg.ts";
import { parseXml } from "./xml.ts";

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

/** The lines of a file in any format, in the file's own unit. */
export function readSource(given: string, format: TrackFormat | undefined): Source {
  if (given.length > trackLimits.characters) {
    const message = `a track file can have ${trackLimits.characters} characters, got ${given.length}`;
    throw new PrallError("limit", message);
  }
  const plain = given.replace(/^\uFEFF/, "").replaceAll(/\r\n?/g, "\n");
  // Text that is copied from a chat or a README comes in a code fence. Its lines stay, but blank.
  const text = plain.replaceAll(/^```\w*$/gm, "");
  if (text.trim() === "") refuse("the file is empty");
  if (text.includes("\0"))
    refuse("the file is not UTF-8 text; unpack a KMZ, and save a workbook as CSV");
  const { unit, lines } = readFormat(text, format);
  checkCount(
    "a track",
    lines.reduce((sum, { points }) => sum + points.length, 0),
  );
  return { unit, lines };
}
