// Contacts give a little. So what slides or rolls from one body on to the next, whose top is flush, lies a
// trace below that top. Its corner would trip a box and throw a ball up, and is passed over instead.
import { Frame } from "../geometry/frame";
import { Manifold } from "../geometry/manifold";
import { extentAlong, faceNear } from "../geometry/support";
import { along, motion, xOf, yOf } from "../math/motion";
import { abs } from "../math/wide";
import { Contact } from "../records/contact";
import { Piece } from "../records/shape";
import { FLUSH_SLOPE, HAIR, LINEAR_SLOP, TOUCHING_GAP } from "../tuning";
import { liesFlat } from "./measure";

/**
 * Whether a pair with points only brushes a corner, on its way along a face that starts there. `way` is how A
 * moves against B in a step or less. @inline
 */
export function grazes(contact: Contact, way: v128, manifold: Manifold): bool {
  const isSharp = contact.pieceA.radius + contact.pieceB.radius == 0;
  // A round piece has a lane long before it reaches a corner. A sharp one has been through this test by then.
  if (isSharp && contact.isSolved) return false;
  // Sharp corners that meet by a sliver can pass along the normal, however they move just now.
  const isSliver = i32(manifold.count == 1) & i32(isSharp);
  // A slower pair is thrown nowhere, and may be a ball that rocks in the notch between two corners.
  const closes =
    i32(along(abs(way), 1, 1) > LINEAR_SLOP * contact.size) &
    i32(along(way, manifold.normalX, manifold.normalY) > 0);
  if (!(isSliver | (closes & i32(contact.pieceA.count > 1) & i32(!liesFlat(contact, manifold)))))
    return false;
  if (isSliver) way = motion(manifold.normalX, manifold.normalY, 0);
  return (
    headsAlongFace(contact, way, false, manifold) ||
    (contact.pieceB.count > 1 && headsAlongFace(contact, way, true, manifold))
  );
}

/** For the faces of A, or of B if `flipped`. The other piece is hardly below that face, so no overlap is any deeper. */
function headsAlongFace(contact: Contact, way: v128, flipped: bool, manifold: Manifold): bool {
  const wayX = xOf(way);
  const wayY = yOf(way);
  const own = select<Piece>(contact.pieceB, contact.pieceA, flipped);
  const frame = select<Frame>(manifold.frameB, manifold.frameA, flipped);
  const otherFrame = select<Frame>(manifold.frameA, manifold.frameB, flipped);
  const point = manifold.closerPoint;
  const side = Math.sign((otherFrame.y - point.y) * wayX - (otherFrame.x - point.x) * wayY);
  const face = faceNear(own, side * frame.unturnX(-wayY, wayX), side * frame.unturnY(-wayY, wayX));
  if (face < 0) return false;
  const corner = own.corner(face);
  const x = frame.turnX(corner.normalX, corner.normalY);
  const y = frame.turnY(corner.normalX, corner.normalY);
  // The face itself is no corner, and nor is one that lies flat on it.
  const bend = Math.abs(manifold.normalX * y - manifold.normalY * x);
  if (bend < (manifold.count == 2 ? FLUSH_SLOPE : HAIR)) return false;
  const depth =
    extentAlong(own, corner.normalX, corner.normalY) +
    extentAlong(contact.otherPiece(own), -otherFrame.unturnX(x, y), -otherFrame.unturnY(x, y)) -
    (otherFrame.x - frame.x) * x -
    (otherFrame.y - frame.y) * y;
  return depth < TOUCHING_GAP * contact.size;
}
