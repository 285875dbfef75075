import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { Track } from "../track/track.ts";
import { Corridor, describePlace } from "./corridor.ts";
import type { Place } from "./edge.ts";
import { Mesh } from "./mesh.ts";
import { type LineSettings, checkOptions } from "./options.ts";
import type { Path } from "./path.ts";
import { drive } from "./report.ts";
import { LineSolver } from "./solver.ts";
import type { Line, LineGoal, LineOptions } from "./types.ts";

/** The gap between spokes on a straight, in road widths. A short track gets closer ones. */
const SPACING = 0.5;
const FEWEST_SPOKES = 64;
/** In road widths: 500 km of a circuit's road. Time and memory go by the number of spokes. */
const LONGEST_TRACK = 50_000;
/** The line of least curvature that guides the real solve makes do with wider gaps. */
const ROUGHNESS = 1.5;
/** The barrier is about the share by which a line may miss the best. */
const FIRST_BARRIER = 0.03;
const ROUGH_BARRIER = 3e-4;
const LAST_BARRIER = 2e-5;
/** Caps on each loop, which keep the time linear on any track. A circuit needs a few of each. */
const MOST_MESHES = 8;
const MOST_MENDS = 12;
const MOST_STEPS = 80;

/** The best line round a track for a car that is a point with a friction circle. */
export function idealLine(track: Track, options: LineOptions = {}): Line {
  if (!(track instanceof Track)) throw check.invalid("idealLine: track", "a Track", track);
  return lineInLane(track, options, 0);
}

/** The best line in the left half of the road (`lane` 1), in the right half (−1), or in all of it. */
export function lineInLane(track: Track, options: LineOptions, lane: number): Line {
  const settings = checkOptions(options, track.closed);
  const corridor = new Corridor(track, settings.clearance, lane);
  if (track.length > LONGEST_TRACK * corridor.width) {
    const message =
      `idealLine: a track may be at most ${LONGEST_TRACK} times as long as it is wide, and this ` +
      `one is ${Math.ceil(track.length / corridor.width)} times. Are its points and widths in one unit?`;
    throw new PrallError("limit", message);
  }
  const spacing = Math.min(corridor.width * SPACING, track.length / FEWEST_SPOKES);
  const rough = settle(
    corridor,
    smoothCentre(track, spacing),
    spacing * ROUGHNESS,
    "curvature",
    settings,
  );
  const guide = rough.mesh.knots(rough.offsets);
  const solution = settle(corridor, guide, spacing, settings.goal, settings);
  const path = keepClear(solution, settings.clearance);
  const alongOf = (i: number): number => {
    const point = path.points[i];
    const { distance, onRoad } = track.locator.refine(point, solution.mesh.alongOf(i));
    // Edges that are all tangle leave gaps, through which a line could slip.
    if (onRoad || track.onRoad(point)) return distance;
    throw noLine({ ...point, along: distance }, settings.clearance);
  };
  return drive(path, settings, alongOf);
}

interface Solution {
  mesh: Mesh;
  solver: LineSolver;
  offsets: Float64Array;
}

/** The centre line without its noise and sharp corners, whose spokes would cross at once. */
function smoothCentre(track: Track, spacing: number): Place[] {
  const chords = Math.ceil(track.length / spacing);
  let places = Array.from({ length: track.closed ? chords : chords + 1 }, (_, i): Place => {
    const { x, y, distance } = track.at((i * track.length) / chords);
    return { x, y, along: distance };
  });
  for (let pass = 0; pass < 2; pass++) {
    places = places.map((place, i, all) => {
      if (!track.closed && (i === 0 || i === chords)) return place;
      const a = all[(i || chords) - 1];
      const b = all[(i + 1) % all.length];
      const { x, y, along } = place;
      return { x: (a.x + 2 * x + b.x) / 4, y: (a.y + 2 * y + b.y) / 4, along };
    });
  }
  return places;
}

/** Solves on a mesh along the guide, and again along the answer until the mesh suits it. */
function settle(
  corridor: Corridor,
  guide: readonly Place[],
  spacing: number,
  goal: LineGoal,
  car: LineSettings,
): Solution {
  for (let meshes = 1; ; meshes++) {
    const mesh = new Mesh(corridor, guide, spacing);
    const solver = new LineSolver(mesh, goal, car, FIRST_BARRIER);
    const offsets = solver.converge(ROUGH_BARRIER, MOST_STEPS);
    if (meshes === MOST_MESHES || mesh.suits(offsets)) return { mesh, solver, offsets };
    guide = mesh.knots(offsets);
  }
}

/** Finishes the solve, and draws in the bounds until the line is clear between the spokes too. */
function keepClear({ mesh, solver, offsets }: Solution, clearance: number): Path {
  for (let mends = 0; ; mends++) {
    const path = mesh.path(offsets);
    const tight = mesh.tighten(offsets, path);
    if (!tight && mends > 0) return path;
    if (tight && mends >= MOST_MENDS) throw noLine(tight, clearance);
    offsets = solver.converge(LAST_BARRIER, MOST_STEPS);
  }
}

function noLine(place: Place, clearance: number): PrallError {
  const message =
    `idealLine: found no line with a clearance of ${clearance} m at the place ` +
    `${describePlace(place, place.along)}. Widen or smooth the track there, or lower the clearance`;
  return new PrallError("invalid-argument", message);
}
