// Lets the `beforeHit` handlers answer the core, in the middle of a step.
import { PrallError } from "../error.ts";
import * as layout from "../generated/layout.ts";
import type { Roster } from "../runtime/roster.ts";
import type { Space } from "../runtime/space.ts";
import { MATERIAL_CHECKS } from "../shapes/materials.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { readPair, readPlace, seenBy } from "./notice.ts";

interface Host {
  readonly space: Space;
  readonly roster: Roster;
  readonly events: Dispatcher;
}

const ANSWERS = { restitution: layout.Event_restitution, friction: layout.Event_friction };

export function answerQuestion({ space, roster, events }: Host, address: number): void {
  const speed = space.number(address, layout.Event_speed);
  const pair = { ...readPair(space, roster, address), ...readPlace(space, address), speed };
  const answer = { passes: false, restitution: 0, friction: 0 };
  const keys = Object.keys(ANSWERS) as (keyof typeof ANSWERS)[];
  for (const key of keys) answer[key] = space.number(address, ANSWERS[key]);
  let isOpen = true;
  const give = (name: string, change: object): void => {
    if (!isOpen)
      throw new PrallError("not-now", `hit.${name}: the hit is over; answer in the handler`);
    Object.assign(answer, change);
  };
  events.tellPair("beforeHit", pair, [pair.body, pair.other], (own) => {
    const hit = { ...seenBy(own, pair), pass: (): void => give("pass", { passes: true }) };
    for (const key of keys) {
      Object.defineProperty(hit, key, {
        enumerable: true,
        get: () => answer[key],
        set(value: unknown): void {
          give(key, { [key]: MATERIAL_CHECKS[key](`hit.${key}`, value) });
        },
      });
    }
    return hit;
  });
  isOpen = false;
  if (space.retired) return;
  for (const key of keys) space.setNumber(address, ANSWERS[key], answer[key]);
  space.setFlag(address, layout.Event_passes, answer.passes);
}
