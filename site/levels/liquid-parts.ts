// How pools, taps, drains and flowed liquid are moved and aimed.
import type { Point } from "prall";
import { frameOfPart, placeOf, tidyPoint, velocityOf } from "./geometry.ts";
import type { Entry } from "./scene.ts";

/** A tap's arrow is as long as its stream gets in this time. */
const ARROW_SECONDS = 0.25;

export function setVelocity(tap: Entry, velocity: Point): void {
  ({ x: tap.vx, y: tap.vy } = tidyPoint(velocity));
}

export function arrowTipOf(tap: Entry): Point {
  const { x, y } = velocityOf(tap);
  return { x: tap.x + ARROW_SECONDS * x, y: tap.y + ARROW_SECONDS * y };
}

export function aimAt(tap: Entry, { x, y }: Point): void {
  setVelocity(tap, { x: (x - tap.x) / ARROW_SECONDS, y: (y - tap.y) / ARROW_SECONDS });
}

/** Puts it where `to` says. Liquid that has flowed moves as a whole, since its particles must keep their spacing. */
export function placePart(part: Entry, to: (point: Point) => Point): void {
  const from = placeOf(frameOfPart(part));
  const target = to(from);
  const by = [target.x - from.x, target.y - from.y];
  const shifted = ({ x, y }: Point): Point => tidyPoint({ x: x + by[0], y: y + by[1] });
  const holder = part.area ?? part;
  if (holder.positions)
    holder.positions = holder.positions.map((value: number, at: number) => value + by[at % 2]);
  else if (holder.points) holder.points = holder.points.map(shifted);
  else if (holder.from)
    Object.assign(holder, { from: shifted(holder.from), to: shifted(holder.to) });
  else Object.assign(holder, shifted(placeOf(holder)));
}
