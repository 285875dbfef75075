// A scene is plain data that any engine can build: metres, kilograms, seconds, radians, and y up.

export const TIME_STEP = 1 / 60;

export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  angle: number;
}

export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** In the body's frame. For the peers' sake a polygon is convex, anticlockwise, of 8 points at most. */
export type Geometry =
  | { kind: "circle"; radius: number; x: number; y: number }
  | { kind: "box"; width: number; height: number; x: number; y: number }
  | { kind: "capsule"; from: Point; to: Point; radius: number }
  | { kind: "segment"; from: Point; to: Point }
  | { kind: "polygon"; points: Point[] };

export interface SceneBody extends Pose {
  type: "static" | "dynamic" | "kinematic";
  angularVelocity: number;
  density: number;
  shapes: Geometry[];
}

/** `a` and `b` index the bodies, which start at angle 0 and do not collide with each other. */
export interface SceneHinge {
  a: number;
  b: number;
  anchor: Point;
}

/** One material a scene, so that the engines' rules for mixing two do not matter. */
export interface Material {
  friction: number;
  restitution: number;
}

export interface Scene {
  gravity: Point;
  material: Material;
  sleep: boolean;
  bodies: SceneBody[];
  hinges: SceneHinge[];
  /** Untimed steps that come before the timed ones. */
  settleSteps: number;
  timedSteps: number;
  /** A dynamic body outside them has escaped. */
  bounds: Bounds;
  /** The body in whose frame the bounds are given, if they move. */
  boundsFrame?: number;
  /** Bodies that should end where they began. */
  still: number[];
}

export interface SceneEntry {
  name: string;
  title: string;
  description: string;
  /** The part worth watching. */
  view: Bounds;
  create(): Scene;
}
