import { distance as gap } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { SegmentTree, shareAlong } from "./polyline.ts";
import type { Road } from "./road.ts";
import type { TrackLocation } from "./types.ts";

/** From the nearest chord, Newton's method finds the nearest place on the curve in fewer. */
const NEWTON_STEPS = 4;
/** Shares of a segment that count as none. */
const SETTLED = 1e-7;
/** The road's reach over the radius, below which no other place of a bend is nearly as near. */
const GENTLE_BEND = 0.3;

/** Answers where a point lies on a road. It keeps nothing from one question to the next. */
export class Locator {
  private readonly road: Road;
  private readonly tree: SegmentTree;

  constructor(road: Road) {
    this.road = road;
    this.tree = new SegmentTree(road.stations);
  }

  locate(point: Point, near: number | undefined): TrackLocation {
    if (near !== undefined) return this.locateNear(point, near);
    const nearest = this.project(point, this.tree.nearest(point));
    if (nearest.onRoad || gap(point, nearest) > this.road.reach) return nearest;
    // A wide stretch can hold a point that is nearer to the centre of a narrow one.
    return this.passes(point).find((location) => location.onRoad) ?? nearest;
  }

  /** `locate`, for a caller that knows the answer to within a few metres. It spares the search. */
  refine(point: Point, guess: number): TrackLocation {
    const { road } = this;
    const distance = road.wrap(guess);
    const segment = road.segmentAt(distance);
    const start = road.stations[segment];
    const end = road.stations[segment + 1];
    const ahead = (point.x - start.x) * (end.x - start.x) + (point.y - start.y) * (end.y - start.y);
    const found = this.project(
      point,
      road.segmentAt(road.wrap(start.distance + ahead / road.lengthOf(segment))),
    );
    const isClear = found.onRoad && Math.abs(found.curvature) * road.reach < GENTLE_BEND;
    return isClear && gap(point, found) < Math.abs(found.offset) + SETTLED * road.length
      ? found
      : this.locateNear(point, guess);
  }

  /** The point's place on each stretch of the road that comes within reach of it. */
  passes(point: Point, margin = 0): TrackLocation[] {
    const { road, tree } = this;
    const isLowest = (segment: number): boolean =>
      [road.neighbour(segment, -1), road.neighbour(segment, 1)].every(
        (other) => other < 0 || tree.squaredGap(point, other) >= tree.squaredGap(point, segment),
      );
    const lowest = tree.within(point, (road.reach + margin) * 1.001).filter(isLowest);
    return lowest.map((segment) => this.project(point, segment));
  }

  /** Inside a sharp corner both legs are near, and the point may be on the other one. */
  private locateNear(point: Point, near: number): TrackLocation {
    const { reach, length, closed } = this.road;
    const found = this.project(point, this.follow(point, near));
    if (found.onRoad || gap(point, found) > 2 * reach) return found;
    const isOtherLeg = ({ onRoad, distance }: TrackLocation): boolean => {
      const apart = Math.abs(distance - found.distance);
      return onRoad && (closed ? Math.min(apart, length - apart) : apart) < 2 * Math.PI * reach;
    };
    return this.passes(point).find(isOtherLeg) ?? found;
  }

  /** Walks from `near` while the road gets nearer, and looks a little further to get over ripples. */
  private follow(point: Point, near: number): number {
    const { road, tree } = this;
    const start = road.segmentAt(road.wrap(near));
    const patience = Math.min(road.reach, road.length / 8);
    let best = start;
    let least = tree.squaredGap(point, start);
    for (let step = -1; step <= 1; step += 2) {
      let walked = 0;
      let i = road.neighbour(start, step);
      for (; i >= 0 && walked <= patience; i = road.neighbour(i, step)) {
        const squaredGap = tree.squaredGap(point, i);
        walked += road.lengthOf(i);
        if (squaredGap >= least) continue;
        best = i;
        least = squaredGap;
        walked = 0;
      }
    }
    return best;
  }

  private project(point: Point, segment: number): TrackLocation {
    const { road } = this;
    let part = shareAlong(point, road.stations[segment], road.stations[segment + 1]);
    let sample = road.within(segment, part);
    for (let step = 0; ; step++) {
      const { x, y, left, right, distance, direction, curvature } = sample;
      const ahead = (point.x - x) * direction.x + (point.y - y) * direction.y;
      const offset = (point.y - y) * direction.x - (point.x - x) * direction.y;
      const length = road.lengthOf(segment);
      // Near the centre of a bend every place is as near as any other, and Newton would leap.
      const move = ahead / Math.max(1 - curvature * offset, 0.25) / length;
      if (step === NEWTON_STEPS || Math.abs(move) < SETTLED) {
        const atEnd = !road.closed && (ahead < 0 ? distance === 0 : distance === road.length);
        const beyond = atEnd && Math.abs(move) >= SETTLED;
        const onRoad = !beyond && gap(point, sample) <= (offset > 0 ? left : right);
        return { x, y, left, right, distance, direction, curvature, offset, onRoad };
      }
      part += move;
      if (part >= 0 && part <= 1) sample = road.within(segment, part);
      else {
        sample = road.at(road.stations[segment].distance + part * length);
        segment = road.segmentAt(sample.distance);
        part = (sample.distance - road.stations[segment].distance) / road.lengthOf(segment);
      }
    }
  }
}
