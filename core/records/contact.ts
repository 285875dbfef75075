import { angleOf } from "../math/motion";
import { FLUSH_SLOPE } from "../tuning";
import { Body } from "./body";
import { Constraint, Lane } from "./lanes";
import { Piece } from "./shape";

/** Where a contact stands. Only the functions in contacts/lifecycle.ts change it. */
export enum ContactState {
  /** Neither body is awake, and the pair was apart. It has no lane. */
  Dormant,
  /** Neither body is awake, and the pair was solved. Its bodies wake together, with its saved force. */
  Asleep,
  /** The pair is apart. Its lane counts down the gap. */
  Watched,
  /** The pair was solved, and waits in a watch lane for the narrow phase, with its saved force. */
  Rechecked,
  /** The pair is near, and has a lane in the solver. */
  Solved,
  /** A joint keeps the two bodies from colliding, so it never gets a lane. */
  Excluded,
}

/** What follows from the two shapes, and changes only when one is edited. */
export enum ContactTrait {
  /** The pair is only reported: one is a sensor, or neither body is dynamic. */
  Sensor = 1,
  OneWay = 2,
  ResistsRolling = 4,
  /** Two plain circles about their centres of mass, whose time of impact has a closed form. */
  Round = 8,
  /** One of the pieces may have neighbours that cover its corners. */
  Seams = 16,
  /** One of the surfaces moves. */
  Belt = 32,
  /** One shape is less bouncy than the other. */
  Unlike = 64,
  /** It has next to no friction. */
  Smooth = 128,
}

/** The lists that hold a contact just now, so that none holds it twice. */
export enum Listed {
  Hot = 1,
  Sensing = 2,
  Ending = 4,
  Projected = 8,
  Stuck = 16,
  Pushed = 32,
}

/** What is known of how a pair came to overlap. */
export enum Overlap {
  /** Nothing: the solver pushes it out. */
  Unexplained,
  /** The user has put it here since the last step. */
  Placed,
  /** Its bodies are being drawn through each other, since they were placed hooked. */
  Hooked,
  /** It has met a one-way shape from the open side since it was last looked at. */
  Entering,
  /** It has entered a one-way shape from the open side, and is ignored until it is through. */
  Passing,
  /** The user put it here earlier, and it is still being shifted out. */
  Eased,
}

/** What the user's `beforeHit` handlers have said, or that joints leave the pair no way to keep apart. It holds until the pair has parted. */
export enum Decision {
  None,
  Meet,
  Pass,
  /** A kinematic body passes through one that cannot get out of its way. Users still see them touch. */
  Crush,
}

/** A pair of pieces whose boxes overlap. Normals point from A to B. */
@unmanaged
export class Contact extends Constraint {
  pieceA: Piece;
  pieceB: Piece;
  /** Its place in each piece's list of partners. */
  indexA: i32;
  indexB: i32;
  /** The half-thickness of the smaller dynamic body. Every tolerance is a share of it. */
  size: f32;
  restitution: f32;
  /** The bytes behind `state`, `overlap` and `decision`. */
  stateByte: u8;
  overlapByte: u8;
  decisionByte: u8;
  /** Bits of `ContactTrait` and of `Listed`. */
  traits: u8;
  listed: u8;
  /** Steps that its `hit` has been gathering impulse for, or 0 if none is waiting to be reported. */
  blowSteps: u8;
  /** Its `impulseRise` is kept up to date. */
  tracksRise: bool;
  /** How far it has lately been carried round, in slow turns. */
  ride: u8;
  /** The part of its overlap that the solver ignores, and the projection takes out. */
  ignoredDepth: f32;
  /** One more than its index in the world's list of touches, or 0. */
  touchNumber: i32;
  /** The same for the queue of impacts. */
  queueNumber: i32;
  /** For `impact` events: its impulse in this step so far, less that of the last step. */
  impulseRise: f32;

  // Most steps read none of the rest.
  /** While it is asleep or rechecked, the forces that it had: its two points', and friction. */
  savedForce: v128;
  /** Where and how fast it meets, for the `hit` event. */
  pointX: f64;
  pointY: f64;
  approachSpeed: f32;
  blowNormalX: f32;
  blowNormalY: f32;
  blowImpulse: f32;

