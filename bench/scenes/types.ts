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

export interface Launch extends Point {
  vx: number;
  vy: number;
}

export interface SceneBody extends Pose, Launch {
  type: "static" | "dynamic" | "kinematic";
  angularVelocity: number;
  /** Marks a fast body, for the engines that must be told to sweep it against moving ones. */
  bullet: boolean;
  density: number;
  shapes: Geometry[];
}

/** `a` and `b` index the bodies, which start at angle 0 and do not collide with each other. */
export interface SceneHinge {
  a: number;
  b: number;
  anchor: Point;
  /** On the angle of `b` less that of `a`. */
  limits?: { min: number; max: number };
}

/** After each step the oldest of some bodies are destroyed, and their like is created at inlets. */
export interface Turnover {
  /** Oldest first, and without hinges. A new body takes the index of the one that it replaces. */
  bodies: number[];
  /** May be a fraction: 0.1 is one body in ten steps. */
  perStep: number;
  /** They are used in turn. */
  inlets: Launch[];
}

/** One material a scene, so that the engines' rules for mixing two do not matter. */
export interface Material {
  friction: number;
  restitution: number;
}

/** Water of density 1. Each particle stands for a square whose side is the spacing. */
export interface Liquid {
  spacing: number;
  /** x, y, x, y, … */
  positions: number[];
}

export interface Scene {
  gravity: Point;
  material: Material;
  sleep: boolean;
  bodies: SceneBody[];
  hinges: SceneHinge[];
  turnover?: Turnover;
  liquid?: Liquid;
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
