import { math } from "../../physics/index.ts";
import { between } from "../track/points.ts";
import type { LineSettings } from "./options.ts";
import type { Path } from "./path.ts";
import { squaredSpeeds } from "./speeds.ts";
import type { BrakingPoint, Line, LinePoint } from "./types.ts";

/** Slowing by less than this share of the grip is lifting off, not braking. */
const LIGHTEST_BRAKING = 0.05;
/** Braking that takes off less than this share of the speed is not worth a mark. */
const LEAST_LOSS = 0.01;

/** Drives a path as fast as the car can. `alongOf` places a point on the track. */
export function drive(path: Path, car: LineSettings, alongOf: (index: number) => number): Line {
  const { lengths, curvatures, chords, closed } = path;
  const squares = squaredSpeeds(path, car);
  let distance = 0;
  let time = 0;
  let heading = 0;
  const points: LinePoint[] = [];
  for (let i = 0; i < path.points.length; i++) {
    const { x, y } = path.points[i];
    const speed = Math.sqrt(squares[i]);
    const next = squares[path.after(i)];
    const length = i < chords ? lengths[i] : 0;
    const angle = headingAt(path, i);
    heading = angle + 2 * Math.PI * Math.round((heading - angle) / (2 * Math.PI));
    const acceleration = length > 0 ? (next - squares[i]) / (2 * length) : 0;
    const trackDistance = alongOf(i);
    const curvature = curvatures[i];
    points.push({ x, y, speed, distance, trackDistance, time, heading, curvature, acceleration });
    distance += length;
    if (length > 0) time += (2 * length) / (speed + Math.sqrt(next));
  }
  const brakingPoints = findBrakingPoints(path, points, car);
  return { closed, length: distance, lapTime: time, points, brakingPoints };
}

/** A chord points the way that its arc does half-way along. */
function headingAt(path: Path, i: number): number {
  const chord = Math.min(i, path.chords - 1);
  const from = path.points[chord];
  const to = path.points[path.after(chord)];
  const halfTurn = (path.curvatures[i] * path.lengths[chord]) / 2;
  return math.atan2(to.y - from.y, to.x - from.x) + (chord === i ? -halfTurn : halfTurn);
}

function findBrakingPoints(path: Path, points: LinePoint[], car: LineSettings): BrakingPoint[] {
  const isBraking = (i: number): boolean => {
    const { speed, acceleration } = points[i];
    const byTyres = acceleration + car.airDrag * speed * speed;
    return i < path.chords && byTyres < -LIGHTEST_BRAKING * Math.min(car.grip, car.brakes);
  };
  const found: BrakingPoint[] = [];
  for (let first = 0; first < path.chords; first++) {
    const before = path.before(first);
    if (!isBraking(first) || (before !== first && isBraking(before))) continue;
    let end = first;
    let length = 0;
    for (; isBraking(end); end = path.after(end)) length += path.lengths[end];
    const endSpeed = points[end].speed;
    if (endSpeed > (1 - LEAST_LOSS) * points[first].speed) continue;
    const { lead, ...start } = onset(path, points, first);
    found.push({ ...start, length: length + lead, endSpeed });
  }
  return found.sort((a, b) => a.distance - b.distance);
}

/**
 * The change of pedal falls inside the first chord that brakes, or the one before. The squared speed
 * is straight on both sides of these two, and the change is where those straights meet.
 * `lead` is how far that is before the point `first`.
 */
function onset(
  path: Path,
  points: LinePoint[],
  first: number,
): Omit<BrakingPoint, "length" | "endSpeed"> & { lead: number } {
  const before = path.before(first);
  const early = points[before];
  const late = points[path.after(first)];
  const rise = points[path.before(before)].acceleration;
  const fall = late.acceleration;
  const approach = before === first ? 0 : path.lengths[before];
  const both = approach + path.lengths[first];
  const change = (late.speed * late.speed - early.speed * early.speed) / 2;
  const meeting = approach > 0 && rise > fall ? (change - fall * both) / (rise - fall) : approach;
  const run = Math.max(0, Math.min(meeting, both));
  const chord = run < approach ? before : first;
  const into = run < approach ? run : run - approach;
  const from = points[chord];
  const { x, y } = between(from, points[path.after(chord)], into / path.lengths[chord]);
  const speed = Math.sqrt(Math.max(early.speed * early.speed + 2 * rise * run, 0));
  return { x, y, distance: from.distance + into, speed, lead: approach - run };
}
