// One pass over all the constraints of a level.
import { AnnexBlock } from "../contacts/contact";
import { followPins, relaxDrivenPins, relaxPins, solveDrivenPins } from "../joints/hinge-passes";
import { solvePins, warmStartPins } from "../joints/hinge-passes";
import { relaxRowJoints, solveRowJoints, warmStartRowJoints } from "../joints/row-passes";
import { world } from "../world";
import { relaxOnePoint, relaxTwoPoints, solveOnePoint, solveTwoPoints } from "./contact-passes";
import { warmStartContacts } from "./contact-passes";
import { gatherMoves, gatherVelocities, runEnd, scatterImpulses } from "./gather";
import { LaneKind, Lanes } from "./lanes";
import { setPace } from "./pace";

/**
 * Applies every constraint's last impulse again, as the first guess at its next. The first time in a
 * step, it also clears the contacts' sums of impulses.
 */
export function warmStart(level: i32, opensStep: bool): void {
  const graph = world.graphs.at(level);
  setPace(level);
  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    if (lanes.kind == LaneKind.Rows) warmStartRowJoints(lanes);
    else warmStartBlocks(lanes, opensStep);
  }
}

/** Solves velocities, and pushes overlaps and gaps in joints out, softly. */
export function solve(level: i32): void {
  const graph = world.graphs.at(level);
  const rate = setPace(level);
  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    if (lanes.kind == LaneKind.Rows) solveRowJoints(lanes, rate);
    else solveBlocks(lanes);
  }
}

/** Follows the move, and takes the speed of that push away again. */
export function relax(level: i32): void {
  const graph = world.graphs.at(level);
  const rate = setPace(level);
  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    if (lanes.kind == LaneKind.Rows) relaxRowJoints(lanes, rate);
    else relaxBlocks(lanes);
  }
}

/** A block's annex, if the solver needs it. @inline */
function annexAt(lanes: Lanes, block: usize): AnnexBlock | null {
  if (!lanes.hasRareFriction) return null;
  const index = ((block - lanes.start) / lanes.blockSize) as i32;
  return changetype<AnnexBlock>(lanes.annex!.lane(4 * index));
}

function warmStartBlocks(lanes: Lanes, opensStep: bool): void {
  const kind = lanes.kind;
  for (let start = lanes.start; start < lanes.end;) {
    const end = runEnd(lanes, start);
    const annex = annexAt(lanes, start);
    if (kind > LaneKind.TwoPoints) warmStartPins(start, end, kind == LaneKind.DrivenPin);
    else warmStartContacts(start, end, annex, kind == LaneKind.TwoPoints, opensStep);
    scatterImpulses(start, end, lanes.blockSize);
    start = end;
  }
}

function solveBlocks(lanes: Lanes): void {
  const kind = lanes.kind;
  for (let start = lanes.start; start < lanes.end;) {
    const end = runEnd(lanes, start);
    const annex = annexAt(lanes, start);
    gatherVelocities(start, end, lanes.blockSize);
    if (kind == LaneKind.OnePoint) solveOnePoint(start, end, annex);
    else if (kind == LaneKind.TwoPoints) solveTwoPoints(start, end, annex);
    else if (kind == LaneKind.Pin) solvePins(start, end);
    else solveDrivenPins(start, end);
    scatterImpulses(start, end, lanes.blockSize);
    start = end;
  }
}

function relaxBlocks(lanes: Lanes): void {
  const kind = lanes.kind;
  for (let start = lanes.start; start < lanes.end;) {
    const end = runEnd(lanes, start);
    const annex = annexAt(lanes, start);
    gatherMoves(start, end, lanes.blockSize);
    gatherVelocities(start, end, lanes.blockSize);
    if (kind > LaneKind.TwoPoints) followPins(start, end, kind == LaneKind.DrivenPin);
    if (kind == LaneKind.OnePoint) relaxOnePoint(start, end, annex);
    else if (kind == LaneKind.TwoPoints) relaxTwoPoints(start, end, annex);
    else if (kind == LaneKind.Pin) relaxPins(start, end);
    else relaxDrivenPins(start, end);
    scatterImpulses(start, end, lanes.blockSize);
    start = end;
  }
}
