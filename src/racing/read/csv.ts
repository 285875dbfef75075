import { check } from "../../physics/helpers.ts";
import { trackLimits } from "../track/limits.ts";
import { type Source, type SourcePoint, position, refuse } from "./source.ts";
import { type Cell, type Row, isNumber, readNumbers, readRows } from "./table.ts";

/** Headings, in lower case and without anything but letters and digits. */
const HEADINGS = {
  x: /^(x|xref|east|easting)(m|metres|meters)?$/,
  y: /^(y|yref|north|northing)(m|metres|meters)?$/,
  right: /^((w|wtr|width)?right|rightwidth)(m|metres|meters)?$/,
  left: /^((w|wtr|width)?left|leftwidth)(m|metres|meters)?$/,
  width: /^(w|(track|road)?width)(m|metres|meters)?$/,
  longitude: /^(lon|lng|long|longitude)(deg|degrees)?$/,
  latitude: /^(lat|latitude)(deg|degrees)?$/,
};

type Role = keyof typeof HEADINGS;

interface Layout {
  /** The roles that are read, and the column of each. The two coordinates come first. */
  columns: [Role, number][];
  /** No row has more cells. */
  count: number;
  rows: Row[];
}

const UNIT = /^[[(]?(m|deg|°)[\])]?$/i;
const HOW_TO_NAME = "name the columns x, y and either width, or right and left, in metres";

/** What a spreadsheet writes for a failed formula or a narrow column, such as #N/A, is no comment. */
const FAILED_CELL = /^#(N\/A|NV|[A-Z/0]+[!?]|#+)$/;

const isComment = ({ cells }: Row): boolean =>
  cells[0].startsWith("#") && !(cells.length > 1 && FAILED_CELL.test(cells[0]));
const simplify = (cell: string): string => cell.toLowerCase().replaceAll(/[^a-z\d]/g, "");
const countNumbers = ({ cells }: Row): number => cells.filter(isNumber).length;

/** The columns that a row names, or none if it is not a header. */
function namedColumns({ line, cells }: Row): [Role, number][] {
  const names = cells.map(simplify);
  const find = (role: Role): number => names.findIndex((name) => HEADINGS[role].test(name));
  const firstWhole = (choices: Role[][]): Role[] =>
    choices.find((roles) => roles.every((role) => find(role) >= 0)) ?? [];
  const place = firstWhole([
    ["x", "y"],
    ["longitude", "latitude"],
  ]);
  if (place.length === 0) return [];
  return [...place, ...firstWhole([["right", "left"], ["width"]])].map((role) => {
    if (names.findLastIndex((name) => HEADINGS[role].test(name)) === find(role))
      return [role, find(role)];
    refuse(`line ${line}: two columns are named for ${role}`);
  });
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
  return { columns: roles.map((role, i) => [role, indent + i]), count: cells.length, rows };
}

function findLayout(all: Row[]): Layout {
  const isFigures = (row: Row): boolean => !isComment(row) && countNumbers(row) > 1;
  const firstData = all.findIndex(isFigures);
  const top = firstData < 0 ? all : all.slice(0, firstData);
  const at = top.findLastIndex((row) => namedColumns(row).length > 0);
  if (at < 0) return unnamedLayout(all);
  const heading = all[at].cells.join();
  const rows = all.slice(at + 1).filter((row) => !isComment(row) && row.cells.join() !== heading);
  const columns = namedColumns(all[at]);
  // Data loggers put a row of units under the header.
  if (columns.every(([, i]) => UNIT.test(rows[0]?.cells[i] ?? ""))) rows.shift();
  return { columns, count: all[at].cells.length, rows };
}

function cellsOf({ columns, count, rows }: Layout): Cell[] {
  return rows.flatMap(({ line, cells }) => {
    if (cells.length > count && !cells[count].startsWith("#")) {
      const advice = "with decimal commas, put semicolons between the cells";
      refuse(
        `line ${line} has ${cells.length} cells, and the table has ${count} columns; ${advice}`,
      );
    }
    return columns.map(([role, i]) => ({ place: `line ${line}: ${role}`, text: cells[i] ?? "" }));
  });
}

export function readCsv(text: string): Source {
  const { rows, delimiter } = readRows(text);
  const layout = findLayout(rows);
  const cells = cellsOf(layout);
  const numbers = readNumbers(cells, delimiter);
  const size = layout.columns.length;
  for (const [i, value] of numbers.entries()) {
    const least = i % size < 2 ? -trackLimits.coordinate : 0;
    if (value >= least && value <= trackLimits.coordinate) continue;
    refuse(`${cells[i].place} must be from ${least} to ${trackLimits.coordinate}, got ${value}`);
  }
  const unit = layout.columns[0][0] === "x" ? "metres" : "degrees";
  const points = layout.rows.map(({ line }, i): SourcePoint => {
    const [x, y, ...widths] = numbers.slice(i * size, (i + 1) * size);
    const place = unit === "metres" ? { x, y } : position(`line ${line}`, x, y);
    if (widths.length === 0) return place;
    const [right, left] = widths.length === 2 ? widths : [widths[0] / 2, widths[0] / 2];
    return { x: place.x, y: place.y, left, right };
  });
  return { unit, lines: [{ points }] };
}
