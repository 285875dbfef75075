// The bodies and the convex pieces that are near the liquid, as TypeScript reports them. All is in cells.
import { greater, lengthOf, lesser } from "../../core/math/scalar";
import { ABSENT, KeyMap } from "./key-map";
import { first, second, third } from "./lanes";
import { setup } from "./state";
import { Table, next, single } from "./table";
import { Box } from "./tiles";
import { RELATIVE_SWELLING, ROUND_TURN, SHARP_TURN, SWELLING } from "./tuning";

export const MOST_CORNERS = 64;
/** The inverse mass along an axis that is locked. */
export const IMMOVABLE: f32 = 1e-18;

/** One piece and its body, in the world's units. */
@unmanaged
export class Report {
  id: f64;
  /** Where the world keeps the body. */
  address: f64;
  isAsleep: f64;
  x: f64;
  y: f64;
  angle: f64;
  previousX: f64;
  previousY: f64;
  previousAngle: f64;
  centerX: f64;
  centerY: f64;
  vx: f64;
  vy: f64;
  spin: f64;
  inverseMassX: f64;
  inverseMassY: f64;
  inverseInertia: f64;
  gravityScale: f64;
  /** The piece's middle, in the body's frame. */
  middleX: f64;
  middleY: f64;
  radius: f64;
  count: f64;
}

/** From the piece's middle, in the order that turns +x towards +y. */
@unmanaged
export class Corner {
  x: f64;
  y: f64;
}

@unmanaged
export class Frame {
  x: f64;
  y: f64;
  cos: f64;
  sin: f64;

  @inline localX(x: f64, y: f64): f64 {
    return this.cos * (x - this.x) + this.sin * (y - this.y);
  }

  @inline localY(x: f64, y: f64): f64 {
    return this.cos * (y - this.y) - this.sin * (x - this.x);
  }

  /** A direction of its own, on the grid. */
  @inline turnedX(x: f64, y: f64): f64 {
    return this.cos * x - this.sin * y;
  }

  @inline turnedY(x: f64, y: f64): f64 {
    return this.sin * x + this.cos * y;
  }

  setPose(x: f64, y: f64, angle: f64): void {
    this.x = setup.toGrid(x);
    this.y = setup.toGrid(y);
    this.cos = Math.cos(angle);
    this.sin = Math.sin(angle);
  }

  setShifted(frame: Frame, x: f64, y: f64): void {
    this.x = frame.x + frame.turnedX(x, y);
    this.y = frame.y + frame.turnedY(x, y);
    this.cos = frame.cos;
    this.sin = frame.sin;
  }
}

/** Something that has a frame now, and had one when the step began. */
@unmanaged
class Placed {
  nowPlace: v128;
  nowTurn: v128;
  beforePlace: v128;
  beforeTurn: v128;

  @inline get now(): Frame {
    return changetype<Frame>(this);
  }

  @inline get before(): Frame {
    return changetype<Frame>(changetype<usize>(this) + offsetof<Frame>());
  }
}

/** Its vectors hold x, y and a turn. A full cell weighs 1. */
@unmanaged
export class Body extends Placed {
  velocity: v128;
  /** As it was reported. */
  firstVelocity: v128;
  inverseMass: v128;
  /** What gravity and its supports are expected to add to its velocity, and what the liquid does. */
  gain: v128;
  push: v128;
  /** With the liquid that goes along with it: its momentum, and the columns of its mass and then of the inverse. */
  momentum: v128;
  alongX: v128;
  alongY: v128;
  turning: v128;
  /** The solver's: an impulse on it, or the change of velocity from that. */
  response: v128;
  id: f64;
  centerX: f64;
  centerY: f64;
  /** For TypeScript: where the world keeps it, and an impulse to apply, in the world's units. */
  address: f64;
  impulseX: f64;
  impulseY: f64;
  impulseTurn: f64;
  gravityScale: f32;
  /** Over its wet faces: their number, the last of them, and the sum of their pressures, as they are and as at its centre. */
  wetFaces: i32;
  lastFace: usize;
  totalPressure: f32;
  wetPressure: f32;
  /** The liquid that it drags along, over its own mass or inertia, whichever is the more. */
  dragged: f32;
  isDynamic: bool;
  isAsleep: bool;
  wasWet: bool;
  isWet: bool;

