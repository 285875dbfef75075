// All that TypeScript may call. A step has two halves, with the world's own step between them. Before each, and
// before any other call that needs them, TypeScript reports the pieces that are near. See docs/liquids.md.
import { sub } from "../../core/math/wide";
import { keepPressures, layCells, recallPressures, sortParticles } from "./cells";
import { collideParticles } from "./collisions";
import { mixColors } from "./colors";
import { coupleBodies, pushBodies } from "./coupling";
import { rubWalls } from "./drag";
import { LEEWAY, furthestTravel, measureReach, postGuards } from "./guards";
import { poseRows } from "./pressure";
import { applyPressures, finishCells, slideAlongWalls } from "./projection";
import { removeBuried } from "./regions";
import { moveParticles } from "./rest";
import { bodies, corners, forgetSolids, pieces, report, takeReport } from "./solids";
import { solve } from "./solver";
import { Address, Part, notes, particles, pressures, setup, tints } from "./state";
import { expectSupports, notePushes, noteSupports, setImpulse } from "./supports";
import { next, single } from "./table";
import { Box, locateParticles, markBox, meetTiles, met, occupiedTiles, spreadMarks } from "./tiles";
import { gatherFromGrid, scatterToGrid } from "./transfer";
import {
  MOST_SURROUNDING,
  SKIN,
  STEPS_BETWEEN_MIXES,
  STEPS_BETWEEN_SORTS,
  TOLERANCE,
} from "./tuning";
import { applyViscosity } from "./viscosity";
import { cutLinks } from "./walls";

export { countInRegion, layLattice, removeFromRegion } from "./regions";
export { bearBodies, digestParticles, digestSurroundings, stopParticles } from "./rest";
export { locateParticles } from "./tiles";

/** In cells: pieces are first asked for as if none moved further in a step. */
const USUAL_SHOVE: f64 = 1.25;

/** What `isNear` is asked about, in the world's units. */
const asked = single<Box>();
let shove = USUAL_SHOVE;
let hasMoved: bool = false;

export function addressOf(address: Address): usize {
  if (address == Address.Setup) return changetype<usize>(setup);
  if (address == Address.Report) return changetype<usize>(report);
  return address == Address.Corners ? corners.start : changetype<usize>(asked);
}

export function lengthOfPart(part: Part): i32 {
  if (part == Part.Pressures) return pressures.length;
  return part == Part.Notes ? notes.length : part == Part.Tints ? tints.length : particles.length;
}

/** Returns where that part then starts. */
export function resizePart(part: Part, length: i32): usize {
  if (part == Part.Particles) particles.resize(length);
  else if (part == Part.Tints) tints.resize(length);
  else if (part == Part.Pressures) pressures.resize(length);
  else notes.resize(length);
  if (part == Part.Pressures) return pressures.start;
  return part == Part.Notes ? notes.start : part == Part.Tints ? tints.start : particles.start;
}

/** With `isAfterStep`, the pieces that follow are swept from their previous poses. */
export function beginReports(isAfterStep: bool): void {
  forgetSolids();
  hasMoved = isAfterStep;
  shove = USUAL_SHOVE;
}

export function isNear(): bool {
  asked.minX = setup.toGrid(asked.minX);
  asked.minY = setup.toGrid(asked.minY);
  asked.maxX = setup.toGrid(asked.maxX);
  asked.maxY = setup.toGrid(asked.maxY);
  meetTiles(asked, shove + LEEWAY + SKIN, occupiedTiles(), 1);
  return met.length > 0;
}

export function addPiece(): void {
  takeReport(hasMoved);
}

/** Whether a piece has moved so far that all must be reported again, from further round. */
export function needsWiderReports(): bool {
  const travel = furthestTravel();
  if (travel <= shove) return false;
  forgetSolids();
  shove = 2 * travel;
  return true;
}

/** Each has an impulse for TypeScript to apply. */
export function bodyCount(): i32 {
  return bodies.length;
}

export function bodyAt(index: i32): usize {
  return changetype<usize>(bodies.at(index));
}

function surroundWetPieces(): void {
  for (let piece = pieces.first; piece != pieces.end; piece = next(piece)) {
    const box = piece.box;
    if (
      piece.body.wasWet &&
      (box.maxX - box.minX + 1) * (box.maxY - box.minY + 1) <= MOST_SURROUNDING
    )
      markBox(box);
  }
}

/** The first half: finds each particle's new velocity and its move, and the push on each body. */
export function flow(): void {
  const steps = setup.steps as i64;
  expectSupports();
  surroundWetPieces();
  spreadMarks();
  layCells();
  if (steps % STEPS_BETWEEN_SORTS == 0) sortParticles();
  recallPressures();
  cutLinks();
  scatterToGrid();
  poseRows();
  coupleBodies();
  solve(TOLERANCE, 0);
  keepPressures();
  pushBodies();
  applyPressures();
  rubWalls();
  if (setup.viscosity > 0) applyViscosity();
  slideAlongWalls();
  finishCells();
  gatherFromGrid();
  notePushes();
  if (steps % STEPS_BETWEEN_MIXES == 0) mixColors();
}

/** Before the second half's reports. The first half's spots serve, if nothing has touched them since. */
export function planMoves(hasSpots: bool): void {
  if (!hasSpots) locateParticles();
  measureReach();
}

/** The second half: moves the particles as far as the pieces let them. Tells whether all was still. */
export function move(): bool {
  const travel = furthestTravel();
  noteSupports();
  postGuards(travel);
  collideParticles(travel);
  for (let body = bodies.first; body != bodies.end; body = next(body))
    setImpulse(body, sub(body.velocity, body.firstVelocity));
  return moveParticles();
}

/** Of the particles from this one on, removes those that lie in a piece. */
export function leaveOutSolids(from: i32): void {
  postGuards(0);
  removeBuried(from);
}
