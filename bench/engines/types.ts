import type { Point, Pose, Scene, SceneBody, SceneHinge } from "../scenes/types.ts";

/** One engine's world. `Body` is that engine's handle. */
export interface EngineWorld<Body = unknown> {
  add(body: SceneBody): Body;
  remove(body: Body): void;
  hinge(hinge: SceneHinge, a: Body, b: Body): void;
  step(): void;
  /** Copies the pose of the body's origin. */
  readPose(body: Body, into: Pose): void;
  /** The places of the scene's liquid, as x, y, x, y, …, in engines that have liquids. */
  particles?(): Float32Array;
  /** The share of the way at which the ray first hits, or Infinity. Not every engine can tell. */
  raycast?(from: Point, to: Point): number;
  /** Keeps one snapshot, in engines that have them. */
  save?(): void;
  /** Goes back to the snapshot, and gives the handles that the bodies have from then on. */
  restore?(bodies: Body[]): Body[];
  /** The whole world as bytes that another process can load, with what loads them and lets that go. */
  storage?(): Promise<{ write(): Uint8Array; read(bytes: Uint8Array): void }>;
  dispose(): void;
}

/** Makes an empty world with the scene's settings. */
export type Engine = (scene: Scene) => EngineWorld;
