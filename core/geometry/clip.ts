// Contact points on a chosen face. Work is in the face's own axes: run along it, height above it.
import { greater, lengthOf, lesser } from "../math/scalar";
import { Corner, Piece } from "../records/shape";
import { FLUSH_SLOPE, HAIR, NEGLIGIBLE, TOUCHING_GAP } from "../tuning";
import { Frame } from "./frame";
import { ContactPoint, Manifold } from "./manifold";
import { cosineBetween, faceTowards } from "./support";

/**
 * Clips the nearest edge of `other` to a face of `own`, which is B if `flipped`. With `mayRound`,
 * rounded pieces whose corners are their closest parts meet on the line between those instead.
 */
export function clipToFace(
  own: Piece,
  frame: Frame,
  face: i32,
  other: Piece,
  otherFrame: Frame,
  flipped: bool,
  size: f64,
  mayRound: bool,
  manifold: Manifold,
): void {
  const side = own.corner(face);
  const from = endOf(own, face, false, size);
  const to = endOf(own, face, true, size);
  const length = (to.y - from.y) * side.normalX - (to.x - from.x) * side.normalY;
  const normalX = frame.turnX(side.normalX, side.normalY);
  const normalY = frame.turnY(side.normalX, side.normalY);
  const startX = frame.x + frame.turnX(from.x, from.y);
  const startY = frame.y + frame.turnY(from.x, from.y);

  // The other's edge runs against the face, so its end comes first.
  const upX = otherFrame.unturnX(normalX, normalY);
  const upY = otherFrame.unturnY(normalX, normalY);
  const middleRun = (otherFrame.y - startY) * normalX - (otherFrame.x - startX) * normalY;
  const edge = faceTowards(other, -upX, -upY);
  const near = endOf(other, edge, true, size);
  const far = endOf(other, edge, false, size);
  const middleHeight = (otherFrame.x - startX) * normalX + (otherFrame.y - startY) * normalY;
  const nearRun = middleRun + near.y * upX - near.x * upY;
  const farRun = middleRun + far.y * upX - far.x * upY;
  const nearHeight = middleHeight + near.x * upX + near.y * upY;
  const farHeight = middleHeight + far.x * upX + far.y * upY;

  const radius = own.radius + other.radius;
  const sign: f64 = flipped ? -1 : 1;
  manifold.flipped = flipped;
  const lowRun = greater(nearRun, 0);
  const highRun = lesser(farRun, length);
  const misses = lowRun > highRun + NEGLIGIBLE * size;
  if (mayRound && radius > 0 && (nearRun < 0 || farRun > length)) {
    const nearPast = nearRun - (nearRun + nearRun < length ? 0 : length);
    const farPast = farRun - (farRun + farRun < length ? 0 : length);
    const useNear =
      nearPast * nearPast + nearHeight * nearHeight < farPast * farPast + farHeight * farHeight;
    const run = useNear ? nearRun : farRun;
    const past = useNear ? nearPast : farPast;
    const height = useNear ? nearHeight : farHeight;
    const leavesAlongEdge = past * (farRun - nearRun) + height * (farHeight - nearHeight);
    const cornersClosest = (run < 0 || run > length) && useNear == leavesAlongEdge > 0;
    const level = Math.abs(farHeight - nearHeight) < FLUSH_SLOPE * (farRun - nearRun);
    if (misses || (cornersClosest && !(level && Math.abs(past) <= FLUSH_SLOPE * height))) {
      const distance = lengthOf(past, height);
      const acrossX = (height * normalX - past * normalY) / distance;
      const acrossY = (height * normalY + past * normalX) / distance;
      const toPoint = own.radius + (distance - radius) / 2;
      manifold.normalX = sign * acrossX;
      manifold.normalY = sign * acrossY;
      manifold.gap = distance - radius;
      manifold.setSingle(
        startX - (run - past) * normalY + acrossX * toPoint,
        startY + (run - past) * normalX + acrossY * toPoint,
        distance - radius,
      );
      return;
    }
  }

  manifold.normalX = sign * normalX;
  manifold.normalY = sign * normalY;
  manifold.gap = lesser(nearHeight, farHeight) - radius;
  // Corners that miss each other have no points that count, but a query reports the place.
  manifold.count = misses ? 0 : 2;
  const perRun = 1 / greater(farRun - nearRun, NEGLIGIBLE * size);
  const rise = farHeight - nearHeight;
  const lowGap = nearHeight + rise * lesser(1, (lowRun - nearRun) * perRun) - radius;
  const highGap = farHeight - rise * lesser(1, (farRun - highRun) * perRun) - radius;
  const surfaceX = startX + normalX * own.radius;
  const surfaceY = startY + normalY * own.radius;
  const low = select<ContactPoint>(manifold.second, manifold.first, flipped);
  const high = select<ContactPoint>(manifold.first, manifold.second, flipped);
  placePoint(low, surfaceX, surfaceY, normalX, normalY, lowRun, lowGap);
  placePoint(high, surfaceX, surfaceY, normalX, normalY, highRun, highGap);
  if (!misses && highRun - lowRun < TOUCHING_GAP * size) manifold.keepCloserPoint();
}

/** The end or the start of a face. Rounding picks any of those that are all but in line, so they count as one. @inline */
function endOf(piece: Piece, face: i32, forwards: bool, size: f64): Corner {
  const end = forwards ? piece.after(face) : face;
  return piece.corner(piece.hasFlatCorner ? lastInLine(piece, face, end, forwards, size) : end);
}

function lastInLine(piece: Piece, face: i32, from: i32, forwards: bool, size: f64): i32 {
  const side = piece.corner(face);
  const next = forwards ? piece.after(from) : piece.before(from);
  const corner = piece.corner(next);
  const drop = (side.x - corner.x) * side.normalX + (side.y - corner.y) * side.normalY;
  const goesOn = drop <= HAIR * size && cosineBetween(piece, face, forwards ? from : next) > 0;
  return goesOn ? lastInLine(piece, face, next, forwards, size) : from;
}

/** @inline */
function placePoint(
  point: ContactPoint,
  x: f64,
  y: f64,
  normalX: f64,
  normalY: f64,
  run: f64,
  gap: f64,
): void {
  point.x = x - run * normalY + (gap / 2) * normalX;
  point.y = y + run * normalX + (gap / 2) * normalY;
  point.separation = gap;
}
