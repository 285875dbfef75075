import { printParseErrorCode, visit } from "jsonc-parser";
import { check } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { trackLimits } from "../track/limits.ts";
import { type Source, type SourceLine, position, refuse, tooDeep } from "./source.ts";

type Members = Readonly<Record<string, unknown>>;
type Label = Pick<SourceLine, "name" | "role">;

/** Tags of what lies round a circuit. */
const SCENERY = ["amenity", "barrier", "boundary", "building", "landuse", "leisure", "natural"];

/** How many lists lie round the lines of each kind of geometry. */
const LISTS_ROUND_LINES = new Map<unknown, number>([
  ["LineString", 0],
  ["MultiLineString", 1],
  ["Polygon", 1],
  ["MultiPolygon", 2],
]);

/** `JSON.parse` tells no line in most runtimes, so a visit goes first. */
function parse(text: string): unknown {
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth > trackLimits.depth) tooDeep(`line ${line + 1}`);
  };
  const leave = (): void => void depth--;
  const nesting = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
  };
  const onError = (
    code: number,
    _offset: number,
    _length: number,
    line: number,
    column: number,
  ): void =>
    refuse(`line ${line + 1}, column ${column + 1}: not valid JSON (${printParseErrorCode(code)})`);
  visit(text, { ...nesting, onError }, { disallowComments: true });
  return JSON.parse(text);
}

function listAt(path: string, value: unknown): unknown[] {
  return Array.isArray(value)
    ? value
    : refuse(`${path} must be a list, got ${check.describe(value)}`);
}

function readPosition(path: string, value: unknown): Point {
  const [longitude, latitude] = listAt(path, value);
  if (typeof longitude === "number" && typeof latitude === "number") {
    return position(path, longitude, latitude);
  }
  refuse(
    `${path} must be two numbers, got ${check.describe(longitude)} and ${check.describe(latitude)}`,
  );
}

function readLines(path: string, value: unknown, lists: number): Point[][] {
  const items = listAt(path, value);
  if (lists === 0) return [items.map((item, i) => readPosition(`${path}[${i}]`, item))];
  return items.flatMap((item, i) => readLines(`${path}[${i}]`, item, lists - 1));
}

/** By OpenStreetMap's tags, which some exports keep under `tags`. */
function labelOf(properties: Members): Label {
  const tags = { ...(properties.tags as Members), ...properties };
  const given = tags.name ?? tags.Name;
  const name = typeof given === "string" ? given : undefined;
  if ([tags.service, tags.raceway].some((kind) => kind === "pit_lane" || kind === "pitlane")) {
    return { name, role: "pitLane" };
  }
  if (tags.highway === "raceway" && tags.area !== "yes") return { name, role: "raceway" };
  const isScenery = tags.leisure !== "track" && SCENERY.some((key) => tags[key]);
  return { name, role: isScenery ? "scenery" : undefined };
}

/** `path` is empty, or ends in a dot. */
function linesIn(path: string, value: unknown, label: Label = {}): SourceLine[] {
  const { type, ...members } = (value ?? {}) as Members;
  if (type === "Feature") {
    const properties = (members.properties ?? {}) as Members;
    return linesIn(`${path}geometry.`, members.geometry, labelOf(properties));
  }
  if (type === "FeatureCollection" || type === "GeometryCollection") {
    const key = type === "FeatureCollection" ? "features" : "geometries";
    return listAt(path + key, members[key]).flatMap((item, i) =>
      linesIn(`${path}${key}[${i}].`, item, label),
    );
  }
  const lists = LISTS_ROUND_LINES.get(type);
  if (lists !== undefined) {
    return readLines(`${path}coordinates`, members.coordinates, lists).map((points) => ({
      ...label,
      points,
      isArea: type === "Polygon" || type === "MultiPolygon",
    }));
  }
  if (value === null || type === "Point" || type === "MultiPoint") return [];
  refuse(`${path}type must be a GeoJSON type such as "LineString", got ${check.describe(type)}`);
}

export function readGeoJson(text: string): Source {
  return { unit: "degrees", lines: linesIn("", parse(text)) };
}
