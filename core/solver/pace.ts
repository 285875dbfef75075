import { substepAt } from "../graph/graph";
import { splat } from "../math/wide";
import { localRecord } from "../memory/locals";
import { CONTACT_EASE, CONTACT_LEAK, CONTACT_PUSH, CONTACT_RECOVERY } from "../tuning";
import { FINE_CONTACT_PUSH, JOINT_LEAK, JOINT_PUSH, RUNAWAY } from "../tuning";

/** The constants of a pass, in every lane. V8 would rebuild a vector constant in each turn of a loop. */
@unmanaged
export class Pace {
  /** Substeps per second. */
  rate: v128;
  rateSquared: v128;
  halfTime: v128;
  contactPush: v128;
  contactLeak: v128;
  contactEase: v128;
  contactRecovery: v128;
  jointPush: v128;
  jointLeak: v128;
  runaway: v128;
  one: v128;
  half: v128;
  oneOver24: v128;
}

/** The constants for a level. The result lasts until the next call. */
export function paceAt(level: i32): Pace {
  const pace = localRecord<Pace>();
  const rate = (1 / substepAt(level)) as f32;
  const push = rate * (level > 0 ? FINE_CONTACT_PUSH : CONTACT_PUSH);
  const isSet =
    f32x4.extract_lane(pace.rate, 0) == rate && f32x4.extract_lane(pace.contactPush, 0) == push;
  if (isSet) return pace;
  pace.rate = splat(rate);
  pace.rateSquared = splat(rate * rate);
  pace.halfTime = splat(0.5 / rate);
  pace.contactPush = splat(push);
  pace.contactLeak = splat(CONTACT_LEAK);
  pace.contactRecovery = splat(min(CONTACT_RECOVERY, rate));
  pace.contactEase = splat(CONTACT_EASE);
  pace.jointPush = splat(rate * JOINT_PUSH);
  pace.jointLeak = splat(JOINT_LEAK);
  pace.runaway = splat(RUNAWAY);
  pace.one = splat(1);
  pace.half = splat(0.5);
  pace.oneOver24 = splat(1.0 / 24);
  return pace;
}
