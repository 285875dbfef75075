import { geoAzimuthalEquidistant } from "d3-geo";
import { type Point, math } from "../../physics/index.ts";
import type { Source, SourcePoint } from "./source.ts";

/** WGS 84. */
const EQUATOR_RADIUS = 6_378_137;
const ECCENTRICITY_SQUARED = 0.00669437999014;

/** The libraries use `Math.sin`, whose last bits differ between runtimes. Rounding drops them. */
function rounded(point: SourcePoint, x: number, y: number, parts: number): SourcePoint {
  return { ...point, x: Math.round(x * parts) / parts, y: Math.round(y * parts) / parts };
}

/** Metres east and north of `origin`. */
function mapAround(origin: Point): (point: SourcePoint) => SourcePoint {
  const onUnitSphere = geoAzimuthalEquidistant()
    .rotate([-origin.x, -origin.y])
    .scale(1)
    .translate([0, 0]);
  // One radius for the whole Earth would be up to 0.6% out, so each axis takes the local one.
  const sine = math.sin((origin.y * Math.PI) / 180);
  const squeeze = 1 - ECCENTRICITY_SQUARED * sine * sine;
  const eastRadius = EQUATOR_RADIUS / Math.sqrt(squeeze);
  const northRadius = (eastRadius * (1 - ECCENTRICITY_SQUARED)) / squeeze;
  return (point) => {
    const [east, south] = onUnitSphere([point.x, point.y]) as [number, number];
    return rounded(point, east * eastRadius, -south * northRadius, 1000);
  };
}

/** Turns a file's points into points on a plane. A map has its origin at `first`. */
export function planeFor(unit: Source["unit"], first: Point): (point: SourcePoint) => SourcePoint {
  if (unit === "degrees") return mapAround(first);
  return unit === "drawing"
    ? (point): Point => rounded(point, point.x, point.y, 1e6)
    : (point): Point => point;
}
