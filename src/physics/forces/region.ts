// Where a field acts: everywhere, in a rectangle, or in any shape that encloses an area.
import * as check from "../check.ts";
import * as layout from "../generated/layout.ts";
import type { Area, Point } from "../point.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { AREA_NAMES, checkArea } from "../settings.ts";
import { decompose } from "../shapes/decompose.ts";
import { figureOf, polygonOf, sendOutline } from "../shapes/figure.ts";
import { type Geometry, checkGeometry, checkKind, geometryNames } from "../shapes/geometry.ts";
import { withoutNeedlessPoints } from "../shapes/outline.ts";

export interface Region {
  area: Area;
  /** A shape within that area, and its convex parts. */
  shape?: Geometry;
  parts?: readonly (readonly Point[])[];
}

export const EVERYWHERE: Region = { area: { x: 0, y: 0, width: Infinity, height: Infinity } };

function spanOf(points: readonly Point[], axis: "x" | "y"): [middle: number, length: number] {
  const values = points.map((point) => point[axis]).toSorted((a, b) => a - b);
  const [least, most] = [values[0] as number, values.at(-1) as number];
  return [(least + most) / 2, most - least];
}

export function checkRegion(prefix: string, value: unknown, metre: number): Region {
  if (check.object(prefix.slice(0, -1), value).kind === undefined) {
    return { area: checkArea(prefix, check.options(prefix, value, AREA_NAMES), metre) };
  }
  const kind = checkKind(prefix, value);
  const given = check.options(prefix, value, geometryNames(kind));
  const shape = Object.freeze(checkGeometry(prefix, kind, given, given, metre));
  if (shape.kind === "segment" || shape.kind === "chain") {
    throw check.invalid(`${prefix}kind`, "one that encloses an area", kind);
  }
  // It refuses what a body would.
  figureOf(prefix, shape, metre);
  const outline = withoutNeedlessPoints(polygonOf(shape));
  const [[x, width], [y, height]] = [spanOf(outline, "x"), spanOf(outline, "y")];
  return { area: { x, y, width, height }, shape, parts: decompose(outline) };
}

export function writeRegion(
  core: layout.CoreExports,
  engine: Runtime,
  address: number,
  region: Region,
): void {
  const { space } = engine;
  const { area, shape, parts = [] } = region;
  space.setNumber(address, layout.Field_x, area.x);
  space.setNumber(address, layout.Field_y, area.y);
  space.setNumber(address, layout.Field_width, area.width);
  space.setNumber(address, layout.Field_height, area.height);
  core.clearBorders(address);
  for (const part of parts) core.addBorders(address, sendOutline(core, space, part));
  if (shape) engine.ownRoster().forms.set(address, shape);
  else if (engine.roster.forms.has(address)) engine.ownRoster().forms.delete(address);
}
