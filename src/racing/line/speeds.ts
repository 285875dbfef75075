import { math } from "../../physics/index.ts";
import type { LineSettings } from "./options.ts";
import type { Path } from "./path.ts";

/** Laps of a closed line in which drag and engine must find their balance. */
const MOST_LAPS = 100;
/** A lap that lowers the squared speed at its end by less than this share is the last. */
const SETTLED = 1e-9;

type Tyres = Pick<LineSettings, "grip" | "downforce">;

/** What speeds a car up along a pass. */
interface Effort extends Tyres {
  engine: number;
  power: number;
  airDrag: number;
}

/** The radius of the friction circle at a squared speed. */
export function gripAt({ grip, downforce }: Tyres, square: number): number {
  return grip + downforce * square;
}

/** The most squared speed in a bend. In a wide one, the downforce grows faster than the need for it. */
export function corneringSquare({ grip, downforce }: Tyres, curvature: number): number {
  return grip / Math.max(0, Math.abs(curvature) - downforce);
}

/**
 * The highest squared speed at each point of a path: what the bend there allows, lowered by a
 * forward pass to what the car can reach, and by a backward pass to what it can brake from.
 */
export function squaredSpeeds(path: Path, car: LineSettings): Float64Array {
  const { grip, downforce, engine, power, brakes, topSpeed, airDrag, startSpeed, endSpeed } = car;
  const terminal = Math.max(
    Math.min(engine / airDrag, corneringSquare(car, airDrag)),
    startSpeed * startSpeed,
  );
  const most = Math.min(topSpeed * topSpeed, terminal);
  const squares = path.curvatures.map((curvature) =>
    Math.min(most, corneringSquare(car, curvature)),
  );
  if (!path.closed) {
    squares[0] = Math.min(squares[0], startSpeed * startSpeed);
    squares[path.chords] = Math.min(squares[path.chords], endSpeed * endSpeed);
  }
  pass(path, squares, 1, { grip, downforce, engine, power, airDrag });
  // Backwards in time, braking is speeding up, and the air pushes.
  pass(path, squares, -1, { grip, downforce, engine: brakes, power: Infinity, airDrag: -airDrag });
  return squares;
}

function pass(path: Path, squares: Float64Array, direction: number, effort: Effort): void {
  const { chords, lengths, curvatures } = path;
  for (let lap = 0; lap < (path.closed ? MOST_LAPS : 1); lap++) {
    for (let k = 0; k < chords; k++) {
      const chord = direction > 0 ? k : chords - 1 - k;
      const from = direction > 0 ? chord : path.after(chord);
      const to = direction > 0 ? path.after(chord) : chord;
      const curvature = (curvatures[from] + curvatures[to]) / 2;
      const reached = Math.min(
        reachByForce(squares[from], lengths[chord], curvature, effort),
        reachByPower(squares[from], lengths[chord], effort),
      );
      if (lap > 0 && reached >= squares[to] * (1 - SETTLED)) return;
      squares[to] = Math.min(squares[to], reached);
    }
  }
}

/** The squared speed after a chord at full effort, with the forces taken at the chord's middle. */
function reachByForce(start: number, length: number, curvature: number, effort: Effort): number {
  const { grip, downforce, engine, airDrag } = effort;
  // With m for the squared speed in the middle, the tyres push with rate · m − base. With the
  // cornering force curvature · m, that fills the circle of radius grip + downforce · m.
  const rate = 1 / length + airDrag;
  const base = start / length;
  if (rate <= 0) return Infinity;
  const norm = rate * rate + curvature * curvature - downforce * downforce;
  const atStart = rate * grip + downforce * base;
  const spare = atStart * atStart - curvature * curvature * (base * base - grip * grip);
  const byGrip =
    norm > 0 ? (rate * base + grip * downforce + Math.sqrt(Math.max(spare, 0))) / norm : Infinity;
  const middle = Math.min(Math.max(byGrip, base / rate), (base + engine) / rate);
  // Drag that would stop the car within one chord leaves it at the speed in the middle.
  return airDrag * length > 0.5 ? middle : 2 * middle - start;
}

/** Under power alone, the cube of the speed grows by 3 · (power − airDrag · speed³) a metre. */
export function reachByPower(
  start: number,
  length: number,
  { power, airDrag }: Pick<Effort, "power" | "airDrag">,
): number {
  if (power === Infinity) return Infinity;
  const cube = start * Math.sqrt(start);
  const fading = 3 * airDrag * length;
  const share = fading > 1e-6 ? (1 - math.exp(-fading)) / fading : 1;
  return math.pow(cube + 3 * length * share * (power - airDrag * cube), 2 / 3);
}
