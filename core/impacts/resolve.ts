// Bounces, and hits that the solver did not see coming, one at a time and in order of time.
import { isOffPath } from "../bodies/path";
import { wake } from "../bodies/sleep";
import { bounces, areBothSpent, isInCrowd, pressingInSubstep } from "../contacts/bounce";
import { awaitsDecision, decide } from "../contacts/decision";
import { closingIn } from "../contacts/measure";
import { stick } from "../contacts/pending";
import { Manifold, localManifold } from "../geometry/manifold";
import { greater, lesser } from "../math/scalar";
import { List } from "../memory/list";
import { localList, localRecord } from "../memory/locals";
import { updateStaleContacts } from "../narrowphase/update";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { Contact, ContactTrait } from "../records/contact";
import { world } from "../records/world";
import { ELASTIC_EFFORT, IMPACT_BUDGET, SLIGHT_EFFORT, SPECULATIVE_GAP } from "../tuning";
import { LINEAR_SLOP, NOISE_SPEED, SWEEP_TOLERANCE } from "../tuning";
import { strikeBraced } from "./braced-strike";
import { findBraces, mayBeBraced } from "./braces";
import { aftermathOf, lossOf, needsTruePoints, spend } from "./crowds";
import { touches } from "./hand-over";
import { endSubstepFor, holdTogether, keepLagging, maySlide, slideAlong } from "./holds";
import { gatherLanding, reportBeside } from "./landing";
import { listMembers } from "./links";
import { dequeue, earliestImpact } from "./queue";
import { Cause, replan, scheduleHotContacts, scheduleLater } from "./schedule";
import { searchStrike } from "./search";
import { Strike, applyStrike, keepTouchingPoints, measureAt, measureStrike } from "./strike";
import { reportStrike } from "./strike";

export function resolveImpacts(agenda: Agenda): void {
  // The step is reported as failed anyway, and each impact in such a crowd would replan thousands.
  if (world.overcrowded) agenda.offPath.clear();
  else {
    keepLagging(agenda.struck);
    scheduleHotContacts(agenda);
  }
  for (let index = 0; index < agenda.offPath.length; index++)
    agenda.offPath.at(index).impacts.strays = true;
  while (agenda.offPath.length > 0) replan(agenda.offPath.pop(), 0, Cause.Solver, null, agenda);
  for (let next = earliestImpact(agenda); next; next = earliestImpact(agenda))
    resolve(next.contact, next.time, agenda);
  endSubstepFor(agenda.struck);
}

