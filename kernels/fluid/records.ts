// What a step builds on the grid. These point at each other, and none outlasts the step.
import { mul, splat } from "../../core/math/wide";
import { Lanes, Pair, Side, byAxis, gather, isAlongX, lanesIn, outward } from "./lanes";
import { Body } from "./solids";
import { Table } from "./table";

/** A cell of a staggered grid. Each vector has a value for each of its four faces. */
@unmanaged
export class Cell {
  /** From the particles: their weights and momenta. To them: the change of their velocity, and their move. */
  weight: v128;
  momentum: v128;
  left: Cell;
  right: Cell;
  low: Cell;
  high: Cell;
  /** A bit for each side on which a wall cuts the link to the next centre. With any, `cut` holds the walls. */
  cuts: i32;
  isCrowded: bool;
  cut: Cut;
  /** Its equation, or the row of air. */
  row: Row;
  /** Its neighbours again, but the cell of nowhere behind a wall. */
  open: v128;
  /** The particles' velocity, what pressure and walls add to it, and what moves particles besides. */
  velocity: v128;
  change: v128;
  shift: v128;
  density: f32;
  pressure: f32;
  x: i32;
  y: i32;

  @inline get neighbours(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Cell>("left"));
  }

  /** Behind a wall too. */
  @inline neighbour(side: Side): Cell {
    return load<Cell>(changetype<usize>(this) + 4 * side, offsetof<Cell>("left"));
  }

  @inline get isInWall(): bool {
    return this.cuts != 0 && this.cut.isInWall;
  }

  @inline across(side: Side): Cell {
    return load<Cell>(changetype<usize>(this) + 4 * side, offsetof<Cell>("open"));
  }

  @inline close(side: Side, nowhere: Cell): void {
    store<Cell>(changetype<usize>(this) + 4 * side, nowhere, offsetof<Cell>("open"));
    this.cuts |= 1 << side;
  }

  /** One field of each of its open neighbours. */
  @inline beside(field: usize): v128 {
    return gather(
      changetype<usize>(this.across(Side.Left)) + field,
      changetype<usize>(this.across(Side.Right)) + field,
      changetype<usize>(this.across(Side.Low)) + field,
      changetype<usize>(this.across(Side.High)) + field,
    );
  }

  /** What its open neighbours have in a vector for the faces that they share with it. */
  @inline facing(field: usize): v128 {
    return gather(
      changetype<usize>(this.across(Side.Left)) + field + 4 * Side.Right,
      changetype<usize>(this.across(Side.Right)) + field + 4 * Side.Left,
      changetype<usize>(this.across(Side.Low)) + field + 4 * Side.High,
      changetype<usize>(this.across(Side.High)) + field + 4 * Side.Low,
    );
  }

  /** The particles' velocity at its centre, as x and y. */
  @inline get meanVelocity(): v128 {
    return mul(byAxis(this.velocity, this.velocity), splat(0.5));
  }

  @inline get weights(): Lanes {
    return lanesIn(this, offsetof<Cell>("weight"));
  }

  @inline get velocities(): Lanes {
    return lanesIn(this, offsetof<Cell>("velocity"));
  }

  @inline get changes(): Lanes {
    return lanesIn(this, offsetof<Cell>("change"));
  }

  @inline get shifts(): Lanes {
    return lanesIn(this, offsetof<Cell>("shift"));
  }
}

/** The nearest wall on each side of a cell. */
@unmanaged
export class Cut {
  /** From the cell's centre. More than 1 where there is no wall. */
  distance: v128;
  /** Out of the wall. */
  normalX: v128;
  normalY: v128;
  bodies: v128;
  cell: Cell;
  /** The body in which the centre lies. */
  filler: Body | null;
  /** Whether one of those is a body that the liquid cannot move. */
  isInWall: bool;
  /** The body of a wall, and another if the cell is a crevice between two. */
  one: Body;
  other: Body | null;
  /** A bit for each wall that holds the liquid: it has not let go of that. */
  holding: i32;

  @inline get distances(): Lanes {
    return lanesIn(this, offsetof<Cut>("distance"));
  }

  @inline get normalsX(): Lanes {
    return lanesIn(this, offsetof<Cut>("normalX"));
  }

  @inline get normalsY(): Lanes {
    return lanesIn(this, offsetof<Cut>("normalY"));
  }

  @inline bodyAt(side: Side): Body {
    return load<Body>(changetype<usize>(this) + 4 * side, offsetof<Cut>("bodies"));
  }

  @inline setBody(side: Side, body: Body): void {
    store<Body>(changetype<usize>(this) + 4 * side, body, offsetof<Cut>("bodies"));
  }

  @inline holds(side: Side): bool {
    return (this.holding & (1 << side)) != 0;
  }

  /** From the centre of a wall's body to where that wall cuts the link. */
  @inline armX(side: Side): f32 {
    const reach = isAlongX(side) ? outward(side) * this.distances.at(side) : 0;
    return ((this.cell.x - this.bodyAt(side).centerX) as f32) + reach;
  }

  @inline armY(side: Side): f32 {
    const reach: f32 = isAlongX(side) ? 0 : outward(side) * this.distances.at(side);
    return ((this.cell.y - this.bodyAt(side).centerY) as f32) + reach;
  }

  @inline wallVelocityX(side: Side): f32 {
    return this.bodyAt(side).velocityX(this.armY(side));
  }

  @inline wallVelocityY(side: Side): f32 {
    return this.bodyAt(side).velocityY(this.armX(side));
  }
}

/** The equation of a cell of liquid, for two unknowns at once. Each neighbour's coefficient is −1. */
@unmanaged
export class Row {
  left: Row;
  right: Row;
  low: Row;
  high: Row;
  /** Of each face: 1, or more where the surface is near, or 0 at a wall. */
  conductance: v128;
  diagonal: Pair;
  inversePivot: Pair;
  solution: Pair;
  residual: Pair;
  preconditioned: Pair;
  direction: Pair;
  product: Pair;
  cell: Cell;

  @inline set neighbours(value: v128) {
    v128.store(changetype<usize>(this), value);
  }

  /** One field of each neighbour. */
  @inline beside(field: usize): v128 {
    return gather(
      changetype<usize>(this.left) + field,
      changetype<usize>(this.right) + field,
      changetype<usize>(this.low) + field,
      changetype<usize>(this.high) + field,
    );
  }
}

/** Where a dynamic body's outline crosses a link. */
@unmanaged
export class Crossing {
  cell: Cell;
  body: Body;
  side: Side;
  distance: f32;
}

/** A part of a dynamic body's outline, on which a row's pressure acts. */
@unmanaged
export class Face {
  /** The impulse on the body from a unit of pressure. */
  direction: v128;
  row: Row;
  body: Body;
  previousOfBody: Face | null;
}

/** The first cell is nowhere, and the first row is air. Both hold zeros, and stand for any that is missing. */
export const cells = new Table<Cell>();
export const rows = new Table<Row>();
export const cuts = new Table<Cut>();
export const crossings = new Table<Crossing>();
export const faces = new Table<Face>();

/** @inline */
export function addFace(row: Row, body: Body, direction: v128): Face {
  const face = faces.add();
  face.row = row;
  face.body = body;
  face.direction = direction;
  return face;
}
