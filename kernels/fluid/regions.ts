// Counts, removes and adds the particles of a region, which TypeScript has reported as pieces.
import { greater, lesser } from "../../core/math/scalar";
import { zero } from "../../core/math/wide";
import { NO_GUARD, guards } from "./guards";
import { ABSENT, KeyMap, keyOf } from "./key-map";
import { Piece, pieces } from "./solids";
import { Span } from "./span";
import { Particle, particles, setup, tints } from "./state";
import { next, single } from "./table";
import { Box, spots, tiles } from "./tiles";
import { THIN_SKIN } from "./tuning";

/** In cells. */
const SPACING: f64 = 0.5;
/** In spacings: a particle keeps new ones this far away. */
const ELBOW_ROOM: f64 = 0.75;

const bounds = single<Box>();
const span = single<Span>();
const taken = new KeyMap();

function measureRegion(): void {
  bounds.minX = bounds.minY = Infinity;
  bounds.maxX = bounds.maxY = -Infinity;
  for (let piece = pieces.first; piece != pieces.end; piece = next(piece)) {
    bounds.minX = lesser(bounds.minX, piece.box.minX);
    bounds.minY = lesser(bounds.minY, piece.box.minY);
    bounds.maxX = greater(bounds.maxX, piece.box.maxX);
    bounds.maxY = greater(bounds.maxY, piece.box.maxY);
  }
}

/** @inline */
function isInBox(box: Box, x: f64, y: f64, margin: f64): bool {
  return (
    x >= box.minX - margin &&
    x <= box.maxX + margin &&
    y >= box.minY - margin &&
    y <= box.maxY + margin
  );
}

/** @inline */
function isInRegion(particle: Particle): bool {
  const x = setup.toGrid(particle.x);
  const y = setup.toGrid(particle.y);
  if (!isInBox(bounds, x, y, 0)) return false;
  for (let piece = pieces.first; piece != pieces.end; piece = next(piece)) {
    if (isInBox(piece.box, x, y, 0) && piece.distanceTo(x, y) <= 0) return true;
  }
  return false;
}

export function countInRegion(): i32 {
  measureRegion();
  let count = 0;
  for (let each = particles.first, end = particles.end; each != end; each = next(each))
    count += isInRegion(each) as i32;
  return count;
}

/** @inline */
function moveDown(from: i32, to: i32): void {
  particles.at(to).place = particles.at(from).place;
  particles.at(to).motion = particles.at(from).motion;
  tints.at(to).channels = tints.at(from).channels;
}

/** Removes up to so many, and returns how many. */
export function removeFromRegion(mostRemoved: i32): i32 {
  measureRegion();
  const count = particles.length;
  let removed = 0;
  for (let index = 0; index < count; index++) {
    if (removed < mostRemoved && isInRegion(particles.at(index))) removed++;
    else if (removed > 0) moveDown(index, index - removed);
  }
  particles.length = tints.length = count - removed;
  return removed;
}

/** In spacings. Rows are laid like bricks, since a square lattice that spreads would part into columns. */
function staggerOf(y: f64, row: f64): f64 {
  return (Math.floor(y / SPACING + row + 0.25) as i64) & 1 ? 0.25 : -0.25;
}

/** The lattice's places are counted in spacings from (x, y) on the grid. */
function takePlacesOfParticles(x: f64, y: f64): void {
  taken.clear();
  for (let each = particles.first; each != particles.end; each = next(each)) {
    if (!isInBox(bounds, setup.toGrid(each.x), setup.toGrid(each.y), SPACING)) continue;
    const column = (setup.toGrid(each.x) - x) / SPACING;
    const row = (setup.toGrid(each.y) - y) / SPACING;
    for (let j = Math.ceil(row - ELBOW_ROOM); j <= row + ELBOW_ROOM; j++) {
      const place = column - staggerOf(y, j);
      for (let i = Math.ceil(place - ELBOW_ROOM); i <= place + ELBOW_ROOM; i++) take(i, j);
    }
  }
}

/** Tells whether the place was free. */
function take(column: f64, row: f64): bool {
  const key = keyOf(column as i32, row as i32);
  if (taken.get(key) != ABSENT) return false;
  taken.set(key, 0);
  return true;
}

/** Adds particles on a lattice through a point of the world, but none beside others. It gives up past so many in all. */
export function layLattice(worldX: f64, worldY: f64, mostParticles: i32): void {
  const x = setup.toGrid(worldX);
  const y = setup.toGrid(worldY);
  const spacing = SPACING * setup.cell;
  measureRegion();
  takePlacesOfParticles(x, y);
  for (let piece: Piece = pieces.first; piece != pieces.end; piece = next(piece)) {
    for (
      let row = Math.ceil((piece.box.minY - y) / SPACING);
      y + row * SPACING <= piece.box.maxY;
      row++
    ) {
      if (!span.find(piece, true, y + row * SPACING)) continue;
      const stagger = staggerOf(y, row);
      for (
        let column = Math.ceil((span.from - x) / SPACING - stagger);
        x + (column + stagger) * SPACING <= span.to;
        column++
      ) {
        if (particles.length > mostParticles) return;
        if (!take(column, row)) continue;
        const particle = particles.add();
        particle.x = worldX + (column + stagger) * spacing;
        particle.y = worldY + row * spacing;
        particle.motion = tints.add().channels = zero();
      }
    }
  }
}

function isBuried(index: i32): bool {
  const x = setup.toGrid(particles.at(index).x);
  const y = setup.toGrid(particles.at(index).y);
  for (
    let each = tiles.at(spots.at(index).slot >> 6).firstGuard;
    each != NO_GUARD;
    each = guards.at(each).next
  ) {
    if (guards.at(each).piece.distanceTo(x, y) < THIN_SKIN) return true;
  }
  return false;
}

/** Removes those from this particle on that lie in a piece which their tile lists. */
export function removeBuried(from: i32): void {
  let kept = from;
  for (let index = from; index < particles.length; index++)
    if (!isBuried(index)) moveDown(index, kept++);
  particles.length = tints.length = kept;
}
