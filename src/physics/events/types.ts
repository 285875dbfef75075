import type { Body } from "../bodies/body.ts";
import type { Joint } from "../joints/kinds.ts";
import type { Point } from "../point.ts";
import type { Shape } from "../shapes/shape.ts";

/** A function that hears an event. */
export type Handler<T> = (event: T) => void;
/** Stops a handler from being called. Harmless when repeated. */
export type Unsubscribe = () => void;

/** Something that happened to one body. */
export interface BodyEvent {
  /** The body that it happened to. */
  body: Body;
}

/** Two bodies, and the shapes by which they met or parted. */
export interface PairEvent {
  /** The body that listens. For the world's listeners, the one with the tag, or else the sensor. */
  body: Body;
  /** The body that it met or left. */
  other: Body;
  /** The shape of `body`. */
  shape: Shape;
  /** The shape of `other`. */
  otherShape: Shape;
}

/** Two bodies at the moment that they began to touch. */
export interface HitEvent extends PairEvent {
  /** Where they met, as a point of the world. */
  point: Point;
  /** From `body` to `other`. */
  normal: Point;
  /** How fast they approached along the normal, at the moment of contact. */
  speed: number;
  /** The impulse along the normal that they exchanged in this step. */
  impulse: number;
}

/** A joint gave way. */
export interface BreakEvent {
  /** The joint, which is now destroyed. */
  joint: Joint;
  /** The force that broke it. */
  force: number;
}

/** What a body can hear, by name. */
export interface BodyEvents {
  /** Two bodies began to touch. */
  hit: HitEvent;
  /** They ceased to, or one was destroyed. */
  separate: PairEvent;
  /** A body began to overlap a sensor. Both bodies hear it. */
  enter: PairEvent;
  /** A body ceased to overlap a sensor. */
  exit: PairEvent;
  /** A body came to rest, and is no longer simulated. */
  sleep: BodyEvent;
  /** A sleeping body was disturbed. */
  wake: BodyEvent;
  /** A body was destroyed. */
  destroy: BodyEvent;
  /** It passed the limit of speed or position, and was made static. If nobody listens, `step` throws. */
  blowUp: BodyEvent;
}

/** What a joint can hear, by name. */
export interface JointEvents {
  /** Its `force` passed its `breakForce`. */
  break: BreakEvent;
  /** It was destroyed. */
  destroy: { joint: Joint };
}

/** What a world can hear, by name: the events of all its bodies, and its own. */
export interface WorldEvents extends BodyEvents {
  /** A joint broke. */
  break: BreakEvent;
  /** After all other events of a step, with its length in seconds. */
  step: number;
  /** Before each substep, with its length in seconds. The handler may only read and apply forces. */
  substep: number;
}
