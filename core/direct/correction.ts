// The speed that closes a joint's gap must be gone after the move. The relax pass alone would leave some,
// because the rows turn meanwhile. So the pass is solved without it, and it is found as a second step.
// Only that step meets the stress of a frame that does not quite fit, whose damping would stop the whole from turning.
import { changeVelocity } from "../bodies/levels";
import { greater, lesser, within } from "../math/scalar";
import { add, neg, zero } from "../math/wide";
import { Table } from "../memory/list";
import { Assembly, Member } from "../records/assembly";
import { world } from "../records/world";
import { LINEAR_SLOP } from "../tuning";
import { Equation } from "./equation";

/** Whether some error of position is more than may be left to the relax pass. */
export function isStrained(assembly: Assembly, equations: Table<Equation>): bool {
  // By the rate of finer substeps, no overlap would count, and a grip's push would be kept as a huge load.
  const least = (LINEAR_SLOP * lesser(assembly.size, world.metre)) / world.substepTime;
  for (let index = 0, count = equations.length; index < count; index++) {
    if (Math.abs(equations.at(index).correction) > least) return true;
  }
  return false;
}

/**
 * The part of an error that the last load accounts for is the stretch of a spring, and goes on pushing. No work was
 * done for the rest, whose push would fire a load off a line that is nearly straight.
 */
export function keepStretch(equations: Table<Equation>): void {
  for (let index = 0; index < equations.length; index++) {
    const equation = equations.at(index);
    const push = equation.correction;
    if (push == 0) continue;
    const borne = load<f32>(equation.home) / equation.weight;
    equation.correction -= within(borne, lesser(0, push), greater(0, push));
  }
}

export function takeCorrectionsOut(equations: Table<Equation>): void {
  for (let index = 0; index < equations.length; index++) {
    const equation = equations.at(index);
    equation.drive -= equation.weight * equation.correction;
  }
}

/** Has the equations go on from their solution. The first ones, which damp cords, resist only what is added to it. */
export function askForCorrections(equations: Table<Equation>, cordCount: i32): void {
  for (let index = 0; index < equations.length; index++) {
    const equation = equations.at(index);
    const isCord = index < cordCount;
    equation.given = isCord ? 0 : equation.impulse;
    equation.drive = isCord ? 0 : equation.wanted + equation.weight * equation.correction;
  }
}

/** The impulses that make a correction are not kept. */
export function addCorrections(members: Table<Member>, equations: Table<Equation>): void {
  for (let index = 0; index < equations.length; index++)
    equations.at(index).keep(equations.at(index).given);
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    member.correction = member.change.rounded;
    member.body.state.velocity = add(member.body.state.velocity, member.correction);
  }
}

/** @inline */
export function takeCorrectionBack(member: Member): void {
  changeVelocity(member.body, neg(member.correction));
  member.correction = zero();
}
