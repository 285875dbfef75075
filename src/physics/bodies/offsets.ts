// Where a body's numbers are, counted from its address. Each of its records has a shelf of its own.
import * as layout from "../generated/layout.ts";

const STATE = layout.Shelf_State * layout.SHELF;
const SIM = layout.Shelf_Sim * layout.SHELF;
const POSE = layout.Shelf_Pose * layout.SHELF;
const SETTINGS = layout.Shelf_Settings * layout.SHELF;

export const velocity: number = STATE + layout.BodyState_velocity;
export const force: number = layout.Shelf_Plan * layout.SHELF + layout.BodyPlan_force;
export const moveSteps: number = layout.Shelf_Options * layout.SHELF + layout.BodyOptions_moveSteps;
export const gravityScale: number = SIM + layout.BodySim_gravityScale;
export const originX: number = POSE + layout.BodyPose_originX;
export const originY: number = POSE + layout.BodyPose_originY;
export const originAngle: number = POSE + layout.BodyPose_originAngle;
export const previousX: number = POSE + layout.BodyPose_previousX;
export const previousY: number = POSE + layout.BodyPose_previousY;
export const previousAngle: number = POSE + layout.BodyPose_previousAngle;
export const localX: number = POSE + layout.BodyPose_localX;
export const localY: number = POSE + layout.BodyPose_localY;
export const drag: number = SETTINGS + layout.BodySettings_drag;
export const angularDrag: number = SETTINGS + layout.BodySettings_angularDrag;
export const mass: number = SETTINGS + layout.BodySettings_mass;
export const inertia: number = SETTINGS + layout.BodySettings_inertia;
export const maxSpeed: number = SETTINGS + layout.BodySettings_maxSpeed;
/** The start of its `BodyOptions`. */
export const options: number = layout.Shelf_Options * layout.SHELF;
