import { localRecord } from "../memory/locals";
import { Joint } from "../records/joint";
import { Anchor } from "./row";

/** What a kind of joint is made of. */
@unmanaged
export class Recipe {
  /** How many rows it has, and how many of them, from the first, are locked. */
  rowCount: i32;
  lockedCount: i32;
  /** Fills in the rows for the anchors as they are placed. */
  describe: (joint: Joint, anchorA: Anchor, anchorB: Anchor) => void;
  /** Hands the joint's limits, spring and motor to the rows that are not locked. */
  configure: (joint: Joint, time: f64) => void;
}

function configureNothing(_joint: Joint, _time: f64): void {}

export function recipe(
  rowCount: i32,
  lockedCount: i32,
  describe: (joint: Joint, anchorA: Anchor, anchorB: Anchor) => void,
  configure: (joint: Joint, time: f64) => void = configureNothing,
): Recipe {
  const made = localRecord<Recipe>();
  made.rowCount = rowCount;
  made.lockedCount = lockedCount;
  made.describe = describe;
  made.configure = configure;
  return made;
}
