import { CHECKED } from "../checked";
import { addToRise, gatherBlow } from "../events/blows";
import { endTouch } from "../events/touches";
import { enterGraph, leaveGraph } from "../graph/graph";
import { addLane, createLanes, removeLane } from "../graph/lanes";
import { zoneOf } from "../graph/zones";
import { along, motion } from "../math/motion";
import { lengthOf, lesser } from "../math/scalar";
import { scale, sub } from "../math/wide";
import { create, discard } from "../memory/heap";
import { Contact, ContactState, ContactTrait, Decision, Listed, Overlap } from "../records/contact";
import { AnnexBlock, PointBlock, TwoPointBlock, WatchBlock } from "../records/contact-blocks";
import { Lane, LaneKind } from "../records/lanes";
import { Piece } from "../records/shape";
import { Phase, world } from "../records/world";
import { HUGE, SPECULATIVE_GAP } from "../tuning";
import { joinAssembly, leaveAssemblyOf } from "./direct";
import { isJoined, isOnlySensed } from "./filter";
import { mixSurfaces } from "./mixing";
import { mayHaveNeighbours } from "./neighbours";
import { addPartners, removePartners } from "./partners";
import { forcesOf, loadOf, savedForcesOf, stepImpulseOf } from "./readings";

export function createContact(one: Piece, other: Piece): void {
  const a = select<Piece>(one, other, one.count >= other.count);
  const b = select<Piece>(other, one, one.count >= other.count);
  const contact = create<Contact>();
  contact.pieceA = a;
  contact.pieceB = b;
  addPartners(contact);
  contact.bodyA = a.body;
  contact.bodyB = b.body;

  world.contactCount++;
  mixMaterials(contact);
  contact.state = isJoined(a, b) ? ContactState.Excluded : ContactState.Dormant;
  if (contact.isExcluded || !(a.body.isAwake || b.body.isAwake)) return;
  watchAfresh(contact);
  if (world.phase == Phase.Preparing) watchFromAfar(contact);
}

/** Most new pairs are parted by circles around their centres of mass, which no turning changes. */
function watchFromAfar(contact: Contact): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const distance = lengthOf(b.sim.x - a.sim.x, b.sim.y - a.sim.y);
  const reachA = contact.pieceA.reach + contact.pieceA.radius;
  const reachB = contact.pieceB.reach + contact.pieceB.radius;
  const spare = distance - reachA - reachB - SPECULATIVE_GAP * contact.size;
  if (spare <= 0) return;
  const normalX = (b.sim.x - a.sim.x) / distance;
  const normalY = (b.sim.y - a.sim.y) / distance;
  // The advance that is about to be added makes up for the last step too, which this pair never saw.
  const past = sub(sub(b.plan.advance, b.plan.travel), sub(a.plan.advance, a.plan.travel));
  const lane = contact.lane;
  lane.write(offsetof<WatchBlock>("normalX"), normalX);
  lane.write(offsetof<WatchBlock>("normalY"), normalY);
  lane.write(offsetof<WatchBlock>("slack"), spare - along(past, normalX, normalY));
}

function traitsOf(a: Piece, b: Piece): i32 {
  let traits = 0;
  if (isOnlySensed(a, b)) traits |= ContactTrait.Sensor;
  if (a.shape.isOneWay || b.shape.isOneWay) traits |= ContactTrait.OneWay;
  else if (a.count == 1 && a.reach == 0 && b.reach == 0) traits |= ContactTrait.Round;
  if (mayHaveNeighbours(a) || mayHaveNeighbours(b)) traits |= ContactTrait.Seams;
  if (a.shape.rollingResistance + b.shape.rollingResistance > 0)
    traits |= ContactTrait.ResistsRolling;
  if (a.shape.surfaceSpeed + b.shape.surfaceSpeed != 0) traits |= ContactTrait.Belt;
  if (a.shape.restitution != b.shape.restitution) traits |= ContactTrait.Unlike;
  return traits;
}

export function mixMaterials(contact: Contact): void {
  const a = contact.pieceA;
  const b = contact.pieceB;
  if (world.phase == Phase.Idle && contact.overlap != Overlap.Passing)
    contact.overlap = Overlap.Placed;
  if (contact.decision == Decision.None) mixSurfaces(contact);
  contact.traits = (traitsOf(a, b) | (contact.traits & ContactTrait.Smooth)) as u8;

  const sizeA = a.body.isDynamic || contact.isSensor ? (a.size as f64) : HUGE;
  const sizeB = b.body.isDynamic || contact.isSensor ? (b.size as f64) : HUGE;
  contact.size = lesser(sizeA, sizeB) as f32;
}

