// The narrow phase's inputs and results. They stay valid until it is next called.
import { pushAt } from "../math/motion";
import { fixedRecord } from "../memory/list";
import { Frame } from "../shapes/frame";

@unmanaged
export class ContactPoint {
  /** Midway between the two surfaces. */
  x: f64;
  y: f64;
  separation: f64;

  /** The Jacobian of the gap here, for the body in `frame`. */
  @inline pushOn(frame: Frame): v128 {
    const armX = this.x - frame.centerX;
    return pushAt(manifold.normalX, manifold.normalY, armX, this.y - frame.centerY);
  }
}

@unmanaged
export class Manifold {
  /** From A to B. */
  normalX: f64;
  normalY: f64;
  /** The gap along the normal, which no true distance is less than. Negative in an overlap. */
  gap: f64;
  /** 0, 1 or 2 points. Two are in order along the tangent, which is the normal turned forwards. */
  count: i32;

  /** The separation of the closer point. */
  @inline get separation(): f64 {
    if (this.count == 0) return Infinity;
    return this.count == 1 ? first.separation : Math.min(first.separation, second.separation);
  }

  @inline get closerPoint(): ContactPoint {
    const useSecond = i32(this.count == 2) & i32(second.separation < first.separation);
    return select<ContactPoint>(second, first, useSecond);
  }

  @inline setSingle(x: f64, y: f64, separation: f64): void {
    this.count = 1;
    first.x = x;
    first.y = y;
    first.separation = separation;
  }

  @inline keepCloserPoint(): void {
    if (second.separation < first.separation) this.setSingle(second.x, second.y, second.separation);
    this.count = 1;
  }
}

export const manifold = fixedRecord<Manifold>();
export const first = fixedRecord<ContactPoint>();
export const second = fixedRecord<ContactPoint>();
export const frameA = fixedRecord<Frame>();
export const frameB = fixedRecord<Frame>();
