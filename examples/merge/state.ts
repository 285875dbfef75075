// All that changes during a game, besides the bodies. It rewinds with the world.
import type { Sketch } from "prall/sketch";

/** How long the jar may stay overfull. */
export const OVERFULL_SECONDS = 2.5;
/** How long a swallowed fruit is still drawn. */
export const GULP_SECONDS = 0.2;

/** A swallowed fruit. Its body is gone, but its picture slides into its twin. */
export interface Gulp {
  kind: number;
  x: number;
  y: number;
  /** The twin's id, since state holds only plain data. */
  into: number;
  time: number;
}

export interface MergeState {
  /** The x at which the held fruit hangs. */
  aim: number;
  /** The kinds of the fruit in hand and of the one after it. */
  held: number;
  next: number;
  isReady: boolean;
  score: number;
  overfullFor: number;
  gulps: Gulp[];
}

export function createState(s: Sketch, held: number, next: number): MergeState {
  return s.state<MergeState>({
    aim: 0,
    held,
    next,
    isReady: true,
    score: 0,
    overfullFor: 0,
    gulps: [],
  });
}
