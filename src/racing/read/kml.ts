import type { Element } from "@xmldom/xmldom";
import type { Point } from "../../physics/index.ts";
import type { Source, SourceLine, SourcePoint } from "./source.ts";
import { decimal, position, refuse, secondsIn } from "./source.ts";
import { children, nameOf, placeOf } from "./xml.ts";

/** Longitude, latitude and perhaps a height. */
function readTuple(place: string, values: string[]): Point {
  if (values.length > 3) refuse(`${place}: a position has 2 or 3 numbers, got ${values.length}`);
  const longitude = decimal(`${place}: the longitude`, values[0]);
  return position(place, longitude, decimal(`${place}: the latitude`, values[1] ?? ""));
}

/** Some programs write no commas, or nothing else. Then a position has as many numbers as it takes to come round. */
function splitByRepeats(place: string, words: string[]): Point[] {
  const repeatsAfter = (size: number): boolean =>
    words.length % size === 0 &&
    words.every((word, i) => i < size || i % size > 1 || !(Math.abs(+word - +words[i - size]) > 1));
  const size = [3, 2].find(repeatsAfter);
  if (!size) refuse(`${place}: write each position as longitude,latitude, with a space after it`);
  return Array.from({ length: words.length / size }, (_, i) =>
    readTuple(place, words.slice(i * size, (i + 1) * size)),
  );
}

function readCoordinates(element: Element): Point[] {
  const text = element.textContent ?? "";
  const tight = (line: string): string[] =>
    line
      .split(",")
      .map((part) => part.trim())
      .join(",")
      .match(/\S+/g) ?? [];
  if (!text.includes(",") || tight(text).length === 1) {
    return splitByRepeats(placeOf(element), text.match(/[^\s,]+/g) ?? []);
  }
  return text.split("\n").flatMap((line, i) => {
    const place = `line ${(element.lineNumber ?? 1) + i}`;
    return tight(line).map((word) => readTuple(place, word.split(",")));
  });
}

function readFixes(track: Element): SourcePoint[] {
  const times = children(track, "when");
  return children(track, "coord").flatMap((fix, i) => {
    const words = fix.textContent?.match(/[^\s,]+/g);
    // An empty position stands for a time without a fix.
    if (!words) return [];
    return { ...readTuple(placeOf(fix), words), time: secondsIn(times[i]?.textContent) };
  });
}

function linesIn(element: Element, name: string | undefined): SourceLine[] {
  const kind = element.localName;
  if (kind === "LineString" || kind === "LinearRing") {
    const points = children(element, "coordinates").flatMap(readCoordinates);
    return [{ name, points, isArea: kind === "LinearRing" }];
  }
  if (kind === "Track" || kind === "MultiTrack") {
    const parts = kind === "Track" ? [element] : children(element, "Track");
    return [{ name, points: parts.flatMap(readFixes), isRecorded: true }];
  }
  const innerName = nameOf(element) ?? name;
  return children(element).flatMap((child) => linesIn(child, innerName));
}

export function readKml(root: Element): Source {
  return { unit: "degrees", lines: linesIn(root, undefined) };
}
