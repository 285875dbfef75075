// Solves all the constraints of an assembly at once. With J the Jacobians and W the weights of the
// equations that are at no bound, (M + Jᵀ W J) Δv = Jᵀ (drive − given). Which are at a bound is guessed,
// and the guess is corrected in a few rounds: see bounds.ts.
import { changeVelocity } from "../bodies/levels";
import { angleOf } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { add, sub, zero } from "../math/wide";
import { Table } from "../memory/list";
import { localTable } from "../memory/locals";
import { Assembly, Member } from "../records/assembly";
import { world } from "../records/world";
import { ACTIVE_TOLERANCE, FEW_LINKS, HUGE, LEAST_PIVOT, MOST_ROUNDS } from "../tuning";
import { readSolution, searchLine, settle, startFromSolution } from "./bounds";
import { addContact } from "./contact-equations";
import { addCorrections, askForCorrections, isStrained, keepStretch } from "./correction";
import { takeCorrectionBack, takeCorrectionsOut } from "./correction";
import { Bound, Equation } from "./equation";
import { factorise, isSound, substitute } from "./factor";
import { addJoint } from "./joint-equations";
import { Cord, addCords, dampSwings } from "./tension";

export enum Goal {
  /** Swings are damped, those of cords too. */
  Velocity,
  /** It starts from the matrix that the velocity left. Damping resists the correction alone. */
  Correction,
  /** Nothing is damped. */
  Relaxation,
}

export function solveAssembly(assembly: Assembly, rate: f64): void {
  const joints = assembly.joints;
  const equations = localTable<Equation>();
  const cords = localTable<Cord>();
  for (let index = 0; index < assembly.members.length; index++)
    startPass(assembly.members.at(index));
  // The cords' equations come first, so that each has its cord's index.
  for (let index = 0; index < joints.length; index++) addCords(equations, cords, joints.at(index));
  addConstraints(equations, assembly, rate, false);

  const mayBeTaut = assembly.mayBeTaut;
  if (mayBeTaut) keepStretch(equations);
  const strained = isStrained(assembly, equations);
  const corrects = strained || assembly.mayJam || mayBeTaut;
  // A line that is too short needs the damping that its whole push calls for, which the next solution starts from.
  if (strained && mayBeTaut) runRounds(assembly, equations, cords, rate, Goal.Velocity);
  if (corrects) takeCorrectionsOut(equations);
  const isSolved = runRounds(assembly, equations, cords, rate, Goal.Velocity);
  applyChanges(assembly);
  if (!corrects || !isSolved) return;
  askForCorrections(equations, cords.length);
  runRounds(assembly, equations, cords, rate, Goal.Correction);
  addCorrections(assembly.members, equations);
}

/** Leaves in each member the change of velocity after which the constraints hold, with no push or spring. */
export function findRelaxation(assembly: Assembly, rate: f64): void {
  const equations = localTable<Equation>();
  for (let index = 0; index < assembly.members.length; index++)
    assembly.members.at(index).damping = 0;
  addConstraints(equations, assembly, rate, true);
  // A limit or a floor that took back its part in a strike would set the whole blow free on one link.
  for (let index = 0; assembly.isStruck && index < equations.length; index++) {
    const equation = equations.at(index);
    if (equation.least == 0 && equation.most == Infinity) equation.least = equation.given;
    if (equation.most == 0 && equation.least == -Infinity) equation.most = equation.given;
  }
  assembly.isStruck = false;
  runRounds(assembly, equations, null, rate, Goal.Relaxation);
}

function addConstraints(
  equations: Table<Equation>,
  assembly: Assembly,
  rate: f64,
  relaxing: bool,
): void {
  for (let index = 0; index < assembly.joints.length; index++)
    addJoint(equations, assembly.joints.at(index), rate, relaxing);
  for (let index = 0; index < assembly.contacts.length; index++)
    addContact(equations, assembly.contacts.at(index), assembly, rate, relaxing);
}

/** Leaves a change of velocity in each member. Returns whether the rounds were enough. */
export function runRounds(
  assembly: Assembly,
  equations: Table<Equation>,
  cords: Table<Cord> | null,
  rate: f64,
  goal: Goal,
): bool {
  const members = assembly.members;
  const tolerance = ACTIVE_TOLERANCE * lesser(assembly.size, world.metre);
  if (goal == Goal.Velocity) dampSwings(assembly, equations, cords!, 1 / rate, true);
  // Limits and contacts lean on each other, and may take hold one at a time. To stop short of the solution can add energy.
  const lastRound = MOST_ROUNDS + min(equations.length, 4 * FEW_LINKS);
  let isFresh: bool = true;
  let isSolved: bool = false;
  for (let round = 1; round <= lastRound && !isSolved; round++) {
    if (round > 1 || goal != Goal.Correction) buildMatrix(assembly, equations);
    gatherImpulses(assembly, equations, goal);
    substitute(members);
    const holds = readSolution(equations, tolerance);
    if (holds)
      isSolved =
        !cords || round == lastRound || !dampSwings(assembly, equations, cords, 1 / rate, false);
    else if (isFresh) startFromSolution(members, equations);
    else searchLine(members, equations);
    // More damping makes it another cost.
    isFresh = holds;
  }
  if (!isSolved) settle(members, equations);
  if (isSound(members)) return isSolved;
  forgetSolution(members, equations);
  return false;
}

/** @inline */
function startPass(member: Member): void {
  member.damping = 0;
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
      // A vacant member has none.
      greater(settings.inertia + member.damping, 1 / HUGE),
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
    if (a.isBefore(b)) a.couplingWith(b)!.addOuter(equation.jacobianA, equation.jacobianB, weight);
    else b.couplingWith(a)!.addOuter(equation.jacobianB, equation.jacobianA, weight);
  }
  factorise(members);
}

function gatherImpulses(assembly: Assembly, equations: Table<Equation>, goal: Goal): void {
  for (let index = 0, count = assembly.members.length; index < count; index++) {
    const member = assembly.members.at(index);
    const spin = goal == Goal.Velocity ? angleOf(member.body.state.velocity) : 0;
    member.change.set(0, 0, -member.damping * spin);
  }
  for (let index = 0, count = equations.length; index < count; index++) {
    const equation = equations.at(index);
    const impulse =
      (equation.bound == Bound.None ? equation.drive : equation.atBound) - equation.given;
    if (impulse != 0) equation.pushMembers(impulse);
  }
}

export function applyChanges(assembly: Assembly): void {
  const members = assembly.members;
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    const change = member.change.rounded;
    changeVelocity(member.body, change);
    member.applied = add(member.applied, change);
  }
}

function forgetSolution(members: Table<Member>, equations: Table<Equation>): void {
  for (let index = 0; index < members.length; index++) members.at(index).change.set(0, 0, 0);
  for (let index = 0; index < equations.length; index++) equations.at(index).keep(0);
}
