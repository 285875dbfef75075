// All that changes in a game besides the world's bodies. It rewinds with them.
import type { Sketch } from "prall/sketch";

export const GOAL = 30_000;
/** A ball that drains this soon after its launch is given back, once. */
export const SAVE_SECONDS = 6;

export interface State {
  score: number;
  balls: number;
  multiplier: number;
  pulling: boolean;
  savedUntil: number;
  saveUsed: boolean;
  /** The ids of the lamps and targets that are lit. */
  lit: number[];
  /** When each bumper last kicked, by its id. */
  struckAt: Record<number, number>;
  news: string;
  newsUntil: number;
}

export function createState(s: Sketch): State {
  return s.state<State>({
    score: 0,
    balls: 3,
    multiplier: 1,
    pulling: false,
    savedUntil: SAVE_SECONDS,
    saveUsed: false,
    lit: [],
    struckAt: {},
    news: "",
    newsUntil: 0,
  });
}
