// Solves all the constraints of an assembly at once. With J the Jacobians and W the weights of the
// equations that are at no bound, (M + Jᵀ W J) Δv = Jᵀ (drive − given). Which are at a bound is guessed,
// and the guess is corrected in a few rounds: see bounds.ts.
import { refreshRows } from "../joints/refresh";
import { angleOf } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { add, sub, zero } from "../math/wide";
import { List, Table } from "../memory/list";
import { localList, localTable } from "../memory/locals";
import { Assembly, Member } from "../records/assembly";
import { Contact } from "../records/contact";
import { Joint } from "../records/joint";
import { world } from "../records/world";
import { ACTIVE_TOLERANCE, LEAST_PIVOT, MOST_ROUNDS } from "../tuning";
import { readSolution, searchLine, settle, startFromSolution } from "./bounds";
import { addContact, countLoad } from "./contact-equations";
import { addCorrections, keepAsMove, needsCorrection, takeCorrectionBack } from "./correction";
import { Bound, Equation } from "./equation";
import { factorise, isSound, substitute } from "./factor";
import { addJoint, impulseOnB } from "./joint-equations";
import { addCord, dampSwings, isCord } from "./tension";

export function solveAssembly(
  assembly: Assembly,
  contacts: List<Contact>,
  rate: f64,
  relaxing: bool,
): void {
  const joints = assembly.joints;
  const equations = localTable<Equation>();

  const cords = localList<Joint>();
  for (let index = 0; index < assembly.members.length; index++)
    startPass(assembly.members.at(index), relaxing);
  // The cords' equations come first, so that each has its cord's index.
  for (let index = 0; index < joints.length; index++) {
    const joint = joints.at(index);
    if (relaxing) refreshRows(joint);
    else if (isCord(joint)) {
      cords.push(joint);
      addCord(equations, joint);
    }
  }
  for (let index = 0; index < joints.length; index++)
    addJoint(equations, joints.at(index), rate, relaxing);

  for (let index = 0; index < contacts.length; index++)
    addContact(equations, contacts.at(index), assembly, rate, relaxing);

  const corrects = !relaxing && needsCorrection(assembly, equations, rate);
  if (corrects) {
    runRounds(assembly, equations, cords, rate, false);
    keepAsMove(assembly.members, equations);
  }
  runRounds(assembly, equations, cords, rate, relaxing);
  if (!applyChanges(assembly)) forgetImpulses(equations);
  if (corrects) addCorrections(assembly.members);
  if (!relaxing) return;
  for (let index = 0; index < joints.length; index++) {
    const joint = joints.at(index);
    joint.countImpulse(impulseOnB(joint));
  }
  for (let index = 0; index < contacts.length; index++) countLoad(contacts.at(index));
}

/** Leaves a change of velocity in each member. */
function runRounds(
  assembly: Assembly,
  equations: Table<Equation>,
  cords: List<Joint>,
  rate: f64,
  relaxing: bool,
): void {
  const members = assembly.members;
  const tolerance = ACTIVE_TOLERANCE * lesser(assembly.size, world.metre);
  if (!relaxing) dampSwings(assembly, equations, cords, 1 / rate, true);
  let isFresh: bool = true;
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    buildMatrix(assembly, equations);
    gatherImpulses(assembly, equations);
    substitute(members);
    const holds = readSolution(equations, tolerance);
    if (
      holds &&
      (relaxing || round == MOST_ROUNDS || !dampSwings(assembly, equations, cords, 1 / rate, false))
    )
      return;
    if (isFresh && !holds) startFromSolution(members, equations);
    else if (!holds) searchLine(members, equations);
    // More damping makes it another cost.
    isFresh = holds;
  }
  settle(members, equations);
}

/** @inline */
function startPass(member: Member, relaxing: bool): void {
  member.damping = 0;
  if (relaxing) return;
  takeCorrectionBack(member);
  member.body.state.velocity = sub(member.body.state.velocity, member.applied);
  member.applied = zero();
}

function buildMatrix(assembly: Assembly, equations: Table<Equation>): void {
  const members = assembly.members;
  for (let index = 0, count = members.length; index < count; index++) {
    const member = members.at(index);
    const settings = member.body.settings;
    member.setDiagonal(
      greater(settings.mass, LEAST_PIVOT * assembly.rigidMass),
      settings.inertia + member.damping,
    );
    for (
      let coupling = member.firstCoupling;
      coupling != member.endCoupling;
      coupling = coupling.next
    )
      coupling.setDiagonal(0, 0);
  }
  for (let index = 0, count = equations.length; index < count; index++) {
    const equation = equations.at(index);
    if (equation.bound != Bound.None) continue;
    const a = equation.a;
    const b = equation.b;
    const weight = equation.weight;
    if (a) a.addOuter(equation.jacobianA, equation.jacobianA, weight);
    if (b) b.addOuter(equation.jacobianB, equation.jacobianB, weight);
    if (!a || !b) continue;
    if (a.isBefore(b)) a.couplingWith(b).addOuter(equation.jacobianA, equation.jacobianB, weight);
    else b.couplingWith(a).addOuter(equation.jacobianB, equation.jacobianA, weight);
  }
  factorise(members);
}

function gatherImpulses(assembly: Assembly, equations: Table<Equation>): void {
  for (let index = 0, count = assembly.members.length; index < count; index++) {
    const member = assembly.members.at(index);
    member.change.set(0, 0, -member.damping * angleOf(member.body.state.velocity));
  }
  for (let index = 0, count = equations.length; index < count; index++) {
    const equation = equations.at(index);
    const impulse =
      (equation.bound == Bound.None ? equation.drive : equation.atBound) - equation.given;
    if (impulse != 0) equation.pushMembers(impulse);
  }
}

/** Returns false, and changes nothing, if the solution has run away. */
function applyChanges(assembly: Assembly): bool {
  const members = assembly.members;
  if (!isSound(members)) return false;
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    const change = member.change.rounded;
    member.body.state.velocity = add(member.body.state.velocity, change);
    member.applied = add(member.applied, change);
  }
  return true;
}

function forgetImpulses(equations: Table<Equation>): void {
  for (let index = 0; index < equations.length; index++) {
    if (equations.at(index).home != 0) store<f32>(equations.at(index).home, 0);
  }
}
