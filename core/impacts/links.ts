// What the assemblies on the two sides of a contact do with a strike.
import { findAnswerToBlow } from "../direct/passes";
import { applyChanges } from "../direct/solve";
import { motion, project } from "../math/motion";
import { mul } from "../math/wide";
import { List } from "../memory/list";
import { Assembly } from "../records/assembly";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { deflect } from "./strike";

/** The assembly on one side of a contact. One that is on both counts on the first. */
function assemblyAt(contact: Contact, side: i32): Assembly | null {
  const first = contact.bodyA.settings.assembly;
  const assembly = side == 0 ? first : contact.bodyB.settings.assembly;
  return assembly && !assembly.isNet && (side == 0 || assembly != first) ? assembly : null;
}

/** The solver's other passes may have left a link out of step with its joints. */
export function settleAssemblies(contact: Contact): void {
  for (let side = 0; side < 2; side++) {
    const assembly = assemblyAt(contact, side);
    if (!assembly) continue;
    findAnswerToBlow(assembly);
    applyChanges(assembly);
  }
}

/**
 * Spreads a push on the pair over their assemblies, at the share `time` of the substep. `firmness` is its impulse over
 * the speed that it may leave. Joints in a row are less firm than one, and a second answer takes out what they gave.
 */
export function passOnBlow(contact: Contact, firmness: f64, time: f64): void {
  for (let side = 0; side < 2; side++) {
    const assembly = assemblyAt(contact, side);
    if (!assembly) continue;
    answerBlow(assembly, time);
    if (firmness * assembly.joints.length > assembly.rigidMass) answerBlow(assembly, time);
  }
}

function answerBlow(assembly: Assembly, time: f64): void {
  findAnswerToBlow(assembly);
  for (let index = 0; index < assembly.members.length; index++) {
    const member = assembly.members.at(index);
    if (member.body.isDynamic) deflect(member.body, member.change.rounded, time);
  }
}

/** Lists the bodies that such a blow moves, guests too. */
export function listMembers(contact: Contact, moved: List<Body>): void {
  for (let side = 0; side < 2; side++) {
    const assembly = assemblyAt(contact, side);
    for (let index = 0; assembly && index < assembly.members.length; index++)
      moved.push(assembly.members.at(index).body);
  }
}

/** What it takes to bring a body and its assembly to this speed, and to use up all their energy at it. */
function impulseToMove(struck: Body, speed: f64): f64 {
  const assembly = struck.settings.assembly;
  const count = assembly ? assembly.bodies.length : i32(struck.isDynamic);
  let impulse: f64 = 0;
  for (let index = 0; index < count; index++) {
    const body = assembly ? assembly.bodies.at(index) : struck;
    const squares = mul(body.state.velocity, body.state.velocity);
    const mass = body.settings.mass;
    impulse += mass * speed + project(squares, motion(mass, mass, body.settings.inertia)) / speed;
  }
  return impulse;
}

/** Only a pair that is wedged against a kinematic body or a motor could take more, and would be fired out. */
export function mostImpulse(contact: Contact, speed: f64): f64 {
  return impulseToMove(contact.bodyA, speed) + impulseToMove(contact.bodyB, speed);
}
