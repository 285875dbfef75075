// One particle's way through a step, tested against pieces in their own frames. So none passes a wall, however
// thin or fast either is.
import { lengthOf, within } from "../../core/math/scalar";
import { Piece, Plane } from "./solids";
import { next } from "./table";
import { SKIN } from "./tuning";

/** A crossing ranks by its share of the way, which is at most 1. A touch ranks later, and the deepest first. */
const TOUCH: f64 = 1e9;
/** A particle that has just been put at the skin's distance must not count as touching again. */
const NEAR: f64 = 0.99 * SKIN;

@unmanaged
export class Sweep {
  fromX: f64;
  fromY: f64;
  toX: f64;
  toY: f64;
  /** Whether coming near a piece counts, or only crossing its outline. */
  heedsSkin: bool;
  /** The piece that ranks first. At a seam between two, that is never the one whose hidden side is met. */
  piece: Piece | null;
  rank: f64;
  /** In that piece's frame, with the distance of the way's end from its outline. */
  normalX: f64;
  normalY: f64;
  distance: f64;

  @inline forget(): void {
    this.piece = null;
    this.rank = Infinity;
  }

  @inline test(piece: Piece): void {
    if (piece.isCircle) this.testCircle(piece);
    else this.testPlanes(piece);
  }

  @inline private offer(piece: Piece, rank: f64, normalX: f64, normalY: f64, distance: f64): void {
    if (rank >= this.rank) return;
    this.piece = piece;
    this.rank = rank;
    this.normalX = normalX;
    this.normalY = normalY;
    this.distance = distance;
  }

  private testCircle(piece: Piece): void {
    // A circle's turning moves no wall, so only its place counts.
    const fromX = this.fromX - piece.before.x;
    const fromY = this.fromY - piece.before.y;
    const toX = this.toX - piece.now.x;
    const toY = this.toY - piece.now.y;
    const runX = toX - fromX;
    const runY = toY - fromY;
    const radius = piece.radius;
    const share = within(
      -(fromX * runX + fromY * runY) / (runX * runX + runY * runY + 1e-30),
      0,
      1,
    );
    const nearestX = fromX + share * runX;
    const nearestY = fromY + share * runY;
    const enters = nearestX * nearestX + nearestY * nearestY < radius * radius;
    if (!enters && toX * toX + toY * toY >= (radius + NEAR) * (radius + NEAR)) return;
    const length = enters ? lengthOf(fromX, fromY) : lengthOf(toX, toY);
    const x = length > 0 ? (enters ? fromX : toX) / length : 1;
    const y = length > 0 ? (enters ? fromY : toY) / length : 0;
    const distance = x * toX + y * toY - radius;
    const crosses = enters && length >= radius;
    if (distance >= NEAR || !(crosses || this.heedsSkin)) return;
    const rank = crosses
      ? (length - radius) / (length - radius - distance + 1e-30)
      : TOUCH + distance;
    this.offer(piece, rank, piece.now.turnedX(x, -y), -piece.now.turnedY(x, -y), distance);
  }

  private testPlanes(piece: Piece): void {
    const fromX = piece.before.localX(this.fromX, this.fromY);
    const fromY = piece.before.localY(this.fromX, this.fromY);
    const toX = piece.now.localX(this.toX, this.toY);
    const toY = piece.now.localY(this.toX, this.toY);
    let entry = piece.firstPlane;
    let nearestAtStart = entry;
    let nearestAtEnd = entry;
    let start = -Infinity;
    let finish = -Infinity;
    let enters: f64 = -1;
    let leaves: f64 = 1;
    for (let plane: Plane = entry, end = piece.endOfPlanes; plane != end; plane = next(plane)) {
      const before = plane.distanceTo(fromX, fromY);
      const after = plane.distanceTo(toX, toY);
      if (before > 0 && after >= NEAR) return;
      if (before > start) {
        start = before;
        nearestAtStart = plane;
      }
      if (after > finish) {
        finish = after;
        nearestAtEnd = plane;
      }
      if (before > 0 && after > 0) leaves = -1;
      else if (before > 0 || after > 0) {
        const share = before / (before - after);
        if (after > 0 && share < leaves) leaves = share;
        if (before > 0 && share > enters) {
          enters = share;
          entry = plane;
        }
      }
    }
    const crosses = enters >= 0 && enters <= leaves;
    const wall = crosses ? entry : start > 0 ? nearestAtEnd : nearestAtStart;
    const distance = wall.distanceTo(toX, toY);
    if (distance >= NEAR || !(crosses || this.heedsSkin)) return;
    this.offer(piece, crosses ? enters : TOUCH + distance, wall.normalX, wall.normalY, distance);
  }
}
