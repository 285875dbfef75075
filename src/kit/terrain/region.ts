// Turns a shape into the outline that is cut out of the terrain or added to it.
import {
  type Engine,
  check,
  checkGeometry,
  figureOf,
  geometryNames,
  polygonOf,
} from "../../physics/helpers.ts";
import { type GeometryOptions, type Point, math } from "../../physics/index.ts";

/** A shape with an area. Without a `kind` it is a circle. */
export type TerrainRegion =
  | Exclude<GeometryOptions, { kind: "segment" | "chain" }>
  | { kind?: undefined; x: number; y: number; radius: number };

/** The sides of half a circle. With 32 in all, none lies more than 0.5% of the radius inside. */
const HALF_CIRCLE = 16;

function halfCircle({ x, y }: Point, radius: number, from: number): Point[] {
  return Array.from({ length: HALF_CIRCLE + 1 }, (_, index) => {
    const angle = from + (Math.PI * index) / HALF_CIRCLE;
    return { x: x + radius * math.cos(angle), y: y + radius * math.sin(angle) };
  });
}

export function outlineOf({ metre }: Engine, call: string, region: unknown): readonly Point[] {
  const prefix = `${call}: `;
  const named = check.or(check.object(`${prefix}region`, region).kind, "circle");
  const kind = check.oneOf(`${prefix}kind`, named, [
    "circle",
    "box",
    "capsule",
    "polygon",
  ] as const);
  const given = check.options(prefix, region, geometryNames(kind));
  const geometry = checkGeometry(prefix, kind, given, given, metre);
  const { pieces, radius } = figureOf(prefix, geometry, metre);
  if ("cornerRadius" in geometry && geometry.cornerRadius) return polygonOf(geometry);
  if (geometry.kind === "polygon") return geometry.points;
  const corners = pieces[0] as readonly Point[];
  if (radius === 0) return corners;
  const [from, to] = [corners[0] as Point, corners.at(-1) as Point];
  const side = math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
  return [...halfCircle(from, radius, side), ...halfCircle(to, radius, side + Math.PI)];
}
