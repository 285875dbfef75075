import { fixedRecord } from "../memory/list";
import { Joint } from "./joint";

/** What a kind of joint is made of. */
@unmanaged
export class Recipe {
  /** How many rows it has, and how many of them, from the first, are locked. */
  rowCount: i32;
  lockedCount: i32;
  /** Fills in the rows for the anchors as they are placed. */
  describe: (joint: Joint) => void;
  /** Hands the joint's limits, spring and motor to the rows that are not locked. */
  configure: (joint: Joint, time: f64) => void;
}

const latest = fixedRecord<Recipe>();

function configureNothing(_joint: Joint, _time: f64): void {}

/** The result lasts until the next call, since the core has no memory outside its worlds. @inline */
export function recipe(
  rowCount: i32,
  lockedCount: i32,
  describe: (joint: Joint) => void,
  configure: (joint: Joint, time: f64) => void = configureNothing,
): Recipe {
  latest.rowCount = rowCount;
  latest.lockedCount = lockedCount;
  latest.describe = describe;
  latest.configure = configure;
  return latest;
}
