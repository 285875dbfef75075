// What liquid and a wall do to each other as they slide: the friction of water, and the reaction to any drag.
import { add, mul, splat, sub, zero } from "../../core/math/wide";
import { Side, bySide, first, isAlongX, most, second, third } from "./lanes";
import { flowIn } from "./projection";
import { Cut, cuts, rows } from "./records";
import { bodies } from "./solids";
import { setup } from "./state";
import { next } from "./table";
import { FRICTION } from "./tuning";

/** @inline */
export function wallVelocity(cut: Cut, side: Side): v128 {
  return f32x4(cut.wallVelocityX(side), cut.wallVelocityY(side), 0, 0);
}

export function beginDrags(): void {
  for (let body = bodies.first; body != bodies.end; body = next(body)) {
    body.response = zero();
    body.dragged = 0;
  }
}

/** `mass` is that of the liquid which the drag takes along. */
export function addDrag(cut: Cut, side: Side, drag: v128, mass: f32): void {
  const body = cut.bodyAt(side);
  if (!body.isDynamic) return;
  const torque = cut.armX(side) * second(drag) - cut.armY(side) * first(drag);
  body.response = add(body.response, f32x4(first(drag), second(drag), torque, 0));
  const armSquared = cut.armX(side) * cut.armX(side) + cut.armY(side) * cut.armY(side);
  const mobility = most(first(body.inverseMass), second(body.inverseMass));
  body.dragged += mass * most(mobility, armSquared * third(body.inverseMass));
}

export function pushByDrags(): void {
  for (let body = bodies.first; body != bodies.end; body = next(body)) {
    if (body.dragged == 0) continue;
    // A body that is lighter than the liquid that it drags would overshoot that liquid's velocity or spin.
    body.push = add(
      body.push,
      mul(mul(body.response, body.inverseMass), splat(1 / most(1, body.dragged))),
    );
  }
}

/** Water's boundary layer is far thinner than a cell. This stands for it, or waves and floating balls would never stop. */
export function rubWalls(): void {
  const fall = setup.fall;
  const share = FRICTION * (Math.sqrt(setup.fallSize) as f32);
  beginDrags();
  for (let cut = cuts.first; cut != cuts.end; cut = next(cut)) {
    const cell = cut.cell;
    if (cell.row == rows.first) continue;
    const flow = flowIn(cell, fall);
    for (let side = 0; side < 4; side++) {
      if (!cut.holds(side)) continue;
      // A slanted wall cuts more links for its length.
      const mass = share * abs(isAlongX(side) ? cut.normalsX.at(side) : cut.normalsY.at(side));
      const drag = mul(sub(flow, wallVelocity(cut, side)), splat(mass));
      cell.change = sub(cell.change, bySide(drag));
      addDrag(cut, side, drag, mass);
    }
  }
  pushByDrags();
}