  /** At a point so far from its centre. */
  @inline velocityX(armY: f32): f32 {
    return first(this.velocity) - third(this.velocity) * armY;
  }

  @inline velocityY(armX: f32): f32 {
    return second(this.velocity) + third(this.velocity) * armX;
  }
}

/** A piece lies where normal · point ≤ offset, in its own frame. */
@unmanaged
export class Plane {
  normalX: f64;
  normalY: f64;
  offset: f64;

  @inline distanceTo(x: f64, y: f64): f64 {
    return this.normalX * x + this.normalY * y - this.offset;
  }
}

/** A circle, or what lies behind all of its planes, which go round it in order. */
@unmanaged
export class Piece extends Placed {
  bounds: v128;
  upperBounds: v128;
  radius: f64;
  /** The furthest that a point of it has moved in this step. */
  travel: f64;
  bodyIndex: i32;
  planesFrom: i32;
  planesTo: i32;

  /** It holds the piece in both of its frames. */
  @inline get box(): Box {
    return changetype<Box>(changetype<usize>(this) + offsetof<Placed>());
  }

  @inline get body(): Body {
    return bodies.at(this.bodyIndex);
  }

  @inline get isCircle(): bool {
    return this.planesFrom == this.planesTo;
  }

  @inline get firstPlane(): Plane {
    return planes.at(this.planesFrom);
  }

  @inline get endOfPlanes(): Plane {
    return planes.at(this.planesTo);
  }

  /** How far a point of the grid is outside it now. Beyond a corner this is too little. */
  distanceTo(x: f64, y: f64): f64 {
    const localX = this.now.localX(x, y);
    const localY = this.now.localY(x, y);
    if (this.isCircle) return lengthOf(localX, localY) - this.radius;
    let distance = -Infinity;
    for (let plane = this.firstPlane; plane != this.endOfPlanes; plane = next(plane)) {
      distance = greater(distance, plane.distanceTo(localX, localY));
    }
    return distance;
  }
}

export const report = single<Report>();
export const corners = new Table<Corner>();
export const bodies = new Table<Body>();
export const pieces = new Table<Piece>();
const planes = new Table<Plane>();
const bodyIndices = new KeyMap();
corners.resize(MOST_CORNERS);

export function forgetSolids(): void {
  bodies.length = pieces.length = planes.length = 0;
  bodyIndices.clear();
}

export function findBody(id: f64): i32 {
  return bodyIndices.get(id as i64);
}

function addBody(hasMoved: bool): i32 {
  const body = bodies.add();
  const cell = setup.cell;
  const mass = setup.cellMass;
  memory.fill(changetype<usize>(body), 0, offsetof<Body>());
  body.id = report.id;
  body.address = report.address;
  body.now.setPose(report.x, report.y, report.angle);
  if (hasMoved) body.before.setPose(report.previousX, report.previousY, report.previousAngle);
  else body.before.setShifted(body.now, 0, 0);
  body.centerX = setup.toGrid(report.centerX);
  body.centerY = setup.toGrid(report.centerY);
  const pace = setup.pace;
  body.velocity = body.firstVelocity = f32x4(
    (report.vx * pace) as f32,
    (report.vy * pace) as f32,
    (report.spin * setup.timeStep) as f32,
    0,
  );
  const inverseInertia = report.inverseInertia * mass * cell * cell;
  body.inverseMass = f32x4(
    (report.inverseMassX * mass) as f32,
    (report.inverseMassY * mass) as f32,
    inverseInertia as f32,
    0,
  );
  body.isDynamic = v128.any_true(body.inverseMass);
  body.isAsleep = report.isAsleep != 0;
  body.gravityScale = report.gravityScale as f32;
  bodyIndices.set(report.id as i64, bodies.length - 1);
  return bodies.length - 1;
}

