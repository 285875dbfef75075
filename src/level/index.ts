/**
 * Scenes as JSON files: {@link loadLevel} and {@link saveLevel}.
 * @packageDocumentation
 */

export type {
  BodyReference,
  Level,
  LevelBody,
  LevelField,
  LevelJoint,
  LevelObject,
} from "./format.ts";
export { levelLimits } from "./format.ts";
export { loadLevel } from "./load.ts";
export { saveLevel } from "./save.ts";
