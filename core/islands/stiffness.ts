// Stiffness grows with the square of the substep rate. So bodies whose contacts give way
// too much under their load are substepped more finely, and only they pay for it.
import { watchAfresh } from "../contacts/lifecycle";
import { bearingSpeed, crushingRatio, foreseenLoad, inverseMassOf } from "../contacts/mass-ratio";
import { loadOf } from "../contacts/readings";
import { moveToLevel } from "../contacts/relevel";
import { slipOf, writeSoftness } from "../contacts/softness";
import { levelBetween, stiffnessWith, substepAt } from "../graph/graph";
import { activateJoint, parkJoint } from "../joints/lifecycle";
import { greater, lengthOf, lesser, within } from "../math/scalar";
import { scale, zero } from "../math/wide";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { Lane } from "../records/lanes";
import { world } from "../records/world";
import { BEARABLE_DEMAND, CONTACT_GIVE, CONTACT_PUSH, HEAP_FLAT_SHARE } from "../tuning";
import { CHURN_COST, CRUSHING_RATIO, DEEPEST_OVERLAP } from "../tuning";
import { MOST_REFINEMENT, SOFTNESS, STACK_FACTOR, STIFFNESS_BAND } from "../tuning";
import { STEPS_BETWEEN_SURVEYS, STIFFNESS_MARGIN, SWEEP_TOLERANCE, WORK_LIMIT } from "../tuning";
import { Group } from "./groups";

/** How far a contact gives under the acceleration that its load stands for, with substeps of length `time`. @inline */
function giveOf(pressing: f64, time: f64): f64 {
  return pressing * time * time * (SOFTNESS / CONTACT_PUSH);
}

/** How far a contact gives at the world's own substep, over how far it may. @inline */
export function contactStrain(a: Body, b: Body, pressing: f64): f64 {
  const give = giveOf(pressing, world.substepTime);
  return give / (CONTACT_GIVE * lesser(a.size, b.size) + slipOf(a, b));
}

/**
 * What counts of one contact's strain in a group of any size. That is nothing between like masses, where the worst of many
 * is a passing blow. A small body may give as much as the large one would, short of being buried.
 */
export function crushOf(lane: Lane, pressing: f64): f64 {
  const a = lane.bodyA;
  const b = lane.bodyB;
  const unevenness = 1 - CRUSHING_RATIO / crushingRatio(lane);
  if (unevenness <= 0) return 0;
  const bySize = lesser(a.size, b.size) / greater(a.size, b.size) / BEARABLE_DEMAND;
  const strain = contactStrain(a, b, greater(pressing, foreseenLoad(lane) * inverseMassOf(lane)));
  return strain * unevenness * greater(bySize, CONTACT_GIVE / DEEPEST_OVERLAP);
}

/** The stiffness that stops a far heavier body before it has sunk deep. Lifting it out later would add energy. */
export function stiffnessForBlow(lane: Lane): f64 {
  const tolerance = SWEEP_TOLERANCE * lesser(lane.bodyA.size, lane.bodyB.size);
  const way = (bearingSpeed(lane, 0) * world.substepTime) / tolerance;
  const excess = greater(0, crushingRatio(lane) - CRUSHING_RATIO);
  return way * way * excess * (SOFTNESS / CONTACT_PUSH);
}

/** From 0 for a heap to 1 for a stack, by the share of its loaded contacts that lie flat. @inline */
function stackness(group: Group, flat: i32): f64 {
  return within((f64(flat) / max(1, group.loaded) - HEAP_FLAT_SHARE) / (1 - HEAP_FLAT_SHARE), 0, 1);
}

/** In flight, a blow is over before finer substeps could help. @inline */
function isPressed(group: Group): bool {
  return group.held || group.steering > 0;
}

/** How many times more the group gives than it may, if `flat` of its contacts lie flat. */
function demandOf(group: Group, flat: i32): f64 {
  if (group.constraints < 2 || !isPressed(group)) return 0;
  // A column buckles under its weight at a strain that falls with the square of its height.
  const buckling = within((f64(group.loaded) * group.loaded) / 2, 1, STACK_FACTOR);
  const stack = stackness(group, flat);
  const strain = f64(group.strain) / max(1, group.loaded);
  return strain * (stack * stack * buckling + 1 - stack);
}

/** @inline */
function stiffnessFor(demand: f64): f64 {
  return demand * lesser(demand, STIFFNESS_MARGIN);
}

/**
 * Notes how many times stiffer than usual a group is to be. That follows its load and its size with no
 * jump, so one body more never changes much, and it depends on no other group.
 */
