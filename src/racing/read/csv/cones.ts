// A Formula Student track is a list of cones in any order: blue on the left, and yellow on the right.
import { groups, least, median } from "d3-array";
import Delaunator from "delaunator";
import { check, distance, turn } from "../../../physics/helpers.ts";
import type { Point } from "../../../physics/index.ts";
import { planeFor } from "../project.ts";
import { type Source, position, refuse } from "../source.ts";
import { isComment, namedColumns } from "./layout.ts";
import { type Row, isNumber, readNumbers } from "./table.ts";

interface Cone extends Point {
  /** As the file has it. */
  place: Point;
  colour: string;
}

/** A blue cone, and a yellow one across the road from it. */
type Rung = [Cone, Cone];

const COLOUR =
  /^(?:cone[ _-]?)?(?:(?:big|large|small)[ _-]?)?(blue|yellow|orange)(?:[ _-]?[a-z]+)?$/i;
/** A column with such a heading may also say it by a letter, or by the side of the road. */
const COLOUR_HEADING = /^(cone[ _-]?)?(colou?r|side)$|^cone([ _-]?(type|class))?$/i;
const SHORT_NAMES = new Map(
  Object.entries({ blue: ["b", "l", "left"], yellow: ["y", "r", "right"], orange: ["o"] }).flatMap(
    ([colour, names]) => names.map((name) => [name, colour]),
  ),
);
/** Its colour, x and y. */
const CELLS_OF_CONE = 3;
/** Each edge has at least this share of a list's cones. */
const LEAST_ON_EDGE = 0.4;
/** A rung this many times the usual one leads across the paddock, and not across the road. */
const LONGEST_RUNG = 4;
/** The share of the cones that may stand beside the road, as spares do. */
const MOST_STRAYS = 0.1;

/** The rows, with colours written out in a column that is headed so. Codes that nobody could know are refused. */
function spelledOut(rows: Row[]): Row[] {
  const isColourHeading = (cell: string): boolean => COLOUR_HEADING.test(cell);
  const at = rows.findIndex(({ cells }) => cells.some(isColourHeading));
  const header = at < 0 ? null : namedColumns(rows[at]);
  if (!header || "width" in header) return rows;
  const { line, cells: headings } = rows[at];
  const column = headings.findIndex(isColourHeading);
  const body = rows.slice(at + 1).map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, i) => (i === column && SHORT_NAMES.get(cell.toLowerCase())) || cell),
  }));
  const codes = groups(body, ({ cells }) => cells[column] ?? "")
    .filter(([code, own]) => !COLOUR.test(code) && own.length >= LEAST_ON_EDGE * body.length)
    .map(([code]) => check.describe(code));
  if (codes.length === 2 && !("right" in header)) {
    const advice = "write blue for the cones on the left and yellow for those on the right";
    refuse(
      `line ${line}: the column ${check.describe(headings[column])} holds ${codes.join(" and ")}; ${advice}`,
    );
  }
  return [...rows.slice(0, at + 1), ...body];
}

/** Those of a survey are in degrees. */
function conesIn(all: Row[], delimiter: string): { all: Cone[]; unit: Source["unit"] } | null {
  const rows = all.filter((row) => !isComment(row) && row.cells.some((cell) => COLOUR.test(cell)));
  const sound = rows.find((row) => row.cells.filter(isNumber).length > 1);
  if (!sound) return null;
  const header = all.slice(0, all.indexOf(sound)).map(namedColumns).findLast(Boolean);
  // A cone with a bad number is reported. A legend or a count of cones has fewer cells.
  const coloured = rows.filter(({ cells }) => cells.length >= CELLS_OF_CONE);
  // A centre line with widths may have a column for the colour of its kerbs.
  if (header && "width" in header) return null;
  const first = sound.cells.findIndex(isNumber);
  const columns = [
    header?.x ?? header?.longitude ?? first,
    header?.y ?? header?.latitude ?? first + 1,
  ];
  const cells = coloured.flatMap(({ line, cells }) =>
    columns.map((column, axis) => ({
      line,
      name: "xy"[axis],
      text: cells[column] ?? "",
    })),
  );
  const numbers = readNumbers(cells, delimiter);
  const unit = header && !("x" in header) ? "degrees" : "metres";
  const places = coloured.map(({ line }, i) => {
    const [x, y] = numbers.slice(2 * i, 2 * i + 2);
    return unit === "degrees" ? position(`line ${line}`, x, y) : { x, y };
  });
  const toPlane = planeFor(unit, places[0]);
  const cones = coloured.map((row, i) => {
    const [, colour] = row.cells.map((cell) => COLOUR.exec(cell)).find(Boolean) as RegExpExecArray;
    return { ...toPlane(places[i]), place: places[i], colour: colour.toLowerCase() };
  });
  return { all: cones, unit };
}