function resolve(contact: Contact, time: f64, agenda: Agenda): void {
  const manifold = localManifold();
  const strike = localRecord<Strike>();
  const a = contact.bodyA;
  const b = contact.bodyB;
  dequeue(contact, agenda);
  if (contact.passes) return;
  if (a.isDynamic) wake(a);
  if (b.isDynamic) wake(b);
  if (agenda.stale.size > 0) updateStaleContacts(agenda);
  // Its lane knows that it touches, so it needs no new points.
  if (contact.isSolved && isInCrowd(contact) && !needsTruePoints(contact)) {
    stick(contact, agenda);
    holdTogether(contact, time, agenda);
    replanHeld(contact, time, agenda);
    return;
  }
  measureAt(contact, time, manifold);
  strike.speed = 0;
  const touching = touches(contact, manifold);
  if (!touching && isInCrowd(contact)) return;
  const beside = localList<Contact>();
  if (touching) {
    keepTouchingPoints(contact, manifold);
    if (contact.has(ContactTrait.Seams) || !contact.isBetweenDynamic)
      gatherLanding(contact, time, manifold, beside);
    measureStrike(contact, time, manifold, strike);
  }
  if (touching && awaitsDecision(contact) && !decide(contact, strike.speed, manifold)) return;
  const isSlow = strike.speed <= NOISE_SPEED * contact.size;
  const isDeep = touching && manifold.gap < -SPECULATIVE_GAP * contact.size;
  const crowded =
    (touching && areBothSpent(contact)) || (isSlow && isDeep && sinks(contact, manifold));
  // A strike would leave so slow a pair as it is, and be repeated until the budgets were spent.
  if (isSlow && !crowded) {
    // A squeezed body may move one way and end with a velocity the other way.
    if (touching) stick(contact, agenda);
    // A deep point is found in every substep, and would soon spend the budget of a lone body.
    if (isDeep) scheduleLater(contact, time, agenda);
    else tryAgain(contact, time, agenda);
    return;
  }

  const rebounds =
    contact.restitution > 0 &&
    bounces(contact, strike.speed, pressingInSubstep(contact, manifold.normalX, manifold.normalY));
  // Tiny hops on a face that turns would each start a little deeper, and only the solver takes an overlap out.
  if (!rebounds || manifold.gap < -SWEEP_TOLERANCE * contact.size) stick(contact, agenda);
  if (crowded) {
    if (maySlide(contact)) slideAlong(contact.dynamicBody, manifold, time, agenda);
    else holdTogether(contact, time, agenda);
    replanHeld(contact, time, agenda);
    return;
  }
  const isLink = contact.hasLink;
  // A bumper adds nothing past the speed limit, so that no number overflows within a step.
  const restitution = rebounds
    ? lesser(contact.restitution, greater(1, world.speedLimit / strike.speed))
    : 0;
  const braces = localList<Contact>();
  const moved = localList<Body>();
  if (rebounds && !isLink && mayBeBraced(contact)) findBraces(contact, braces, moved);
  if (braces.length > 0) strikeBraced(contact, time, restitution, manifold, strike, braces);
  else if (isLink || manifold.count == 2)
    searchStrike(contact, time, restitution, manifold, strike);
  else applyStrike(contact, time, restitution, manifold, strike);
  if (world.listensToAny) {
    strike.impulse /= 1 + beside.length;
    reportStrike(contact, rebounds, manifold, strike);
    while (beside.length > 0) reportBeside(beside.pop(), time, rebounds, strike);
  }
  const share = max(ELASTIC_EFFORT, lossOf(contact, restitution, strike));

  // A dead hit is the solver's to pass on, unless it sends the body far off its path.
  const turnsA = a.isDynamic && (rebounds || isOffPath(a, a.sweep));
  const turnsB = b.isDynamic && (rebounds || isOffPath(b, b.sweep));
  const cause = rebounds ? Cause.Rebound : Cause.DeadHit;
  // Striking a wedged pair again would give it the rest, so it is left to the solver as a crowd is.
  const effort = strike.isWedged
    ? IMPACT_BUDGET
    : share * SLIGHT_EFFORT + aftermathOf(contact, strike.speed);
  spend(a, effort, agenda);
  spend(b, effort, agenda);
  if (isLink) listMembers(contact, moved);
  replanAll(moved, contact, time, isLink ? cause : Cause.DeadHit, share, agenda);
  if (turnsA) spend(a, share * replan(a, time, cause, turnsB ? contact : null, agenda), agenda);
  if (turnsB) spend(b, share * replan(b, time, cause, null, agenda), agenda);
  // A blow at one point may bring another down.
  if (!turnsA && !turnsB) tryAgain(contact, time, agenda);
}

/**
 * A link, a held body and one in finer substeps move off their velocities, and can sink in with no speed to strike with.
 * Depth alone does not tell that. A stick that only pivots on a deep point would be held for good.
 */
function sinks(contact: Contact, manifold: Manifold): bool {
  return closingIn(contact.bodyA.sweep, contact.bodyB.sweep, manifold) > LINEAR_SLOP * contact.size;
}

function replanHeld(contact: Contact, time: f64, agenda: Agenda): void {
  while (agenda.turned.length > 0)
    replan(agenda.turned.pop(), time, Cause.DeadHit, contact, agenda);
}

/** For the bodies that a strike has moved, but for its own two. Each bears the effort of an impact. */
function replanAll(
  bodies: List<Body>,
  contact: Contact,
  time: f64,
  cause: Cause,
  share: f32,
  agenda: Agenda,
): void {
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies.at(index);
    const isStruck = body == contact.bodyA || body == contact.bodyB;
    const turns =
      !isStruck && body.isDynamic && (cause == Cause.Rebound || isOffPath(body, body.sweep));
    const effort: f32 = turns ? replan(body, time, cause, contact, agenda) : 0;
    spend(body, share * (SLIGHT_EFFORT + effort), agenda);
  }
}

function tryAgain(contact: Contact, time: f64, agenda: Agenda): void {
  spend(contact.bodyA, SLIGHT_EFFORT, agenda);
  spend(contact.bodyB, SLIGHT_EFFORT, agenda);
  scheduleLater(contact, time, agenda);
}