export function chooseStiffness(group: Group, mayFall: bool): void {
  const crush: f64 = isPressed(group) ? group.crush : 0;
  const measured = greater(crush, demandOf(group, group.flat));
  const affordable = stiffnessWith(f64(WORK_LIMIT) / group.constraints);
  // Joints and idle contacts do not give, and make finer substeps dearer.
  const bearing = f64(group.loaded) / group.constraints;
  const forDepth = stiffnessFor((bearing * demandOf(group, 0)) / BEARABLE_DEMAND);
  const needful = greater(stiffnessFor(crush), forDepth);
  const most = lesser(greater(affordable, needful), stiffnessWith(MOST_REFINEMENT));
  // Impacts take most of the work that a churning group may have, and their load soon passes. That of a pour does not:
  // it would squash its heap, which would jump once it was stiffened. In a small heap, the load may yet be one blow's.
  const forPour = forDepth / within(affordable, 1, BEARABLE_DEMAND);
  const inChurn = within(forPour, most / CHURN_COST, most);
  const forLoad = lesser(group.churns ? inChurn : most, stiffnessFor(measured));
  const forBlow = isPressed(group) ? lesser(group.blow, lesser(affordable / CHURN_COST, most)) : 0;
  const needed = greater(forLoad, forBlow);
  const kept = mayFall ? 1 - fadingOf(group) : 1;
  // The load is gone at the top of a bounce. A heap that forgot it would land soft, be stiffened at its lowest, and jump for ever.
  const recentNeed = greater(needful, kept * group.recentNeed);
  // A stiffness that followed every change of load would pump a sway, as a child does a swing. A heap that is
  // deep enough to bounce so always has bodies that rejoin it, so it goes by its mean, unless only those raise it.
  const mean = lesser(group.mean, STIFFNESS_MARGIN * recentNeed);
  let stiffness = greater(lesser(group.least, most), mean > 1 + STIFFNESS_BAND ? mean : 0);
  const band = needed == affordable ? 0 : STIFFNESS_BAND;
  if (needed > (1 + band) * stiffness) stiffness = needed;
  else if (STIFFNESS_MARGIN * needed < stiffness) stiffness *= kept;
  group.recentNeed = recentNeed as f32;
  group.wanted = stiffness as f32;
}

/** The share of its stiffness that a group may lose in one survey. A tall one bounces slowly, and its load is low for longer. */
function fadingOf(group: Group): f64 {
  // The speeds of a fall through all that its contacts give, and of one that lasts until the next survey.
  const bounce = Math.sqrt(CONTACT_GIVE * (group.top - group.bottom));
  const fall = lengthOf(world.gravityX, world.gravityY) * world.timeStep * STEPS_BETWEEN_SURVEYS;
  return STIFFNESS_BAND * (bounce > fall ? fall / bounce : 1);
}

export function levelFor(stiffness: f32): i32 {
  if (stiffness <= 1) return 0;
  let level = 1;
  while ((stiffnessWith((1 as i32) << level) as f32) < stiffness) level++;
  return level;
}

/** Longer substeps could not take back the load of a blow that finer ones have stopped, and would fire a light body off. */
function bearableShare(contact: Contact, level: i32): f64 {
  if (level > contact.lanes!.level) return 1;
  const give = giveOf(loadOf(contact) * contact.inverseMass, substepAt(level));
  return lesser(1, (DEEPEST_OVERLAP * contact.size) / give);
}

/** Whether a link's contact is solved with its assembly depends on their levels, so it starts afresh. */
function recheckLink(contact: Contact, kept: f64, agenda: Agenda): void {
  watchAfresh(contact);
  agenda.stale.push(contact);
  if (kept == 1) return;
  contact.savedForce = scale(contact.savedForce, kept);
  forgetJointLoad(contact.bodyA);
  forgetJointLoad(contact.bodyB);
}

/** Its joints bore the load of a contact, and would drive it into one that has forgotten that. */
function forgetJointLoad(body: Body): void {
  if (body.isLink) body.settings.member!.applied = zero();
}

/** Brings the constraints of a body into line with its new stiffness and level. */
export function regraph(body: Body, agenda: Agenda): void {
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      if (!contact.isSolved) continue;
      const level = levelBetween(contact.bodyA, contact.bodyB);
      if (level != contact.lanes!.level) {
        const kept = bearableShare(contact, level);
        if (contact.hasLink) recheckLink(contact, kept, agenda);
        else moveToLevel(contact, kept);
      }
      if (contact.isSolved) writeSoftness(contact);
    }
  }
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) {
    if (!joint.lanes || joint.lanes!.level == levelBetween(joint.bodyA, joint.bodyB)) continue;
    parkJoint(joint);
    activateJoint(joint);
  }
}
