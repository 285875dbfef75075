// Quality is worked out from poses alone, so that the same code judges every engine.
import { distance, toLocal, toWorld } from "../scenes/geometry.ts";
import type { Point, Pose, Scene } from "../scenes/types.ts";
import { mean, percentile } from "../statistics.ts";
import { overlapDepths } from "./overlap.ts";
import { volumeLost } from "./volume.ts";

/** Lengths are metres. Lower is better. */
export interface Quality {
  escaped: number;
  /** The 95th percentile of the depths of overlaps. */
  overlap: number;
  /** The furthest move of a body that should stay put, if the scene has one. */
  drift?: number;
  /** The 95th percentile of the gaps between a hinge's halves, if the scene has hinges. */
  hingeGap?: number;
  /** The 95th percentile of the radians by which hinges are past their limits, if they have any. */
  pastLimit?: number;
  /** The share of its volume that the scene's liquid has lost by the end. */
  volumeLost?: number;
}

/** Bodies and particles. */
export function countEscaped(
  scene: Scene,
  poses: Pose[],
  particles: ArrayLike<number> = [],
): number {
  const { bounds, boundsFrame } = scene;
  const isInside = (pose: Point): boolean => {
    const { x, y } = boundsFrame === undefined ? pose : toLocal(poses[boundsFrame], pose);
    return x >= bounds.minX && x <= bounds.maxX && y >= bounds.minY && y <= bounds.maxY;
  };
  const places = Array.from({ length: particles.length / 2 }, (_, i) => ({
    x: particles[2 * i],
    y: particles[2 * i + 1],
  }));
  const moving = [...poses.filter((_, i) => scene.bodies[i].type === "dynamic"), ...places];
  return moving.filter((place) => !isInside(place)).length;
}

function hingeGaps(scene: Scene, poses: Pose[]): number[] {
  const carried = (body: number, anchor: Point): Point =>
    toWorld(poses[body], toLocal(scene.bodies[body], anchor));
  return scene.hinges.map(({ a, b, anchor }) => distance(carried(a, anchor), carried(b, anchor)));
}

function anglesPastLimits(scene: Scene, poses: Pose[]): number[] {
  return scene.hinges.flatMap(({ a, b, limits }) => {
    if (!limits) return [];
    // Some engines wrap their angles, and some count whole turns.
    const turn = poses[b].angle - poses[a].angle;
    const angle = Math.atan2(Math.sin(turn), Math.cos(turn));
    return Math.max(0, angle - limits.max, limits.min - angle);
  });
}

/** Judges a run by the poses at several moments, the last of which is its end. */
export function measureQuality(scene: Scene, moments: Pose[][], particles?: Float32Array): Quality {
  const last = moments[moments.length - 1];
  // Piles are chaotic, so one moment says little.
  const typical = (measure: (scene: Scene, poses: Pose[]) => number[]): number =>
    mean(moments.map((poses) => percentile(measure(scene, poses), 0.95)));
  const drifts = scene.still.map((body) => distance(last[body], scene.bodies[body]));
  return {
    escaped: countEscaped(scene, last, particles),
    overlap: typical(overlapDepths),
    volumeLost:
      particles &&
      scene.liquid &&
      volumeLost(
        particles,
        scene.liquid.spacing,
        last.filter((_, i) => scene.bodies[i].type === "dynamic"),
      ),
    drift: drifts.length > 0 ? Math.max(...drifts) : undefined,
    hingeGap: scene.hinges.length > 0 ? typical(hingeGaps) : undefined,
    pastLimit: scene.hinges.some(({ limits }) => limits) ? typical(anglesPastLimits) : undefined,
  };
}
