// A body that lands flat across a seam, or on two feet, meets one surface. Struck one piece at a time,
// it would be set spinning.
import { awaitsDecision } from "../contacts/decision";
import { movesAlike } from "../contacts/neighbours";
import { isSolid } from "../contacts/verdict";
import { ContactPoint, Manifold, localManifold } from "../geometry/manifold";
import { List } from "../memory/list";
import { localList } from "../memory/locals";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { LINEAR_SLOP, NEGLIGIBLE } from "../tuning";
import { Strike, keepTouchingPoints, measureAt, reportStrike } from "./strike";

/**
 * Widens a pair's manifold to the outermost points that land with it, at the share `time` of the substep: those of the
 * same two bodies, and on an immovable body those of any other that moves alike. Lists one pair for each of these others.
 */
export function gatherLanding(
  contact: Contact,
  time: f64,
  manifold: Manifold,
  others: List<Contact>,
): void {
  const body = contact.dynamicBody;
  const surface = contact.otherBody(body);
  const beside = localManifold();
  const surfaces = localList<Body>();
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let other = piece.firstContact; other; other = other!.nextOf(piece)) {
      if (other.queueNumber == 0 || awaitsDecision(other)) continue;
      const met = other.otherBody(body);
      if (met != surface && !movesAlike(met, surface, contact.size)) continue;
      measureAt(other, time, beside);
      if (!isSolid(other, beside) || beside.separation > LINEAR_SLOP * other.size) continue;
      const cosine = manifold.normalX * beside.normalX + manifold.normalY * beside.normalY;
      if (((other.bodyA == body) == (contact.bodyA == body) ? cosine : -cosine) < 1 - NEGLIGIBLE)
        continue;
      keepTouchingPoints(other, beside);
      widen(manifold, beside.first);
      if (beside.count == 2) widen(manifold, beside.second);
      if (met == surface || surfaces.indexOf(met) >= 0) continue;
      surfaces.push(met);
      others.push(other);
    }
  }
}

function widen(manifold: Manifold, point: ContactPoint): void {
  if (manifold.count == 1) manifold.second.copy(manifold.first);
  manifold.count = 2;
  if (runTo(point, manifold.first, manifold) < 0) manifold.first.copy(point);
  if (runTo(point, manifold.second, manifold) > 0) manifold.second.copy(point);
}

/** How far along the tangent a point lies from another. */
function runTo(point: ContactPoint, from: ContactPoint, manifold: Manifold): f64 {
  return (point.y - from.y) * manifold.normalX - (point.x - from.x) * manifold.normalY;
}

/** Such a pair has its share of the strike, at a point of its own. */
export function reportBeside(contact: Contact, time: f64, rebounds: bool, strike: Strike): void {
  const manifold = localManifold();
  measureAt(contact, time, manifold);
  if (!isSolid(contact, manifold)) return;
  strike.x = manifold.closerPoint.x;
  strike.y = manifold.closerPoint.y;
  reportStrike(contact, rebounds, manifold, strike);
}
