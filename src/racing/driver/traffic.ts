// What the other cars mean for a driver: which lane to take, how fast to follow, and whom to steer clear of.
import { distance } from "../../physics/helpers.ts";
import type { Car } from "../car/car.ts";
import { clamp, nearestTurn } from "../car/motion.ts";
import type { Track } from "../track/track.ts";
import type { Lane } from "./lanes.ts";

/** A car on the track, with what its driver shows of its plan. Without a driver, both are null. */
export interface Racer {
  car: Car;
  lane: Lane | null;
  /** Its mean speed over a lap on its own. */
  pace: number | null;
}

/** Another racer, as seen from one's own car. */
export interface Rival extends Racer {
  /** From middle to middle along the road, and from bumper to bumper. The second is negative side by side. */
  ahead: number;
  gap: number;
  /** Along the road. */
  speed: number;
  /** How far to the left of it one is, and how far apart the two would touch. */
  beside: number;
  widths: number;
}

/** The share of its grip that a driver counts on to brake for a car, which may brake too. */
const FOLLOWING_GRIP = 0.25;
/** Seconds: the gap that it keeps besides half a car, and the time in which it closes the rest. */
const HEADWAY = 0.12;
const CLOSING_TIME = 0.8;
/** Seconds before it would reach a car, a driver moves over to pass. */
const PASSING_TIME = 2.5;
/** In the widths at which two cars touch: what counts as clear of a car, and the berth that it is given. */
const CLEAR = 1.2;
const BERTH = 1.45;
/** A driver attacks another whose pace is below this share of its own. */
const SLOWER = 0.998;
/** Per second: how fast the pedals take out an error in speed. */
export const SPEED_RATE = 4;

function canCollide(a: Car, b: Car): boolean {
  const [first] = a.body.sharedShapes;
  const [second] = b.body.sharedShapes;
  if (!first || !second) return false;
  return (
    (first.collidesWith?.includes(second.layer) ?? true) &&
    (second.collidesWith?.includes(first.layer) ?? true)
  );
}

/** Those that it could meet, nearest first. */
export function rivalsOf(car: Car, track: Track, racers: readonly Racer[]): Rival[] {
  const rivals = racers
    .filter(({ car: other }) => other !== car && other.track === track && canCollide(car, other))
    .map(({ car: other, lane, pace }): Rival => {
      const apart = other.memory.distance - car.memory.distance;
      const ahead = track.closed ? nearestTurn(apart, track.length) : apart;
      const beside = car.memory.offset - other.memory.offset;
      // On the inside of a bend, the way is shorter than the centre line's.
      const way = Math.min(
        Math.abs(ahead),
        Math.max(distance(car.body, other.body), Math.abs(ahead) / 2),
      );
      const gap = way - (car.spec.length + other.spec.length) / 2;
      const { direction } = track.at(other.memory.distance);
      const speed = Math.max(0, other.body.vx * direction.x + other.body.vy * direction.y);
      const widths = (car.spec.width + other.spec.width) / 2;
      return { car: other, lane, pace, ahead, gap, speed, beside, widths };
    });
  return rivals.sort((a, b) => a.gap - b.gap);
}

function safeGap({ spec }: Car, speed: number): number {
  return spec.length / 2 + HEADWAY * speed;
}

/** Whether the one behind is, or soon will be, as near as it would follow. `reach` is in such gaps. */
function isWithin(reach: number, car: Car, rival: Rival): boolean {
  const closing = Math.sign(rival.ahead) * (car.speed - rival.speed);
  return rival.gap < reach * safeGap(car, car.speed) + PASSING_TIME * Math.max(0, closing);
}

/** The half of the road that is further from a car. */
function laneAwayFrom({ car, lane }: Rival, track: Track): Lane {
  if (lane) return -lane as Lane;
  const { left, right } = track.at(car.memory.distance);
  return car.memory.offset < (left - right) / 2 ? 1 : -1;
}

/** Nobody knows a player's pace, so each has a try at the other. */
function isQuicker(a: Racer, b: Racer): boolean {
  return a.pace === null || b.pace === null || b.pace < SLOWER * a.pace;
}

