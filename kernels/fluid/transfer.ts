// Velocities go from the particles to the grid, and their changes come back: FLIP, after Zhu and Bridson 2005.
import { add, lowHalves, max, min, mul, neg, splat, sub, zero } from "../../core/math/wide";
import { cellAt } from "./cells";
import { byAxis, bySide, first, second, unpack } from "./lanes";
import { Cell, cells, rows } from "./records";
import { Particle, particles, setup } from "./state";
import { Stencil, isWalled } from "./stencil";
import { next, single } from "./table";
import { spots } from "./tiles";
import { CROWDED, RESCUE_REACH, RESCUE_SPEED, SHAKE, SMOOTHING, TOP_SPEED } from "./tuning";

const stencil = single<Stencil>();

/** @inline */
function deposit(cell: Cell, weights: v128, velocity: v128): void {
  cell.weight = add(cell.weight, weights);
  cell.momentum = add(cell.momentum, mul(weights, velocity));
}

/** A move that follows from the particle's number and the step's alone. */
function shakeOf(particle: Particle): v128 {
  let bits =
    ((particles.indexOf(particle) as u32) + (setup.steps as u32) * 0x9e3779b1) * 0x85ebca6b;
  bits = (bits ^ (bits >> 15)) * 0xc2b2ae35;
  bits ^= bits >> 16;
  return mul(f32x4(0, 0, bits as i16 as f32, (bits >> 16) as i16 as f32), splat(SHAKE / 32768));
}

/** A particle that sees no cell heads for the nearest liquid, or else falls. */
function rescue(particle: Particle, home: Cell, within: v128): void {
  let nearest = cells.first;
  let way = zero();
  let leastSquare: f32 = Infinity;
  for (let reach = 1; reach <= RESCUE_REACH && nearest == cells.first; reach++) {
    for (let y = -reach; y <= reach + 1; y++) {
      for (let x = -reach; x <= reach + 1; x++) {
        const offset = sub(f32x4(x as f32, y as f32, 0, 0), within);
        const square = first(offset) * first(offset) + second(offset) * second(offset);
        if (square >= leastSquare) continue;
        const cell = cellAt(home.x + x, home.y + y);
        if (cell.row == rows.first || cell.density >= 0.8 * CROWDED) continue;
        nearest = cell;
        way = offset;
        leastSquare = square;
      }
    }
  }
  const pace = setup.pace as f32;
  let velocity = add(mul(particle.motion, splat(pace)), setup.fall);
  if (nearest != cells.first) {
    velocity = nearest.meanVelocity;
    way = mul(way, splat(RESCUE_SPEED / sqrt(leastSquare + 1e-6)));
  }
  velocity = min(splat(TOP_SPEED), max(splat(-TOP_SPEED), velocity));
  particle.motion = lowHalves(mul(velocity, splat(1 / pace)), add(velocity, way));
}

/** Both ways share this loop, and the compiler makes a copy for each. @inline */
function transfer(isBack: bool): void {
  const pace = setup.pace as f32;
  const toGrid = splat(pace);
  const toWorld = f32x4(1 / pace, 1 / pace, 1, 1);
  const kept = f32x4(1 - SMOOTHING, 1 - SMOOTHING, 0, 0);
  const fastest = mul(toWorld, splat(TOP_SPEED));
  const slowest = neg(fastest);
  const one = splat(1);
  const half = splat(0.5);
  const tilts = f32x4(-0.5, 0.5, -0.5, 0.5);
  const stepRight = f32x4(0.5, -0.5, 0, 0);
  const stepUp = f32x4(0, 0, 0.5, -0.5);
  let spot = spots.first;
  for (
    let each = particles.first, end = particles.end;
    each != end;
    each = next(each), spot = next(spot)
  ) {
    const within = unpack(spot.within);
    const a = changetype<Cell>(spot.cell);
    const b = a.right;
    const c = a.high;
    const d = c.right;
    let onA: v128, onB: v128, onC: v128, onD: v128;
    if (!isWalled(a, d)) {
      const x = v128.shuffle<f32>(within, within, 0, 0, 0, 0);
      const y = v128.shuffle<f32>(within, within, 1, 1, 1, 1);
      const xy = mul(x, y);
      const onLeft = add(half, mul(bySide(within), tilts));
      const onRight = add(onLeft, stepRight);
      onA = mul(onLeft, add(sub(sub(one, x), y), xy));
      onB = mul(onRight, sub(x, xy));
      onC = mul(add(onLeft, stepUp), sub(y, xy));
      onD = mul(add(onRight, stepUp), xy);
    } else if (stencil.weigh(a, first(within), second(within))) {
      onA = stencil.lowLeft;
      onB = stencil.lowRight;
      onC = stencil.highLeft;
      onD = stencil.highRight;
    } else {
      if (isBack) rescue(each, a, within);
      continue;
    }
    if (isBack) {
      const kick = add(
        add(mul(onA, a.weight), mul(onB, b.weight)),
        add(mul(onC, c.weight), mul(onD, d.weight)),
      );
      const move = add(
        add(mul(onA, a.momentum), mul(onB, b.momentum)),
        add(mul(onC, c.momentum), mul(onD, d.momentum)),
      );
      let motion = add(mul(each.motion, kept), mul(byAxis(kick, move), toWorld));
      if (a.isCrowded) motion = add(motion, shakeOf(each));
      each.motion = min(fastest, max(slowest, motion));
    } else {
      const velocity = mul(bySide(each.motion), toGrid);
      deposit(a, onA, velocity);
      deposit(b, onB, velocity);
      deposit(c, onC, velocity);
      deposit(d, onD, velocity);
    }
  }
}

export function scatterToGrid(): void {
  transfer(false);
}

export function gatherFromGrid(): void {
  transfer(true);
}
