// A body whose velocity the user sets in every step presses on its island in pulses. The contacts open a little
// between two pulses, and must not take that for a rebound and let their load go.
import { xOf, yOf } from "../math/motion";
import { lengthOf } from "../math/scalar";
import { Table } from "../memory/list";
import { Body } from "../records/body";
import { world } from "../records/world";
import { STEPS_BETWEEN_SURVEYS } from "../tuning";
import { Group, groupOf } from "./groups";

export function noteSteering(body: Body, change: v128): void {
  const impacts = body.impacts;
  const since = world.tick + 1 - impacts.pushedBefore;
  // One push is a throw, after which the body rebounds as any other.
  if (since > 0) impacts.isSteered = impacts.pushedBefore != 0 && since <= STEPS_BETWEEN_SURVEYS;
  impacts.pushedBefore = world.tick + 1;
  if (!impacts.isSteered || !body.isDynamic || !body.isAwake) return;
  impacts.steering += lengthOf(xOf(change), yOf(change)) as f32;
  world.mayBeSteered = true;
}

/** At a regular survey, each body takes its island's. Steady pulses settle at the size of one. */
export function spreadSteering(islands: Table<Group>): void {
  world.mayBeSteered = false;
  for (let index = 0; index < world.awake.length; index++) {
    const most = groupOf(islands, index).steering;
    const lasts = most > world.stillSpeed;
    world.awake.at(index).impacts.steering = lasts ? most / f32(STEPS_BETWEEN_SURVEYS + 1) : 0;
    if (lasts) world.mayBeSteered = true;
  }
}
