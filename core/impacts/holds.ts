// Keeps two bodies of a crowd from passing through each other: one goes along with the other for the rest of the
// substep. That changes no velocity. Between two impacts a body's hold only gets firmer or far slower, so a step's
// cost is bounded for each body. The joints that a hold opens are closed as the step ends: see solver/closing.ts.
import { expectBriefly } from "../bodies/path";
import { inverseMassOfWhole } from "../contacts/mass-ratio";
import { Manifold } from "../geometry/manifold";
import { along, angleOf, motion, project, squaredLength, xOf, yOf } from "../math/motion";
import { greater, inverse, lesser } from "../math/scalar";
import { add, scale, sub, zero } from "../math/wide";
import { List } from "../memory/list";
import { Agenda } from "../records/agenda";
import { Body, BodyType, Hold } from "../records/body";
import { Contact } from "../records/contact";
import { Piece } from "../records/shape";
import { world } from "../records/world";
import { CRUSHING_RATIO, NEGLIGIBLE } from "../tuning";
import { areGrains, isGrain, spend } from "./crowds";
import { bendPath } from "./strike";

function holdOf(body: Body): Hold {
  if (body.isDynamic) return body.impacts.hold;
  return body.type == BodyType.Static ? Hold.Static : Hold.Kinematic;
}

/** A far heavier body leads, or each pebble would hold up a lorry. */
function holdAgainst(body: Body, other: Body, time: f64): Hold {
  if (body.isLink && leadsByAssembly(body, other, time)) return max(holdOf(body), Hold.Link);
  const outweighs = CRUSHING_RATIO * body.sim.plainInverseMass < other.sim.plainInverseMass;
  return max(holdOf(body), outweighs && holdOf(other) < Hold.Heavy ? Hold.Heavy : Hold.None);
}

/** A link may hold back a heavier body, but not whirl it away. Nor does it lead one that goes with another link already. */
function leadsByAssembly(link: Body, other: Body, time: f64): bool {
  if (CRUSHING_RATIO * inverseMassOfWhole(link) >= inverseMassOfWhole(other)) return false;
  if (other.sim.plainInverseMass > link.sim.plainInverseMass) return true;
  return holdOf(other) != Hold.Link && !isSlower(other.sweep, carriedBy(link, other, time));
}

function isSlower(sweep: v128, other: v128): bool {
  return squaredLength(sweep) < squaredLength(other);
}

/** For a pair that meets at the share `time` of the substep. */
export function holdTogether(contact: Contact, time: f64, agenda: Agenda): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const holdA = holdAgainst(a, b, time);
  const holdB = holdAgainst(b, a, time);
  const firmest = max(holdA, holdB);
  const isTie = holdA == holdB || firmest == Hold.Earlier;
  // Of two equals the slower leads, so that none is carried further than it would have gone.
  const aLeads = isTie ? isSlower(a.sweep, b.sweep) : holdA > holdB;
  const leader = aLeads ? a : b;
  const follower = aLeads ? b : a;
  if (!follower.isDynamic) return;
  const kind = isTie ? max(firmest + 1, Hold.Dynamic) : holdPassedOn(leader, firmest);
  const isNoFirmer = isTie ? firmest > Hold.Dynamic : kind <= min(holdA, holdB);
  // A shot that scrapes along a wall must not carry a hatch off its hinges.
  if (isNoFirmer || (leader.isDynamic && follower.isLink && min(holdA, holdB) == Hold.Link)) {
    brake(a, contact.pieceB, time, agenda);
    brake(b, contact.pieceA, time, agenda);
    return;
  }
  if (kind <= Hold.Jam && areGrains(contact)) {
    a.impacts.lags = true;
    b.impacts.lags = true;
  }
  if (isTie) hold(leader, shiftOf(leader), kind, time, agenda);
  const piece = aLeads ? contact.pieceA : contact.pieceB;
  const pace = kind == Hold.Jam ? paceOf(leader) : paceBeside(piece, follower, time);
  hold(follower, pace, kind, time, agenda);
}

/**
 * Where neither body can be given a firmer hold, the far faster one goes with the other all the same. Halving its pace
 * bounds the repeats. One that a link or a kinematic body drives keeps its pace.
 */
function brake(body: Body, met: Piece, time: f64, agenda: Agenda): void {
  const kind = body.impacts.hold;
  if (!body.isDynamic || kind == Hold.Link || kind == Hold.Kinematic) return;
  // Rounding leaves a body that was stopped a trace of its move, which no hold can halve.
  if (isSlower(body.sweep, scale(body.state.moved, NEGLIGIBLE))) return;
  const pace = paceBeside(met, body, time);
  if (isSlower(add(pace, pace), body.sweep)) hold(body, pace, kind, time, agenda);
}

