// What the four lessons have in common.
import type { Sketch } from "prall/sketch";

/** A quantity as the engine gives it, beside what the textbook says. */
export interface Comparison {
  formula: string;
  unit: string;
  expected: number;
  /** Null until there is something to measure. */
  measured: number | null;
}

/** Builds an experiment, and gives a function that reads its instruments. */
export type Lesson = (s: Sketch) => () => Comparison;

export const GRAVITY = 9.81; // m/s²

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function buildFloor(s: Sketch): void {
  s.world.box({ type: "static", y: -1, width: 100, height: 2, friction: 1 });
}
