// What the solver keeps of joints: hinges four to a block, and the rest as rows.
import { abs, add, zero } from "../math/wide";
import { Lane, SolverBlock } from "./lanes";

@unmanaged
export class Drive {
  position: v128;
  lower: v128;
  upper: v128;
  motorSpeed: v128;
  motorLimit: v128;
  springRest: v128;
  /** Impulse for each unit of stretch, and of speed. */
  springPull: v128;
  springDrag: v128;
  springLimit: v128;
  limitImpulse: v128;
  motorImpulse: v128;
  springImpulse: v128;
  /** For a pin, the sum of those three over this step. */
  stepImpulse: v128;

  @inline get impulse(): v128 {
    return add(this.limitImpulse, add(this.motorImpulse, this.springImpulse));
  }
}

@unmanaged
export class PinBlock extends SolverBlock {
  /** From each centre of mass to its anchor. They turn with the bodies. */
  armAX: v128;
  armAY: v128;
  armBX: v128;
  armBY: v128;
  errorX: v128;
  errorY: v128;
  impulseX: v128;
  impulseY: v128;
  /** The torque that a body's warm start lacks, because the arm has turned since. */
  owedA: v128;
  owedB: v128;
  /** The impulse for each unit of speed at the pin, and the spin that a torque about it gives. */
  massXX: v128;
  massXY: v128;
  massYY: v128;
  turnResponse: v128;
  stepImpulseX: v128;
  stepImpulseY: v128;
  /** The arms in each body's frame. */
  localAX: v128;
  localAY: v128;
  localBX: v128;
  localBY: v128;

  /** Only a driven pin has one. */
  @inline get drive(): Drive {
    return changetype<Drive>(changetype<usize>(this) + offsetof<PinBlock>());
  }
}

/** @inline */
export function pinBlockSize(driven: bool): usize {
  return offsetof<PinBlock>() + (driven ? offsetof<Drive>() : 0);
}

/** A locked row keeps its impulse in `limitImpulse`. */
@unmanaged
export class Row extends Drive {
  /** The row's speed is the sum of these, each projected on its body's velocity. */
  jacobianA: v128;
  jacobianB: v128;
  /** Where it stands: the error of a locked row, and the position of a driven one. */
  value: f64;
  response: f64;
  mass: f64;
  /** The speed that the curve of its bodies' paths adds in the coming substep. */
  bend: f64;
  /** As much of that as was foreseen before this substep's blows. */
  steadyBend: f64;

  @inline get drive(): Lane {
    return changetype<Lane>(this);
  }

  /** It is a length, and not an angle. */
  @inline get slides(): bool {
    const parts = add(abs(this.jacobianA), abs(this.jacobianB));
    return (i32x4.bitmask(f32x4.gt(parts, zero())) & 3) != 0;
  }
}
