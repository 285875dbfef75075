// Viscosity is an implicit diffusion of the cells' velocities, so it is stable however thick the liquid is.
// The rows serve again, with x and y as their two unknowns. Liquid sticks to walls, and slips against air.
import { add, mul, splat, sub } from "../../core/math/wide";
import { addDrag, beginDrags, pushByDrags, wallVelocity } from "./drag";
import { Side, bySide, first, least, most, pack, second, unpack } from "./lanes";
import { roomIn } from "./pressure";
import { flowIn } from "./projection";
import { Cut, Row, cuts, faces, rows } from "./records";
import { solve } from "./solver";
import { setup } from "./state";
import { next } from "./table";
import { NEAREST_WALL, OWN_VISCOSITY, SURFACE, VISCOUS_TOLERANCE } from "./tuning";

/** @inline */
function gripOf(cut: Cut, side: Side, diffusion: f32): f32 {
  return diffusion / most(cut.distances.at(side), NEAREST_WALL);
}

/** Each equation is divided by `inner`, the diffusion between two cells. */
function poseRow(row: Row, fall: v128, diffusion: f32, inner: f32): void {
  const cell = row.cell;
  const air = rows.first;
  const flow = flowIn(cell, fall);
  const mass = most(SURFACE, least(1, cell.density) * roomIn(cell));
  const links =
    i32(row.left != air) + i32(row.right != air) + i32(row.low != air) + i32(row.high != air);
  let inertia = mass;
  let momentum = mul(flow, splat(mass));
  for (let side = 0; side < 4 && cell.cuts != 0; side++) {
    if (!(cell.cuts & (1 << side))) continue;
    const grip = gripOf(cell.cut, side, diffusion);
    inertia += grip;
    momentum = add(momentum, mul(wallVelocity(cell.cut, side), splat(grip)));
  }
  row.diagonal = pack(splat(inertia / inner + (links as f32)));
  row.residual = pack(mul(momentum, splat(1 / inner)));
  row.solution = pack(flow);
}

function dragBodies(diffusion: f32): void {
  beginDrags();
  for (let cut = cuts.first; cut != cuts.end; cut = next(cut)) {
    for (let side = 0; side < 4 && cut.cell.row != rows.first; side++) {
      if (!(cut.cell.cuts & (1 << side))) continue;
      const grip = gripOf(cut, side, diffusion);
      const drag = mul(sub(unpack(cut.cell.row.solution), wallVelocity(cut, side)), splat(grip));
      addDrag(cut, side, drag, least(grip, 1 + sqrt(diffusion)));
    }
  }
  pushByDrags();
}

/** The change of a neighbour's velocity, or one's own where the neighbour is air. @inline */
function changeBeside(neighbour: Row, own: v128): v128 {
  return neighbour == rows.first ? own : unpack(neighbour.product);
}

export function applyViscosity(): void {
  const fall = setup.fall;
  const diffusion = setup.diffusion as f32;
  const inner = most(diffusion - OWN_VISCOSITY, 0.1 * diffusion);
  faces.length = 0;
  for (let row = rows.at(1); row != rows.end; row = next(row)) poseRow(row, fall, diffusion, inner);
  solve(0, VISCOUS_TOLERANCE);
  dragBodies(diffusion);
  for (let row = rows.at(1); row != rows.end; row = next(row)) {
    row.product = pack(sub(unpack(row.solution), flowIn(row.cell, fall)));
  }
  for (let row = rows.at(1); row != rows.end; row = next(row)) {
    const own = unpack(row.product);
    const beside = f32x4(
      first(changeBeside(row.left, own)),
      first(changeBeside(row.right, own)),
      second(changeBeside(row.low, own)),
      second(changeBeside(row.high, own)),
    );
    row.cell.change = add(row.cell.change, mul(add(bySide(own), beside), splat(0.5)));
  }
}
