// The lines beside a road, without the parts that other parts of the road cover.
import { type Point, distance as gap } from "../../physics/point.ts";
import type { Locator } from "./locator.ts";
import { type Road, beside } from "./road.ts";

type Side = "left" | "right";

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
function uncoveredRuns({ road, locator, margin }: Border, side: Side, span: number): Point[][] {
  const reach = road.reach + margin;
  const pointAt = (distance: number): Point => {
    const sample = road.at(distance);
    return beside(sample, (side === "left" ? 1 : -1) * (sample[side] + margin));
  };
  const isFree = (distance: number): boolean => {
    const point = pointAt(distance);
    return !locator.passes(point, margin).some((pass) => {
      const apart = Math.abs(pass.distance - distance);
      if ((road.closed ? Math.min(apart, road.length - apart) : apart) > span) return false;
      return (
        gap(point, pass) < (pass.offset > 0 ? pass.left : pass.right) + margin - COVERED * reach
      );
    });
  };
  const lastFree = (free: number, covered: number): Point => {
    for (let i = 0; i < BISECTIONS; i++) {
      const middle = (free + covered) / 2;
      if (isFree(middle)) free = middle;
      else covered = middle;
    }
    return pointAt(free);
  };

  let before = 0;
  let wasFree = isFree(0);
  const runs: Point[][] = wasFree ? [[pointAt(0)]] : [];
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
export function edgeLine(border: Border, side: Side): Point[] {
  const { road, margin } = border;
  const span = Math.min(2 * Math.PI * (road.reach + margin), road.length / 4);
  const points = uncoveredRuns(border, side, span).flat();
  if (road.closed && points.length > 0) {
    if (gap(points[0], points[points.length - 1]) < COVERED * road.reach) points.pop();
    points.push({ ...points[0] });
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
