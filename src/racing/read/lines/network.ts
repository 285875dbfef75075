// Maps keep a circuit as several ways, and drawings as sectors, in any order and direction.
import { least } from "d3-array";
import { distance } from "../../../physics/helpers.ts";
import type { Point } from "../../../physics/index.ts";
import { GENTLE, cosineOfTurn } from "../closure.ts";
import { type Piece, byLength, joined, reversed } from "./piece.ts";

/** Pieces from end to end. */
export interface Route {
  line: Piece;
  parts: Piece[];
  /** How sharply it turns where its pieces meet. A pit lane leaves the track at an angle. */
  kinks: number;
}

/** Piece i has the ends 2i and 2i + 1. A walk lists the end by which it enters each piece. */
type Walk = number[];

/** Ends meet within this share of the length of the longest pieces, and a gap is bridged within the second. */
const MEETS = 2e-4;
const WIDEST_GAP = 0.03;
/** Gaps are looked for between this many of the longest pieces. */
const MOST_BRIDGED = 100;
/** These bound the search in a street map, which has more ways round than anyone could choose from. */
const MOST_STEPS = 200_000;
const MOST_ROUTES = 16;
/** An open road with more than this share of its length on a lap is only a way onto it and off again. */
const MOST_SHARED = 0.2;

function tipOf(pieces: Piece[], end: number): [Point, Point] {
  const { plane } = pieces[end >> 1];
  const tip = plane[end & 1 ? plane.length - 1 : 0];
  const isApart = (point: Point): boolean => distance(point, tip) > 0;
  return [(end & 1 ? plane.findLast(isApart) : plane.find(isApart)) as Point, tip];
}

/** For each end, the list of all ends that meet there. */
function junctionsOf(pieces: Piece[]): number[][] {
  const longest = pieces.slice(0, MOST_BRIDGED);
  const size = longest.reduce((sum, { length }) => sum + length, 0);
  const reach = MEETS * size;
  const tips = Array.from({ length: 2 * pieces.length }, (_, end) => tipOf(pieces, end));
  const cells = new Map<string, number[][]>();
  const junctions = tips.map(([, tip], end) => {
    const key = (dx: number, dy: number): string =>
      `${Math.floor(tip.x / reach) + dx} ${Math.floor(tip.y / reach) + dy}`;
    const near = [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].flatMap((dy) => cells.get(key(dx, dy)) ?? []),
    );
    const junction = near.find(([first]) => distance(tips[first][1], tip) <= reach) ?? [];
    if (junction.push(end) === 1) cells.set(key(0, 0), [...(cells.get(key(0, 0)) ?? []), junction]);
    return junction;
  });

  const loose = [...junctions.keys()].filter(
    (end) => end < 2 * longest.length && junctions[end].length === 1,
  );
  const gap = (a: number, b: number): number => {
    const [[beforeA, tipA], [beforeB, tipB]] = [tips[a], tips[b]];
    const isInLine =
      Math.min(cosineOfTurn(beforeA, tipA, tipB), cosineOfTurn(tipA, tipB, beforeB)) > GENTLE;
    return isInLine ? distance(tipA, tipB) : Infinity;
  };
  const nearest = (end: number): number => least(loose, (other) => gap(end, other)) as number;
  for (const end of loose) {
    const other = nearest(end);
    const shorter = Math.min(pieces[end >> 1].length, pieces[other >> 1].length);
    if (nearest(other) === end && gap(end, other) < Math.min(WIDEST_GAP * size, shorter / 2)) {
      junctions[end] = junctions[other] = [end, other];
    }
  }
  return junctions;
}

