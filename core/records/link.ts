// Each joint sits in a list at both of its bodies.
import { Body } from "./body";
import { Constraint } from "./lanes";

@unmanaged
export class Link extends Constraint {
  nextA: Link | null;
  nextB: Link | null;
  previousA: Link | null;
  previousB: Link | null;

  @inline nextAt(end: Body): Link | null {
    return select<Link | null>(this.nextA, this.nextB, this.bodyA == end);
  }
}
