// Bodies that the user has placed inside each other are moved apart without gaining any speed. The
// solver only keeps them from going deeper, since its own push would leave some of its speed behind.
import { Manifold } from "../geometry/manifold";
import { angleOf, project, xOf, yOf } from "../math/motion";
import { greater, lengthOf, lesser } from "../math/scalar";
import { add, mul, scale } from "../math/wide";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { world } from "../records/world";
import { TOUCH } from "../tuning";

/** An overlap deeper than this share of the size is not one that a load has made. */
const PLACED_INSIDE: f64 = 0.05;

/** The most that a body is moved in a step, as a share of its size. More could pass a thin wall. */
const PACE: f64 = 0.05;

/** For a pair that was placed or shoved. Moves it a little way out, and zeroes its overlap. */
export function emerge(contact: Contact, manifold: Manifold): void {
  const depth = -manifold.separation;
  contact.shoved = contact.shoved && shovedLately(contact);
  const least = contact.shoved ? TOUCH : PLACED_INSIDE;
  contact.emerging = (contact.placed || contact.shoved) && depth > least * contact.size;
  contact.placed = false;
  if (!contact.emerging) return;

  // Two points count by their depth, so that a face comes out flat.
  const weight = manifold.count == 2 ? greater(0, -manifold.second.separation) : 0;
  const share = weight / (weight + greater(0, -manifold.first.separation));
  const pushA = add(
    scale(manifold.jacobianA(manifold.first), 1 - share),
    scale(manifold.jacobianA(manifold.second), share),
  );
  const pushB = add(
    scale(manifold.jacobianB(manifold.first), 1 - share),
    scale(manifold.jacobianB(manifold.second), share),
  );
  const moveA = mul(pushA, contact.bodyA.sim.mobility);
  const moveB = mul(pushB, contact.bodyB.sim.mobility);
  const amount =
    lesser(depth, 2 * PACE * contact.size) / (project(pushA, moveA) + project(pushB, moveB));
  if (contact.bodyA.isDynamic) shift(contact.bodyA, scale(moveA, -amount));
  if (contact.bodyB.isDynamic) shift(contact.bodyB, scale(moveB, amount));
  manifold.first.separation = greater(0, manifold.first.separation);
  manifold.second.separation = greater(0, manifold.second.separation);
}

/** @inline */
function shovedLately(contact: Contact): bool {
  return world.tick - contact.shoveStep <= 1;
}

function shift(body: Body, change: v128): void {
  const delta = add(body.path.delta, change);
  const length = lengthOf(xOf(delta), yOf(delta)) + Math.abs(angleOf(delta)) * body.reach;
  body.leeway = -body.size;
  body.path.delta = scale(delta, lesser(1, (PACE * body.size) / length));
  if (body.path.shiftedBefore == world.tick + 1) return;
  body.path.shiftedBefore = world.tick + 1;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      contact.shoved = true;
      contact.shoveStep = world.tick;
    }
  }
}
