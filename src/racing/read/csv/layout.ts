// Which columns of a table hold what, and in which row its figures begin.
import { check } from "../../../physics/helpers.ts";
import { refuse } from "../source.ts";
import { type Row, isNumber } from "./table.ts";

/** Headings, in lower case and without anything but letters and digits. */
const HEADINGS = {
  x: /^(x|xref|east|easting)(m|metres|meters)?$/,
  y: /^(y|yref|north|northing)(m|metres|meters)?$/,
  right: /^((w|wtr|width)?right|rightwidth)(m|metres|meters)?$/,
  left: /^((w|wtr|width)?left|leftwidth)(m|metres|meters)?$/,
  width: /^(w|(track|road)?width)(m|metres|meters)?$/,
  longitude:
    /^(gps|gnss|pos|position)?(lon|lng|long|longitude)(gps)?(dd|(decimal)?(deg|degrees?))?$/,
  latitude: /^(gps|gnss|pos|position)?(lat|latitude)(gps)?(dd|(decimal)?(deg|degrees?))?$/,
  time: /^(t|(gps|utc|elapsed|session|date)?time(stamp)?)(s|secs?|seconds|ms)?$/,
  lap: /^lap(number|no|nr|index)?$/,
};

export type Role = keyof typeof HEADINGS;

export interface Layout {
  /** The column of each role. A pair, such as x and y, is there whole or not at all. */
  columns: Partial<Record<Role, number>>;
  /** Whether a header names the columns. */
  isNamed: boolean;
  /** The unit of the times, in seconds. */
  tick: number;
  /** No row has more cells. */
  count: number;
  rows: Row[];
}

const HOW_TO_NAME = "name the columns x, y and either width, or right and left, in metres";
/** A logger's notes above its header take fewer rows than this, even with one for each lap. */
const LONGEST_PREAMBLE = 1000;
/** Rows under a header that give the units, the sensors and the like. */
const MOST_SUBHEADS = 3;

/** What a spreadsheet writes for a failed formula or a narrow column, such as #N/A, is no comment. */
const FAILED_CELL = /^#(N\/A|NV|[A-Z/0]+[!?]|#+)$/;

export const isComment = ({ cells }: Row): boolean =>
  cells[0].startsWith("#") && !(cells.length > 1 && FAILED_CELL.test(cells[0]));
const simplify = (cell: string): string => cell.toLowerCase().replaceAll(/[^a-z\d]/g, "");
const countNumbers = ({ cells }: Row): number => cells.filter(isNumber).length;

/** The columns that a row names, or null if it is not a header. */
export function namedColumns({ line, cells }: Row): Layout["columns"] | null {
  const names = cells.map(simplify);
  const all = (role: Role): number[] =>
    names.flatMap((name, i) => (HEADINGS[role].test(name) ? [i] : []));
  const whole = (...roles: Role[]): Role[] =>
    roles.every((role) => all(role).length > 0) ? roles : [];
  const [plane, map] = [whole("x", "y"), whole("longitude", "latitude")];
  if (plane.length + map.length === 0) return null;
  const sides = whole("right", "left");
  const widths = sides.length > 0 ? sides : whole("width");
  // A logger may have each channel from two sensors, and any of them will do.
  const twice = [...(map.length > 0 ? [] : plane), ...widths].find((role) => all(role).length > 1);
  if (twice) refuse(`line ${line}: two columns are named for ${twice}`);
  const roles = [...plane, ...map, ...widths, ...whole("time"), ...whole("lap")];
  return Object.fromEntries(roles.map((role) => [role, all(role)[0]]));
}

/** Without a header: x and y, then right and left. Rows of text above the numbers are titles. */
function unnamedLayout(all: Row[]): Layout {
  const isData = (row: Row): boolean => countNumbers(row) > 0 && row.cells.length > 1;
  const plain = all.filter((row) => !isComment(row));
  const first = plain.findIndex(isData);
  if (first < 0) refuse("found no track: expected rows of x and y, or GeoJSON, GPX, KML or SVG");
  const { line, cells } = plain.find((row) => countNumbers(row) > 1) ?? plain[first];
  const above = plain[first - 1];
  if (above?.cells.length === cells.length) {
    refuse(
      `line ${above.line}: ${check.describe(above.cells.join(", "))} names no x and y; ${HOW_TO_NAME}`,
    );
  }
  const rows = plain.slice(first);
  const indent = rows.reduce(
    (least, row) => Math.min(least, row.cells.findIndex(Boolean)),
    Infinity,
  );
  const count = cells.length - indent;
  if (count !== 2 && count !== 4)
    refuse(`line ${line} has ${count} columns and no header; ${HOW_TO_NAME}`);
  const roles = (["x", "y", "right", "left"] as const).slice(0, count);
  const columns = Object.fromEntries(roles.map((role, i) => [role, indent + i]));
  return { columns, isNamed: false, tick: 1, count: cells.length, rows };
}

/** The last header above the figures that follow the first one. */
function findHeader(all: Row[]): number {
  const isHeader = (row: Row): boolean =>
    countNumbers(row) < row.cells.length - 1 && namedColumns(row) !== null;
  const first = all.slice(0, LONGEST_PREAMBLE).findIndex(isHeader);
  if (first < 0) return first;
  const figures = all.findIndex((row, i) => i > first && !isComment(row) && countNumbers(row) > 1);
  return all.slice(0, figures < 0 ? LONGEST_PREAMBLE : figures).findLastIndex(isHeader);
}

export function findLayout(all: Row[]): Layout {
  const at = findHeader(all);
  if (at < 0) return unnamedLayout(all);
  const { cells } = all[at];
  const isHeaderAgain = (row: Row): boolean => cells.every((cell, i) => cell === row.cells[i]);
  const columns = namedColumns(all[at]) as Layout["columns"];
  const rows = all.slice(at + 1).filter((row) => !isComment(row) && !isHeaderAgain(row));
  const subheads = rows.slice(0, MOST_SUBHEADS + 1).findIndex((row) => countNumbers(row) > 0);
  const clock = [all[at], ...rows.splice(0, Math.max(0, subheads))].map(
    (row) => row.cells[columns.time ?? -1] ?? "",
  );
  const tick = clock.some((text) => /(^|[^a-z])ms\b/i.test(text)) ? 0.001 : 1;
  return { columns, isNamed: true, tick, count: cells.length, rows };
}
