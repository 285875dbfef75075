// How a particle weighs on the faces of the 2 × 2 cells round it: quadratically along a face's normal,
// and linearly across. That keeps the flow free of divergence between faces (Schroeder and others 2022).
import { add, mul, splat, zero } from "../../core/math/wide";
import { Side, least, total } from "./lanes";
import { Cell } from "./records";

const CUTS_TOWARDS_MIDDLE = (1 << Side.Right) | (1 << Side.High);
const CUTS_FROM_MIDDLE = (1 << Side.Left) | (1 << Side.Low);
/** So that a particle on the edge of its square still weighs on the cells that it sees. */
const OVERLAP: f32 = 1.0001;

enum Sight {
  Hidden,
  Seen,
  /** It has no wall towards the particle, and is seen if a cell beside it is. */
  Open,
}

/** Whether a wall runs through the square between these two opposite cells. @inline */
export function isWalled(lowLeft: Cell, highRight: Cell): bool {
  return ((lowLeft.cuts & CUTS_TOWARDS_MIDDLE) | (highRight.cuts & CUTS_FROM_MIDDLE)) != 0;
}

/** For a particle at (x, y) from a cell's centre, which lies towards these two of its sides. @inline */
function sightOf(cell: Cell, sideX: Side, sideY: Side, x: f32, y: f32): Sight {
  if (!(cell.cuts & ((1 << sideX) | (1 << sideY)))) return Sight.Open;
  const cut = cell.cut;
  if (cut.filler) return Sight.Hidden;
  // A side with no wall has no normal, and so hides nothing.
  const beyondX = x - (sideX == Side.Right ? cut.distances.at(sideX) : -cut.distances.at(sideX));
  const beyondY = y - (sideY == Side.High ? cut.distances.at(sideY) : -cut.distances.at(sideY));
  const beforeX = beyondX * cut.normalsX.at(sideX) + y * cut.normalsY.at(sideX) >= 0;
  const beforeY = x * cut.normalsX.at(sideY) + beyondY * cut.normalsY.at(sideY) >= 0;
  return i32(beforeX) & i32(beforeY);
}

/** The share of the face towards the particle. At a wall, that face has all. @inline */
function nearShare(cell: Cell, side: Side, offset: f32): f32 {
  if (!(cell.cuts & (1 << side))) return 0.5 + 0.5 * offset;
  return least(1, (offset + 0.5) / (cell.cut.distances.at(side) + 0.5));
}

/** `x` and `y` are distances from the cell's centre. @inline */
function weightsOn(cell: Cell, sideX: Side, sideY: Side, x: f32, y: f32): v128 {
  const nearX = nearShare(cell, sideX, x);
  const nearY = nearShare(cell, sideY, y);
  const left = sideX == Side.Left ? nearX : 1 - nearX;
  const low = sideY == Side.Low ? nearY : 1 - nearY;
  return mul(f32x4(left, 1 - left, low, 1 - low), splat((OVERLAP - x) * (OVERLAP - y)));
}

/** The weights beside a wall, with none for the cells that it hides. */
@unmanaged
export class Stencil {
  lowLeft: v128;
  lowRight: v128;
  highLeft: v128;
  highRight: v128;

  /** Tells whether the particle sees any cell. */
  weigh(cell: Cell, x: f32, y: f32): bool {
    const a = sightOf(cell, Side.Right, Side.High, x, y);
    const b = sightOf(cell.right, Side.Left, Side.High, x - 1, y);
    const c = sightOf(cell.high, Side.Right, Side.Low, x, y - 1);
    const d = sightOf(cell.high.right, Side.Left, Side.Low, x - 1, y - 1);
    const seesAOrD = (a | d) & Sight.Seen;
    const seesBOrC = (b | c) & Sight.Seen;
    const lowLeft = (a == Sight.Open ? seesBOrC : a)
      ? weightsOn(cell, Side.Right, Side.High, x, y)
      : zero();
    const lowRight = (b == Sight.Open ? seesAOrD : b)
      ? weightsOn(cell.right, Side.Left, Side.High, 1 - x, y)
      : zero();
    const highLeft = (c == Sight.Open ? seesAOrD : c)
      ? weightsOn(cell.high, Side.Right, Side.Low, x, 1 - y)
      : zero();
    const highRight = (d == Sight.Open ? seesBOrC : d)
      ? weightsOn(cell.high.right, Side.Left, Side.Low, 1 - x, 1 - y)
      : zero();
    const sum = total(add(add(lowLeft, lowRight), add(highLeft, highRight)));
    if (!(sum > 0)) return false;
    // Each of the two axes has a whole particle.
    const factor = splat(2 / sum);
    this.lowLeft = mul(lowLeft, factor);
    this.lowRight = mul(lowRight, factor);
    this.highLeft = mul(highLeft, factor);
    this.highRight = mul(highRight, factor);
    return true;
  }
}
