// For the folders above, which may not import what is generated.
export {
  FieldKind_names as FIELD_KINDS,
  JointKind_names as JOINT_KINDS,
} from "./generated/layout.ts";