/** Bodies that lose a support have not been still without it, and must not sleep before they can fall. @inline */
function unsettle(contact: Contact): void {
  if (contact.state == ContactState.Watched || loadOf(contact) == 0) return;
  contact.bodyA.stillTime = 0;
  contact.bodyB.stillTime = 0;
}

export function destroyContact(contact: Contact): void {
  if (CHECKED)
    assert(!contact.isListed(Listed.Hot | Listed.Sensing), "a listed contact is destroyed");
  if (contact.touchNumber > 0) endTouch(contact);
  unsettle(contact);
  park(contact);
  removePartners(contact);
  discard(contact);
  world.contactCount--;
}

/** Takes its lane away. It remembers its forces, so that a stack does not sag on waking. */
export function park(contact: Contact): void {
  if (!contact.lanes) return;
  if (!contact.isSolved) {
    removeLane(contact, world.ground);
    contact.state = contact.hasSavedForce ? ContactState.Asleep : ContactState.Dormant;
    return;
  }
  // The direct solver passes on a whole blow at once. Another lane would repeat that, so the step's mean is the most.
  const forces = forcesOf(contact);
  const share = contact.lanes!.isDirect
    ? stepImpulseOf(contact) / (loadOf(contact) * world.timeStep)
    : 1;
  contact.savedForce = share < 1 ? scale(forces, share) : forces;
  contact.state = ContactState.Asleep;
  if (contact.lanes!.isDirect) {
    leaveAssemblyOf(contact.bodyA, contact);
    leaveAssemblyOf(contact.bodyB, contact);
  }
  leaveGraph(contact);
}

function watchLaneOf(contact: Contact): Lane {
  if (contact.hasWatchLane) return contact.lane;
  park(contact);
  const zone = zoneOf(contact.bodyA, contact.bodyB);
  while (world.watched.length <= zone) {
    world.watched.push(createLanes(LaneKind.Watched, offsetof<WatchBlock>(), 1));
  }
  contact.state = contact.hasSavedForce ? ContactState.Rechecked : ContactState.Watched;
  return addLane(world.watched.at(zone), contact, world.ground);
}

/** Has the pair looked at anew in the next step. */
export function watchAfresh(contact: Contact): void {
  watchLaneOf(contact).write(offsetof<WatchBlock>("slack"), -HUGE);
}

/** The same for a solved pair, which keeps its lane until then. @inline */
export function outdatePoints(contact: Contact): void {
  contact.annexLane.write(offsetof<AnnexBlock>("slack"), -HUGE);
}

/** Has a pair that is apart looked at anew, and forgets that it ever bore a load. */
export function forgetLoad(contact: Contact): void {
  if (world.listensToAny && contact.isSolved && world.phase == Phase.Substeps) {
    gatherBlow(contact);
    addToRise(contact, stepImpulseOf(contact));
  }
  watchAfresh(contact);
  contact.state = ContactState.Watched;
}

/** Lets a kinematic body go through another, until they have parted. */
export function giveWay(contact: Contact): void {
  forgetLoad(contact);
  contact.decision = Decision.Crush;
}

/** Has a new contact start from the forces of the one that it replaces. */
export function takeOverLoad(contact: Contact, from: Contact): void {
  const load = loadOf(from);
  if (!contact.hasWatchLane || load == 0) return;
  const forces = from.isSolved ? forcesOf(from) : from.savedForce;
  contact.savedForce = contact.bodyA == from.bodyA ? forces : motion(load, 0, 0);
  contact.state = ContactState.Rechecked;
}

/** Watches a pair that is apart along an axis, until it has used up `slack`. */
export function watch(contact: Contact, normalX: f64, normalY: f64, slack: f64): void {
  unsettle(contact);
  const lane = watchLaneOf(contact);
  lane.write(offsetof<WatchBlock>("normalX"), normalX);
  lane.write(offsetof<WatchBlock>("normalY"), normalY);
  lane.write(offsetof<WatchBlock>("reachA"), contact.pieceA.reach);
  lane.write(offsetof<WatchBlock>("reachB"), contact.pieceB.reach);
  lane.write(offsetof<WatchBlock>("slack"), slack);
  contact.impulseRise = 0;
  contact.state = ContactState.Watched;
}

/** Gives it an empty lane in the solver, and returns the forces that it had before. */
export function startSolving(contact: Contact, kind: LaneKind): v128 {
  if (CHECKED) assert(!contact.isExcluded && !contact.isSensor, "this pair may not collide");
  park(contact);
  const forces = savedForcesOf(contact);
  const twoPoints = kind == LaneKind.TwoPoints;
  enterGraph(
    contact,
    kind,
    twoPoints ? offsetof<TwoPointBlock>() : offsetof<PointBlock>(),
    contact.hasLink && joinAssembly(contact),
  );
  contact.state = ContactState.Solved;
  return forces;
}
