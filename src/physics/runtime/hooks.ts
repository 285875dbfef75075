// How a world's actors take part in its steps, and end with what they need.
import type { Dispatcher } from "../events/dispatcher.ts";
import { seenBy } from "../events/notice.ts";
import type { ActorMember, Member } from "./members.ts";
import type { Roster } from "./roster.ts";
import type { Space } from "./space.ts";

interface Host {
  readonly space: Space;
  readonly roster: Roster;
  readonly events: Dispatcher;
}

/** Destroys the actors that cannot go on without this handle. */
export function destroyActorsOf({ roster, events }: Host, handle: Member): void {
  for (const actor of roster.actors) {
    if (actor.needs.includes(handle)) events.withheld(() => actor.destroy());
  }
}

/** Runs one hook of every actor, oldest first. As with handlers, an exception stops no other. */
export function runActors(
  engine: Host,
  hook: "beforeStep" | "substep" | "afterStep",
  seconds: number,
): void {
  const { roster, events } = engine;
  const { actors } = roster;
  if (actors.length === 0) return;
  const { delivering } = events;
  events.delivering = true;
  for (const actor of actors) {
    try {
      if (actor.alive && !engine.space.retired) actor[hook]?.(seconds);
    } catch (error) {
      events.fail(error);
    }
  }
  events.delivering = delivering;
}

/** Tells the actors that listen of the hits that await delivery, but not those of a body that is gone. */
export function tellActorsOfHits({ roster, events, space }: Host): void {
  const hearers = roster.actors.filter(hearsHits);
  events.withheld(() => {
    for (const notice of events.pending) {
      if (!("pair" in notice) || notice.name !== "hit") continue;
      const { pair } = notice;
      for (const actor of hearers) {
        if (!actor.alive || !pair.body.alive || !pair.other.alive || space.retired) continue;
        try {
          actor.hit?.(seenBy(pair.body, pair) as never);
        } catch (error) {
          events.fail(error);
        }
      }
    }
  });
}

export function hearsHits(actor: ActorMember): boolean {
  return actor.hit !== undefined;
}

export function actsInSubsteps(actor: ActorMember): boolean {
  return actor.substep !== undefined;
}
