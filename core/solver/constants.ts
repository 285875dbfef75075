import { pushShareAt } from "../contacts/softness";
import { substepAt } from "../graph/graph";
import { greater, lesser } from "../math/scalar";
import { splat } from "../math/wide";
import { localRecord } from "../memory/locals";
import { world } from "../records/world";
import { CONTACT_RECOVERY, FINE_CONTACT_EASE } from "../tuning";
import { JOINT_PUSH, RUNAWAY_SPEED, SOFTNESS } from "../tuning";

/** The constants of a pass, in every lane. V8 would rebuild a vector constant in each turn of a loop. */
@unmanaged
export class SolverConstants {
  /** Substeps per second. */
  rate: v128;
  rateSquared: v128;
  halfTime: v128;
  contactPush: v128;
  contactRecovery: v128;
  jointPush: v128;
  softness: v128;
  runaway: v128;
  one: v128;
  half: v128;
  oneOver24: v128;
  contactEase: v128;
  /** The velocity that gravity adds in a substep. */
  fall: v128;
  isFine: bool;
}

/** The constants for a level. The result lasts until the next call. */
export function constantsAt(level: i32): SolverConstants {
  const constants = localRecord<SolverConstants>();
  const rate = (1 / substepAt(level)) as f32;
  const push = rate * pushShareAt(level);
  constants.jointPush = splat(jointPushAt(rate));
  if (
    f32x4.extract_lane(constants.rate, 0) == rate &&
    f32x4.extract_lane(constants.contactPush, 0) == push
  )
    return constants;
  constants.rate = splat(rate);
  constants.rateSquared = splat(rate * rate);
  constants.halfTime = splat(0.5 / rate);
  constants.contactPush = splat(push);
  constants.contactRecovery = splat(min(CONTACT_RECOVERY, rate));
  constants.softness = splat(SOFTNESS);
  constants.runaway = splat(RUNAWAY_SPEED);
  constants.contactEase = splat(FINE_CONTACT_EASE);
  constants.isFine = level > 0;
  constants.one = splat(1);
  constants.half = splat(0.5);
  constants.oneOver24 = splat(1.0 / 24);
  return constants;
}

/** Per second. Finer substeps make a joint hardly stiffer, or a stretched net that is refined would jump. */
function jointPushAt(rate: f32): f32 {
  const own = (1 / world.substepTime) as f32;
  return greater(
    JOINT_PUSH * own * (own / rate),
    lesser(CONTACT_RECOVERY, JOINT_PUSH * rate),
  ) as f32;
}
