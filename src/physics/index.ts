/**
 * The engine. Start at {@link World}, which makes bodies, joints and forces, and steps them.
 * @packageDocumentation
 */

export { Actor, type ActorKind, createActor } from "./actors/actor.ts";
export type { AnyActor } from "./actors/any-actor.ts";
export type { ValueKind } from "./actors/setup.ts";
export type { MoveTarget } from "./bodies/body-forces.ts";
export type { Body, BodyContact } from "./bodies/body.ts";
export type { Pose } from "./bodies/body-state.ts";
export type { WallOptions } from "./bodies/create.ts";
export type { BodyOptions, BodyType, MotionOptions, ShorthandOptions } from "./bodies/options.ts";
export { PrallError, type PrallErrorCode } from "./error.ts";
export type * from "./events/types.ts";
export type { ExplosionOptions } from "./forces/explode.ts";
export type { FieldKind } from "./forces/settings.ts";
export type {
  Field,
  AreaOptions,
  Attractor,
  AttractorOptions,
  FieldOptions,
  GroundFriction,
  GroundFrictionOptions,
  MutualGravity,
  MutualGravityOptions,
  ShapedWaterOptions,
  Water,
  WaterOptions,
  Wind,
  WindOptions,
} from "./forces/kinds.ts";
export type { Drive } from "./joints/drive.ts";
export type { JointKind } from "./joints/joint.ts";
export type {
  Joint,
  Gear,
  Grab,
  Hinge,
  Pulley,
  Rod,
  Rope,
  Slider,
  Spring,
  Weld,
  Wheel,
} from "./joints/kinds.ts";
export type {
  DriveOptions,
  DriveTarget,
  DrivenRodOptions,
  GearOptions,
  GrabOptions,
  HingeOptions,
  JointLimits,
  JointOptions,
  JointSpring,
  PulleyOptions,
  RodOptions,
  SliderOptions,
  SlidingMotor,
  SpringOptions,
  Springiness,
  TurningMotor,
  WeldOptions,
  WheelOptions,
} from "./joints/options.ts";
export { limits } from "./limits.ts";
export { math } from "./math.ts";
export type { Area, Point } from "./point.ts";
export type { Closest } from "./queries/closest.ts";
export type { ContactPoint } from "./queries/overlap.ts";
export type { CastHit, QueryFilter, QueryOptions, QueryTest } from "./queries/results.ts";
export { type Random, seededRandom } from "./random.ts";
export type { Snapshot } from "./rollback/snapshot.ts";
export type { WorldOptions } from "./settings.ts";
export type { ShapeOptions, SurfaceOptions } from "./shapes/blueprint.ts";
export type { Geometry, GeometryOptions, ShapeDimensions, ShapeKind } from "./shapes/geometry.ts";
export { type Material, type MaterialName, type Mixing, materials } from "./shapes/materials.ts";
export type { Shape } from "./shapes/shape.ts";
export type { StepProfile } from "./stepping.ts";
export { World, type WorldStats } from "./world.ts";
