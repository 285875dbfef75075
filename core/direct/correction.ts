// The speed that closes a joint's gap must be gone after the move. The relax pass alone would leave some,
// because the rows turn meanwhile. So the pass is solved with and without it, and the difference is taken back.
import { changeVelocity } from "../bodies/levels";
import { lesser } from "../math/scalar";
import { add, neg, sub, zero } from "../math/wide";
import { Table } from "../memory/list";
import { Assembly, Member } from "../records/assembly";
import { world } from "../records/world";
import { LINEAR_SLOP } from "../tuning";
import { Equation } from "./equation";

/** For errors so small, what is left does not matter. */
export function needsCorrection(assembly: Assembly, equations: Table<Equation>, rate: f64): bool {
  const least = LINEAR_SLOP * lesser(assembly.size, world.metre) * rate;
  for (let index = 0, count = equations.length; index < count; index++) {
    if (Math.abs(equations.at(index).correction) > least) return true;
  }
  return false;
}

/** Keeps the solution as the members' move, and takes the corrections out of the equations. */
export function keepAsMove(members: Table<Member>, equations: Table<Equation>): void {
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    member.correction = member.change.rounded;
  }
  for (let index = 0; index < equations.length; index++)
    equations.at(index).correct(-equations.at(index).correction);
}

/** Once the true change is known, the rest of the move is the correction. */
export function addCorrections(members: Table<Member>): void {
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    member.correction = sub(member.correction, member.applied);
    member.body.state.velocity = add(member.body.state.velocity, member.correction);
  }
}

/** @inline */
export function takeCorrectionBack(member: Member): void {
  changeVelocity(member.body, neg(member.correction));
  member.correction = zero();
}