  /** While hot: no more than its gap along the axis, at the end of the last substep. */
  clearance: f32;
  axisX: f32;
  axisY: f32;
  private frictionValue: f32;

  @inline get friction(): f32 {
    return this.frictionValue;
  }

  set friction(value: f32) {
    this.frictionValue = value;
    this.traits = withBits(this.traits, ContactTrait.Smooth, value < FLUSH_SLOPE);
  }

  @inline get state(): ContactState {
    return this.stateByte as ContactState;
  }

  set state(value: ContactState) {
    this.stateByte = value as u8;
  }

  @inline get overlap(): Overlap {
    return this.overlapByte as Overlap;
  }

  set overlap(value: Overlap) {
    this.overlapByte = value as u8;
  }

  @inline get passes(): bool {
    return this.decision >= Decision.Pass;
  }

  @inline get decision(): Decision {
    return this.decisionByte as Decision;
  }

  set decision(value: Decision) {
    this.decisionByte = value as u8;
  }

  /** The speed of A's surface against B's, along the tangent. */
  get surfaceSpeed(): f64 {
    return this.has(ContactTrait.Belt)
      ? this.pieceA.shape.surfaceSpeed + this.pieceB.shape.surfaceSpeed
      : 0;
  }

  @inline get isSolved(): bool {
    return this.state == ContactState.Solved;
  }

  @inline get hasWatchLane(): bool {
    return this.state == ContactState.Watched || this.state == ContactState.Rechecked;
  }

  @inline get hasSavedForce(): bool {
    return this.state == ContactState.Asleep || this.state == ContactState.Rechecked;
  }

  /** One of its bodies is a member of an assembly. */
  get hasLink(): bool {
    return this.bodyA.isLink || this.bodyB.isLink;
  }

  /** One of its bodies is a member of an assembly, and the other is not. */
  @inline get hasOneLink(): bool {
    return this.bodyA.isLink != this.bodyB.isLink;
  }

  /** The body whose piece reaches further, and so may carry the other round. */
  @inline get carrier(): Body {
    return select<Body>(this.bodyA, this.bodyB, this.pieceA.reach > this.pieceB.reach);
  }

  @inline get isExcluded(): bool {
    return this.state == ContactState.Excluded;
  }

  @inline get isSensor(): bool {
    return this.has(ContactTrait.Sensor);
  }

  @inline get hasSensorShape(): bool {
    return this.isSensor && (this.pieceA.shape.sensor || this.pieceB.shape.sensor);
  }

  /** Whether its bodies, or those who hear all bodies, listen for one of these bits. */
  @inline isHeardFor(bits: u32, ofAll: u32): bool {
    return ((this.bodyA.listens | this.bodyB.listens | ofAll) & bits) != 0;
  }

  @inline has(trait: ContactTrait): bool {
    return (this.traits & trait) != 0;
  }

  @inline isListed(list: Listed): bool {
    return (this.listed & list) != 0;
  }

  @inline setListed(list: Listed, listed: bool): void {
    this.listed = withBits(this.listed, list, listed);
  }

  /** Only while it is solved. */
  @inline get annexLane(): Lane {
    return this.lanes!.annex!.lane(this.slot);
  }

  /** The most that the turns in two displacements move its two outlines. */
  @inline turning(a: v128, b: v128): f64 {
    return Math.abs(angleOf(a)) * this.pieceA.reach + Math.abs(angleOf(b)) * this.pieceB.reach;
  }

  @inline nextOf(piece: Piece): Contact | null {
    return piece.contactBefore(this.pieceA == piece ? this.indexA : this.indexB);
  }

  @inline otherPiece(piece: Piece): Piece {
    return select<Piece>(this.pieceB, this.pieceA, this.pieceA == piece);
  }
}

/** @inline */
function withBits(value: i32, bits: i32, set: bool): u8 {
  return (set ? value | bits : value & ~bits) as u8;
}