/** A body that a wall holds passes on a weaker hold, so a wall has the last word with all that meet it. */
function holdPassedOn(leader: Body, hold: Hold): Hold {
  if (leader.impacts.hold != hold) return hold;
  return hold == Hold.Link ? Hold.Heavy : min(hold, Hold.Carried);
}

/**
 * A wall carries a body round with it. A spinning ball does not, and a body that is carried passes on no more
 * speed than it has. Otherwise a whole heap would be whirled about them, ever faster further out. It does pass on
 * the turn, or a plank that leans on it would swing out through the wall.
 */
function paceBeside(piece: Piece, follower: Body, time: f64): v128 {
  const leader = piece.body;
  const carried = carriedBy(leader, follower, time);
  if (leader.impacts.hold <= Hold.Jam) return isGrain(piece) ? shiftOf(leader) : carried;
  const share = squaredLength(leader.sweep) / squaredLength(carried);
  return share < 1 ? scale(carried, Math.sqrt(share)) : carried;
}

/** Its sweep with no turn. @inline */
function shiftOf(body: Body): v128 {
  return f32x4.replace_lane(body.sweep, 2, 0);
}

/** A static face need not stop a body, and must not while a wall drives it along. In a corner it would slide to and fro for ever. @inline */
export function maySlide(contact: Contact): bool {
  const body = contact.dynamicBody;
  return contact.otherBody(body).type == BodyType.Static && body.impacts.hold < Hold.Scraping;
}

/** @inline */
export function slideAlong(body: Body, manifold: Manifold, time: f64, agenda: Agenda): void {
  const tangent = motion(-manifold.normalY, manifold.normalX, 0);
  const kind = body.impacts.hold > Hold.Earlier ? Hold.Scraping : Hold.Dynamic;
  hold(body, scale(tangent, project(tangent, body.sweep)), kind, time, agenda);
}

/** The sweep that a body would have as a part of another, from the share `time` of the substep on. */
function carriedBy(leader: Body, follower: Body, time: f64): v128 {
  const left = scale(sub(follower.sweep, leader.sweep), 1 - time);
  const shift = sub(sub(follower.path.delta, leader.path.delta), left);
  const turn = angleOf(leader.sweep);
  const armX = follower.sim.x - leader.sim.x + xOf(shift);
  const armY = follower.sim.y - leader.sim.y + yOf(shift);
  // Along the chord of its arc. The tangent would lead out through the wall of a drum.
  const bend = (turn * (1 - time)) / 2;
  const pace = turn / (1 + bend * bend);
  const x = xOf(leader.sweep) - pace * (armY + bend * armX);
  const y = yOf(leader.sweep) + pace * (armX - bend * armY);
  return motion(x, y, follower.fixedRotation ? 0 : turn);
}

/** The sweep that a body was last held to. @inline */
function paceOf(body: Body): v128 {
  return f32x4.replace_lane(body.path.expectedSweep, 3, 0);
}

function hold(body: Body, pace: v128, kind: Hold, time: f64, agenda: Agenda): void {
  spend(body, 0, agenda);
  expectBriefly(body, pace);
  // A jam stands still only for this substep, since its crowd may be on a train.
  slowTo(body, kind == Hold.Jam ? zero() : pace, kind, time);
  agenda.turned.push(body);
}

/** As a substep's impacts begin. At its own speed, each grain that was held would run into the same ones again. */
export function keepLagging(struck: List<Body>): void {
  for (let index = 0; index < struck.length; index++) {
    const body = struck.at(index);
    body.impacts.lags = isSlower(paceOf(body), body.sweep);
    if (body.impacts.lags) slowTo(body, paceOf(body), Hold.Earlier, 0);
  }
}

function slowTo(body: Body, sweep: v128, kind: Hold, time: f64): void {
  body.impacts.hold = kind;
  // Its contacts may seem to have opened, but still bear their load.
  if (body.isLink) body.settings.assembly!.isStruck = true;
  const change = sub(sweep, body.sweep);
  bendPath(body, change, time);
  payForRise(body, scale(change, 1 - time));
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

/** Only those that lag stay listed, until the step ends. */
export function endSubstepFor(struck: List<Body>): void {
  for (let index = struck.length - 1; index >= 0; index--) {
    const impacts = struck.at(index).impacts;
    impacts.deflection = zero();
    impacts.hold = Hold.None;
    if (impacts.lags && world.substepsLeft > 0) continue;
    impacts.lags = false;
    impacts.struck = false;
    struck.removeAt(index);
  }
}
