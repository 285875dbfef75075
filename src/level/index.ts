export type { BodyReference, Level, LevelBody, LevelField, LevelJoint } from "./format.ts";
export { levelLimits } from "./format.ts";
export { loadLevel } from "./load.ts";
export { saveLevel } from "./save.ts";
