// One pass over all the constraints of a level.
import { aimTurns, followTurns } from "../contacts/turning";
import { solveAssemblies, warmStartAssemblies } from "../direct/passes";
import { gatherMoves, gatherVelocities, keepLocks, localExchanges, runEnd } from "../graph/gather";
import { scatterImpulses } from "../graph/gather";
import { zero } from "../math/wide";
import { AnnexBlock, PointBlock, annexOf } from "../records/contact-blocks";
import { LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { SolverConstants, constantsAt } from "./constants";
import { relaxOnePoint, relaxTwoPoints, solveOnePoint, solveTwoPoints } from "./contact-passes";
import { aimAlongArcs, warmStartContacts } from "./contact-passes";
import { followPins, passDrivenPins, relaxPins, solvePins } from "./hinge-passes";
import { warmStartPins } from "./hinge-passes";
import { releaseLoads } from "./release";
import { relaxRowJoints, solveRowJoints, warmStartRowJoints } from "./row-passes";

/**
 * Applies every constraint's last impulse again, as the first guess at its next. The first time in a
 * step, it also clears the contacts' sums of impulses.
 */
export function warmStart(level: i32, opensStep: bool): void {
  const graph = world.graphs.at(level);
  const constants = constantsAt(level);
  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    if (lanes.isDirect) warmStartDirect(lanes, opensStep);
    else if (lanes.kind == LaneKind.Rows) warmStartRowJoints(lanes);
    else warmStartBlocks(lanes, opensStep, constants);
  }
}

/** Solves velocities, and pushes overlaps and gaps in joints out, softly. */
export function solve(level: i32): void {
  aimTurns(level, world.agenda!.turning);
  const graph = world.graphs.at(level);
  const constants = constantsAt(level);
  const rate = f32x4.extract_lane(constants.rate, 0);
  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    if (lanes.isDirect) solveAssemblies(lanes, rate, false);
    else if (lanes.kind == LaneKind.Rows) solveRowJoints(lanes, constants);
    else solveBlocks(lanes, constants);
  }
}

/** Follows the move, and takes the speed of that push away again. */
export function relax(level: i32): void {
  followTurns(level, world.agenda!.turning);
  const graph = world.graphs.at(level);
  const constants = constantsAt(level);
  const rate = f32x4.extract_lane(constants.rate, 0);

  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    if (lanes.isDirect) solveAssemblies(lanes, rate, true);
    else if (lanes.kind == LaneKind.Rows) relaxRowJoints(lanes, constants);
    else relaxBlocks(lanes, constants);
  }
}

/** A block's annex, if the solver needs it. @inline */
function annexAt(lanes: Lanes, block: usize): AnnexBlock | null {
  return lanes.hasRareFriction || lanes.hasTurns ? annexOf(lanes, block) : null;
}

function warmStartBlocks(lanes: Lanes, opensStep: bool, constants: SolverConstants): void {
  const exchanges = localExchanges();
  const kind = lanes.kind;
  for (let start = lanes.start; start < lanes.end;) {
    const end = runEnd(lanes, start);
    const annex = annexAt(lanes, start);
    if (kind > LaneKind.TwoPoints)
      warmStartPins(start, end, kind == LaneKind.DrivenPin, exchanges, constants);
    else warmStartContacts(start, end, annex, kind == LaneKind.TwoPoints, opensStep, exchanges);
    scatterImpulses(start, end, lanes.blockSize, exchanges);
    if (lanes.hasLocks) keepLocks(start, end, lanes.blockSize);
    start = end;
  }
}

function solveBlocks(lanes: Lanes, constants: SolverConstants): void {
  const exchanges = localExchanges();
  const kind = lanes.kind;
  for (let start = lanes.start; start < lanes.end;) {
    const end = runEnd(lanes, start);
    const annex = annexAt(lanes, start);
    gatherVelocities(start, end, lanes.blockSize, exchanges);
    if (lanes.hasTurns) aimAlongArcs(start, end, lanes.blockSize, annex!, exchanges);
    if (kind == LaneKind.OnePoint) solveOnePoint(start, end, annex, exchanges, constants);
    else if (kind == LaneKind.TwoPoints) solveTwoPoints(start, end, annex, exchanges, constants);
    else if (kind == LaneKind.Pin) solvePins(start, end, exchanges, constants);
    else passDrivenPins(start, end, false, exchanges, constants);
    scatterImpulses(start, end, lanes.blockSize, exchanges);
    if (lanes.hasLocks) keepLocks(start, end, lanes.blockSize);
    start = end;
  }
}

function relaxBlocks(lanes: Lanes, constants: SolverConstants): void {
  const exchanges = localExchanges();
  const kind = lanes.kind;
  for (let start = lanes.start; start < lanes.end;) {
    const end = runEnd(lanes, start);
    const annex = annexAt(lanes, start);
    gatherMoves(start, end, lanes.blockSize, exchanges);
    gatherVelocities(start, end, lanes.blockSize, exchanges);
    if (kind > LaneKind.TwoPoints)
      followPins(start, end, kind == LaneKind.DrivenPin, exchanges, constants);
    if (kind == LaneKind.OnePoint) relaxOnePoint(start, end, annex, exchanges, constants);
    else if (kind == LaneKind.TwoPoints) relaxTwoPoints(start, end, annex, exchanges, constants);
    else if (kind == LaneKind.Pin) relaxPins(start, end, exchanges, constants);
    else passDrivenPins(start, end, true, exchanges, constants);
    scatterImpulses(start, end, lanes.blockSize, exchanges);
    if (kind <= LaneKind.TwoPoints) releaseLoads(lanes, start, end, exchanges);
    if (lanes.hasLocks) keepLocks(start, end, lanes.blockSize);
    start = end;
  }
}

function warmStartDirect(lanes: Lanes, opensStep: bool): void {
  if (lanes.kind == LaneKind.Rows) warmStartAssemblies(lanes);
  else if (opensStep) {
    for (let at = lanes.start; at < lanes.end; at += lanes.blockSize)
      changetype<PointBlock>(at).stepImpulse = zero();
  }
}
