// One pass over all the constraints of a level.
import { relaxDrivenPins, relaxPins, solveDrivenPins, solvePins } from "../joints/hinge-passes";
import { warmStartPins } from "../joints/hinge-passes";
import { relaxRowJoints, solveRowJoints, warmStartRowJoints } from "../joints/row-passes";
import { relaxOnePoint, relaxTwoPoints, solveOnePoint, solveTwoPoints } from "./contact-passes";
import { warmStartContacts } from "./contact-passes";
import { graphAt, substepAt } from "./graph";
import { LaneKind } from "./lanes";

/** Applies every constraint's last impulse again, as the first guess at its next. */
export function warmStart(level: i32): void {
  const graph = graphAt(level);
  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    if (lanes.kind <= LaneKind.TwoPoints) warmStartContacts(lanes);
    else if (lanes.kind == LaneKind.Rows) warmStartRowJoints(lanes);
    else warmStartPins(lanes);
  }
}

export function solve(level: i32): void {
  const graph = graphAt(level);
  const rate = (1 / substepAt(level)) as f32;
  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    if (lanes.kind == LaneKind.OnePoint) solveOnePoint(lanes, rate);
    else if (lanes.kind == LaneKind.TwoPoints) solveTwoPoints(lanes, rate);
    else if (lanes.kind == LaneKind.Pin) solvePins(lanes, rate);
    else if (lanes.kind == LaneKind.DrivenPin) solveDrivenPins(lanes, rate);
    else solveRowJoints(lanes, rate);
  }
}

export function relax(level: i32): void {
  const graph = graphAt(level);
  const rate = (1 / substepAt(level)) as f32;
  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    if (lanes.kind == LaneKind.OnePoint) relaxOnePoint(lanes, rate);
    else if (lanes.kind == LaneKind.TwoPoints) relaxTwoPoints(lanes, rate);
    else if (lanes.kind == LaneKind.Pin) relaxPins(lanes, rate);
    else if (lanes.kind == LaneKind.DrivenPin) relaxDrivenPins(lanes, rate);
    else relaxRowJoints(lanes, rate);
  }
}
