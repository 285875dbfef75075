import { turn } from "../../physics/helpers.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import { Road, beside } from "../track/road.ts";
import type { Track } from "../track/track.ts";
import type { TrackSample } from "../track/types.ts";
import { Edge, type Place, type Probe } from "./edge.ts";

/** How far a loop in an edge may reach from its fold, in road widths along the centre line. */
const LONGEST_FOLD = 5;

interface EdgePlace extends Place {
  reach: number;
}

/** The part of a road that a line may use. */
export class Corridor {
  readonly track: Track;
  readonly clearance: number;
  /** The road's mean width, which sets the scale of everything that the solver does. */
  readonly width: number;
  private readonly road: Road;
  private readonly left: Edge;
  private readonly right: Edge;

  constructor(track: Track, clearance: number) {
    const road = (this.road = new Road(track.points, track.closed));
    const samples = road.stations.map(({ distance }, i) => {
      const sample = i < road.segments ? road.within(i, 0) : road.within(i - 1, 1);
      sample.distance = distance;
      return sample;
    });
    checkWidths(samples, clearance);
    let area = 0;
    for (let i = 0; i < road.segments; i++) {
      area += (road.lengthOf(i) * (widthOf(samples[i]) + widthOf(samples[i + 1]))) / 2;
    }
    this.track = track;
    this.clearance = clearance;
    this.width = area / road.length;
    const unrolled = road.closed ? overlap(samples, 2 * LONGEST_FOLD * road.reach) : samples;
    this.left = new Edge(trace(unrolled, 1), 1);
    this.right = new Edge(trace(unrolled, -1), -1);
  }

  widthAt(along: number): number {
    return widthOf(this.road.at(along));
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

function checkWidths(samples: readonly TrackSample[], clearance: number): void {
  const narrowest = samples.reduce((a, b) => (widthOf(b) < widthOf(a) ? b : a));
  const width = widthOf(narrowest);
  if (width > 2 * clearance) return;
  const message =
    `idealLine: the track is too narrow for a clearance of ${clearance} m: it is ` +
    `${rounded(width)} m wide ${describePlace(narrowest, narrowest.distance)}. ` +
    (width > 0 ? `Widen it, or give a clearance below ${rounded(width / 2)}` : "Widen it");
  throw new PrallError("invalid-argument", message);
}

/** A lap with some of the laps before and after it, so that the start is a place like any other. */
function overlap(lap: readonly TrackSample[], extra: number): TrackSample[] {
  const { distance: length } = lap[lap.length - 1];
  const before = lap.filter((_, i) => lap[i + 1]?.distance > length - extra);
  const after = lap.filter((_, i) => lap[i - 1]?.distance < extra);
  return [
    ...before.map((sample) => ({ ...sample, distance: sample.distance - length })),
    ...lap,
    ...after.map((sample) => ({ ...sample, distance: sample.distance + length })),
  ];
}

/**
 * The edge on one side. Where a bend is tighter than the road is wide, the edge folds back and ties
 * a loop that lies on the road. Such loops are cut off.
 */
function trace(samples: readonly TrackSample[], side: number): Place[] {
  const places: EdgePlace[] = [];
  let foldEnd = -Infinity;
  let previous: Point | undefined;
  for (const sample of samples) {
    const { x, y } = beside(sample, side > 0 ? sample.left : -sample.right);
    const reach = LONGEST_FOLD * widthOf(sample);
    const place = { x, y, along: sample.distance, reach };
    const { direction } = sample;
    if (previous && (x - previous.x) * direction.x + (y - previous.y) * direction.y < 0) {
      foldEnd = place.along + reach;
    }
    if (place.along < foldEnd) cutLoop(places, place);
    places.push(place);
    previous = place;
  }
  return places;
}

/** If the step to `next` crosses the edge so far, close by, ends the edge at that crossing. */
function cutLoop(places: EdgePlace[], next: EdgePlace): void {
  const since = next.along - 2 * next.reach;
  const last = places[places.length - 1];
  for (let i = places.length - 3; i >= 0 && places[i + 1].along > since; i--) {
    const a = places[i];
    const b = places[i + 1];
    if (next.along - b.along > 2 * b.reach) continue;
    const sideA = turn(last, next, a);
    const sideB = turn(last, next, b);
    if (sideA * sideB >= 0 || turn(a, b, last) * turn(a, b, next) >= 0) continue;
    const share = sideA / (sideA - sideB);
    places.length = i + 1;
    places.push({
      x: a.x + share * (b.x - a.x),
      y: a.y + share * (b.y - a.y),
      along: b.along,
      reach: b.reach,
    });
  }
}
