import { extent } from "d3-array";
import { PrallError } from "../../../physics/index.ts";
import { trackLimits } from "../../track/limits.ts";
import { pathLength } from "../../track/points.ts";
import { planeFor } from "../project.ts";
import { type Source, type SourcePoint, position, refuse, secondsIn } from "../source.ts";
import { readCones } from "./cones.ts";
import { type Layout, type Role, findLayout } from "./layout.ts";
import { type Cell, type Row, placeOf, readNumbers, readRows } from "./table.ts";

/** What loggers write in place of a position that they do not have. */
const NO_FIX = /^(|-+|nan|null|none|#?n\/a|[+-]?0([.,]0*)?)$/i;
/** x and y are the same line as the latitudes and longitudes if their lengths differ by less than this share. */
const SAME_LENGTH = 0.05;
/** A track spans less than this many degrees, and none is so few metres across. */
const WIDEST_IN_DEGREES = 0.3;

function checkCounts({ count, rows }: Layout): void {
  for (const { line, cells } of rows) {
    if (cells.length <= count || cells[count].startsWith("#")) continue;
    const advice = "with decimal commas, put semicolons between the cells";
    refuse(`line ${line} has ${cells.length} cells, and the table has ${count} columns; ${advice}`);
  }
}

/** `place` names the two columns that hold a point. */
function readPoints(layout: Layout, rows: Row[], place: Role[], delimiter: string): SourcePoint[] {
  const { columns, tick } = layout;
  const textOf = ({ cells }: Row, role: Role): string => cells[columns[role] as number] ?? "";
  const roles = [
    ...place,
    ...(["right", "left", "width"] as const).filter((role) => role in columns),
  ];
  const cells: Cell[] = [];
  for (const row of rows) {
    for (const name of roles) cells.push({ line: row.line, name, text: textOf(row, name) });
  }
  const numbers = readNumbers(cells, delimiter);
  const size = roles.length;
  for (let i = 0; i < numbers.length; i++) {
    const value = numbers[i];
    const least = i % size < 2 ? -trackLimits.coordinate : 0;
    if (value >= least && value <= trackLimits.coordinate) continue;
    refuse(`${placeOf(cells[i])} must be from ${least} to ${trackLimits.coordinate}, got ${value}`);
  }
  return rows.map((row, i) => {
    const [x, y, right, left] = numbers.slice(i * size, (i + 1) * size);
    const point: SourcePoint = { x, y };
    if (size > 2) [point.right, point.left] = size > 3 ? [right, left] : [right / 2, right / 2];
    const time = "time" in columns ? secondsIn(textOf(row, "time")) : undefined;
    if (time !== undefined) point.time = time * tick;
    if (i > 0 && "lap" in columns && textOf(row, "lap") !== textOf(rows[i - 1], "lap"))
      point.startsLap = true;
    return point;
  });
}

function readFixes(layout: Layout, delimiter: string): SourcePoint[] {
  const { longitude = -1, latitude = -1 } = layout.columns;
  const rows: Row[] = [];
  const losses: (string | undefined)[] = [];
  for (const row of layout.rows) {
    const texts = [row.cells[longitude] ?? "", row.cells[latitude] ?? ""];
    if (texts.every((text) => NO_FIX.test(text))) losses[rows.length] ??= `line ${row.line}`;
    else rows.push(row);
  }
  return readPoints(layout, rows, ["longitude", "latitude"], delimiter).map((point, i) => ({
    ...point,
    ...position(`line ${rows[i].line}`, point.x, point.y),
    lostAt: losses[i],
  }));
}

/** Beside latitudes and longitudes, x and y may be the same line in metres, or what an accelerometer felt. */
function isSameLine(read: () => SourcePoint[], fixes: SourcePoint[]): boolean {
  if (fixes.length === 0) return true;
  const length = pathLength(fixes.map(planeFor("degrees", fixes[0])));
  try {
    return Math.abs(pathLength(read()) - length) < SAME_LENGTH * length;
  } catch (error) {
    if (error instanceof PrallError) return false;
    throw error;
  }
}

/** A speck on a map, far from where the equator meets Greenwich's meridian. */
function lookLikeDegrees(points: SourcePoint[]): boolean {
  const [west = 0, east = 0] = extent(points, ({ x }) => x);
  const [south = 0, north = 0] = extent(points, ({ y }) => y);
  const size = Math.max(east - west, north - south);
  const furthest = Math.max(-west, east, -south, north);
  return size > 0 && size < WIDEST_IN_DEGREES && furthest > 10 * size && furthest <= 360;
}

export function readCsv(text: string): Source {
  const { rows, delimiter } = readRows(text);
  const cones = /blue|yellow|cone|colou?r|side/i.test(text) && readCones(rows, delimiter);
  if (cones) return cones;
  const layout = findLayout(rows);
  checkCounts(layout);
  const readPlane = (): SourcePoint[] => readPoints(layout, layout.rows, ["x", "y"], delimiter);
  if ("latitude" in layout.columns) {
    const points = readFixes(layout, delimiter);
    if (!("x" in layout.columns) || !isSameLine(readPlane, points)) {
      if (points.length === 0 && layout.rows.length > 0) refuse("no row has a GPS fix");
      return { unit: "degrees", lines: [{ points, isRecorded: true }] };
    }
  }
  const points = readPlane();
  if (!lookLikeDegrees(points)) return { unit: "metres", lines: [{ points }] };
  // Map programs call the longitude X. Without headings, either could come first.
  if (layout.isNamed && points.every(({ y }) => Math.abs(y) <= 90)) {
    return { unit: "degrees", lines: [{ points, isRecorded: true }] };
  }
  refuse("the numbers look like degrees; name their columns longitude and latitude");
}