/**
 * In a Delaunay triangulation of the cones, the road is a strip of triangles with corners of both
 * colours. Each has two sides that cross the road, so the strip gives the order. The result is the
 * longest strip, with blue on its left. One that comes round ends with its first rung.
 */
function longestStrip(cones: Cone[]): Rung[] {
  const { triangles, halfedges } = Delaunator.from(
    cones,
    ({ x }) => x,
    ({ y }) => y,
  );
  const next = (side: number): number => (side % 3 === 2 ? side - 2 : side + 1);
  const rungOf = (side: number): Rung => [cones[triangles[side]], cones[triangles[next(side)]]];
  const runs = (side: number, from: string): boolean => {
    const [a, b] = rungOf(side);
    return a.colour === from && b.colour !== from;
  };
  const entries = [...triangles.keys()].filter((side) => runs(side, "blue"));
  const lengthOf = (side: number): number => distance(...rungOf(side));
  const longest = LONGEST_RUNG * (median(entries, lengthOf) ?? 0);
  const unvisited = new Set(entries.filter((side) => lengthOf(side) <= longest));
  const exitOf = (side: number): number =>
    runs(next(side), "yellow") ? next(side) : next(next(side));
  const followers = new Set([...unvisited].map((side) => halfedges[exitOf(side)]));

  let best: Rung[] = [];
  // An open strip must be entered at its beginning.
  for (const start of [...unvisited].sort((a, b) => +followers.has(a) - +followers.has(b))) {
    if (!unvisited.has(start)) continue;
    const strip = [rungOf(start)];
    for (let side = start; unvisited.delete(side); side = halfedges[exitOf(side)]) {
      if (lengthOf(exitOf(side)) <= longest) strip.push(rungOf(exitOf(side)).toReversed() as Rung);
    }
    if (strip.length > best.length) best = strip;
  }
  if (best.length < 2) return best;
  const [[blue, yellow], following] = best;
  const ahead = following.find((cone) => cone !== blue && cone !== yellow) as Cone;
  return turn(blue, yellow, ahead) > 0 ? best : best.toReversed();
}

/** The two edges, or null if the table is no list of cones. */
export function readCones(rows: Row[], delimiter: string): Source | null {
  const found = conesIn(spelledOut(rows), delimiter);
  if (!found) return null;
  const { all, unit } = found;
  const cones = all.filter(({ colour }) => colour !== "orange");
  const colours = new Set(cones.map(({ colour }) => colour));
  if (colours.size === 0) return null;
  if (colours.size === 1)
    refuse(`all cones are ${cones[0].colour}; a road needs blue and yellow ones`);
  const strip = longestStrip(cones);
  const used = new Set(strip.flat());
  const places = new Set(cones.map(({ x, y }) => `${x} ${y}`));
  if (used.size < (1 - MOST_STRAYS) * places.size) {
    refuse(
      `only ${used.size} of the ${places.size} blue and yellow cones line one road; it may not cross itself or branch`,
    );
  }
  const isLap = strip[0].every((cone, side) => cone === strip[strip.length - 1][side]);
  const start = all.find(({ colour }) => colour === "orange") ?? cones[0];
  const lines = [0, 1].map((side) => {
    const edge = [...new Set(strip.map((rung) => rung[side]))];
    const first = edge.indexOf(least(edge, (cone) => distance(cone, start)) as Cone);
    const points = isLap ? [...edge.slice(first), ...edge.slice(0, first + 1)] : edge;
    return { name: `${edge[0].colour} cones`, points: points.map(({ place }) => place) };
  });
  return { unit, lines, areEdges: true };
}
