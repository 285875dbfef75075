// Writes the manifold into a contact's solver lane.
import { angleOf, motion, project, xOf, yOf } from "../math/motion";
import { greater, inverse } from "../math/scalar";
import { scale, sub } from "../math/wide";
import { Piece } from "../shapes/shape";
import { enterGraph, substepAt } from "../solver/graph";
import { Lane, LaneKind } from "../solver/lanes";
import { DEEPEST, HUGE } from "../tuning";
import { world } from "../world";
import { AnnexBlock, Contact, PointBlock, TwoPointBlock } from "./contact";
import { park } from "./lifecycle";
import { ContactPoint, first, frameA, frameB, manifold, second } from "./manifold";
import { hasTwoPoints, savedForcesOf } from "./readings";

/** Two points whose responses are this alike act as one, and are solved in turn. */
const INDEPENDENCE: f64 = 1e-3;

/** @inline */
function armOn(point: ContactPoint, x: f64, y: f64): f64 {
  return (point.x - x) * manifold.normalY - (point.y - y) * manifold.normalX;
}

/**
 * Solves the contact with the present manifold. That may be from a later moment of the step, so
 * its gaps are carried back to the bodies' displacements `nowA` and `nowB`.
 */
export function solveWithManifold(contact: Contact, nowA: v128, nowB: v128, slack: f64): void {
  const lane = laneForManifold(contact);
  const mobilityA = contact.bodyA.sim.mobility;
  const mobilityB = contact.bodyB.sim.mobility;
  const invMass = xOf(mobilityA) + xOf(mobilityB);
  const turnsA = angleOf(mobilityA);
  const turnsB = angleOf(mobilityB);
  const aheadA = sub(frameA.offset, nowA);
  const aheadB = sub(frameB.offset, nowB);
  const closed = project(sub(aheadA, aheadB), motion(manifold.normalX, manifold.normalY, 0));

  const armA = armOn(first, frameA.centerX, frameA.centerY);
  const armB = armOn(first, frameB.centerX, frameB.centerY);
  const response = invMass + turnsA * armA * armA + turnsB * armB * armB;
  const gap = first.separation + closed + armA * angleOf(aheadA) - armB * angleOf(aheadB);
  lane.write(offsetof<PointBlock>("normalX"), manifold.normalX);
  lane.write(offsetof<PointBlock>("normalY"), manifold.normalY);
  lane.write(offsetof<PointBlock>("armA"), armA);
  lane.write(offsetof<PointBlock>("armB"), armB);
  lane.write(offsetof<PointBlock>("gap"), gap);
  lane.write(offsetof<PointBlock>("response"), response);
  lane.write(offsetof<PointBlock>("mass"), 1 / response);
  contact.annexLane.write(offsetof<AnnexBlock>("slack"), slack);

  // Friction acts on each body's own surface, so that a wheel rolls with its true radius.
  const point = manifold.closerPoint;
  const slideArmA = depthIn(point, frameA.centerX, frameA.centerY) - point.separation / 2;
  const slideArmB = depthIn(point, frameB.centerX, frameB.centerY) + point.separation / 2;
  const slideResponse = invMass + turnsA * slideArmA * slideArmA + turnsB * slideArmB * slideArmB;
  lane.write(offsetof<PointBlock>("slideArmA"), slideArmA);
  lane.write(offsetof<PointBlock>("slideArmB"), slideArmB);
  lane.write(offsetof<PointBlock>("slideMass"), 1 / slideResponse);
  if (manifold.count < 2) return;

  const secondArmA = armOn(second, frameA.centerX, frameA.centerY);
  const secondArmB = armOn(second, frameB.centerX, frameB.centerY);
  const secondResponse =
    invMass + turnsA * secondArmA * secondArmA + turnsB * secondArmB * secondArmB;
  const crossResponse = invMass + turnsA * armA * secondArmA + turnsB * armB * secondArmB;
  const determinant = response * secondResponse - crossResponse * crossResponse;
  const independent = determinant > INDEPENDENCE * response * secondResponse;
  const factor = independent ? inverse(determinant) : 0;
  const turned = secondArmA * angleOf(aheadA) - secondArmB * angleOf(aheadB);
  lane.write(offsetof<TwoPointBlock>("secondArmA"), secondArmA);
  lane.write(offsetof<TwoPointBlock>("secondArmB"), secondArmB);
  lane.write(offsetof<TwoPointBlock>("secondGap"), second.separation + closed + turned);
  lane.write(offsetof<TwoPointBlock>("secondMass"), 1 / secondResponse);
  lane.write(offsetof<TwoPointBlock>("secondResponse"), secondResponse);
  lane.write(offsetof<TwoPointBlock>("crossResponse"), crossResponse);
  lane.write(offsetof<TwoPointBlock>("inverseCross"), -crossResponse * factor);
  lane.write(offsetof<TwoPointBlock>("inverseSecond"), response * factor);
}

/** @inline */
function depthIn(point: ContactPoint, x: f64, y: f64): f64 {
  return (point.x - x) * manifold.normalX + (point.y - y) * manifold.normalY;
}

/** Its lane, moved if need be to a block with as many points as the manifold. @inline */
function laneForManifold(contact: Contact): Lane {
  const kind = manifold.count == 2 ? LaneKind.TwoPoints : LaneKind.OnePoint;
  const lanes = contact.lanes;
  return lanes && lanes.kind == kind ? contact.lane : enterSolver(contact, kind);
}

function enterSolver(contact: Contact, kind: LaneKind): Lane {
  const hadOnePoint = contact.isSolved && !hasTwoPoints(contact);
  park(contact);
  const twoPoints = kind == LaneKind.TwoPoints;
  const blockSize = twoPoints ? offsetof<TwoPointBlock>() : offsetof<PointBlock>();
  const lane = enterGraph(contact, kind, blockSize);
  writeMaterials(contact, lane);

  const impulses = scale(savedForcesOf(contact), substepAt(contact.lanes!.level));
  const total = xOf(impulses) + yOf(impulses);
  let atSecond = twoPoints ? yOf(impulses) : 0;
  if (hadOnePoint && second.separation < first.separation) atSecond = total;
  lane.write(offsetof<PointBlock>("impulse"), total - atSecond);
  lane.write(offsetof<PointBlock>("slideImpulse"), angleOf(impulses));
  if (twoPoints) lane.write(offsetof<TwoPointBlock>("secondImpulse"), atSecond);
  if (total > 0) world.warmStartStale = true;
  contact.resting = false;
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
  const annex = contact.annexLane;
  if (contact.resistsRolling || contact.surfaceSpeed != 0) {
    contact.lanes!.hasRareFriction = true;
    annex.write(offsetof<AnnexBlock>("surfaceSpeed"), contact.surfaceSpeed);
    annex.write(offsetof<AnnexBlock>("rollingArm"), rollingArm(a, b));
  }
  const movable = a.body.isDynamic && b.body.isDynamic;
  annex.write(offsetof<AnnexBlock>("deepest"), movable ? -HUGE : -DEEPEST * contact.size);
  annex.write(offsetof<AnnexBlock>("reachA"), a.reach);
  annex.write(offsetof<AnnexBlock>("reachB"), b.reach);
}
