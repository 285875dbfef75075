// Keeps particles out of pieces. The grid has done nearly all of that, and this mends what is finer than a cell.
import { within } from "../../core/math/scalar";
import { add, lowHalves, mul, splat, sub } from "../../core/math/wide";
import { LEEWAY, NO_GUARD, guards } from "./guards";
import { first, fourth, second, third, total } from "./lanes";
import { Body, Piece } from "./solids";
import { Particle, particles, setup } from "./state";
import { Sweep } from "./sweep";
import { next, single } from "./table";
import { Tile, spots, tiles } from "./tiles";
import {
  MOST_ROUNDS,
  PARTICLES_IN_CELL,
  ROUNDS_WITH_BODIES,
  ROUNDS_WITH_SKIN,
  SKIN,
  THIN_SKIN,
} from "./tuning";

const sweep = single<Sweep>();

function findObstacle(tile: Tile, cells: u64, round: i32): Piece | null {
  sweep.forget();
  sweep.heedsSkin = round < ROUNDS_WITH_SKIN;
  for (let index = tile.firstGuard; index != NO_GUARD; index = guards.at(index).next) {
    const guard = guards.at(index);
    const box = guard.piece.box;
    if (round == 0) {
      if (guard.cells & cells) sweep.test(guard.piece);
      continue;
    }
    if (round >= ROUNDS_WITH_BODIES && guard.piece.body.isDynamic) continue;
    if (sweep.fromX < box.minX && sweep.toX < box.minX - SKIN) continue;
    if (sweep.fromX > box.maxX && sweep.toX > box.maxX + SKIN) continue;
    if (sweep.fromY < box.minY && sweep.toY < box.minY - SKIN) continue;
    if (sweep.fromY > box.maxY && sweep.toY > box.maxY + SKIN) continue;
    sweep.test(guard.piece);
  }
  return sweep.piece;
}

/** Stops a particle and a body from closing along a normal, and returns the particle's new velocity. */
function strike(velocity: v128, body: Body, normalX: f32, normalY: f32): v128 {
  const lever =
    ((sweep.toX - body.centerX) as f32) * normalY - ((sweep.toY - body.centerY) as f32) * normalX;
  const direction = f32x4(normalX, normalY, lever, 0);
  const closing =
    total(mul(direction, body.velocity)) - first(velocity) * normalX - second(velocity) * normalY;
  if (closing <= 0) return velocity;
  const give = mul(mul(direction, body.inverseMass), splat(1 / PARTICLES_IN_CELL));
  const impulse = splat(closing / (1 + total(mul(give, direction))));
  body.velocity = sub(body.velocity, mul(give, impulse));
  return add(velocity, mul(direction, impulse));
}

/** A particle that is wedged keeps its place on the last piece, unless that carries it through a fixed one. */
function wedge(piece: Piece, tile: Tile): void {
  const x = piece.before.localX(sweep.fromX, sweep.fromY);
  const y = piece.before.localY(sweep.fromX, sweep.fromY);
  sweep.toX = piece.now.x + piece.now.turnedX(x, y);
  sweep.toY = piece.now.y + piece.now.turnedY(x, y);
  const obstacle = findObstacle(tile, 0, MOST_ROUNDS);
  if (piece.travel > 0 && !(obstacle && obstacle.travel == 0)) return;
  sweep.toX = sweep.fromX;
  sweep.toY = sweep.fromY;
}

function collide(particle: Particle, tile: Tile, cell: u64, shove: f64): void {
  const fromX = (sweep.fromX = setup.toGrid(particle.x));
  const fromY = (sweep.fromY = setup.toGrid(particle.y));
  sweep.toX = fromX + third(particle.motion);
  sweep.toY = fromY + fourth(particle.motion);
  let piece = findObstacle(tile, cell, 0);
  if (!piece) return;
  // Beyond this, it could meet a piece that its tile does not list.
  const reach = tile.reach + shove + LEEWAY;
  const pace = setup.pace as f32;
  let velocity = mul(particle.motion, splat(pace));
  for (let round = 1; piece; piece = findObstacle(tile, cell, round++)) {
    if (round > MOST_ROUNDS) {
      wedge(piece, tile);
      break;
    }
    const normalX = piece.now.turnedX(sweep.normalX, sweep.normalY);
    const normalY = piece.now.turnedY(sweep.normalX, sweep.normalY);
    const depth = (sweep.heedsSkin ? SKIN : THIN_SKIN) - sweep.distance;
    sweep.toX = within(sweep.toX + depth * normalX, fromX - reach, fromX + reach);
    sweep.toY = within(sweep.toY + depth * normalY, fromY - reach, fromY + reach);
    velocity = strike(velocity, piece.body, normalX as f32, normalY as f32);
  }
  const move = f32x4((sweep.toX - fromX) as f32, (sweep.toY - fromY) as f32, 0, 0);
  particle.motion = lowHalves(mul(velocity, splat(1 / pace)), move);
}

export function collideParticles(shove: f64): void {
  let spot = spots.first;
  for (
    let each = particles.first, end = particles.end;
    each != end;
    each = next(each), spot = next(spot)
  ) {
    const tile = tiles.at(spot.slot >> 6);
    const cell = (1 as u64) << (spot.slot as u64);
    if (tile.guarded & cell) collide(each, tile, cell, shove);
  }
}
