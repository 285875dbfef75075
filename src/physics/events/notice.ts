// An event that has happened and awaits delivery.
import * as layout from "../generated/layout.ts";
import type { Point } from "../point.ts";
import type { ActorMember, Members } from "../runtime/members.ts";
import type { Roster } from "../runtime/roster.ts";
import type { Space } from "../runtime/space.ts";

/** Handlers get it as a `PairEvent`. */
export interface Pair<M extends Members> {
  body: M["body"];
  other: M["body"];
  shape: M["shape"];
  otherShape: M["shape"];
}

/** Handlers get it as a `HitEvent`. */
export interface Hit<M extends Members> extends Pair<M> {
  point: Point;
  normal: Point;
  speed: number;
  impulse: number;
}

export type PairNotice<M extends Members> =
  { name: "hit"; pair: Hit<M> } | { name: "separate" | "enter" | "exit"; pair: Pair<M> };

export type Notice<M extends Members> =
  | PairNotice<M>
  | { name: "sleep" | "wake" | "destroy" | "blowUp"; body: M["body"] }
  | { name: "break"; joint: M["joint"]; force: number }
  | { name: "destroy"; joint: M["joint"] }
  | { name: string; actor: ActorMember; event: unknown };

/** The event as one of its two bodies sees it. Each handler gets its own, to keep or to change. */
export function seenBy<M extends Members>(
  body: M["body"],
  pair: Pair<M> | Hit<M>,
): Pair<M> | Hit<M> {
  const { other, shape, otherShape } = pair;
  const sides =
    body === pair.body ? pair : { body, other: pair.body, shape: otherShape, otherShape: shape };
  if (!("normal" in pair)) return { ...sides };
  const sign = body === other ? -1 : 1;
  const normal = { x: sign * pair.normal.x + 0, y: sign * pair.normal.y + 0 };
  return { ...pair, ...sides, point: { ...pair.point }, normal };
}

export function readNotice<M extends Members>(
  space: Space,
  roster: Roster<M>,
  timeStep: number,
  address: number,
): Notice<M> {
  const read = (field: number): number => space.number(address, field);
  const kind = space.word(address, layout.Event_kind);
  if (kind === layout.EventKind_Break) {
    const force = read(layout.Event_impulse) / timeStep;
    return { name: "break", joint: roster.joints.get(read(layout.Event_a)) as M["joint"], force };
  }
  const body = roster.bodies.get(read(layout.Event_a)) as M["body"];
  if (kind === layout.EventKind_BlowUp) return { name: "blowUp", body };
  if (kind === layout.EventKind_Wake) return { name: "wake", body };
  if (kind === layout.EventKind_Sleep) return { name: "sleep", body };

  const pair = {
    body,
    other: roster.bodies.get(read(layout.Event_b)) as M["body"],
    shape: roster.shapes.get(space.word(address, layout.Event_shapeA)) as M["shape"],
    otherShape: roster.shapes.get(space.word(address, layout.Event_shapeB)) as M["shape"],
  };
  const begins = kind === layout.EventKind_Touch;
  if (space.flag(address, layout.Event_sensor)) {
    const sensorFirst = space.flag(address, layout.Event_sensorIsA)
      ? pair
      : seenBy<M>(pair.other, pair);
    return { name: begins ? "enter" : "exit", pair: sensorFirst };
  }
  if (!begins) return { name: "separate", pair };
  const point = { x: read(layout.Event_x), y: read(layout.Event_y) };
  const normal = { x: read(layout.Event_normalX), y: read(layout.Event_normalY) };
  const strength = { speed: read(layout.Event_speed), impulse: read(layout.Event_impulse) };
  return { name: "hit", pair: { ...pair, point, normal, ...strength } };
}
