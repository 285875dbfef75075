import { pushAt } from "../math/motion";
import { lesser } from "../math/scalar";
import { localRecord } from "../memory/locals";
import { Frame } from "./frame";

@unmanaged
export class ContactPoint {
  /** Midway between the two surfaces. */
  x: f64;
  y: f64;
  separation: f64;

  copy(point: ContactPoint): void {
    this.x = point.x;
    this.y = point.y;
    this.separation = point.separation;
  }
}

/** How two pieces meet: what the narrow phase finds. */
@unmanaged
export class Manifold {
  /** From A to B. */
  normalX: f64;
  normalY: f64;
  /** The gap along the normal, which no true distance is less than. Negative in an overlap. */
  gap: f64;
  /** The fields of `first` and `second`. AssemblyScript cannot nest one record in another. */
  firstX: f64;
  firstY: f64;
  firstSeparation: f64;
  secondX: f64;
  secondY: f64;
  secondSeparation: f64;
  /** 0, 1 or 2 points. Two are in order along the tangent, which is the normal turned forwards. */
  count: i32;
  /** The normal is that of one of B's faces or corners, and not of A's. */
  flipped: bool;
  /** Set by a verdict that finds the pair at the open side of a one-way shape, and cleared by whoever asks. */
  isLetIn: bool;
  /** Where the two pieces stand in the manifold. */
  frameA: Frame;
  frameB: Frame;

  @inline get first(): ContactPoint {
    return changetype<ContactPoint>(changetype<usize>(this) + offsetof<Manifold>("firstX"));
  }

  @inline get second(): ContactPoint {
    return changetype<ContactPoint>(changetype<usize>(this) + offsetof<Manifold>("secondX"));
  }

  /** The separation of the closer point. */
  @inline get separation(): f64 {
    if (this.count == 0) return Infinity;
    return this.count == 1
      ? this.firstSeparation
      : lesser(this.firstSeparation, this.secondSeparation);
  }

  @inline get closerPoint(): ContactPoint {
    const useSecond = i32(this.count == 2) & i32(this.secondSeparation < this.firstSeparation);
    return select<ContactPoint>(this.second, this.first, useSecond);
  }

  /** The Jacobian of the gap at a point, for A's body. */
  @inline jacobianA(point: ContactPoint): v128 {
    return this.jacobian(point, this.frameA);
  }

  @inline jacobianB(point: ContactPoint): v128 {
    return this.jacobian(point, this.frameB);
  }

  @inline setSingle(x: f64, y: f64, separation: f64): void {
    this.count = 1;
    this.firstX = x;
    this.firstY = y;
    this.firstSeparation = separation;
  }

  keepCloserPoint(): void {
    if (this.secondSeparation < this.firstSeparation)
      this.setSingle(this.secondX, this.secondY, this.secondSeparation);
    this.count = 1;
  }

  @inline private jacobian(point: ContactPoint, frame: Frame): v128 {
    return pushAt(this.normalX, this.normalY, point.x - frame.centerX, point.y - frame.centerY);
  }
}

/** @inline */
export function localManifold(): Manifold {
  const manifold = localRecord<Manifold>();
  manifold.frameA = localRecord<Frame>();
  manifold.frameB = localRecord<Frame>();
  return manifold;
}
