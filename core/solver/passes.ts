// One pass over all the constraints of a level.
import { followPins, relaxDrivenPins, relaxPins, solveDrivenPins } from "../joints/hinge-passes";
import { solvePins, warmStartPins } from "../joints/hinge-passes";
import { relaxRowJoints, solveRowJoints, warmStartRowJoints } from "../joints/row-passes";

import { world } from "../world";
import { relaxOnePoint, relaxTwoPoints, solveOnePoint, solveTwoPoints } from "./contact-passes";
import { warmStartContacts } from "./contact-passes";
import { gatherMoves, gatherVelocities, runEnd, scatterImpulses } from "./gather";
import { LaneKind, Lanes } from "./lanes";
import { setPace } from "./pace";

/** Applies every constraint's last impulse again, as the first guess at its next. */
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

/** The address of a block's annex if the solver needs it, or zero. @inline */
function annexAt(lanes: Lanes, block: usize): usize {
  if (!lanes.hasRareFriction) return 0;
  const annex = lanes.annex!;
  return annex.start + ((block - lanes.start) / lanes.blockSize) * annex.blockSize;
}

function warmStartBlocks(lanes: Lanes, opensStep: bool): void {
  const kind = lanes.kind;
  for (let start = lanes.start; start < lanes.end;) {
    const end = runEnd(lanes, start);
    if (kind <= LaneKind.TwoPoints)
      warmStartContacts(start, end, annexAt(lanes, start), kind == LaneKind.TwoPoints, opensStep);
    else warmStartPins(start, end, kind == LaneKind.DrivenPin);
    scatterImpulses(start, end, lanes.blockSize);
    start = end;
  }
}

function solveBlocks(lanes: Lanes): void {
  const kind = lanes.kind;
  for (let start = lanes.start; start < lanes.end;) {
    const end = runEnd(lanes, start);
    gatherVelocities(start, end, lanes.blockSize);
    if (kind == LaneKind.OnePoint) solveOnePoint(start, end, annexAt(lanes, start));
    else if (kind == LaneKind.TwoPoints) solveTwoPoints(start, end, annexAt(lanes, start));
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
    gatherMoves(start, end, lanes.blockSize);
    gatherVelocities(start, end, lanes.blockSize);
    if (kind > LaneKind.TwoPoints) followPins(start, end, kind == LaneKind.DrivenPin);
    if (kind == LaneKind.OnePoint) relaxOnePoint(start, end, annexAt(lanes, start));
    else if (kind == LaneKind.TwoPoints) relaxTwoPoints(start, end, annexAt(lanes, start));
    else if (kind == LaneKind.Pin) relaxPins(start, end);
    else relaxDrivenPins(start, end);
    scatterImpulses(start, end, lanes.blockSize);
    start = end;
  }
}