function addPlane(corner: Corner, normalX: f64, normalY: f64, radius: f64): void {
  const plane = planes.add();
  plane.normalX = normalX;
  plane.normalY = normalY;
  plane.offset = (normalX * corner.x + normalY * corner.y) / setup.cell + radius;
}

/** Cuts a corner off with planes between two normals, until no turn is too sharp. */
function bevel(corner: Corner, fromX: f64, fromY: f64, toX: f64, toY: f64, radius: f64): void {
  if (fromX * toX + fromY * toY >= (report.radius > 0 ? ROUND_TURN : SHARP_TURN)) return;
  // Across the difference, which serves for half a turn too.
  const length = lengthOf(toX - fromX, toY - fromY);
  const x = (toY - fromY) / length;
  const y = (fromX - toX) / length;
  const canSplit = x * fromX + y * fromY >= SHARP_TURN;
  if (canSplit) bevel(corner, fromX, fromY, x, y, radius);
  addPlane(corner, x, y, radius);
  if (canSplit) bevel(corner, x, y, toX, toY, radius);
}

function addPlanes(count: i32, radius: f64): void {
  let lastX: f64 = 0;
  let lastY: f64 = 0;
  for (let index = -1; index < count; index++) {
    const from = corners.at((index + count) % count);
    const to = corners.at((index + 1) % count);
    const length = lengthOf(to.x - from.x, to.y - from.y);
    if (length == 0) continue;
    const x = (to.y - from.y) / length;
    const y = (from.x - to.x) / length;
    if (index >= 0) {
      if (lastX != 0 || lastY != 0) bevel(from, lastX, lastY, x, y, radius);
      addPlane(from, x, y, radius);
    }
    lastX = x;
    lastY = y;
  }
}

function growBox(box: Box, frame: Frame, x: f64, y: f64, radius: f64): void {
  const gridX = frame.x + frame.turnedX(x, y);
  const gridY = frame.y + frame.turnedY(x, y);
  box.minX = lesser(box.minX, gridX - radius);
  box.minY = lesser(box.minY, gridY - radius);
  box.maxX = greater(box.maxX, gridX + radius);
  box.maxY = greater(box.maxY, gridY + radius);
}

/** Takes in the `report` and its `corners`. With `hasMoved`, the piece is swept from its previous pose. */
export function takeReport(hasMoved: bool): Piece {
  const known = findBody(report.id);
  const piece = pieces.add();
  const toCells = 1 / setup.cell;
  const count = report.count as i32;
  piece.bodyIndex = known == ABSENT ? addBody(hasMoved) : known;
  const now = piece.now;
  const before = piece.before;
  now.setShifted(piece.body.now, report.middleX * toCells, report.middleY * toCells);
  before.setShifted(piece.body.before, report.middleX * toCells, report.middleY * toCells);

  let extent: f64 = 0;
  for (let index = 0; index < count; index++) {
    extent = greater(extent, lengthOf(corners.at(index).x, corners.at(index).y) * toCells);
  }
  piece.radius = report.radius * toCells + SWELLING + RELATIVE_SWELLING * extent;
  piece.travel =
    lengthOf(now.x - before.x, now.y - before.y) +
    extent * lengthOf(now.cos - before.cos, now.sin - before.sin);
  piece.planesFrom = planes.length;
  if (count > 1) addPlanes(count, piece.radius);
  piece.planesTo = planes.length;

  const box = piece.box;
  // Bevels stand a little proud of a round corner.
  const margin = piece.isCircle ? piece.radius : 1.03 * piece.radius + SWELLING;
  box.minX = box.minY = Infinity;
  box.maxX = box.maxY = -Infinity;
  for (let index = 0; index < count; index++) {
    const corner = corners.at(index);
    growBox(box, now, corner.x * toCells, corner.y * toCells, margin);
    if (piece.travel > 0) growBox(box, before, corner.x * toCells, corner.y * toCells, margin);
  }
  return piece;
}
