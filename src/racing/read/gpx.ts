import type { Element } from "@xmldom/xmldom";
import { type Source, type SourcePoint, decimal, position, secondsIn } from "./source.ts";
import { children, nameOf, placeOf } from "./xml.ts";

function readFix(fix: Element): SourcePoint {
  const place = placeOf(fix);
  const degrees = (name: string): number =>
    decimal(`${place}: ${name}`, fix.getAttribute(name) ?? "");
  const time = secondsIn(children(fix, "time")[0]?.textContent);
  return { ...position(place, degrees("lon"), degrees("lat")), time };
}

/** Recorded tracks, or planned routes if there is none. Waypoints are not part of either. */
export function readGpx(root: Element): Source {
  const tracks = children(root, "trk").map((track) => ({
    name: nameOf(track),
    isRecorded: true,
    points: children(track, "trkseg").flatMap((segment) => children(segment, "trkpt").map(readFix)),
  }));
  if (tracks.some(({ points }) => points.length > 0)) return { unit: "degrees", lines: tracks };
  const lines = children(root, "rte").map((route) => ({
    name: nameOf(route),
    points: children(route, "rtept").map(readFix),
  }));
  return { unit: "degrees", lines };
}
