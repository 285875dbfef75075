/**
 * Building blocks for games. Each takes the world first, and rewinds and clones with it.
 * @packageDocumentation
 */

export { type Goal, type GoalStatus, createGoal, goalsOf, outcomeOf } from "./goal.ts";
export type {
  AboveGoalOptions,
  FillGoalOptions,
  GoalOptions,
  HitGoalOptions,
  ReachGoalOptions,
} from "./goal-options.ts";
export {
  type Chain,
  type ChainEnd,
  type ChainOptions,
  createBridge,
  createChain,
} from "./structures/chain.ts";
export type { PartOptions, PlaceOptions } from "./structures/parts.ts";
export {
  type Ragdoll,
  type RagdollOptions,
  type RagdollPart,
  createRagdoll,
} from "./structures/ragdoll.ts";
export { type SoftBody, type SoftBodyOptions, createSoftBody } from "./structures/soft-body.ts";
export { type Structure, type StructureOptions, createStructure } from "./structures/structure.ts";
export { type Vehicle, type VehicleOptions, createVehicle } from "./structures/vehicle.ts";
export type { Character, CharacterEvents, CharacterSize } from "./character/character.ts";
export { type CharacterOptions, createCharacter } from "./character/create.ts";
export type { Gait, GaitOptions } from "./character/gait.ts";
export { createTerrain } from "./terrain/create.ts";
export type { TerrainOptions, TerrainOutline } from "./terrain/options.ts";
export type { TerrainRegion } from "./terrain/region.ts";
export type { Terrain } from "./terrain/terrain.ts";
export { type PredictOptions, type PredictedHit, type Prediction, predict } from "./predict.ts";
export { convexHull } from "./geometry/hull.ts";
export { slice } from "./geometry/slice.ts";
export { type StrokeOptions, outlineFromStroke } from "./geometry/stroke.ts";
export { createTileMap } from "./tiles/create.ts";
export type { TileMap } from "./tiles/tile-map.ts";
export type * from "./tiles/types.ts";
