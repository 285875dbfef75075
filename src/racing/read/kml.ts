import type { Element } from "@xmldom/xmldom";
import type { Point } from "../../physics/index.ts";
import { type Source, type SourceLine, decimal, position, refuse } from "./source.ts";
import { children, nameOf, placeOf } from "./xml.ts";

/** Longitude, latitude and perhaps a height. */
function readTuple(place: string, values: string[]): Point {
  if (values.length > 3) refuse(`${place}: a position has 2 or 3 numbers, got ${values.length}`);
  const longitude = decimal(`${place}: the longitude`, values[0]);
  return position(place, longitude, decimal(`${place}: the latitude`, values[1] ?? ""));
}

/** Some programs write no commas. Then a position has as many numbers as it takes to come round. */
function splitWithoutCommas(place: string, words: string[]): string[][] {
  const repeatsAfter = (size: number): boolean =>
    words.length % size === 0 &&
    words.every((word, i) => i < size || i % size > 1 || !(Math.abs(+word - +words[i - size]) > 1));
  const size = [3, 2].find(repeatsAfter);
  if (!size) refuse(`${place}: write each position as longitude,latitude with a comma`);
  return Array.from({ length: words.length / size }, (_, i) =>
    words.slice(i * size, (i + 1) * size),
  );
}

function readCoordinates(element: Element): Point[] {
  const text = element.textContent ?? "";
  if (!text.includes(",")) {
    const place = placeOf(element);
    return splitWithoutCommas(place, text.match(/\S+/g) ?? []).map((tuple) =>
      readTuple(place, tuple),
    );
  }
  return text.split("\n").flatMap((line, i) => {
    const tight = line.split(",").map((part) => part.trim());
    const place = `line ${(element.lineNumber ?? 1) + i}`;
    return (tight.join(",").match(/\S+/g) ?? []).map((word) => readTuple(place, word.split(",")));
  });
}

function linesIn(element: Element, name: string | undefined): SourceLine[] {
  if (element.localName === "LineString" || element.localName === "LinearRing") {
    return [{ name, points: children(element, "coordinates").flatMap(readCoordinates) }];
  }
  if (element.localName === "Track") {
    const points = children(element, "coord").map((fix) =>
      readTuple(placeOf(fix), (fix.textContent ?? "").trim().split(/\s+/)),
    );
    return [{ name, points }];
  }
  const innerName = nameOf(element) ?? name;
  return children(element).flatMap((child) => linesIn(child, innerName));
}

export function readKml(root: Element): Source {
  return { unit: "degrees", lines: linesIn(root, undefined) };
}
