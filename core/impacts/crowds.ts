// The one rule for dense impacts. Each body has a budget of effort. An impact between bodies that have
// both spent theirs is left to the solver, with no rebound. Only a pair that would pass through each
// other first is held: see holds.ts.
import { isUneven } from "../contacts/mass-ratio";
import { angleOf, squaredLength } from "../math/motion";
import { sub } from "../math/wide";
import { lesser } from "../math/scalar";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { Contact, ContactTrait } from "../records/contact";
import { Piece } from "../records/shape";
import { world } from "../records/world";
import { AFTERMATH, GRAIN_REACH, IMPACT_BUDGET, SAFE_DEPTH } from "../tuning";
import { Strike } from "./strike";

const MOST_EFFORT: f32 = 2 * IMPACT_BUDGET;

export function spend(body: Body, effort: f32, agenda: Agenda): void {
  if (!body.isDynamic) return;
  if (!body.impacts.struck) agenda.struck.push(body);
  body.impacts.struck = true;
  body.path.effort = min(body.path.effort + effort, MOST_EFFORT);
}

/** The share of its motion that an impact takes. That is little for a bouncy one, for what races round a bend, and for two that grind past each other alone. @inline */
export function lossOf(contact: Contact, restitution: f64, strike: Strike): f32 {
  const motion = sub(strike.velocityA, strike.velocityB);
  const steepness = (strike.speed * strike.speed) / squaredLength(motion);
  const hasCompany = contact.pieceA.partners.count + contact.pieceB.partners.count > 2;
  const share = contact.isBetweenDynamic && hasCompany ? 1 : lesser(1, steepness);
  return (Math.abs(restitution - 1) * share) as f32;
}

/** A hard, dead hit between grains that lean on others is the first of many, and pays for them at once. At the edge of a crowd, any hit counts as hard. */
export function aftermathOf(contact: Contact, speed: f64): f32 {
  if (!contact.isBetweenDynamic || !areGrains(contact)) return 0;
  const a = contact.bodyA;
  const b = contact.bodyB;
  const others = i32(popcnt(a.colours) + popcnt(b.colours)) - 2 * i32(contact.isSolved);
  const spreads = max(a.path.effort, b.path.effort) >= IMPACT_BUDGET;
  const hardness = spreads ? 1.0 : lesser(1, (speed * world.substepTime) / contact.size);
  const share = (contact.restitution - 1) * (hardness as f32);
  return AFTERMATH * share * share * f32(others);
}

/** Held by the plane of a lane alone, a link could be left in a tangle, and a heavy body be held up by one that it hardly touches. */
export function needsTruePoints(contact: Contact): bool {
  return contact.hasLink || isUneven(contact.bodyA, contact.bodyB);
}

/** Whether a piece is compact and about its body's centre, and so is no wall to anything. @inline */
export function isGrain(piece: Piece): bool {
  return piece.reach + piece.radius < GRAIN_REACH * piece.size;
}

/** @inline */
export function areGrains(contact: Contact): bool {
  return isGrain(contact.pieceA) && isGrain(contact.pieceB);
}

/** The most that its turn in this substep moves a side of a piece. That is little for a compact one, however it spins. @inline */
function bulgeOf(piece: Piece): f64 {
  const arc = Math.abs(angleOf(piece.body.state.moved)) * piece.reach;
  return lesser(arc, piece.reach + piece.radius - piece.size);
}

/** How deep the shifts of a pair in a crowd may take it. Two grains may near each other's middles, since each hold slows their flow. @inline */
export function safeDepth(contact: Contact): f64 {
  const a = contact.pieceA;
  const b = contact.pieceB;
  // Deep in a far heavier body it would be crushed, and in one of several pieces it could slip into a seam.
  const maySink =
    areGrains(contact) &&
    !isUneven(contact.bodyA, contact.bodyB) &&
    !contact.has(ContactTrait.Seams);
  const depth = select<f32>(a.size + b.size, contact.size, maySink);
  return SAFE_DEPTH * depth - bulgeOf(a) - bulgeOf(b);
}
