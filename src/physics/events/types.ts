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
  /** The impulse along the normal of the whole blow. */
  impulse: number;
}

/** A body and a sensor. */
export interface SensorEvent extends PairEvent {
  /** The world's `time` at which it crossed the sensor's outline, within the step. */
  time: number;
}

/** A blow between two shapes, whether or not they touched before. */
export interface ImpactEvent extends PairEvent {
  /** Where, as a point of the world. */
  point: Point;
  /** From `body` to `other`. */
  normal: Point;
  /** By how much their impulse along the normal in this step passed that of the last. */
  impulse: number;
}

/** Two shapes that are about to meet. What the handler answers holds until they have parted. */
export interface BeforeHitEvent extends Omit<HitEvent, "impulse"> {
  /** That of the pair, which may be set. */
  restitution: number;
  /** Likewise. */
  friction: number;
  /** Lets the two pass through each other, with no `hit`. */
  pass(): void;
}

/** A joint gave way. */
export interface BreakEvent {
  /** The joint, which is now destroyed. */
  joint: Joint;
  /** Its `force` as it broke. */
  force: number;
  /** Its `torque` as it broke. */
  torque: number;
}

/** What a body can hear, by name. */
export interface BodyEvents {
  /** Two bodies began to touch. */
  hit: HitEvent;
  /** They ceased to, or one was destroyed. */
  separate: PairEvent;
  /** A body began to overlap a sensor. Both bodies hear it. */
  enter: SensorEvent;
  /** A body ceased to overlap a sensor. */
  exit: SensorEvent;
  /** A contact's impulse rose by more than the body's `impactThreshold` from one step to the next. */
  impact: ImpactEvent;
  /** Two shapes are about to meet. The handler runs inside the step, and may only read and answer. */
  beforeHit: BeforeHitEvent;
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
  /** Its `force` passed its `breakForce`, or its `torque` its `breakTorque`. */
  break: BreakEvent;
  /** It was destroyed. */
  destroy: { joint: Joint };
}

/** What a world can hear, by name: the events of all its bodies, and its own. */
export interface WorldEvents extends BodyEvents {
  /** A body was made, or a restore brought it back. */
  add: BodyEvent;
  /** A body was destroyed, or a restore took it away. */
  remove: BodyEvent;
  /** Before each step, with its length in seconds. The handler may edit the world. */
  beforeStep: number;
  /** A joint broke. */
  break: BreakEvent;
  /** After all other events of a step, with its length in seconds. */
  step: number;
  /** Before each substep, with its length in seconds. The handler may only read and apply forces. */
  substep: number;
}