/** A long fight costs both more than the place is worth, so the slower driver eases off once the other is in the free lane. */
export function givesWay(me: Racer, rivals: readonly Rival[]): boolean {
  return rivals.some(
    (rival) =>
      rival.pace !== null &&
      rival.lane === -(me.lane as Lane) &&
      rival.lane !== 0 &&
      rival.gap < (rival.ahead < 0 ? 2 : 1) * safeGap(me.car, me.car.speed) &&
      isQuicker(rival, me) &&
      rival.speed > me.car.speed - me.car.spec.length / 2,
  );
}

export function wantedLane(me: Racer, track: Track, rivals: readonly Rival[]): Lane {
  const { car, lane } = me;
  const alongside = rivals.find(
    ({ gap, beside, widths }) => gap < car.spec.length / 2 && Math.abs(beside) > widths / 2,
  );
  if (alongside) return alongside.beside > 0 ? 1 : -1;
  // It neither cuts in on a car in the other lane, nor closes the door on one that is coming through.
  const neighbour = rivals.find(
    (rival) => rival.lane && rival.lane !== lane && isWithin(1, car, rival),
  );
  if (lane && neighbour) return lane;
  const quarry = rivals.find(
    (rival) =>
      rival.ahead > 0 &&
      isWithin(2, car, rival) &&
      (isQuicker(me, rival) || rival.speed < car.speed / 2),
  );
  const attacker = rivals.find(
    (rival) => rival.ahead < 0 && rival.lane && isWithin(2, car, rival) && isQuicker(rival, me),
  );
  if (quarry && !(attacker && attacker.gap < quarry.gap))
    return lane && !quarry.lane && quarry.pace !== null ? lane : laneAwayFrom(quarry, track);
  return attacker ? lane || laneAwayFrom(attacker, track) : 0;
}

/** The most acceleration that keeps it off the cars ahead. */
export function mostAcceleration(
  { car, lane }: Racer,
  rivals: readonly Rival[],
  hasLanes: boolean,
): number {
  const { spec, speed } = car;
  let most = Infinity;
  for (const rival of rivals) {
    if (rival.ahead <= 0) continue;
    const isClear = Math.abs(rival.beside) > CLEAR * rival.widths;
    // A driver on the whole road's line will come across for the next bend.
    const staysClear =
      rival.lane === null || !hasLanes || (rival.lane === -(lane as Lane) && lane !== 0);
    const isStranded = rival.speed < spec.length;
    if (isClear && (staysClear || isStranded)) continue;
    const spare = rival.gap - safeGap(car, rival.speed);
    const byBraking = Math.sqrt(2 * FOLLOWING_GRIP * spec.grip * Math.abs(spare));
    const closing = Math.sign(spare) * Math.min(byBraking, Math.abs(spare) / CLOSING_TIME);
    // It keeps creeping, since a car that stands cannot steer round anything.
    const creep = rival.car.body.sleeping || rival.lane === null ? spec.length / 2 : 0;
    const wanted = Math.max(
      rival.speed + (isClear ? Math.max(closing, -spec.length / 2) : closing),
      creep,
    );
    most = Math.min(most, SPEED_RATE * (wanted - speed) + Math.min(0, rival.car.memory.pitch));
  }
  return most;
}

/** The offset from the centre line nearest to `wanted` that gives a berth to the cars beside it, and to those that it will pass. */
export function clearOffset(
  { car }: Racer,
  track: Track,
  rivals: readonly Rival[],
  wanted: number,
  hasLanes: boolean,
): number {
  let offset = wanted;
  for (const rival of rivals.toReversed()) {
    const isBeside = rival.gap < car.spec.length / 4;
    const needsLane = hasLanes && rival.lane !== null && rival.speed > car.spec.length;
    if (!isBeside && (rival.ahead < 0 || needsLane || !isWithin(2, car, rival))) continue;
    const { left, right } = track.at(rival.car.memory.distance);
    const { clearance } = car.limits;
    const theirs = rival.car.memory.offset;
    const berth = BERTH * rival.widths;
    let side = rival.beside >= 0 ? 1 : -1;
    const fits = side * theirs + berth < (side > 0 ? left : right) - clearance;
    if (!fits && !isBeside) side = -side;
    if (side * (offset - theirs) < berth)
      offset = clamp(theirs + side * berth, clearance - right, left - clearance);
  }
  return offset;
}
