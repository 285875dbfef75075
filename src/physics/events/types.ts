import type { Body } from "../bodies/body.ts";
import type { Joint } from "../joints/kinds.ts";
import type { Point } from "../point.ts";
import type { Shape } from "../shapes/shape.ts";

export type Handler<T> = (event: T) => void;
export type Unsubscribe = () => void;

export interface BodyEvent {
  body: Body;
}

/** Two bodies, and the shapes by which they met or parted. */
export interface PairEvent {
  /** The body that listens. For the world's listeners, the one with the tag, or else the sensor. */
  body: Body;
  other: Body;
  shape: Shape;
  otherShape: Shape;
}

export interface HitEvent extends PairEvent {
  point: Point;
  /** From `body` to `other`. */
  normal: Point;
  /** How fast they approached along the normal, at the moment of contact. */
  speed: number;
  /** The impulse along the normal that they exchanged in this step. */
  impulse: number;
}

export interface BreakEvent {
  joint: Joint;
  /** The force that broke it. */
  force: number;
}

export interface BodyEvents {
  /** Two bodies began to touch. */
  hit: HitEvent;
  /** They ceased to, or one was destroyed. */
  separate: PairEvent;
  /** A body began to overlap a sensor. Both bodies hear it. */
  enter: PairEvent;
  exit: PairEvent;
  sleep: BodyEvent;
  wake: BodyEvent;
  destroy: BodyEvent;
  /** It passed the limit of speed or position, and was made static. If nobody listens, `step` throws. */
  blowUp: BodyEvent;
}

export interface JointEvents {
  break: BreakEvent;
  destroy: { joint: Joint };
}

export interface WorldEvents extends BodyEvents {
  break: BreakEvent;
  /** After all other events of a step, with its length in seconds. */
  step: number;
  /** Before each substep, with its length in seconds. The handler may only read and apply forces. */
  substep: number;
}
