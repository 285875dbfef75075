// A world in the words of the public calls, which every later release can follow. See docs/saving.md.
import type { BodyOptions } from "../bodies/options.ts";
import type { FieldKind } from "../forces/settings.ts";
import type { JointKind } from "../joints/joint.ts";
import type { WorldOptions } from "../settings.ts";
import type { SurfaceOptions } from "../shapes/blueprint.ts";
import type { Geometry } from "../shapes/geometry.ts";

export interface SceneShape {
  id: number;
  /** An index into `surfaces`. */
  surface: number;
  geometry: Geometry;
}

export interface SceneBody {
  id: number;
  /** An index into `builds`. */
  build: number;
  shapes: SceneShape[];
  tag?: string;
  sleeping?: true;
  /** The ids of the older bodies that it ignores. */
  ignores?: number[];
  /** The x, y and torque of what has been applied for the next step. */
  force?: number[];
  /** The steps that are left of a `moveTo`. */
  moveSteps?: number;
}

export interface SceneJoint {
  id: number;
  kind: JointKind;
  a: number;
  b: number;
  options: object;
}

export interface SceneField {
  kind: FieldKind;
  options: Record<string, unknown>;
}

export interface Scene {
  release: string;
  settings: WorldOptions;
  /** In the order of their first use. */
  layers: string[];
  clock: { stepCount: number; owedTime: number | null; timeScale: number };
  /** The ids that are given out next. Bodies and joints share theirs. */
  next: { body: number; shape: number; actor: number };
  /** Options that many bodies or shapes have in common, each once. */
  builds: BodyOptions[];
  surfaces: SurfaceOptions[];
  bodies: SceneBody[];
  joints: SceneJoint[];
  fields: SceneField[];
}

/** What is kept of each body as binary numbers, apart from the scene. */
export const MOTION = ["x", "y", "angle", "vx", "vy", "angularVelocity"] as const;
