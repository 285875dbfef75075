// An event that has happened and awaits delivery.
import type { Body } from "../bodies/body.ts";
import * as layout from "../generated/layout.ts";
import type { Joint } from "../joints/kinds.ts";
import type { Actor } from "../runtime/actor.ts";
import type { Engine } from "../runtime/engine.ts";
import type { Shape } from "../shapes/shape.ts";
import type { HitEvent, PairEvent } from "./types.ts";

export type PairNotice =
  { name: "hit"; pair: HitEvent } | { name: "separate" | "enter" | "exit"; pair: PairEvent };

export type Notice =
  | PairNotice
  | { name: "sleep" | "wake" | "destroy" | "blowUp"; body: Body }
  | { name: "break"; joint: Joint; force: number }
  | { name: "destroy"; joint: Joint }
  | { name: string; actor: Actor; event: unknown };

/** The event as one of its two bodies sees it. Each handler gets its own, to keep or to change. */
export function seenBy(body: Body, pair: PairEvent | HitEvent): PairEvent | HitEvent {
  const { other, shape, otherShape } = pair;
  const sides =
    body === pair.body ? pair : { body, other: pair.body, shape: otherShape, otherShape: shape };
  if (!("normal" in pair)) return { ...sides };
  const sign = body === other ? -1 : 1;
  const normal = { x: sign * pair.normal.x + 0, y: sign * pair.normal.y + 0 };
  return { ...pair, ...sides, point: { ...pair.point }, normal };
}

export function readNotice({ space, roster, family }: Engine, address: number): Notice {
  const read = (field: number): number => space.number(address, field);
  const kind = space.word(address, layout.Event_kind);
  if (kind === layout.EventKind_Break) {
    const force = read(layout.Event_impulse) / family.settings.timeStep;
    return { name: "break", joint: roster.joints.get(read(layout.Event_a)) as Joint, force };
  }
  const body = roster.bodies.get(read(layout.Event_a)) as Body;
  if (kind === layout.EventKind_BlowUp) return { name: "blowUp", body };
  if (kind === layout.EventKind_Wake) return { name: "wake", body };
  if (kind === layout.EventKind_Sleep) return { name: "sleep", body };

  const pair = {
    body,
    other: roster.bodies.get(read(layout.Event_b)) as Body,
    shape: roster.shapes.get(space.word(address, layout.Event_shapeA)) as Shape,
    otherShape: roster.shapes.get(space.word(address, layout.Event_shapeB)) as Shape,
  };
  const begins = kind === layout.EventKind_Touch;
  if (space.flag(address, layout.Event_sensor)) {
    const sensorFirst = space.flag(address, layout.Event_sensorIsA)
      ? pair
      : seenBy(pair.other, pair);
    return { name: begins ? "enter" : "exit", pair: sensorFirst };
  }
  if (!begins) return { name: "separate", pair };
  const point = { x: read(layout.Event_x), y: read(layout.Event_y) };
  const normal = { x: read(layout.Event_normalX), y: read(layout.Event_normalY) };
  const strength = { speed: read(layout.Event_speed), impulse: read(layout.Event_impulse) };
  return { name: "hit", pair: { ...pair, point, normal, ...strength } };
}
