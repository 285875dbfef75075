// What the playground and its frame say to each other.
import type { Command, Status } from "../playback/session.ts";

/** The global function that every loop calls. */
export const LOOP_GUARD = "__prallLoopGuard";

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
  | { kind: "problem"; problem: Problem };
