import type { LineSettings } from "./options.ts";
import type { Path } from "./path.ts";

/** Laps of a closed line in which drag and engine must find their balance. */
const MOST_LAPS = 100;
/** A lap that lowers the squared speed at its end by less than this share is the last. */
const SETTLED = 1e-9;

/**
 * The highest squared speed at each point of a path: what the bend there allows, lowered by a
 * forward pass to what the car can reach, and by a backward pass to what it can brake from.
 */
export function squaredSpeeds(path: Path, car: LineSettings): Float64Array {
  const { grip, engine, topSpeed, airDrag, startSpeed, endSpeed } = car;
  const terminal = Math.max(Math.min(engine, grip) / airDrag, startSpeed * startSpeed);
  const most = Math.min(topSpeed * topSpeed, terminal);
  const squares = path.curvatures.map((curvature) => Math.min(most, grip / Math.abs(curvature)));
  if (!path.closed) {
    squares[0] = Math.min(squares[0], startSpeed * startSpeed);
    squares[path.chords] = Math.min(squares[path.chords], endSpeed * endSpeed);
  }
  pass(path, squares, 1, grip, engine, airDrag);
  // Backwards in time, braking is speeding up, and the air pushes.
  pass(path, squares, -1, grip, grip, -airDrag);
  return squares;
}

function pass(
  path: Path,
  squares: Float64Array,
  direction: number,
  grip: number,
  engine: number,
  drag: number,
): void {
  const { chords, lengths, curvatures } = path;
  for (let lap = 0; lap < (path.closed ? MOST_LAPS : 1); lap++) {
    for (let k = 0; k < chords; k++) {
      const chord = direction > 0 ? k : chords - 1 - k;
      const from = direction > 0 ? chord : path.after(chord);
      const to = direction > 0 ? path.after(chord) : chord;
      const curvature = (curvatures[from] + curvatures[to]) / 2;
      const reached = reach(squares[from], lengths[chord], curvature, grip, engine, drag);
      if (lap > 0 && reached >= squares[to] * (1 - SETTLED)) return;
      squares[to] = Math.min(squares[to], reached);
    }
  }
}

/** The squared speed after a chord at full effort, with the forces taken at the chord's middle. */
function reach(
  start: number,
  length: number,
  curvature: number,
  grip: number,
  engine: number,
  drag: number,
): number {
  // With m for the squared speed in the middle, the tyres push with rate · m − base.
  const rate = 1 / length + drag;
  const base = start / length;
  if (rate <= 0) return Infinity;
  const norm = rate * rate + curvature * curvature;
  const spare = grip * grip * norm - base * base * curvature * curvature;
  const byGrip = (rate * base + Math.sqrt(Math.max(spare, 0))) / norm;
  const middle = Math.min(Math.max(byGrip, base / rate), (base + engine) / rate);
  // Drag that would stop the car within one chord leaves it at the speed in the middle.
  return drag * length > 0.5 ? middle : 2 * middle - start;
}
