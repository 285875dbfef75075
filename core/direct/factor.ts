// Sparse LDLᵀ in blocks of 3 × 3. A member's block ends up holding its three inverse pivots on the
// diagonal and L below it. Its couplings end up multiplied by the inverse of that L.
import { greater } from "../math/scalar";
import { splat } from "../math/wide";
import { Table } from "../memory/list";
import { Matrix, Member } from "../records/assembly";
import { LEAST_PIVOT, RUNAWAY_SPEED } from "../tuning";

export function factorise(members: Table<Member>): void {
  for (let index = 0, count = members.length; index < count; index++) {
    const member = members.at(index);
    factoriseBlock(member);
    const end = member.endCoupling;
    for (let coupling = member.firstCoupling; coupling != end; coupling = coupling.next) {
      coupling.y.addScaled(coupling.x, -member.y.x);
      coupling.angle.addScaled(coupling.x, -member.angle.x);
      coupling.angle.addScaled(coupling.y, -member.angle.y);
    }
    for (let left = member.firstCoupling; left != end; left = left.next) {
      subtractProduct(left.other, left, member, left);
      for (let right = member.firstCoupling; right != end; right = right.next) {
        if (left.other.isBefore(right.other))
          subtractProduct(left.other.couplingWith(right.other)!, left, member, right);
      }
    }
  }
}

/** With masses very far apart, rounding could leave a pivot at nothing. @inline */
function inversePivot(pivot: f64, entry: f64): f64 {
  return 1 / greater(pivot, LEAST_PIVOT * Math.abs(entry));
}

/** @inline */
function factoriseBlock(block: Matrix): void {
  const xy = block.x.y;
  const xAngle = block.x.angle;
  const first = 1 / block.x.x;
  const second = inversePivot(block.y.y - xy * xy * first, block.y.y);
  const yAngle = block.y.angle - xy * xAngle * first;
  const third = inversePivot(
    block.angle.angle - xAngle * xAngle * first - yAngle * yAngle * second,
    block.angle.angle,
  );
  block.x.set(first, 0, 0);
  block.y.set(xy * first, second, 0);
  block.angle.set(xAngle * first, yAngle * second, third);
}

/** target −= leftᵀ · D⁻¹ · right */
function subtractProduct(target: Matrix, left: Matrix, pivots: Matrix, right: Matrix): void {
  target.addOuter(left.x, right.x, -pivots.x.x);
  target.addOuter(left.y, right.y, -pivots.y.y);
  target.addOuter(left.angle, right.angle, -pivots.angle.angle);
}

/** Turns each member's `change` from an impulse into a change of velocity. */
export function substitute(members: Table<Member>): void {
  const count = members.length;
  for (let index = 0; index < count; index++) {
    const member = members.at(index);
    const x = member.change.x;
    const y = member.change.y - member.y.x * x;
    const angle = member.change.angle - member.angle.x * x - member.angle.y * y;
    member.change.set(x, y, angle);
    for (
      let coupling = member.firstCoupling;
      coupling != member.endCoupling;
      coupling = coupling.next
    ) {
      const impulse = coupling.other.change;
      impulse.addScaled(coupling.x, -x * member.x.x);
      impulse.addScaled(coupling.y, -y * member.y.y);
      impulse.addScaled(coupling.angle, -angle * member.angle.angle);
    }
  }
  for (let index = count - 1; index >= 0; index--) {
    const member = members.at(index);
    let x = member.change.x;
    let y = member.change.y;
    let angle = member.change.angle;
    for (
      let coupling = member.firstCoupling;
      coupling != member.endCoupling;
      coupling = coupling.next
    ) {
      const known = coupling.other.change;
      x -= coupling.x.dot(known);
      y -= coupling.y.dot(known);
      angle -= coupling.angle.dot(known);
    }
    angle *= member.angle.angle;
    y = y * member.y.y - member.angle.y * angle;
    x = x * member.x.x - member.y.x * y - member.angle.x * angle;
    member.change.set(x, y, angle);
  }
}

/** Whether no change of velocity has run away. */
export function isSound(members: Table<Member>): bool {
  for (let index = 0; index < members.length; index++) {
    if (
      !i32x4.all_true(f32x4.lt(f32x4.abs(members.at(index).change.rounded), splat(RUNAWAY_SPEED)))
    )
      return false;
  }
  return true;
}
