// Constraints live four to a block, each in one lane of its vectors, and stay there between steps.
import { CHECKED, checkIndex } from "../checked";
import { Buffer, List } from "../memory/list";
import { COLOUR_COUNT } from "../tuning";
import { Body } from "./body";

/** A contact or a joint. */
@unmanaged
export class Constraint {
  bodyA: Body;
  bodyB: Body;
  /** Where it is, or null while both bodies are at rest. */
  lanes: Lanes | null;
  slot: i32;

  @inline get lane(): Lane {
    return this.lanes!.lane(this.slot);
  }

  /** A, or B if A is immovable. */
  @inline get dynamicBody(): Body {
    return this.bodyA.isDynamic ? this.bodyA : this.bodyB;
  }

  @inline get isBetweenDynamic(): bool {
    return this.bodyA.isDynamic && this.bodyB.isDynamic;
  }

  /** The acceleration with which a unit force between their centres closes its bodies, whatever is locked. */
  @inline get inverseMass(): f64 {
    return this.bodyA.sim.plainInverseMass + this.bodyB.sim.plainInverseMass;
  }

  @inline otherBody(body: Body): Body {
    return select<Body>(this.bodyB, this.bodyA, this.bodyA == body);
  }
}

/** What every block starts with: four addresses in each field. */
@unmanaged
export class Block {
  owners: v128;
  bodiesA: v128;
  bodiesB: v128;

  @inline lane(index: i32): Lane {
    checkIndex(index, 4);
    return changetype<Lane>(changetype<usize>(this) + ((index as usize) << 2));
  }
}

/** A block whose constraints apply impulses. */
@unmanaged
export class SolverBlock extends Block {
  invMassA: v128;
  invInertiaA: v128;
  invMassB: v128;
  invInertiaB: v128;
}

/** One constraint's share of a block. A field is named by its offset in the block's record. */
@unmanaged
export class Lane {
  @inline get owner(): Constraint {
    return changetype<Constraint>(load<usize>(changetype<usize>(this), offsetof<Block>("owners")));
  }

  @inline get bodyA(): Body {
    return changetype<Body>(load<usize>(changetype<usize>(this), offsetof<Block>("bodiesA")));
  }

  @inline get bodyB(): Body {
    return changetype<Body>(load<usize>(changetype<usize>(this), offsetof<Block>("bodiesB")));
  }

  @inline read(field: usize): f64 {
    return load<f32>(changetype<usize>(this) + field);
  }

  @inline write(field: usize, value: f64): void {
    store<f32>(changetype<usize>(this) + field, value as f32);
  }

  @inline addressOf(field: usize): usize {
    return changetype<usize>(this) + field;
  }

  @inline assign(owner: usize, a: Body, b: Body): void {
    store<usize>(changetype<usize>(this), owner, offsetof<Block>("owners"));
    store<usize>(changetype<usize>(this), changetype<usize>(a), offsetof<Block>("bodiesA"));
    store<usize>(changetype<usize>(this), changetype<usize>(b), offsetof<Block>("bodiesB"));
  }
}

/** Constraints that are solved directly need no colour. */
export const DIRECT_COLOUR = COLOUR_COUNT + 1;

export enum LaneKind {
  OnePoint,
  TwoPoints,
  Pin,
  DrivenPin,
  Rows,
  Watched,
}

/** Blocks of one kind, with no holes. Empty lanes are zero and point at an immovable body. */
@unmanaged
export class Lanes extends Buffer {
  blockSize: usize;
  /** One past the last slot in use. */
  count: i32;
  /** 1, or 4 where constraints may share a body and so need a block each. */
  spacing: i32;
  kind: LaneKind;
  colour: i32;
  level: i32;
  /** Its place in the order of solving. */
  rank: i32;
  /** It has held a contact whose depth is limited. */
  hasDepthLimit: bool;
  /** It has held a constraint on a body with a locked axis. */
  hasLocks: bool;
  /** It has held a contact with a moving surface or a locked body, or one that resists rolling. */
  hasRareFriction: bool;
  /** It may hold a contact that is being carried round. */
  hasTurns: bool;
  /** More fields for the same slots, kept apart so that the solver's passes need not read past them. */
  annex: Lanes | null;

  /** Its constraints are solved with their assemblies, and not by the passes over blocks. */
  @inline get isDirect(): bool {
    return this.colour == DIRECT_COLOUR;
  }

  @inline lane(slot: i32): Lane {
    if (CHECKED) checkIndex(slot >> 2, (this.size / this.blockSize) as i32);
    return changetype<Block>(this.start + ((slot >> 2) as usize) * this.blockSize).lane(slot & 3);
  }
}

/** The constraints of one level: the lanes that are not empty, in the order of solving. */
@unmanaged
export class Graph extends List<Lanes> {
  /** The lanes of each zone, colour and kind, made when first needed. */
  table: List<Lanes | null>;
}
