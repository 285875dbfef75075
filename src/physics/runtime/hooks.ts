// How a world's actors take part in its steps, and end with what they need.
import type { Dispatcher } from "../events/dispatcher.ts";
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

export function actsInSubsteps(actor: ActorMember): boolean {
  return actor.substep !== undefined;
}
