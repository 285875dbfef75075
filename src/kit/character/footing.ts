// Finding the ground, and staying on it.
import { type Touch, distance, surfaces } from "../../physics/helpers.ts";
import { type Rig, rigOf } from "./rig.ts";
import { add, copy, dot, lead, plus } from "./vectors.ts";

/** How far a drop sinks it, as a share of its width: deep enough to count as inside a platform. */
const DROP = 0.2;

/** What bears the character, within `reach` below its sole. */
export function findFooting({ body, senses, footing, memory }: Rig, reach: number): Touch | null {
  const ground = senses.ground(body, reach);
  const touch = ground ?? senses.cleft();
  if (!touch) return null;
  const { shape } = touch;
  footing.shape = shape;
  footing.gap = touch.gap;
  copy(footing.point, touch.point);
  copy(footing.normal, touch.normal);

  const { foothold } = memory;
  const shapes = shape.body.sharedShapes;
  // A cleft has a second wall, which a foothold does not watch.
  if (!ground) foothold.index = -1;
  else if (foothold.index < 0 || shapes[foothold.index] !== shape) {
    foothold.index = shapes.indexOf(shape);
  }
  foothold.area = surfaces.areaOf(shape);
  foothold.x = shape.body.x;
  foothold.y = shape.body.y;
  foothold.angle = shape.body.angle;
  return footing;
}

/** The ground that the last step left it on, if neither has been changed since. That saves a cast. */
export function recallFooting(rig: Rig): Touch | null {
  const { body, senses, footing, memory } = rig;
  const { foothold, place, normal } = memory;
  const ground = rig.bodyWithId(memory.ground);
  if (!ground || foothold.index < 0 || body.x !== place.x || body.y !== place.y) return null;
  if (ground.x !== foothold.x || ground.y !== foothold.y) return null;
  const shape = ground.sharedShapes[foothold.index];
  if (!shape || ground.angle !== foothold.angle || surfaces.areaOf(shape) !== foothold.area)
    return null;
  const { own, frame } = senses;
  if (!own || !surfaces.collide(own, shape) || !surfaces.holds(shape, normal, frame.worldUp))
    return null;
  footing.shape = shape;
  footing.gap = 0;
  copy(footing.point, memory.point);
  copy(footing.normal, normal);
  return senses.isWalkable(footing) ? footing : null;
}

/** Writes `rig.groundVelocity`. Another character's is what it makes good, not what it strives for. */
export function measureGround({ groundVelocity }: Rig, { shape, point, normal }: Touch): void {
  surfaces.surfaceVelocity(shape, point, normal, groundVelocity);
  const mount = shape.body.type === "dynamic" ? rigOf(shape.body) : undefined;
  if (!mount || mount.memory.topDown) return;
  const { right } = mount.senses.refresh().frame;
  add(groundVelocity, right, mount.memory.pace - dot(groundVelocity, right));
}

/**
 * Writes `rig.groundVelocity` as far as the character has it already. A platform that changes its
 * speed takes its rider along, and another character does so sideways. A loose body does not.
 */
function measureCarrier(rig: Rig, ground: Touch): void {
  const { memory, groundVelocity } = rig;
  const { body } = ground.shape;
  const stays = body.id === memory.ground;
  if (stays && body.type !== "dynamic") return copy(groundVelocity, memory.carried);
  measureGround(rig, ground);
  if (!stays || !rigOf(body)) return;
  const { right } = rig.senses.frame;
  add(groundVelocity, right, lead(memory.carried, groundVelocity, right));
}

/** Its speed away from this ground. */
function riseFrom(rig: Rig, ground: Touch): number {
  measureCarrier(rig, ground);
  return lead(rig.velocity, rig.groundVelocity, ground.normal);
}

/** Anything slower away from the ground would not clear the skin. */
function launchSpeed({ senses: { frame, skin } }: Rig, seconds: number): number {
  return Math.max(Math.sqrt(frame.gravity * skin), (0.1 * skin) / seconds);
}

export function isThrown(rig: Rig, ground: Touch, seconds: number): boolean {
  return riseFrom(rig, ground) > launchSpeed(rig, seconds);
}

export function stand(rig: Rig, ground: Touch | null): void {
  const { memory } = rig;
  if (ground) {
    measureCarrier(rig, ground);
    copy(memory.carried, rig.groundVelocity);
    copy(memory.normal, ground.normal);
    copy(memory.point, ground.point);
    memory.sinceGround = 0;
    memory.sinceWall = null;
    memory.airJumpsUsed = 0;
    memory.rising = null;
    if (memory.ground === null) {
      const speed = Math.max(0, lead(memory.carried, memory.intended, ground.normal));
      rig.emit("land", { ground: ground.shape.body, speed });
    }
  }
  memory.ground = ground ? ground.shape.body.id : null;
}

/** Sinks into a one-way platform, and tells whether it could. */
export function dropThrough(rig: Rig, ground: Touch): boolean {
  if (!surfaces.isOneWay(ground.shape)) return false;
  const { body, senses, memory } = rig;
  const below = plus(
    body,
    senses.frame.up,
    -DROP * Math.min(memory.size.width, memory.size.height),
  );
  if (senses.ground(below, 0)) return false; // One foot is on solid ground.
  rig.place(below);
  memory.sinceGround = null;
  return true;
}

/** After a step: lands, or follows the ground down a slope or a stair. */
export function keepFooting(rig: Rig, seconds: number): void {
  const { body, senses, memory, velocity } = rig;
  if (body.sleeping && recallFooting(rig)) return stand(rig, rig.footing);
  const { frame, skin } = senses;
  const stood = memory.ground !== null;
  const pace = stood ? distance(memory.intended, memory.carried) : 0;
  const descent = stood ? memory.gait.stepHeight + pace * seconds * frame.steepest : 0;
  const ground = findFooting(rig, skin / 2 + descent);
  if (!ground) return stand(rig, null);

  // Over a crest it leaves only the new ground, and in a dip only the old. A bump can turn half
  // of its pace upwards. More than that, away from both, is a throw.
  const rise = riseFrom(rig, ground);
  const fromOld = stood ? lead(velocity, memory.carried, memory.normal) : Infinity;
  const launch = launchSpeed(rig, seconds);
  if (Math.min(rise, fromOld) > launch + pace / 2) return stand(rig, null);
  if (!stood && rise < -launch) return; // Still falling.
  if (ground.gap > skin / 4) rig.place(plus(body, frame.up, -ground.gap));
  stand(rig, ground);
  if (ground.shape.body.type === "dynamic" && rise < 0) return;
  add(velocity, ground.normal, -rise);
  rig.writeVelocity();
}
