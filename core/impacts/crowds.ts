// The one rule for dense impacts. Each body has a budget of effort. An impact between bodies
// that have both spent theirs is left to the solver, with no rebound. Lest they pass through each other
// first, one goes along with the other for the rest of the substep. That changes no velocity, and between
// two impacts a body is held at most once in each of four ways, so a step's cost is bounded for each body.
// A link of an assembly goes along only with an immovable body, or its joints would open.
import { isUneven } from "../contacts/mass-ratio";
import { along, angleOf, motion, project, xOf, yOf } from "../math/motion";
import { greater, inverse, lengthOf, lesser } from "../math/scalar";
import { scale, sub, zero } from "../math/wide";
import { List } from "../memory/list";
import { Agenda } from "../records/agenda";
import { Body, BodyType, Hold } from "../records/body";
import { Contact } from "../records/contact";
import { world } from "../records/world";
import { IMPACT_BUDGET } from "../tuning";
import { bendPath } from "./strike";

export function spend(body: Body, effort: f32, agenda: Agenda): void {
  if (!body.isDynamic) return;
  if (!body.impacts.struck) agenda.struck.push(body);
  body.impacts.struck = true;
  body.path.effort = min(body.path.effort + effort, 2 * IMPACT_BUDGET);
}

/** A link moves to close its joints, and a held body stays behind. */
export function movesOffVelocity(body: Body): bool {
  return body.isDynamic && holdOf(body) != Hold.None;
}

/** Held by the plane of a lane alone, a link could be left in a tangle, and a heavy body be held up by one that it hardly touches. */
export function needsTruePoints(contact: Contact): bool {
  return contact.hasLink || isUneven(contact.bodyA, contact.bodyB);
}

function holdOf(body: Body): Hold {
  // A link that left the path of its assembly would open its joints, so it counts as held by that.
  if (body.isDynamic)
    return body.settings.member ? max(body.impacts.hold, Hold.Link) : body.impacts.hold;
  return body.type == BodyType.Static ? Hold.Static : Hold.Kinematic;
}

/** For a pair that meets at the share `time` of the substep. */
export function holdTogether(contact: Contact, time: f64, agenda: Agenda): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const holdA = holdOf(a);
  const holdB = holdOf(b);
  if (holdA == holdB && holdA != Hold.None) {
    if (holdA != Hold.Dynamic) return;
    hold(a, zero(), Hold.Jam, time, agenda);
    hold(b, zero(), Hold.Jam, time, agenda);
    return;
  }
  // Of two free bodies the slower leads, so that none is carried further than it would have gone.
  const aLeads =
    holdA == holdB
      ? lengthOf(xOf(a.sweep), yOf(a.sweep)) < lengthOf(xOf(b.sweep), yOf(b.sweep))
      : holdA > holdB;
  const leader = aLeads ? a : b;
  const follower = aLeads ? b : a;
  if (!follower.isDynamic || (follower.settings.member && leader.isDynamic)) return;
  if (holdOf(leader) == Hold.None)
    hold(leader, f32x4.replace_lane(leader.sweep, 2, 0), Hold.Dynamic, time, agenda);
  const left = scale(sub(follower.sweep, leader.sweep), 1 - time);
  const shift = sub(sub(follower.path.delta, leader.path.delta), left);
  const turn = angleOf(leader.sweep);
  const x = xOf(leader.sweep) - turn * (follower.sim.y - leader.sim.y + yOf(shift));
  const y = yOf(leader.sweep) + turn * (follower.sim.x - leader.sim.x + xOf(shift));
  hold(follower, motion(x, y, follower.fixedRotation ? 0 : turn), holdOf(leader), time, agenda);
}

function hold(body: Body, sweep: v128, kind: Hold, time: f64, agenda: Agenda): void {
  spend(body, 0, agenda);
  body.impacts.hold = kind;
  const change = sub(sweep, body.sweep);
  bendPath(body, change, time);
  payForRise(body, scale(change, 1 - time));
  agenda.turned.push(body);
}

/** A body that is held up has not fallen as far as its speed says. The difference would be energy from nowhere. */
function payForRise(body: Body, detour: v128): void {
  // Against what holds it, which may be a lift.
  const excess = sub(body.state.velocity, scale(body.sweep, 1 / world.substepTime));
  const velocity = f32x4.replace_lane(excess, 2, 0);
  const work = lesser(0, along(detour, xOf(body.plan.acceleration), yOf(body.plan.acceleration)));
  const kept = Math.sqrt(greater(0, 1 + 2 * work * inverse(project(velocity, velocity))));
  const loss = scale(velocity, 1 - kept);
  body.state.velocity = sub(body.state.velocity, loss);
  body.state.unconstrained = sub(body.state.unconstrained, loss);
}

export function endSubstepFor(struck: List<Body>): void {
  while (struck.length > 0) {
    const impacts = struck.pop().impacts;
    impacts.deflection = zero();
    impacts.hold = Hold.None;
    impacts.struck = false;
  }
}
