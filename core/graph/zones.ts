// In a large world, constraints are grouped by their bodies' places in the awake list. A pass then
// works through one stretch of bodies at a time, which stays in the cache.
import { Body } from "../records/body";
import { ZONE_BITS } from "../tuning";

/** The zone of the pair's earlier awake body. @inline */
export function zoneOf(a: Body, b: Body): i32 {
  return max(0, min<u32>(a.awakeIndex, b.awakeIndex) as i32) >> ZONE_BITS;
}
