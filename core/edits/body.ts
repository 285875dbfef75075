// Creates, changes and destroys bodies between steps. TypeScript has checked every argument.
import { updateMass } from "../bodies/mass";
import { turnTo } from "../bodies/pose";
import { allocateBody, releaseBody } from "../bodies/rack";
import { rouse, stopMoving, wakeNeighbours } from "../bodies/sleep";
import { enterTree, leaveTree } from "../broadphase/boxes";
import { pairUp } from "../broadphase/pairs";
import { mixMaterials, watchAfresh } from "../contacts/lifecycle";
import { EventKind, reportBody } from "../events/log";
import { parkJoint } from "../joints/lifecycle";
import { motion } from "../math/motion";
import { decayedTime } from "../math/scalar";
import { zero } from "../math/wide";
import { Agenda } from "../records/agenda";
import { Body, BodyType } from "../records/body";
import { world } from "../records/world";
import { forgetIgnored, noteFilters } from "./filters";
import { dissolveAround, suspendIfDisabled, wakeJoint } from "./joint";
import { destroyContactsOf, freeShape, noteStillPairs } from "./upkeep";

/** The new body needs its settings and shapes, and then `reshapeBody`. */
export function createBody(type: BodyType, x: f64, y: f64, angle: f64): Body {
  const body = allocateBody();
  body.type = type as u8;
  body.id = world.nextId++;
  body.awakeIndex = -1;
  body.index = world.bodies.length;
  body.sim.gravityScale = 1;
  body.settings.maxSpeed = Infinity;
  body.path.free = true;
  body.path.stiffness = 1;
  world.bodies.push(body);
  jumpTo(body, x, y, angle);
  return body;
}

/** Its joints must be gone already. */
export function destroyBody(body: Body): void {
  while (body.firstShape) freeShape(body.firstShape!);
  forgetIgnored(body);
  if (body.isAwake) stopMoving(body);
  world.bodies.removeAt(body.index).index = body.index;
  releaseBody(body);
}

/** Takes up a change of drag or top speed. */
export function updateDrag(body: Body): void {
  const time = world.substepTime;
  const drag = body.isDynamic ? body.settings.drag : 0;
  const angularDrag = body.isDynamic ? body.settings.angularDrag : 0;
  const gainTime = decayedTime(drag, time);
  const angularGainTime = decayedTime(angularDrag, time);
  body.settings.gainTime = motion(gainTime, gainTime, angularGainTime);
  body.damped =
    drag > 0 || angularDrag > 0 || (body.isDynamic && body.settings.maxSpeed < Infinity);
  if (body.damped) world.hasDamping = true;
  rouse(body);
}

/** Takes up a change of shapes, mass or locks. */
export function reshapeBody(body: Body): void {
  if (body.fixedRotation && body.isDynamic)
    body.state.velocity = f32x4.replace_lane(body.state.velocity, 2, 0);
  noteFilters(body);
  releaseJoints(body);
  updateMass(body);
  updateDrag(body);
  reenterWorld(body);
}

export function setType(body: Body, type: BodyType): void {
  if (body.type == type) return;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    destroyContactsOf(piece);
    leaveTree(piece);
  }
  releaseJoints(body);
  if (type == BodyType.Static && body.isAwake) stopMoving(body);
  if (type == BodyType.Static) body.state.velocity = zero();
  body.type = type as u8;
  body.level = 0;
  body.path.stiffness = 1;
  body.path.recentNeed = 0;
  body.path.effort = 0;
  body.path.airborne = false;
  body.asleep = false;
  body.options.moveSteps = 0;
  body.plan.acceleration = zero();
  body.state.velocityGain = zero();
  body.plan.force = zero();
  reshapeBody(body);
}

/** A disabled body keeps its velocity for later. */
export function setEnabled(body: Body, enabled: bool): void {
  if (body.disabled != enabled) return;
  const velocity = body.options.moveSteps > 0 ? zero() : body.state.velocity;
  for (let piece = body.firstPiece; piece; piece = piece!.next) destroyContactsOf(piece);
  releaseJoints(body);
  if (body.isAwake) stopMoving(body);
  body.disabled = !enabled;
  body.asleep = false;
  body.options.moveSteps = 0;
  body.plan.force = zero();
  body.state.velocity = velocity;
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) suspendIfDisabled(joint);
  reshapeBody(body);
}

export function setPose(body: Body, x: f64, y: f64, angle: f64): void {
  jumpTo(body, x, y, angle);
  if (!body.isDynamic) body.impacts.shiftedBefore = world.tick;
  reenterWorld(body);
}

/** A jump is not motion, so nothing is interpolated across it. */
function jumpTo(body: Body, x: f64, y: f64, angle: f64): void {
  turnTo(body, angle);
  body.sim.x = x + body.sim.cos * body.pose.localX - body.sim.sin * body.pose.localY;
  body.sim.y = y + body.sim.sin * body.pose.localX + body.sim.cos * body.pose.localY;
  body.pose.originX = x;
  body.pose.originY = y;
  body.pose.previousX = x;
  body.pose.previousY = y;
  body.pose.previousAngle = angle;
}

/** Brings the trees, the pairs and the sleepers up to date with a body that has changed. */
function reenterWorld(body: Body): void {
  rouse(body);
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    wakeNeighbours(piece);
    leaveTree(piece);
    enterTree(piece);
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      mixMaterials(contact);
      if (contact.lanes) watchAfresh(contact);
    }
    pairUp(piece);
    noteStillPairs(piece);
    if (!body.isDynamic) wakeNeighbours(piece);
  }
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) wakeJoint(joint);
}

/** A body past the limits is frozen where it last was, so that it can harm no other. */
export function freezeBlownUpBodies(agenda: Agenda): void {
  // A static body gains nothing times each impulse, which is NaN for one that has overflowed.
  for (let index = 0; agenda.blownUp.length > 0 && index < world.bodies.length; index++) {
    const body = world.bodies.at(index);
    if (body.type == BodyType.Static) body.state.velocity = zero();
  }
  while (agenda.blownUp.length > 0) {
    const body = agenda.blownUp.pop();
    setType(body, BodyType.Static);
    reportBody(EventKind.BlowUp, body);
  }
}

/** Their lanes and assemblies depend on the body's mass and type. */
function releaseJoints(body: Body): void {
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) dissolveAround(joint);
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) parkJoint(joint);
}
