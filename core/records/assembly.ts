// Bodies that joints hold together, with the sparse matrix by which they are solved all at once.
import { motion } from "../math/motion";
import { List, Table } from "../memory/list";
import { Body } from "./body";
import { Contact } from "./contact";
import { Joint } from "./joint";

/** (x, y, angle) in f64. The matrix holds masses and far stiffer joints, which f32 could not add. */
@unmanaged
export class Triple {
  linear: v128;
  angle: f64;
  unused: f64;

  @inline get x(): f64 {
    return f64x2.extract_lane(this.linear, 0);
  }

  @inline get y(): f64 {
    return f64x2.extract_lane(this.linear, 1);
  }

  get rounded(): v128 {
    return motion(this.x, this.y, this.angle);
  }

  @inline set(x: f64, y: f64, angle: f64): void {
    this.linear = f64x2(x, y);
    this.angle = angle;
  }

  @inline addScaled(other: Triple, factor: f64): void {
    this.linear = f64x2.add(this.linear, f64x2.mul(other.linear, f64x2.splat(factor)));
    this.angle += other.angle * factor;
  }

  @inline dot(other: Triple): f64 {
    const products = f64x2.mul(this.linear, other.linear);
    return (
      f64x2.extract_lane(products, 0) + f64x2.extract_lane(products, 1) + this.angle * other.angle
    );
  }
}

/** A 3 × 3 block of the matrix: three `Triple`s, one for each row. */
@unmanaged
export class Matrix {
  xRowLinear: v128;
  xRowAngle: v128;
  yRowLinear: v128;
  yRowAngle: v128;
  angleRowLinear: v128;
  angleRowAngle: v128;

  @inline get x(): Triple {
    return changetype<Triple>(this);
  }

  @inline get y(): Triple {
    return changetype<Triple>(changetype<usize>(this) + offsetof<Matrix>("yRowLinear"));
  }

  @inline get angle(): Triple {
    return changetype<Triple>(changetype<usize>(this) + offsetof<Matrix>("angleRowLinear"));
  }

  @inline setDiagonal(linear: f64, angular: f64): void {
    this.x.set(linear, 0, 0);
    this.y.set(0, linear, 0);
    this.angle.set(0, 0, angular);
  }

  /** Adds factor · column · rowᵀ. */
  @inline addOuter(column: Triple, row: Triple, factor: f64): void {
    this.x.addScaled(row, column.x * factor);
    this.y.addScaled(row, column.y * factor);
    this.angle.addScaled(row, column.angle * factor);
  }
}

/** A block off the diagonal, in the rows of one member and the columns of a later one. */
@unmanaged
export class Coupling extends Matrix {
  other: Member;
  unused: i32;
  unusedToo: u64;

  @inline get next(): Coupling {
    return changetype<Coupling>(changetype<usize>(this) + offsetof<Coupling>());
  }
}

/**
 * One body of an assembly, with its block on the diagonal. Or it is a guest's: a far heavier loose body that touches
 * the assembly, and is not told of it. It may be the guest of several. One that has left is replaced by the ground.
 */
@unmanaged
export class Member extends Matrix {
  /** The fields of `change`. */
  changeLinear: v128;
  changeAngle: v128;
  /** Those of `reached`. */
  reachedLinear: v128;
  reachedAngle: v128;
  /** What the assembly's constraints have added to its velocity in this substep. */
  applied: v128;
  /** The velocity that it has for this substep's move only, to take out errors of position. */
  correction: v128;
  /** Inertia that resists its spin in this pass. See direct/tension.ts. */
  damping: f64;
  /** The damping that the latest impulses call for. */
  wantedDamping: f64;
  /** Its couplings are those from the first up to the end. */
  firstCoupling: Coupling;
  endCoupling: Coupling;
  body: Body;
  /** The spin for which its joints have aimed. */
  aimedSpin: f32;

  /** The impulse on it, which solving turns into its change of velocity. */
  @inline get change(): Triple {
    return changetype<Triple>(changetype<usize>(this) + offsetof<Member>("changeLinear"));
  }

