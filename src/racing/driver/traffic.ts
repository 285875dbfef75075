import { Car } from "../car/car.ts";
import { clamp, nearestTurn } from "../car/motion.ts";
import type { Track } from "../track/track.ts";

/** What the other cars leave a driver. */
export interface Room {
  /** The offset from the centre line to make for. */
  offset: number;
  speed: number;
}

/** The share of its grip that a driver counts on to brake for a car, which may brake too. */
const FOLLOWING_GRIP = 0.25;
/** Seconds before it would reach a car, a driver moves over to pass. */
const PASSING_TIME = 2;

/** Steers round the cars ahead and beside, and slows for one that is still in the way. */
export function findRoom(car: Car, track: Track, wantedOffset: number): Room {
  const room = { offset: wantedOffset, speed: Infinity };
  const { spec, memory, speed } = car;
  for (const other of car.world.actors) {
    if (!(other instanceof Car) || other === car || other.track !== track) continue;
    const apart = other.memory.distance - memory.distance;
    const ahead = track.closed ? nearestTurn(apart, track.length) : apart;
    const lengths = (spec.length + other.spec.length) / 2;
    if (ahead < -1.2 * lengths || !canCollide(car, other)) continue;
    const { direction, left, right } = track.at(other.memory.distance);
    const otherSpeed = Math.max(0, other.body.vx * direction.x + other.body.vy * direction.y);
    const widths = (spec.width + other.spec.width) / 2;
    const theirs = other.memory.offset;
    const gap = ahead - 1.5 * lengths;
    if (ahead > lengths / 2 && Math.abs(memory.offset - theirs) < 1.2 * widths) {
      const closing = Math.sign(gap) * Math.sqrt(2 * FOLLOWING_GRIP * spec.grip * Math.abs(gap));
      // It keeps creeping, since a car that stands cannot steer round anything.
      room.speed = Math.min(room.speed, Math.max(otherSpeed + closing, spec.length / 2));
    }
    const berth = 1.6 * widths;
    if (gap > lengths + PASSING_TIME * Math.max(0, speed - otherSpeed)) continue;
    const { clearance } = car.limits;
    let side = memory.offset >= theirs ? 1 : -1;
    const fits = side * theirs + berth < (side > 0 ? left : right) - clearance;
    if (!fits && ahead > lengths) side = -side;
    if (side * (room.offset - theirs) < berth) {
      room.offset = clamp(theirs + side * berth, clearance - right, left - clearance);
    }
  }
  return room;
}

function canCollide(a: Car, b: Car): boolean {
  const [first] = a.body.sharedShapes;
  const [second] = b.body.sharedShapes;
  if (!first || !second) return false;
  return (
    (first.collidesWith?.includes(second.layer) ?? true) &&
    (second.collidesWith?.includes(first.layer) ?? true)
  );
}
