import { type Point, PrallError } from "../../physics/index.ts";
import type { Road } from "../track/road.ts";
import type { Track } from "../track/track.ts";
import type { TrackSample } from "../track/types.ts";
import { Edge, type Probe } from "./edge.ts";
import { EdgeTrace } from "./edge-trace.ts";

/** How far a loop in an edge may reach from its fold, in road widths along the centre line. */
const LONGEST_FOLD = 5;

/** The part of a road that a line may use. */
export class Corridor {
  readonly track: Track;
  readonly clearance: number;
  /** The road's mean width, which sets the scale of everything that the solver does. */
  readonly width: number;
  private readonly road: Road;
  private readonly left: Edge;
  private readonly right: Edge;

  /** A `lane` of 1 has only the left half of the road, and −1 the right. */
  constructor(track: Track, clearance: number, lane = 0) {
    const road = (this.road = track.road);
    const [left, right] = [new EdgeTrace(), new EdgeTrace()];
    let narrowest = road.within(0, 0);
    let area = 0;
    let widthBefore = 0;
    // With some of the laps before and after it, the start is a place like any other.
    const extra = road.closed ? Math.min(2 * LONGEST_FOLD * road.reach, road.length) : 0;
    const first = road.closed ? road.segmentAt(road.length - extra) - road.segments : 0;
    const last = road.segments + (road.closed ? road.segmentAt(extra) + 1 : 0);
    for (let i = first; i <= last; i++) {
      const laps = road.closed ? Math.floor(i / road.segments) : 0;
      const station = i - laps * road.segments;
      const sample =
        station < road.segments ? road.within(station, 0) : road.within(station - 1, 1);
      const along = road.stations[station].distance + laps * road.length;
      const width = widthOf(sample);
      const middle = (sample.left - sample.right) / 2;
      left.add(sample, lane < 0 ? middle : sample.left, along, LONGEST_FOLD * width);
      right.add(sample, lane > 0 ? middle : -sample.right, along, LONGEST_FOLD * width);
      if (i > 0 && i <= road.segments) area += (road.lengthOf(i - 1) * (widthBefore + width)) / 2;
      if (laps === 0 && width < widthOf(narrowest)) narrowest = sample;
      widthBefore = width;
    }
    checkWidth(narrowest, lane === 0 ? clearance : 2 * clearance);
    this.track = track;
    this.clearance = clearance;
    this.width = area / road.length;
    this.left = new Edge(left, 1);
    this.right = new Edge(right, -1);
  }

  widthAt(along: number): number {
    return this.road.widthAt(along);
  }

  /** How far a probe may move to the left (`side` 1) or right (-1), and keep `margin` to spare. */
  room(probe: Probe, side: number, margin: number, width: number): number {
    const edge = side > 0 ? this.left : this.right;
    return Math.min(edge.room(probe, this.clearance + margin, width), width);
  }
}

export function describePlace({ x, y }: Point, along: number): string {
  return `${rounded(along)} m from the start, at (${rounded(x)}, ${rounded(y)})`;
}

function rounded(value: number): number {
  return Number(value.toFixed(3));
}

function widthOf({ left, right }: TrackSample): number {
  return left + right;
}

function checkWidth(narrowest: TrackSample, clearance: number): void {
  const width = widthOf(narrowest);
  if (width > 2 * clearance) return;
  const message =
    `idealLine: the track is too narrow for a clearance of ${clearance} m: it is ` +
    `${rounded(width)} m wide ${describePlace(narrowest, narrowest.distance)}. ` +
    (width > 0 ? `Widen it, or give a clearance below ${rounded(width / 2)}` : "Widen it");
  throw new PrallError("invalid-argument", message);
}
