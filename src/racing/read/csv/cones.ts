// A Formula Student track is a list of cones in any order: blue on the left, and yellow on the right.
import { least, median } from "d3-array";
import Delaunator from "delaunator";
import { distance, turn } from "../../../physics/helpers.ts";
import type { Point } from "../../../physics/index.ts";
import { type Source, refuse } from "../source.ts";
import { isComment, namedColumns } from "./layout.ts";
import { type Row, isNumber, readNumbers } from "./table.ts";

interface Cone extends Point {
  colour: string;
}

/** A blue cone, and a yellow one across the road from it. */
type Rung = [Cone, Cone];

const COLOUR =
  /^(?:cone[ _-]?)?(?:(?:big|large|small)[ _-]?)?(blue|yellow|orange)(?:[ _-]?[a-z]+)?$/i;
/** A rung this many times the usual one leads across the paddock, and not across the road. */
const LONGEST_RUNG = 4;
/** The share of the cones that may stand beside the road, as spares do. */
const MOST_STRAYS = 0.1;

function conesIn(all: Row[], delimiter: string): Cone[] {
  const rows = all.filter((row) => !isComment(row) && row.cells.some((cell) => COLOUR.test(cell)));
  const coloured = rows.filter((row) => row.cells.filter(isNumber).length > 1);
  if (coloured.length === 0) return [];
  const header = all.slice(0, all.indexOf(coloured[0])).map(namedColumns).findLast(Boolean);
  // A centre line with widths may have a column for the colour of its kerbs.
  if (header && ("width" in header || !("x" in header))) return [];
  const first = coloured[0].cells.findIndex(isNumber);
  const columns = [header?.x ?? first, header?.y ?? first + 1];
  const cells = coloured.flatMap(({ line, cells }) =>
    columns.map((column, axis) => ({
      line,
      name: "xy"[axis],
      text: cells[column] ?? "",
    })),
  );
  const numbers = readNumbers(cells, delimiter);
  return coloured.map((row, i) => {
    const [, colour] = row.cells.map((cell) => COLOUR.exec(cell)).find(Boolean) as RegExpExecArray;
    return { x: numbers[2 * i], y: numbers[2 * i + 1], colour: colour.toLowerCase() };
  });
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
  const all = conesIn(rows, delimiter);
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
    return { name: `${edge[0].colour} cones`, points: points.map(({ x, y }) => ({ x, y })) };
  });
  return { unit: "metres", lines, areEdges: true };
}
