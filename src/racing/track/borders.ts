// The lines beside a road, without the parts that other parts of the road cover.
import { distance as gap } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import type { Locator } from "./locator.ts";
import { type Road, beside } from "./road.ts";

type Side = "left" | "right";

/** A point beside the place at `distance` along the centre line. */
export interface EdgePoint extends Point {
  distance: number;
}

export interface Border {
  road: Road;
  locator: Locator;
  margin: number;
}

/** As shares of the reach: how deep a point must lie to be covered, and a gap that counts as none. */
const COVERED = 1e-3;
const JOINED = 0.05;
/** Bounds the work on a straight that is thousands of times as long as it is wide. */
const MOST_PROBES = 1000;
const BISECTIONS = 16;

/** The uncovered runs of one side. Only road within `span`, measured along it, can cover a point. */
function uncoveredRuns({ road, locator, margin }: Border, side: Side, span: number): EdgePoint[][] {
  const reach = road.reach + margin;
  const pointAt = (distance: number): EdgePoint => {
    const sample = road.at(distance);
    const { x, y } = beside(sample, (side === "left" ? 1 : -1) * (sample[side] + margin));
    return { x, y, distance };
  };
  const isFree = (distance: number): boolean => {
    const point = pointAt(distance);
    return !locator.passes(point, margin).some((pass) => {
      const apart = Math.abs(pass.distance - distance);
      if ((road.closed ? Math.min(apart, road.length - apart) : apart) > span) return false;
      const width = pass.offset > 0 ? pass.left : pass.right;
      const depth = Math.min(
        width - gap(point, pass),
        pass.left - pass.offset,
        pass.right + pass.offset,
      );
      return depth + margin > COVERED * reach;
    });
  };
  const lastFree = (free: number, covered: number): EdgePoint => {
    for (let i = 0; i < BISECTIONS; i++) {
      const middle = (free + covered) / 2;
      if (isFree(middle)) free = middle;
      else covered = middle;
    }
    return pointAt(free);
  };

  let before = 0;
  let wasFree = isFree(0);
  const runs: EdgePoint[][] = wasFree ? [[pointAt(0)]] : [];
  for (let segment = 0; segment < road.segments; segment++) {
    const length = road.lengthOf(segment);
    const probes = Math.min(Math.ceil((4 * length) / reach), MOST_PROBES);
    for (let probe = 1; probe <= probes; probe++) {
      const distance = road.stations[segment].distance + (length * probe) / probes;
      const free = isFree(distance);
      if (free && !wasFree) runs.push([lastFree(distance, before)]);
      if (wasFree && !free) runs[runs.length - 1].push(lastFree(before, distance));
      if (free && probe === probes) runs[runs.length - 1].push(pointAt(distance));
      before = distance;
      wasFree = free;
    }
  }
  return runs;
}

/** One whole edge, without the loops that it would tie inside a bend tighter than the road is wide. */
export function edgeLine(border: Border, side: Side): EdgePoint[] {
  const { road, margin } = border;
  const runs = uncoveredRuns(border, side, Infinity);
  // Runs that do not meet have another stretch of road between them, and the edge carries on there.
  const crossings = runs.flatMap((run, i) => {
    const [end, next] = [run[run.length - 1], runs[(i + 1) % runs.length][0]];
    return gap(end, next) > JOINED * (road.reach + margin) ? [[end.distance, next.distance]] : [];
  });
  const isCrossed = ({ distance }: EdgePoint): boolean =>
    runs.length === 0 ||
    crossings.some(([from, to]) =>
      from < to ? distance > from && distance < to : distance > from || distance < to,
    );
  const span = Math.min(2 * Math.PI * (road.reach + margin), road.length / 4);
  const isWhole = runs.length > 0 && crossings.length === 0;
  const crossed = isWhole ? [] : uncoveredRuns(border, side, span).flat().filter(isCrossed);
  const points = [...runs.flat(), ...crossed].toSorted((a, b) => a.distance - b.distance);
  if (road.closed && points.length > 0) {
    if (gap(points[0], points[points.length - 1]) < COVERED * road.reach) points.pop();
    points.push({ ...points[0], distance: road.length });
  }
  return points;
}

/** The outline of the whole road, in lines that stop where they meet another stretch of it. */
export function outline(border: Border): Point[][] {
  const joined = JOINED * (border.road.reach + border.margin);
  const lines: Point[][] = [];
  for (const side of ["left", "right"] as const) {
    let line: Point[] | undefined;
    for (const run of uncoveredRuns(border, side, Infinity)) {
      if (!line || gap(line[line.length - 1], run[0]) > joined) lines.push((line = [run[0]]));
      for (let i = 1; i < run.length; i++) line.push(run[i]);
    }
  }
  return lines;
}
