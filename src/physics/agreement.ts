// The public types spell out their names, so that the package's declarations need nothing generated.
// Nothing imports this file: it is here to make tsc fail when one of them differs from what lies below it.
import type { BodyType } from "./bodies/options.ts";
import type { Handles } from "./engine.ts";
import type { Hit, Impact } from "./events/notice.ts";
import type { HitEvent, ImpactEvent } from "./events/types.ts";
import type { FieldKind } from "./forces/settings.ts";
import type * as layout from "./generated/layout.ts";
import type { JointKind } from "./joints/joint.ts";
import type { StepProfile } from "./stepping.ts";

/** The names that only one side has. */
type Difference<Public, Names extends readonly string[]> =
  Exclude<Public, Names[number]> | Exclude<Names[number], Public>;

type None<T extends never> = T;

export type Agreement = [
  None<Difference<BodyType, typeof layout.BodyType_names>>,
  None<Difference<FieldKind, typeof layout.FieldKind_names>>,
  None<Difference<JointKind, typeof layout.JointKind_names>>,
  None<Difference<keyof StepProfile, typeof layout.Stage_names>>,
  None<Exclude<Hit<Handles>, HitEvent>>,
  None<Exclude<Impact<Handles>, ImpactEvent>>,
];
