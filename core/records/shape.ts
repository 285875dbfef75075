import { checkIndex } from "../checked";
import { Body } from "./body";
import { Contact } from "./contact";
import { Partners } from "./partners";
import { TreeItem } from "./tree";

/** How a contact makes one value of its two shapes'. Of two rules, the later holds. */
export enum Mix {
  Usual,
  Mean,
  Least,
  Product,
  Most,
}

/** What the user calls a shape: a material, and one or more convex pieces. */
@unmanaged
export class Shape {
  body: Body;
  next: Shape | null;
  previous: Shape | null;
  /** Its pieces follow one another in the body's list. */
  firstPiece: Piece | null;
  friction: f64;
  restitution: f64;
  surfaceSpeed: f64;
  rollingResistance: f64;
  /** The side from which a one-way shape is solid, in the body's frame. Zero if it always is. */
  solidSideX: f64;
  solidSideY: f64;
  layer: u32;
  collidesWith: u32;
  sensor: bool;
  /** It is one-way, and solid from the side that faces against gravity. */
  solidFromAbove: bool;
  seesSensors: bool;
  /** Each a `Mix`. */
  frictionMix: u8;
  restitutionMix: u8;

  density: f64;
  /** Its outline's area, centroid, second moment about the centroid, and half-thickness. */
  area: f64;
  centroidX: f64;
  centroidY: f64;
  moment: f64;
  size: f64;

  @inline get isOneWay(): bool {
    return this.solidFromAbove || this.solidSideX != 0 || this.solidSideY != 0;
  }
}

/** Four corners of a piece, each with the outward normal of the face that starts there. */
@unmanaged
export class CornerGroup {
  x: v128;
  y: v128;
  normalX: v128;
  normalY: v128;
}

/** One lane of a corner group. */
@unmanaged
export class Corner {
  @inline get x(): f64 {
    return load<f32>(changetype<usize>(this), offsetof<CornerGroup>("x"));
  }

  @inline get y(): f64 {
    return load<f32>(changetype<usize>(this), offsetof<CornerGroup>("y"));
  }

  @inline get normalX(): f64 {
    return load<f32>(changetype<usize>(this), offsetof<CornerGroup>("normalX"));
  }

  @inline get normalY(): f64 {
    return load<f32>(changetype<usize>(this), offsetof<CornerGroup>("normalY"));
  }

  @inline place(x: f64, y: f64, normalX: f64, normalY: f64): void {
    store<f32>(changetype<usize>(this), x as f32, offsetof<CornerGroup>("x"));
    store<f32>(changetype<usize>(this), y as f32, offsetof<CornerGroup>("y"));
    store<f32>(changetype<usize>(this), normalX as f32, offsetof<CornerGroup>("normalX"));
    store<f32>(changetype<usize>(this), normalY as f32, offsetof<CornerGroup>("normalY"));
  }
}

/**
 * Convex corners with a radius around them: one for a circle, two for a capsule or a segment.
 * The corner groups follow the record. They are relative to the piece's own middle, so that f32
 * serves even for a piece kilometres from its body's origin.
 */
@unmanaged
export class Piece extends TreeItem {
  /** One more than its place in the batch that is being paired up, or 0. */
  batch: u16;
  /** Its shape's size. */
  size: f32;
  partners: Partners;
  /** Its box in the tree, with room to move. A pair has a contact while their boxes overlap. */
  box: v128;
  body: Body;
  cornerCount: u8;
  /** Whether some of its faces are all but in line. */
  hasFlatCorner: bool;
  radius: f32;
  /** The distance of its furthest corner from the centre of mass. */
  reach: f32;
  /** Its middle, from the body's centre of mass. */
  x: f64;
  y: f64;

  // The narrow phase reads none of the rest.
  shape: Shape;
  next: Piece | null;
  /** Its middle in the body's frame. */
  localX: f64;
  localY: f64;
  /** The radius that the user gave. A dynamic segment gets a thin skin on top. */
  givenRadius: f64;
  /** The distance of its furthest corner from its middle. */
  extent: f64;
  previous: Piece | null;

  @inline get count(): i32 {
    return this.cornerCount;
  }

  /** At least one, so hot loops test it last, which is quicker. */
  @inline get groupCount(): i32 {
    return (this.count + 3) >> 2;
  }

  get firstContact(): Contact | null {
    return this.contactBefore(this.partners.count);
  }

  /** Contacts are walked from the last, so that the present one may be destroyed on the way. */
  @inline contactBefore(index: i32): Contact | null {
    return index > 0 ? this.partners.at(index - 1).contact : null;
  }

  @inline group(index: i32): CornerGroup {
    checkIndex(index, this.groupCount);
    return changetype<CornerGroup>(changetype<usize>(this) + pieceBytes(index));
  }

  @inline corner(index: i32): Corner {
    return changetype<Corner>(changetype<usize>(this.group(index >> 2)) + ((index & 3) << 2));
  }

  @inline after(index: i32): i32 {
    return select<i32>(0, index + 1, index + 1 == this.count);
  }

  @inline before(index: i32): i32 {
    return select<i32>(this.count, index, index == 0) - 1;
  }
}

/** @inline */
export function pieceBytes(groups: i32): usize {
  return ((offsetof<Piece>() + 63) & ~63) + (groups as usize) * offsetof<CornerGroup>();
}
