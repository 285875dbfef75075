import {
  type HeadlessOptions,
  type Sketch,
  type SketchOptions,
  headless,
  sketch,
} from "prall/sketch";

/** Plays a set-up without gravity, unless the options say otherwise. */
export function play(
  setup: (s: Sketch) => void,
  options: SketchOptions = {},
  run?: HeadlessOptions,
) {
  return headless(sketch({ gravity: { x: 0, y: 0 }, ...options }, setup), run);
}

/** What `read` gives in each step, and the game. */
export function watch<T>(read: (s: Sketch) => T, options?: SketchOptions) {
  const seen: T[] = [];
  return { seen, game: play((s) => s.update(() => void seen.push(read(s))), options) };
}
