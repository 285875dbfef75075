// A taut joint swings what it holds back into line, as a guitar string does. For a light link under a
// heavy load that swing is too quick for a substep, and would grow without end. This is the geometric
// stiffness of Tournier and others (Stable Constrained Dynamics, 2015). As Andrews and others do
// (Geometric Stiffness for Real-time Constrained Multibody Dynamics, 2017), it is met by damping, and
// only as far as it exceeds the inertia that is there. So an ordinary swing loses nothing.
import { isCord, lengthOfCord } from "../joints/swings";
import { along, angleOf, pushAt, squaredLength, xOf, yOf } from "../math/motion";
import { greater, inverse, lesser, within } from "../math/scalar";
import { swapHalves } from "../math/wide";
import { Table } from "../memory/list";
import { Assembly } from "../records/assembly";
import { Body } from "../records/body";
import { Joint, JointKind } from "../records/joint";
import { Row } from "../records/joint-blocks";
import { HUGE, SWING_MARGIN } from "../tuning";
import { Equation, addEquation } from "./equation";
import { impulseOnB } from "./joint-equations";

/** A row that is the length of a line, across which its ends can swing. */
@unmanaged
export class Cord {
  joint: Joint;
  row: Row;
}

/** Sets each member's `wantedDamping` for the impulses that the joints now have. */
function measureTension(assembly: Assembly, time: f64): void {
  for (let index = 0; index < assembly.members.length; index++) {
    const member = assembly.members.at(index);
    member.wantedDamping = -member.body.settings.inertia;
  }
  for (let index = 0; index < assembly.joints.length; index++) {
    const joint = assembly.joints.at(index);
    // These leave no angle free to swing.
    if (joint.lockedCount == 3 || joint.kind == JointKind.Slider) continue;
    const impulse = impulseOnB(joint);
    const armA = joint.arms;
    const armB = swapHalves(armA);
    addSwing(joint.bodyA, armA, joint.bodyB, armB, impulse, time);
    addSwing(joint.bodyB, armB, joint.bodyA, armA, impulse, time);
  }
}

/** The speed across an arm that a unit impulse at its end gives. @inline */
function responseAcross(body: Body, arm: v128): f64 {
  return body.sim.plainInverseMass + angleOf(body.sim.inverseMass) * squaredLength(arm);
}

/** Turning about the anchor also moves the two bodies against each other, which adds inertia. @inline */
function addSwing(
  body: Body,
  arm: v128,
  other: Body,
  otherArm: v128,
  impulse: v128,
  time: f64,
): void {
  const member = body.settings.member;
  if (!member) return;
  const stiffness = SWING_MARGIN * Math.abs(along(impulse, xOf(arm), yOf(arm))) * time;
  const inertia =
    squaredLength(arm) / (body.sim.plainInverseMass + responseAcross(other, otherArm));
  member.wantedDamping += greater(0, stiffness - inertia);
}

/** The impulse along a cord. At a pulley, that is the rope's less that of the stop. */
function pullOf(cord: Cord): f64 {
  const joint = cord.joint;
  const own = xOf(cord.row.limitImpulse) + xOf(cord.row.motorImpulse);
  if (cord.row == joint.row(0)) return own;
  return own + xOf(joint.row(0).limitImpulse) * (cord.row == joint.row(1) ? 1 : joint.ratio);
}

/** The mass that must resist the speed across a cord, and 0 if its ends are heavy enough. */
function cordDamping(cord: Cord, time: f64): f64 {
  const joint = cord.joint;
  const response =
    squaredLength(cord.row.jacobianA) * responseAcross(joint.bodyA, joint.arms) +
    squaredLength(cord.row.jacobianB) * responseAcross(joint.bodyB, swapHalves(joint.arms));
  const stiffness = Math.abs(pullOf(cord)) * time * inverse(lengthOfCord(joint, cord.row));
  return within(SWING_MARGIN * stiffness - 1 / response, 0, joint.assembly!.rigidMass);
}

/** Gives each cord of a joint an equation. A pulley has one cord on each side. */
export function addCords(equations: Table<Equation>, cords: Table<Cord>, joint: Joint): void {
  if (isCord(joint)) addCord(equations, cords, joint, joint.row(0));
  if (joint.kind != JointKind.Pulley) return;
  addCord(equations, cords, joint, joint.row(1));
  addCord(equations, cords, joint, joint.row(2));
}

function addCord(equations: Table<Equation>, cords: Table<Cord>, joint: Joint, row: Row): void {
  const cord = cords.add();
  cord.joint = joint;
  cord.row = row;
  const a = pushAcross(row.jacobianA, joint.arms);
  // With a weight of 1, its drive is the opposite of the speed, whatever weight it gets later.
  addEquation(equations, joint, a, pushAcross(row.jacobianB, swapHalves(joint.arms)), 1, 0, 0);
}

function pushAcross(direction: v128, arm: v128): v128 {
  return pushAt(-yOf(direction), xOf(direction), xOf(arm), yOf(arm));
}

/** Takes up the damping that the joints' impulses call for. Returns whether any has had to double. */
export function dampSwings(
  assembly: Assembly,
  equations: Table<Equation>,
  cords: Table<Cord>,
  time: f64,
  isFirst: bool,
): bool {
  let raised = false;
  measureTension(assembly, time);
  for (let index = 0; index < assembly.members.length; index++) {
    const member = assembly.members.at(index);
    if (member.wantedDamping <= (isFirst ? 0 : 2 * member.damping)) continue;
    member.damping = lesser(member.wantedDamping, assembly.rigidInertia);
    raised = true;
  }
  for (let index = 0; index < cords.length; index++) {
    const equation = equations.at(index);
    // Never quite zero, so that the drive can be scaled with the weight.
    const wanted = greater(cordDamping(cords.at(index), time), 1 / HUGE);
    if (!isFirst && wanted <= 2 * equation.weight) continue;
    equation.drive *= wanted / equation.weight;
    equation.weight = wanted;
    raised = true;
  }
  return raised;
}
