import { endTouch } from "../events/touches";
import { leaveGraph } from "../graph/graph";
import { addLane, createLanes, removeLane } from "../graph/lanes";
import { zoneOf } from "../graph/zones";
import { along } from "../math/motion";
import { greater, lengthOf, lesser } from "../math/scalar";
import { sub } from "../math/wide";
import { create, discard } from "../memory/heap";
import { Contact } from "../records/contact";
import { WatchBlock } from "../records/contact-blocks";
import { Lane, LaneKind } from "../records/lanes";
import { Piece } from "../records/shape";
import { Phase, world } from "../records/world";
import { HUGE, NEAR } from "../tuning";
import { isJoined } from "./filter";
import { addPartners, removePartners } from "./partners";
import { forcesOf } from "./readings";
import { mayHaveNeighbours } from "./seams";

export function createContact(one: Piece, other: Piece): void {
  const a = select<Piece>(one, other, one.count >= other.count);
  const b = select<Piece>(other, one, one.count >= other.count);
  const contact = create<Contact>();
  contact.pieceA = a;
  contact.pieceB = b;
  addPartners(contact);
  contact.bodyA = a.body;
  contact.bodyB = b.body;
  contact.lastImpactStep = world.tick - 2;
  world.contactCount++;
  mixMaterials(contact);
  contact.joined = isJoined(a, b);
  if (contact.joined || !(a.body.isAwake || b.body.isAwake)) return;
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
  const spare = distance - reachA - reachB - NEAR * contact.size;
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

export function mixMaterials(contact: Contact): void {
  const a = contact.pieceA;
  const b = contact.pieceB;
  contact.placed = world.phase == Phase.Idle;
  contact.sensor = a.shape.sensor || b.shape.sensor;
  contact.oneWay = a.shape.isOneWay || b.shape.isOneWay;
  contact.round = a.count == 1 && a.reach == 0 && b.reach == 0 && !contact.oneWay;
  contact.mayHaveSeams = mayHaveNeighbours(a) || mayHaveNeighbours(b);
  contact.restitution = greater(a.shape.restitution, b.shape.restitution) as f32;
  contact.friction = Math.sqrt(a.shape.friction * b.shape.friction) as f32;
  contact.surfaceSpeed = (a.shape.surfaceSpeed + b.shape.surfaceSpeed) as f32;
  contact.resistsRolling = a.shape.rollingResistance + b.shape.rollingResistance > 0;
  const sizeA = a.body.isDynamic || contact.sensor ? (a.size as f64) : HUGE;
  const sizeB = b.body.isDynamic || contact.sensor ? (b.size as f64) : HUGE;
  contact.size = lesser(sizeA, sizeB) as f32;
}

export function destroyContact(contact: Contact): void {
  if (contact.touchNumber > 0) endTouch(contact);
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
    return;
  }
  contact.resting = true;
  contact.savedForce = forcesOf(contact);
  if (world.phase == Phase.Substeps && v128.any_true(contact.savedForce)) {
    world.warmStartStale = true;
  }
  leaveGraph(contact);
}

/** @inline */
export function watchLaneOf(contact: Contact): Lane {
  if (contact.isWatched) return contact.lane;
  park(contact);
  const zone = zoneOf(contact.bodyA, contact.bodyB);
  while (world.watched.length <= zone) {
    world.watched.push(createLanes(LaneKind.Watched, offsetof<WatchBlock>(), 1));
  }
  return addLane(world.watched.at(zone), contact, world.ground);
}

/** Has the pair looked at anew in the next step. */
export function watchAfresh(contact: Contact): void {
  watchLaneOf(contact).write(offsetof<WatchBlock>("slack"), -HUGE);
}

/** Has a pair that is apart looked at anew, and forgets that it ever bore a load. */
export function forgetLoad(contact: Contact): void {
  watchAfresh(contact);
  contact.resting = false;
}
