// All that the runtime knows of the things in a world. The classes themselves are built on top of it.
import type { Listeners } from "../events/listeners.ts";

export interface Member {
  readonly engine: { remember(identity: object, member: Member): void };
  address: number;
  readonly alive: boolean;
  identity: object | undefined;
  setAlive(alive: boolean): void;
  copyFor(engine: Member["engine"]): Member;
}

/** Something that handlers can be added to. */
export interface Source {
  listeners: Listeners | undefined;
}

export interface BodyMember extends Member, Source {
  readonly id: number;
  readonly tag: string | undefined;
  /** While its coming or going awaits delivery: whether listeners take it to be alive. */
  announced: boolean | undefined;
}

export interface JointMember extends Member, Source {
  readonly id: number;
  remove(): void;
}

export interface ActorMember extends Member, Source {
  readonly id: number;
  readonly kind: string;
  readonly setup: object;
  readonly memory: object;
  kept: unknown;
  readonly needs: readonly object[];
  hit?(event: never): void;
  beforeStep?(seconds: number): void;
  substep?(seconds: number): void;
  afterStep?(seconds: number): void;
  destroy(): void;
}

/** The type of each kind of member. `Engine` narrows them to the public classes. */
export interface Members {
  body: BodyMember;
  shape: Member;
  joint: JointMember;
  field: Member;
}
