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

/** Handlers get it as an `ImpactEvent`. */
export type Impact<M extends Members> = Omit<Hit<M>, "speed">;

export type PairNotice<M extends Members> =
  | { name: "hit"; pair: Hit<M> }
  | { name: "impact"; pair: Impact<M>; feltBy: readonly M["body"][] }
  | { name: "separate"; pair: Pair<M> }
  | { name: "enter" | "exit"; pair: Pair<M> & { time: number } };

export type Notice<M extends Members> =
  | PairNotice<M>
  | { name: "sleep" | "wake" | "destroy" | "blowUp"; body: M["body"] }
  | { name: "break"; joint: M["joint"]; force: number; torque: number }
  | { name: "destroy"; joint: M["joint"] }
  | { name: string; actor: ActorMember; event: unknown };

/** The event as one of its two bodies sees it. Each handler gets its own, to keep or to change. */
export function seenBy<T extends Pair<Members> & { point?: Point; normal?: Point }>(
  body: T["body"],
  pair: T,
): T {
  const { other, shape, otherShape, point, normal } = pair;
  const sides =
    body === pair.body ? {} : { body, other: pair.body, shape: otherShape, otherShape: shape };
  if (!normal) return { ...pair, ...sides };
  const sign = body === other ? -1 : 1;
  const turned = { x: sign * normal.x + 0, y: sign * normal.y + 0 };
  return { ...pair, ...sides, point: { ...point }, normal: turned };
}

export function readPair<M extends Members>(
  space: Space,
  roster: Roster<M>,
  address: number,
): Pair<M> {
  return {
    body: roster.bodies.get(space.number(address, layout.Event_a)) as M["body"],
    other: roster.bodies.get(space.number(address, layout.Event_b)) as M["body"],
    shape: roster.shapes.get(space.word(address, layout.Event_shapeA)) as M["shape"],
    otherShape: roster.shapes.get(space.word(address, layout.Event_shapeB)) as M["shape"],
  };
}

export function readPlace(space: Space, address: number): { point: Point; normal: Point } {
  const read = (field: number): number => space.number(address, field);
  return {
    point: { x: read(layout.Event_x), y: read(layout.Event_y) },
    normal: { x: read(layout.Event_normalX), y: read(layout.Event_normalY) },
  };
}

export function readNotice<M extends Members>(
  space: Space,
  roster: Roster<M>,
  address: number,
): Notice<M> {
  const read = (field: number): number => space.number(address, field);
  const kind = space.word(address, layout.Event_kind);
  if (kind === layout.EventKind_Break) {
    const joint = roster.joints.get(read(layout.Event_a)) as M["joint"];
    return {
      name: "break",
      joint,
      force: read(layout.Event_force),
      torque: read(layout.Event_torque),
    };
  }
  const body = roster.bodies.get(read(layout.Event_a)) as M["body"];
  if (kind === layout.EventKind_BlowUp) return { name: "blowUp", body };
  if (kind === layout.EventKind_Wake) return { name: "wake", body };
  if (kind === layout.EventKind_Sleep) return { name: "sleep", body };

  const pair = readPair(space, roster, address);
  const begins = kind === layout.EventKind_Touch;
  if (space.flag(address, layout.Event_sensor)) {
    const sensor = space.flag(address, layout.Event_sensorIsA) ? body : pair.other;
    const timed = { ...pair, time: read(layout.Event_time) };
    return { name: begins ? "enter" : "exit", pair: seenBy<typeof timed>(sensor, timed) };
  }
  if (kind === layout.EventKind_Parting) return { name: "separate", pair };
  const placed = { ...pair, ...readPlace(space, address) };
  const impulse = read(layout.Event_impulse);
  if (begins) return { name: "hit", pair: { ...placed, speed: read(layout.Event_speed), impulse } };
  const feltBy = [
    ...(space.flag(address, layout.Event_feltByA) ? [body] : []),
    ...(space.flag(address, layout.Event_feltByB) ? [pair.other] : []),
  ];
  return { name: "impact", pair: { ...placed, impulse }, feltBy };
}
