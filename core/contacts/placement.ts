// Who has put a pair where it is.
import { Body } from "../records/body";
import { world } from "../records/world";

/** Whether the last step shifted a body, or the user has since set the pose of an immovable one. @inline */
export function wasShifted(body: Body): bool {
  return body.impacts.shiftedBefore == world.tick && world.tick != 0;
}
