// The sizes at which the core changes its ways. The starting worlds lie on both sides of each.
import { CELL, SHELF } from "../../../src/physics/generated/layout.ts";

/** Bodies in a rack. The first rack also holds the ground. */
export const RACK = SHELF / CELL;
/** Awake bodies in a zone of the solver. */
export const ZONE = 4096;
/** Constraints times substeps that one group may have. */
export const GROUP_WORK = 2048;
/** A square net of hinges is solved directly up to this many bodies a side, and four-wide beyond. */
export const DIRECT_NET = 8;
/** A body with more constraints than there are colours has some that are solved one by one. */
export const COLOURS = 24;
/** Moved pieces that search the trees together. */
export const BATCH = 32;
/** A body with more pieces than this is searched through its tree. */
export const FEW_PIECES = 12;
/** Worlds that can be in an instance at once. */
export const POOL = 6;
