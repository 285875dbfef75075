// What the playground and its frame say to each other.
import type { Command, Status } from "../playback/session.ts";

/** The global function that every loop and every recursive function calls. */
export const LOOP_GUARD = "__prallLoopGuard";
/** The global function that each `throw` of the sketch itself passes its line and its value through. */
export const THROW_NOTE = "__prallThrows";

export interface Library {
  text: string;
  entryNames: readonly string[];
}

export interface Program {
  main: string;
  /** What `main` imports besides prall, by its name in the import map. */
  modules: Record<string, string>;
}

export interface Problem {
  message: string;
  line?: number | undefined;
}

export type ToFrame =
  { kind: "run"; program: Program; library: Library } | { kind: "command"; command: Command };

export type FromFrame =
  | { kind: "started" }
  | { kind: "alive" }
  | { kind: "status"; status: Status }
  | { kind: "problem"; problem: Problem | undefined };
