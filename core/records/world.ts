import { lowBitsOf } from "../math/scalar";
import { FIRST_BLOCK } from "../memory/heap";
import { List } from "../memory/list";
import { Agenda } from "./agenda";
import { Body } from "./body";
import { Contact } from "./contact";
import { Field } from "./field";
import { Graph, Lanes } from "./lanes";
import { Tree } from "./tree";

/** What a world is doing, which decides how a force or a wake-up takes effect. */
export enum Phase {
  Idle,
  Preparing,
  Substeps,
}

/** The root record. It is the first block of every heap, so its address is a constant. */
@unmanaged
export class World {
  gravityX: f64;
  gravityY: f64;
  timeStep: f64;
  substepTime: f64;
  /** The user's length unit, in units per metre. */
  metre: f64;
  speedLimit: f64;
  coordinateLimit: f64;
  stillSpeed: f64;
  /** The size below which a body gives more than usual under its own weight. */
  smallSize: f64;
  stepCount: f64;
  nextId: f64;
  substeps: i32;
  /** Substeps that follow the present one. */
  substepsLeft: i32;
  sleepEnabled: bool;
  /** Some body has, or has had, drag or a top speed. */
  hasDamping: bool;
  /** Some awake body may take finer substeps. */
  mayHaveFineBodies: bool;
  phase: Phase;
  /** That of the step under way, for a body that is woken in the middle of it. */
  agenda: Agenda | null;

  /** An immovable body at the origin, for empty lanes and for joints that hold only one body. */
  ground: Body;
  /** The first of the cells that destroyed bodies left in their racks. Each names the next. */
  freeCell: usize;
  /** The racks after the first, which are blocks of the heap. */
  laterRacks: List<usize>;
  bodies: List<Body>;
  awake: List<Body>;
  fields: List<Field>;
  staticTree: Tree;
  movingTree: Tree;
  /** One graph of constraints for each level of substepping in use. */
  graphs: List<Graph>;
  /** Pairs that are close but not yet near, by zone. */
  watched: List<Lanes>;
  contactCount: i32;
  /** Constraints that found no free colour. */
  overflowCount: i32;
  breakableJoints: i32;
  /** Some body wants a survey out of turn. */
  surveyWanted: bool;
  /** Some awake body may have a `steering` above zero. */
  mayBeSteered: bool;
  /** Some rigid joint may be in no assembly. */
  jointsUnsorted: bool;
  /** The last step ended by shifting bodies out of overlaps. */
  shiftedBodies: bool;
  /** The solver's per-body record of its impulses is out of date, and must be summed afresh. */
  warmStartStale: bool;
  /** Pairs were left out of this step for lack of memory. */
  overcrowded: bool;
  /** That has happened at some time, so two boxes may overlap and have no contact. */
  lostPairs: bool;

  /** Contacts whose `hit` or `enter` has been reported, and whose end has not. */
  touches: List<Contact>;
  /** Which kinds of event are wanted of all bodies, and of at least one. */
  listensToAll: u32;
  listensToAny: u32;
  listenersChanged: bool;
  /** Someone listened for impacts when listeners were last taken up. */
  heardImpacts: bool;
  callsSubstepHandlers: bool;
  profiling: bool;

  @inline get isFirstSubstep(): bool {
    return this.substepsLeft == this.substeps - 1;
  }

  /** The step count in 32 bits, for records that only compare it with the present. */
  @inline get tick(): u32 {
    return lowBitsOf(this.stepCount);
  }
}

export const world = changetype<World>(FIRST_BLOCK);

/** Whether the last step shifted a body, or the user has since set the pose of an immovable one. */
export function wasShifted(body: Body): bool {
  return body.impacts.shiftedBefore == world.tick && world.tick != 0;
}

/** Whether it is immovable, and its pose has just been set. If that goes on, it outruns the easing of overlaps. */
export function wasTeleported(body: Body): bool {
  return !body.isDynamic && wasShifted(body);
}
