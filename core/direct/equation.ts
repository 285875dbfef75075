// One scalar law of an assembly: impulse = clamp(drive − weight · change of speed, least, most).
// A lock, a limit, a motor, a spring, a contact point and its friction are all of this form.
import { angleOf, project } from "../math/motion";
import { Table } from "../memory/list";
import { Member, Triple, memberBeside } from "../records/assembly";
import { Body } from "../records/body";
import { Constraint } from "../records/lanes";

export enum Bound {
  /** The impulse follows the speed. */
  None,
  Least,
  Most,
}

@unmanaged
export class Equation {
  /** The fields of the two Jacobians. */
  aLinear: v128;
  aAngle: v128;
  bLinear: v128;
  bAngle: v128;
  weight: f64;
  drive: f64;
  /** The part of the speed that it aims at which only takes out an error of position. */
  correction: f64;
  least: f64;
  most: f64;
  /** What the bodies have been given already in this substep, and the latest solution. */
  given: f64;
  impulse: f64;
  /** The impulse, with no regard to its range, at the latest solution and at the point reached. */
  wanted: f64;
  reached: f64;
  /** Null for an immovable body. */
  a: Member | null;
  b: Member | null;
  bound: Bound;
  /** The address of the f32 that keeps the impulse, or 0. */
  home: usize;

  @inline get jacobianA(): Triple {
    return changetype<Triple>(this);
  }

  @inline get jacobianB(): Triple {
    return changetype<Triple>(changetype<usize>(this) + offsetof<Equation>("bLinear"));
  }

  /** Sets the range, and guesses from the last impulse whether it is at an end of it. */
  @inline limitTo(least: f64, most: f64, last: f64): void {
    this.least = least;
    this.most = most;
    if (last <= least) this.bound = Bound.Least;
    else if (last >= most) this.bound = Bound.Most;
  }

  /** What the members' changes of velocity do to its speed. */
  @inline get change(): f64 {
    const a = this.a;
    const b = this.b;
    return (a ? this.jacobianA.dot(a.change) : 0) + (b ? this.jacobianB.dot(b.change) : 0);
  }

  @inline pushMembers(impulse: f64): void {
    const a = this.a;
    const b = this.b;
    if (a) a.change.addScaled(this.jacobianA, impulse);
    if (b) b.change.addScaled(this.jacobianB, impulse);
  }

  @inline keep(impulse: f64): void {
    this.impulse = impulse;
    if (this.home != 0) store<f32>(this.home, impulse as f32);
  }

  @inline correct(speed: f64): void {
    this.correction += speed;
    this.drive += this.weight * speed;
  }

  @inline get atBound(): f64 {
    return this.bound == Bound.Least ? this.least : this.most;
  }
}

/** @inline */
function setJacobian(triple: Triple, jacobian: v128, body: Body): void {
  triple.linear = f64x2.promote_low_f32x4(body.allowed(jacobian));
  triple.angle = body.fixedRotation ? 0 : angleOf(jacobian);
}

/**
 * Adds an equation with no bounds, which holds the speed along two Jacobians at `target`. Its impulse
 * is `base` where that speed is met.
 */
export function addEquation(
  equations: Table<Equation>,
  constraint: Constraint,
  jacobianA: v128,
  jacobianB: v128,
  weight: f64,
  target: f64,
  base: f64,
): Equation {
  const a = constraint.bodyA;
  const b = constraint.bodyB;
  const equation = equations.add();
  setJacobian(equation.jacobianA, jacobianA, a);
  setJacobian(equation.jacobianB, jacobianB, b);
  const speed = project(jacobianA, a.state.velocity) + project(jacobianB, b.state.velocity);
  equation.a = memberBeside(a, b);
  equation.b = memberBeside(b, a);
  equation.weight = weight;
  equation.drive = base + weight * (target - speed);
  equation.least = -Infinity;
  equation.most = Infinity;
  equation.given = 0;
  equation.correction = 0;
  equation.bound = Bound.None;
  equation.home = 0;
  return equation;
}

/** Has the equation keep its impulse in an f32, which the relax pass goes on from. @inline */
export function keepAt(equation: Equation, home: usize, relaxing: bool): void {
  equation.home = home;
  if (relaxing) equation.given = load<f32>(home);
}