/** Every way round, and every way from one loose end to another, longest pieces first. */
function walksThrough(junctions: number[][]): { laps: Walk[]; stages: Walk[] } {
  const [laps, stages]: Walk[][] = [[], []];
  let steps = 0;
  const search = (first: number, found: (walk: Walk) => boolean, lowest: number): void => {
    const walk: Walk = [];
    const passed = new Set<number[]>();
    const stack = [{ entry: first, depth: 0 }];
    for (let top; steps++ < MOST_STEPS && (top = stack.pop());) {
      for (const left of walk.splice(top.depth)) passed.delete(junctions[left]);
      walk.push(top.entry);
      passed.add(junctions[top.entry]);
      const exit = top.entry ^ 1;
      if (found(walk) || passed.has(junctions[exit])) continue;
      steps += junctions[exit].length;
      for (const entry of junctions[exit]) {
        if (entry !== exit && entry >= lowest) stack.push({ entry, depth: walk.length });
      }
    }
  };
  const keep = (list: Walk[], walk: Walk): boolean => {
    steps += walk.length;
    if (walk.length > 1) list.push([...walk]);
    return true;
  };
  const lastOf = (walk: Walk): number => walk[walk.length - 1] ^ 1;
  for (let first = 0; first < junctions.length; first += 2) {
    search(
      first,
      (walk) => junctions[lastOf(walk)] === junctions[first] && keep(laps, walk),
      first + 2,
    );
  }
  steps = 0;
  for (const [first, junction] of junctions.entries()) {
    if (junction.length > 1) continue;
    search(
      first,
      (walk) => junctions[lastOf(walk)].length === 1 && lastOf(walk) > first && keep(stages, walk),
      0,
    );
  }
  return { laps, stages };
}

/** It runs the way that most of its length does, and a lap begins with the piece that the file has first. */
function routeAlong(
  given: Walk,
  isLap: boolean,
  pieces: Piece[],
  order: Map<Piece, number>,
): Route {
  const lead = given.reduce(
    (sum, entry) => sum + (entry & 1 ? -1 : 1) * pieces[entry >> 1].length,
    0,
  );
  const forwards = lead < 0 ? given.map((entry) => entry ^ 1).reverse() : given;
  const start = isLap
    ? forwards.indexOf(least(forwards, (entry) => order.get(pieces[entry >> 1])) as number)
    : 0;
  const walk = [...forwards.slice(start), ...forwards.slice(0, start)];
  const line = joined(
    walk.map((entry) => (entry & 1 ? reversed(pieces[entry >> 1]) : pieces[entry >> 1])),
  );
  if (isLap) {
    line.points.push(line.points[0]);
    line.plane.push(line.plane[0]);
  }
  let kinks = 0;
  for (let i = isLap ? 0 : 1; i < walk.length; i++) {
    const [before, tip] = tipOf(pieces, (walk.at(i - 1) as number) ^ 1);
    kinks += 1 - cosineOfTurn(before, tip, tipOf(pieces, walk[i])[0]);
  }
  return { line, kinks, parts: walk.map((entry) => pieces[entry >> 1]) };
}

/** The longest laps that two or more pieces make, and the longest open roads that do not serve one. */
export function routesThrough(given: Piece[]): Route[] {
  if (given.length < 2) return [];
  const pieces = byLength(given);
  const order = new Map(given.map((piece, i) => [piece, i]));
  const { laps, stages } = walksThrough(junctionsOf(pieces));
  const inLaps = new Set(laps.flat().map((entry) => entry >> 1));
  const measured = (
    walk: Walk,
    isLap: boolean,
  ): { walk: Walk; isLap: boolean; length: number } => ({
    walk,
    isLap,
    length: walk.reduce((sum, entry) => sum + pieces[entry >> 1].length, 0),
  });
  const open = stages
    .map((walk) => measured(walk, false))
    .filter(({ walk, length }) => {
      const shared = measured(
        walk.filter((entry) => inLaps.has(entry >> 1)),
        false,
      );
      return shared.length < MOST_SHARED * length;
    });
  return byLength([...laps.map((walk) => measured(walk, true)), ...open])
    .slice(0, MOST_ROUTES)
    .map(({ walk, isLap }) => routeAlong(walk, isLap, pieces, order));
}
