// Sorts rigid joints into assemblies, and dissolves those that an edit has outdated.
import { requestSurveys } from "../bodies/levels";
import { watchAfresh } from "../contacts/lifecycle";
import { addMember, findHeaviest, layOut } from "../graph/layout";
import { activateJoint, parkJoint } from "../joints/lifecycle";
import { isCord } from "../joints/swings";
import { lengthOf, lesser } from "../math/scalar";
import { create, discard } from "../memory/heap";
import { List, Table, discardBuffer } from "../memory/list";
import { Assembly, Coupling, Member } from "../records/assembly";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { Joint } from "../records/joint";
import { world } from "../records/world";
import { DIRECT_WORK, DIRECT_WORK_PER_JOINT, HUGE, PRECISION, RIGIDITY } from "../tuning";

/** For a body whose joints, mass or type are about to change, or have just changed. */
export function dissolveAssemblyOf(body: Body): void {
  if (body.firstLink) world.jointsUnsorted = true;
  const assembly = body.settings.assembly;
  if (!assembly) return;
  const wasNet = assembly.isNet;
  dropMembers(assembly);
  for (let index = 0; index < assembly.bodies.length; index++)
    assembly.bodies.at(index).settings.assembly = null;
  for (let index = 0; index < assembly.joints.length; index++)
    assembly.joints.at(index).assembly = null;
  if (!wasNet) changeLanes(assembly);
  discardBuffer(assembly.bodies);
  discardBuffer(assembly.joints);
  discardBuffer(assembly.contacts);
  discardBuffer(assembly.members);
  discardBuffer(assembly.couplings);
  discard(assembly);
}

/** Gives each awake rigid joint an assembly. An edit wakes those that it leaves with none. */
export function sortJoints(): void {
  if (!world.jointsUnsorted) return;
  world.jointsUnsorted = false;
  for (let index = 0; index < world.awake.length; index++) {
    const body = world.awake.at(index);
    if (body.isDynamic && !body.settings.assembly && hasRigidJoint(body)) assemble(body);
  }
}

function hasRigidJoint(body: Body): bool {
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body))
    if (joint.isRigid) return true;
  return false;
}

function assemble(start: Body): void {
  const assembly = create<Assembly>();
  assembly.bodies = create<List<Body>>();
  assembly.joints = create<List<Joint>>();
  assembly.members = create<Table<Member>>();
  assembly.couplings = create<Table<Coupling>>();
  assembly.contacts = create<List<Contact>>();
  gather(assembly, start);
  if (!layOut(assembly, DIRECT_WORK + DIRECT_WORK_PER_JOINT * assembly.joints.length)) {
    dropMembers(assembly);
    return;
  }
  weigh(assembly);
  findHeaviest(assembly);
  changeLanes(assembly);
  noteFit(assembly);
  // Its bodies may be at different levels, which a survey evens out.
  requestSurveys(start, 1);
}

/** A flood fill along rigid joints. */
function gather(assembly: Assembly, start: Body): void {
  admit(assembly, start);
  let cords = 0;
  for (let index = 0; index < assembly.bodies.length; index++) {
    const body = assembly.bodies.at(index);
    for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) {
      if (!joint.isRigid || joint.assembly) continue;
      joint.assembly = assembly;
      assembly.joints.push(joint);
      const other = joint.otherBody(body);
      if (!other.isDynamic) assembly.anchorCount++;
      else if (!other.settings.assembly) admit(assembly, other);
      cords += i32(other.isDynamic && isCord(joint));
    }
  }
  assembly.isFloppy = 2 * cords > assembly.joints.length - assembly.anchorCount;
}

function admit(assembly: Assembly, body: Body): void {
  body.settings.assembly = assembly;
  assembly.bodies.push(body);
  addMember(body, assembly);
}

function dropMembers(assembly: Assembly): void {
  assembly.members.clear();
  for (let index = 0; index < assembly.bodies.length; index++)
    assembly.bodies.at(index).settings.member = null;
}

/** A rigid constraint outweighs the whole assembly, even with all its mass at the end of all its arms. */
function weigh(assembly: Assembly): void {
  let mass: f64 = 0;
  let inertia: f64 = 0;
  let span: f64 = 0;
  assembly.size = HUGE;
  for (let index = 0; index < assembly.bodies.length; index++) {
    const body = assembly.bodies.at(index);
    mass += body.settings.mass;
    inertia += body.settings.inertia;
    span += body.reach;
    assembly.size = lesser(assembly.size, body.size);
  }
  for (let index = 0; index < assembly.joints.length; index++) {
    const joint = assembly.joints.at(index);
    span +=
      armOf(joint.bodyA, joint.anchorAX, joint.anchorAY) +
      armOf(joint.bodyB, joint.anchorBX, joint.anchorBY);
  }
  assembly.mass = mass;
  assembly.inertia = inertia + mass * span * span;
  assembly.rigidity = RIGIDITY;
}

function armOf(body: Body, x: f64, y: f64): f64 {
  return body.isDynamic ? lengthOf(x - body.pose.localX, y - body.pose.localY) : 0;
}

/** A new joint bears no load yet, so any error is in how it was made. */
function noteFit(assembly: Assembly): void {
  for (let index = 0; index < assembly.joints.length; index++) {
    const joint = assembly.joints.at(index);
    for (let each = 0; each < joint.rowCount && !joint.wasAssembled; each++) {
      if (Math.abs(joint.errorOf(each)) > PRECISION * assembly.size) joint.wasOpen = true;
    }
    joint.wasAssembled = true;
    if (joint.wasOpen && assembly.hasFrame) assembly.wasOpen = true;
  }
}

/** Its joints and some of its contacts go to or from the direct solver. Other contacts change their bound on depth. */
function changeLanes(assembly: Assembly): void {
  for (let index = 0; index < assembly.joints.length; index++) {
    const joint = assembly.joints.at(index);
    if (!joint.lanes) continue;
    parkJoint(joint);
    activateJoint(joint);
  }
  for (let index = 0; index < assembly.bodies.length; index++) {
    const body = assembly.bodies.at(index);
    for (let piece = body.firstPiece; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
        if (contact.isSolved) watchAfresh(contact);
      }
    }
  }
}
