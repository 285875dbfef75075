// Buoyancy and drag, from the part of each piece that lies in the water's area.
import { Frame } from "../geometry/frame";
import { Point } from "../geometry/outline";
import { boxOf, overlaps } from "../math/box";
import { atan2 } from "../math/functions";
import { angleOf, pushAt } from "../math/motion";
import { cosOf, rotationOf, sinOf } from "../math/rotation";
import { lengthOf } from "../math/scalar";
import { add, mul } from "../math/wide";
import { Table } from "../memory/list";
import { localRecord, localTable } from "../memory/locals";
import { Body } from "../records/body";
import { Field } from "../records/field";
import { Corner, Piece } from "../records/shape";
import { world } from "../records/world";
import { ROUND_SIDES } from "../tuning";
import { Drag, addDrag } from "./drag";
import { sampleOffset } from "./sample";

const SIDE_ANGLE: f64 = (2 * Math.PI) / ROUND_SIDES;

/** Area, and its first and second moments about the centre of mass. */
@unmanaged
class Submerged {
  area: f64;
  x: f64;
  y: f64;
  moment: f64;
  /** What the present piece's area counts for. */
  share: f64;
}

export function float(field: Field, body: Body, drag: Drag): void {
  const submerged = localRecord<Submerged>();
  const frame = localRecord<Frame>();
  const polygon = localTable<Point>();
  const halfCut = localTable<Point>();
  const right = field.x + field.width / 2;
  const bottom = field.y + field.height / 2;
  const left = field.x - field.width / 2;
  const top = field.y - field.height / 2;
  memory.fill(changetype<usize>(submerged), 0, offsetof<Submerged>());
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    if (piece == piece.shape.firstPiece) submerged.share = shareOfPieces(piece);
    if (piece.shape.sensor || !overlaps(piece.box, boxOf(left, top, right, bottom))) continue;
    frame.place(piece, sampleOffset(body));
    trace(piece, frame, polygon);
    cut(polygon, halfCut, 1, 0, right - frame.centerX);
    cut(halfCut, polygon, -1, 0, frame.centerX - left);
    cut(polygon, halfCut, 0, 1, bottom - frame.centerY);
    cut(halfCut, polygon, 0, -1, frame.centerY - top);
    if (field.borders.length == 0) addPolygon(polygon, submerged);
    else addParts(field, polygon, field.x - frame.centerX, field.y - frame.centerY, submerged);
  }
  if (submerged.area <= 0) return;

  const density = field.density / (world.metre * world.metre);
  const displaced = density * submerged.area;
  const armX = submerged.x / submerged.area;
  const armY = submerged.y / submerged.area;
  const lift = pushAt(-displaced * world.gravityX, -displaced * world.gravityY, armX, armY);
  body.plan.acceleration = add(body.plan.acceleration, mul(lift, body.sim.inverseMass));
  const turnRate = field.drag * density * submerged.moment * angleOf(body.sim.inverseMass);
  addDrag(field, (field.drag * displaced) / body.settings.mass, turnRate, drag);
}

/** The pieces of a concave polygon with round corners overlap, so together they are larger than it. */
function shareOfPieces(first: Piece): f64 {
  const radius = first.givenRadius;
  if (radius == 0 || first.count < 3) return 1;
  let area: f64 = 0;
  for (let piece: Piece | null = first; piece && piece.shape == first.shape; piece = piece.next) {
    area += Math.PI * radius * radius;
    for (let index = 0; index < piece.count; index++) {
      const from = piece.corner(index);
      const to = piece.corner(piece.after(index));
      area += (from.x * to.y - from.y * to.x) / 2 + radius * lengthOf(to.x - from.x, to.y - from.y);
    }
  }
  return first.shape.area / area;
}

/** Adds what lies in each convex part of an area, whose place is (x, y). */
function addParts(field: Field, polygon: Table<Point>, x: f64, y: f64, submerged: Submerged): void {
  const one = localTable<Point>();
  const other = localTable<Point>();
  let rest = polygon;
  for (let index = 0; index < field.borders.length; index++) {
    const border = field.borders.at(index);
    const into = rest == one ? other : one;
    cut(rest, into, border.x, border.y, border.limit + x * border.x + y * border.y);
    rest = border.endsPart ? polygon : into;
    if (border.endsPart) addPolygon(into, submerged);
  }
}

function addPoint(table: Table<Point>, x: f64, y: f64): void {
  const point = table.add();
  point.x = x;
  point.y = y;
}

/** Writes the piece's outline, about the centre of mass. */
function trace(piece: Piece, frame: Frame, polygon: Table<Point>): void {
  polygon.clear();
  const turn = rotationOf(SIDE_ANGLE);
  const radius = piece.radius * Math.sqrt(SIDE_ANGLE / sinOf(turn));
  for (let index = 0; index < piece.count; index++) {
    const corner = piece.corner(index);
    const x = frame.x - frame.centerX + frame.turnX(corner.x, corner.y);
    const y = frame.y - frame.centerY + frame.turnY(corner.x, corner.y);
    // A round corner turns from the normal of one side to that of the next.
    const before = piece.corner(piece.before(index));
    let outX = piece.count == 1 ? 1 : frame.turnX(before.normalX, before.normalY);
    let outY = piece.count == 1 ? 0 : frame.turnY(before.normalX, before.normalY);
    const points =
      radius == 0 ? 1 : piece.count == 1 ? ROUND_SIDES : sidesBetween(before, corner) + 1;
    for (let point = 0; point < points; point++) {
      addPoint(polygon, x + radius * outX, y + radius * outY);
      const turnedX = cosOf(turn) * outX - sinOf(turn) * outY;
      outY = sinOf(turn) * outX + cosOf(turn) * outY;
      outX = turnedX;
    }
  }
}

function sidesBetween(from: Corner, to: Corner): i32 {
  const sine = from.normalX * to.normalY - from.normalY * to.normalX;
  const cosine = from.normalX * to.normalX + from.normalY * to.normalY;
  return Math.round(Math.abs(atan2(sine, cosine)) / SIDE_ANGLE) as i32;
}

/** Keeps the part that reaches no further than `limit` along a direction (Sutherland–Hodgman). */
function cut(from: Table<Point>, to: Table<Point>, x: f64, y: f64, limit: f64): void {
  to.clear();
  for (let index = 0, count = from.length; index < count; index++) {
    const start = from.at(index);
    const end = from.at(index + 1 == count ? 0 : index + 1);
    const startBeyond = start.x * x + start.y * y - limit;
    const endBeyond = end.x * x + end.y * y - limit;
    if (startBeyond <= 0) addPoint(to, start.x, start.y);
    if (startBeyond <= 0 == endBeyond <= 0) continue;
    const share = startBeyond / (startBeyond - endBeyond);
    addPoint(to, start.x + share * (end.x - start.x), start.y + share * (end.y - start.y));
  }
}

function addPolygon(polygon: Table<Point>, submerged: Submerged): void {
  for (let index = 0, count = polygon.length; index < count; index++) {
    const p = polygon.at(index);
    const q = polygon.at(index + 1 == count ? 0 : index + 1);
    const area = (submerged.share * (p.x * q.y - p.y * q.x)) / 2;
    submerged.area += area;
    submerged.x += (area * (p.x + q.x)) / 3;
    submerged.y += (area * (p.y + q.y)) / 3;
    submerged.moment +=
      (area * (p.x * (p.x + q.x) + q.x * q.x + p.y * (p.y + q.y) + q.y * q.y)) / 6;
  }
}
