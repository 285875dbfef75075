// Every joint is made of rows. A new kind is a file in kinds/, and a case here.
import { Joint, JointKind } from "../records/joint";
import { drive } from "./kinds/drive";
import { gear } from "./kinds/gear";
import { grab } from "./kinds/grab";
import { hinge } from "./kinds/hinge";
import { pulley } from "./kinds/pulley";
import { rod } from "./kinds/rod";
import { rope } from "./kinds/rope";
import { slider } from "./kinds/slider";
import { spring } from "./kinds/spring";
import { weld } from "./kinds/weld";
import { wheel } from "./kinds/wheel";
import { Recipe } from "./recipe";
import { Anchor } from "./row";

function recipeOf(kind: JointKind): Recipe {
  switch (kind) {
    case JointKind.Hinge:
      return hinge();
    case JointKind.Rod:
      return rod();
    case JointKind.Rope:
      return rope();
    case JointKind.Spring:
      return spring();
    case JointKind.Slider:
      return slider();
    case JointKind.Weld:
      return weld();
    case JointKind.Wheel:
      return wheel();
    case JointKind.Gear:
      return gear();
    case JointKind.Pulley:
      return pulley();
    case JointKind.Drive:
      return drive();
    default:
      return grab();
  }
}

export function rowCountOf(kind: JointKind): i32 {
  return recipeOf(kind).rowCount;
}

/** A spring frees a weld's angle, and a motor a rod's length. */
export function lockedCountOf(joint: Joint): i32 {
  const bends = joint.kind == JointKind.Weld && joint.hasSpring;
  const telescopes = joint.kind == JointKind.Rod && joint.hasMotor != 0;
  return recipeOf(joint.kind).lockedCount - i32(bends || telescopes);
}

export function describeRows(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  recipeOf(joint.kind).describe(joint, anchorA, anchorB);
}

export function configureRows(joint: Joint, time: f64): void {
  recipeOf(joint.kind).configure(joint, time);
}
