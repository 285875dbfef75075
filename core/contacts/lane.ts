// Writes the manifold into a contact's solver lane.
import { CHECKED } from "../checked";
import { ContactPoint, Manifold } from "../geometry/manifold";
import { substepAt } from "../graph/graph";
import { angleOf, motion, project, xOf, yOf } from "../math/motion";
import { greater, inverse } from "../math/scalar";
import { add, scale, sub } from "../math/wide";
import { Contact, ContactTrait } from "../records/contact";
import { AnnexBlock, PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { Lane, LaneKind } from "../records/lanes";
import { Piece } from "../records/shape";
import { DEEPEST_OVERLAP, HUGE, INDEPENDENCE, LOCKED_RESPONSE } from "../tuning";
import { startSolving } from "./lifecycle";
import { isUneven } from "./mass-ratio";
import { hasTwoPoints } from "./readings";
import { writeSoftness } from "./softness";

/** @inline */
function armOn(point: ContactPoint, x: f64, y: f64, manifold: Manifold): f64 {
  return (point.x - x) * manifold.normalY - (point.y - y) * manifold.normalX;
}

/**
 * Solves the contact with the present manifold. That may be from a later moment of the step, so
 * its gaps are carried back to the bodies' displacements `nowA` and `nowB`.
 */
export function solveWithManifold(
  contact: Contact,
  nowA: v128,
  nowB: v128,
  slack: f64,
  manifold: Manifold,
): void {
  if (CHECKED)
    assert(
      manifold.count > 0 && isFinite(manifold.normalX + manifold.separation),
      "a manifold is not fit to solve",
    );
  const lane = laneForManifold(contact, manifold);
  const inverseMassA = contact.bodyA.sim.inverseMass;
  const inverseMassB = contact.bodyB.sim.inverseMass;
  const invMass = inverseMassAlong(contact, manifold.normalX, manifold.normalY);
  const turnsA = angleOf(inverseMassA);
  const turnsB = angleOf(inverseMassB);
  const aheadA = sub(manifold.frameA.offset, nowA);
  const aheadB = sub(manifold.frameB.offset, nowB);
  const closed =
    contact.ignoredDepth +
    project(sub(aheadA, aheadB), motion(manifold.normalX, manifold.normalY, 0));

  const armA = armOn(manifold.first, manifold.frameA.centerX, manifold.frameA.centerY, manifold);
  const armB = armOn(manifold.first, manifold.frameB.centerX, manifold.frameB.centerY, manifold);
  const response = invMass + turnsA * armA * armA + turnsB * armB * armB;
  const gap = manifold.first.separation + closed + armA * angleOf(aheadA) - armB * angleOf(aheadB);
  lane.write(offsetof<PointBlock>("normalX"), manifold.normalX);
  lane.write(offsetof<PointBlock>("normalY"), manifold.normalY);
  lane.write(offsetof<PointBlock>("armA"), armA);
  lane.write(offsetof<PointBlock>("armB"), armB);
  lane.write(offsetof<PointBlock>("gap"), gap);
  lane.write(offsetof<PointBlock>("response"), response);
  lane.write(offsetof<PointBlock>("mass"), 1 / response);
  contact.annexLane.write(offsetof<AnnexBlock>("slack"), slack);

  if (contact.bodyA.locked || contact.bodyB.locked) writeSkew(contact, manifold);

  // Friction acts at one place on both bodies, or it would spin the pair up. That is on the surface of the one that
  // turns more readily, so that a wheel rolls with its true radius.
  const point = manifold.closerPoint;
  const toSurface = (point.separation / 2) * f64(i32(turnsB > turnsA) - i32(turnsA > turnsB));
  const slideArmA =
    depthIn(point, manifold.frameA.centerX, manifold.frameA.centerY, manifold) + toSurface;
  const slideArmB =
    depthIn(point, manifold.frameB.centerX, manifold.frameB.centerY, manifold) + toSurface;
  const slideResponse =
    inverseMassAlong(contact, -manifold.normalY, manifold.normalX) +
    turnsA * slideArmA * slideArmA +
    turnsB * slideArmB * slideArmB;
  lane.write(offsetof<PointBlock>("slideArmA"), slideArmA);
  lane.write(offsetof<PointBlock>("slideArmB"), slideArmB);
  lane.write(offsetof<PointBlock>("slideMass"), 1 / slideResponse);
  if (manifold.count < 2) return;

  const secondArmA = armOn(
    manifold.second,
    manifold.frameA.centerX,
    manifold.frameA.centerY,
    manifold,
  );
  const secondArmB = armOn(
    manifold.second,
    manifold.frameB.centerX,
    manifold.frameB.centerY,
    manifold,
  );
  const secondResponse =
    invMass + turnsA * secondArmA * secondArmA + turnsB * secondArmB * secondArmB;
  const crossResponse = invMass + turnsA * armA * secondArmA + turnsB * armB * secondArmB;
  const determinant = response * secondResponse - crossResponse * crossResponse;
  const independent = determinant > INDEPENDENCE * response * secondResponse;
  const factor = independent ? inverse(determinant) : 0;
  const turned = secondArmA * angleOf(aheadA) - secondArmB * angleOf(aheadB);
  lane.write(offsetof<TwoPointBlock>("secondArmA"), secondArmA);
  lane.write(offsetof<TwoPointBlock>("secondArmB"), secondArmB);
  lane.write(offsetof<TwoPointBlock>("secondGap"), manifold.second.separation + closed + turned);
  lane.write(offsetof<TwoPointBlock>("secondMass"), 1 / secondResponse);
  lane.write(offsetof<TwoPointBlock>("secondResponse"), secondResponse);
  lane.write(offsetof<TwoPointBlock>("crossResponse"), crossResponse);
  lane.write(offsetof<TwoPointBlock>("inverseCross"), -crossResponse * factor);
  lane.write(offsetof<TwoPointBlock>("inverseSecond"), response * factor);
}

/** @inline */
function inverseMassAlong(contact: Contact, x: f64, y: f64): f64 {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const plain = contact.inverseMass;
  if (!(a.locked || b.locked)) return plain;
  const both = add(a.sim.inverseMass, b.sim.inverseMass);
  return greater(xOf(both) * x * x + yOf(both) * y * y, LOCKED_RESPONSE * plain);
}

function writeSkew(contact: Contact, manifold: Manifold): void {
  const both = add(contact.bodyA.sim.inverseMass, contact.bodyB.sim.inverseMass);
  const skew = manifold.normalX * manifold.normalY * (yOf(both) - xOf(both));
  contact.lanes!.hasRareFriction = true;
  contact.annexLane.write(offsetof<AnnexBlock>("skew"), skew);
}

/** @inline */
function depthIn(point: ContactPoint, x: f64, y: f64, manifold: Manifold): f64 {
  return (point.x - x) * manifold.normalX + (point.y - y) * manifold.normalY;
}

/** Its lane, moved if need be to a block with as many points as the manifold. @inline */
function laneForManifold(contact: Contact, manifold: Manifold): Lane {
  const kind = manifold.count == 2 ? LaneKind.TwoPoints : LaneKind.OnePoint;
  const lanes = contact.lanes;
  return lanes && lanes.kind == kind ? contact.lane : enterSolver(contact, kind, manifold);
}

function enterSolver(contact: Contact, kind: LaneKind, manifold: Manifold): Lane {
  const earlierImpulse = contact.isSolved
    ? contact.lane.read(offsetof<PointBlock>("stepImpulse"))
    : 0;
  const hadOnePoint = contact.isSolved && !hasTwoPoints(contact);
  const forces = startSolving(contact, kind);
  const twoPoints = kind == LaneKind.TwoPoints;
  const lane = contact.lane;
  writeMaterials(contact, lane);
  lane.write(offsetof<PointBlock>("stepImpulse"), earlierImpulse);

  const impulses = scale(forces, substepAt(contact.lanes!.level));
  const total = xOf(impulses) + yOf(impulses);
  let atSecond = twoPoints ? yOf(impulses) : 0;
  if (hadOnePoint && manifold.second.separation < manifold.first.separation) atSecond = total;
  lane.write(offsetof<PointBlock>("impulse"), total - atSecond);
  lane.write(offsetof<PointBlock>("slideImpulse"), angleOf(impulses));
  if (twoPoints) lane.write(offsetof<TwoPointBlock>("secondImpulse"), atSecond);

  return lane;
}

/** @inline */
function rollingRadius(piece: Piece): f64 {
  return piece.body.isDynamic ? piece.givenRadius : 0;
}

/** The torque against rolling, for each unit of load. */
function rollingArm(a: Piece, b: Piece): f64 {
  const resistance = greater(a.shape.rollingResistance, b.shape.rollingResistance);
  return resistance * greater(rollingRadius(a), rollingRadius(b));
}

function writeMaterials(contact: Contact, lane: Lane): void {
  const a = contact.pieceA;
  const b = contact.pieceB;
  lane.write(offsetof<PointBlock>("friction"), contact.friction);
  writeSoftness(contact);
  const annex = contact.annexLane;
  if (contact.has(ContactTrait.ResistsRolling) || contact.surfaceSpeed != 0) {
    contact.lanes!.hasRareFriction = true;
    annex.write(offsetof<AnnexBlock>("surfaceSpeed"), contact.surfaceSpeed);
    annex.write(offsetof<AnnexBlock>("rollingArm"), rollingArm(a, b));
  }
  const bounded = isUneven(a.body, b.body);
  if (bounded) contact.lanes!.hasDepthLimit = true;
  annex.write(offsetof<AnnexBlock>("deepest"), bounded ? -DEEPEST_OVERLAP * contact.size : -HUGE);
  annex.write(offsetof<AnnexBlock>("reachA"), a.reach);
  annex.write(offsetof<AnnexBlock>("reachB"), b.reach);
}