  /** The best change of velocity that the rounds of a pass have found so far. */
  @inline get reached(): Triple {
    return changetype<Triple>(changetype<usize>(this) + offsetof<Member>("reachedLinear"));
  }

  @inline isBefore(other: Member): bool {
    return changetype<usize>(this) < changetype<usize>(other);
  }

  /** Null unless `later` comes later, and the two are coupled. */
  @inline couplingWith(later: Member): Coupling | null {
    let coupling = this.firstCoupling;
    while (coupling != this.endCoupling && coupling.other != later) coupling = coupling.next;
    return coupling != this.endCoupling ? coupling : null;
  }
}

/** Dynamic bodies that are joined, directly or through each other. An edit dissolves it. */
@unmanaged
export class Assembly {
  bodies: List<Body>;
  joints: List<Joint>;
  /** Those that are solved with its joints. */
  contacts: List<Contact>;
  /** In the order of elimination. A net, which is too dense to factorise, has none. */
  members: Table<Member>;
  couplings: Table<Coupling>;
  /** Of its members, guests too. */
  heaviest: Body;
  mass: f64;
  /** With all its mass at the end of all its arms. */
  inertia: f64;
  /** How many times these two a rigid constraint has in the matrix. */
  rigidity: f64;
  /** The size of its smallest body. */
  size: f64;
  /** The joints that tie it to immovable bodies. */
  anchorCount: i32;
  /** It is a frame with joints that were made out of true, or is tied down and was placed in a wall. */
  wasOpen: bool;
  /** Its bodies are mostly tied to each other by ropes, rods or springs. */
  isFloppy: bool;
  /** Links have been shifted out of overlaps since its rows were last described. */
  isShifted: bool;
  /** It is tied down, and a link lies in an overlap that the user has made. */
  isMisplaced: bool;
  /** One of its links has been struck or held in this substep, so no contact or limit takes its impulse back. */
  isStruck: bool;

  findMember(body: Body): Member | null {
    for (let index = 0; index < this.members.length; index++)
      if (this.members.at(index).body == body) return this.members.at(index);
    return null;
  }

  @inline get rigidMass(): f64 {
    return this.rigidity * this.mass;
  }

  @inline get rigidInertia(): f64 {
    return this.rigidity * this.inertia;
  }

  @inline get isAnchored(): bool {
    return this.anchorCount > 0;
  }

  /** Its joints close a loop among its own bodies. */
  @inline get hasFrame(): bool {
    return this.joints.length - this.anchorCount >= this.bodies.length;
  }

  /** In what was made out of true, the least error may never close, and its push would jam the whole. */
  @inline get mayJam(): bool {
    return this.wasOpen && this.anchorCount < 2;
  }

  /** It may hold a straight line between two fixed points, which bears a load only by the push against its stretch. */
  @inline get mayBeTaut(): bool {
    return this.anchorCount > 1 || (this.hasFrame && !this.wasOpen);
  }

  @inline get isNet(): bool {
    return this.members.size == 0;
  }
}

/** For a body of a constraint that is solved directly. A guest's is in the other's assembly, and an immovable body has none. @inline */
export function memberBeside(body: Body, other: Body): Member | null {
  const member = body.settings.member;
  return member || !body.isDynamic ? member : other.settings.assembly!.findMember(body);
}

/** The assembly that a body is a member of, unless a joint ties that to an immovable body. */
export function freeAssemblyOf(body: Body): Assembly | null {
  return body.isLink && !body.settings.assembly!.isAnchored ? body.settings.assembly : null;
}

/** Whether a body is a link of an assembly that a joint ties to an immovable body. */
export function isTiedDown(body: Body): bool {
  return body.isLink && body.settings.assembly!.isAnchored;
}

/** Whether a body is dynamic, and not tied down. */
export function isFree(body: Body): bool {
  return body.isDynamic && !isTiedDown(body);
}

/** How many bodies are shifted as one with a body: those of its free assembly, or itself alone. */
export function linksOf(body: Body): i32 {
  const whole = freeAssemblyOf(body);
  return whole ? whole.bodies.length : 1;
}

export function linkOf(body: Body, index: i32): Body {
  const whole = freeAssemblyOf(body);
  return whole ? whole.bodies.at(index) : body;
}
