import { angleOf } from "../math/motion";
import { Constraint, Lane, LaneKind } from "./lanes";
import { Piece } from "./shape";

/**
 * A pair of pieces whose boxes overlap. It is watched while they are apart, solved while they are
 * near, and parked, with no lane, while neither body is awake. Normals point from A to B.
 */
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
  sensor: bool;
  oneWay: bool;
  resistsRolling: bool;
  /** Two plain circles about their centres of mass, whose time of impact has a closed form. */
  round: bool;
  /** A joint keeps the two bodies from colliding, so it never gets a lane. */
  joined: bool;
  /** One of the pieces may have neighbours that cover its corners. */
  mayHaveSeams: bool;
  /** It has entered a one-way shape from the wrong side, and is ignored until it is through. */
  passing: bool;
  /** It was solved when it lost its lane, so its bodies wake together. */
  resting: bool;
  /** It is checked for impacts in every remaining substep. */
  hot: bool;
  /** It is in this step's list of sensor pairs to check. */
  sensing: bool;
  /** The user has just put it here; one of its bodies is being moved out of an overlap; it is one. */
  placed: bool;
  shoved: bool;
  emerging: bool;
  /** It is about to be destroyed. */
  ending: bool;
  /** One more than its index in the world's list of touches, or 0. */
  touchNumber: i32;
  /** The same for the queue of impacts. */
  queueNumber: i32;

  // Most steps read none of the rest.
  /** While `resting`, the forces that it had: its two points', and friction. */
  savedForce: v128;
  /** Where and how fast it meets, for the `hit` event. */
  pointX: f64;
  pointY: f64;
  approachSpeed: f32;
  /** The steps in which it last struck, and was last shoved. */
  lastImpactStep: u32;
  shoveStep: u32;
  /** While hot: no more than its gap along the axis, at the end of the last substep. */
  clearance: f32;
  axisX: f32;
  axisY: f32;
  friction: f32;
  /** The speed of A's surface against B's, along the tangent. */
  surfaceSpeed: f32;

  @inline get isSolved(): bool {
    const lanes = this.lanes;
    return lanes != null && lanes.kind != LaneKind.Watched;
  }

  @inline get isWatched(): bool {
    const lanes = this.lanes;
    return lanes != null && lanes.kind == LaneKind.Watched;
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
