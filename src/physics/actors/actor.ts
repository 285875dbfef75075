import { Body, checkBody } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { PrallError } from "../error.ts";
import type { Listeners } from "../events/listeners.ts";
import type { Handler, HitEvent, Unsubscribe } from "../events/types.ts";
import { copyPlain } from "../rollback/state.ts";
import { Handle } from "../runtime/handle.ts";
import { destroyActorsOf } from "../runtime/hooks.ts";
import { World } from "../world.ts";
import type { AnyActor } from "./any-actor.ts";
import { isValue, mapSetup } from "./setup.ts";

/** A class that extends `Actor`. */
export interface ActorKind<A extends AnyActor = AnyActor> {
  /** The name that it is saved under. */
  readonly kind: string;
  /** Only prall calls it. */
  new (origin: never): A;
}

/** @internal What an actor's constructor is given. Users cannot make one, and so cannot skip `createActor`. */
export class Origin {
  readonly engine: Engine;
  readonly id: number;
  readonly setup: object;

  constructor(engine: Engine, id: number, setup: object) {
    this.engine = engine;
    this.id = id;
    this.setup = setup;
  }
}

/**
 * Behaviour that is part of a world, such as a car or a gun. Unlike a handler, it rewinds, clones,
 * hashes and saves with the world. Give a subclass a static `kind`, and keep all that changes in `memory`.
 */
export abstract class Actor<Setup extends object = object, Events extends object = object>
  extends Handle
  implements AnyActor
{
  /** The names that `on` accepts. */
  static readonly events: readonly string[] = [];

  /** @internal */
  declare readonly engine: Engine;
  /** Stable for its life, and the same in a clone or a save. Actors are counted apart from bodies. */
  readonly id: number;
  /** The world that it is part of. */
  readonly world: World;
  /** A frozen copy of what it was made with. In a clone or a loaded world, it holds that world's bodies. */
  readonly setup: Readonly<Setup>;
  /** Plain data that it changes in place. Each snapshot copies it, and `hash` covers it. */
  declare readonly memory: object;
  /** Large plain data that it replaces, and never changes. Snapshots share it, and `hash` skips it. */
  kept: unknown = undefined;
  /** It is destroyed when one of these is. Default: the bodies and actors that are properties of `setup`. */
  readonly needs: readonly (Body | AnyActor)[];
  /** Anything of yours. It does not rewind. */
  // oxlint-disable-next-line typescript/no-explicit-any -- the user's own, to use without a cast
  data: any = undefined;
  /** @internal */
  listeners: Listeners | undefined = undefined;
  #memory: object = {};

  static {
    // It is out of reach while the world is retired. A declared accessor would forbid a subclass's field.
    Object.defineProperty(this.prototype, "memory", {
      get(this: Actor): object {
        this.engine.space.refuseIfRetired();
        return this.#memory;
      },
      set(this: Actor, memory: object): void {
        this.#memory = memory;
      },
    });
  }

  /** `createActor` calls it. So do clones and loads, so a subclass's fields may read only `setup`. */
  constructor(origin: never) {
    const given: unknown = origin;
    if (!(given instanceof Origin)) {
      const call = `createActor(world, ${new.target.name}, setup)`;
      throw new PrallError("invalid-argument", `an actor is made by ${call}, not by new`);
    }
    super(given.engine, 0);
    this.id = given.id;
    this.world = given.engine.host as World;
    this.setup = given.setup as Setup;
    this.needs = Object.values(given.setup).filter(
      (part) => part instanceof Body || part instanceof Actor,
    );
  }

  /** The name that its class is saved under. Those of prall start with `prall/`. */
  get kind(): string {
    return (this.constructor as ActorKind).kind;
  }

  /** Runs once, in `createActor`, and not for its copies. It may change anything. */
  start?(): void;
  /** Runs before each step. It may change anything. */
  beforeStep?(seconds: number): void;
  /** Runs before each substep. It may only read and apply forces. */
  substep?(seconds: number): void;
  /** Runs after each step, for each hit between any two bodies. It may change anything. */
  hit?(event: HitEvent): void;
  /** Runs after each step and its `hit` calls, and before any handler. It may change anything. */
  afterStep?(seconds: number): void;
  /** Runs as it is destroyed, while the bodies that it owns still live. */
  release?(): void;

  /** Listens for one of its events. */
  on<K extends keyof Events & string>(name: K, handler: Handler<Events[K]>): Unsubscribe {
    const call = `${this.kind.replace("prall/", "")}.on`;
    this.record(call);
    check.oneOf(`${call}: name`, name, (this.constructor as typeof Actor).events);
    return this.engine.events.subscribeToActor(call, this, name, handler);
  }

  /** Queues an event. Its handlers hear it with the step's other events. */
  protected emit<K extends keyof Events & string>(name: K, event: Events[K]): void {
    if (this.listeners) this.engine.events.announce({ name, actor: this, event });
  }

  /** Makes it the `actor` of these bodies, which are then destroyed with it. */
  protected own(...bodies: Body[]): void {
    this.editable("own");
    for (const body of bodies) checkBody("own: body", body, this.engine);
    for (const body of bodies) this.engine.ownRoster().owners.set(body.id, this);
  }

  /** For the start of a method that reads. It throws if the actor has been destroyed. */
  protected checkAlive(call: string): void {
    this.record(call);
  }

  /** For the start of a method that changes something. It also throws inside a substep. */
  protected checkEditable(call: string): void {
    this.editable(call);
  }

  /** Removes it from its world, with the bodies that it owns. Harmless when repeated. */
  destroy(): void {
    if (!this.alive) return;
    const { engine } = this;
    engine.refuseInSubstep("destroy");
    const roster = engine.ownRoster();
    roster.actors = roster.actors.filter((actor) => actor !== this);
    this.setAlive(false);
    engine.events.withheld(() => {
      try {
        this.release?.();
      } catch (error) {
        engine.events.fail(error);
      }
      for (const [id, owner] of engine.roster.owners) {
        if (owner === this) engine.roster.bodies.get(id)?.destroy();
      }
    });
    destroyActorsOf(engine, this);
    engine.events.deliver();
  }

  /** @internal */
  copyFor(engine: Engine): Actor {
    const setup = mapSetup("setup", this.setup, (thing) =>
      thing instanceof Handle ? engine.counterpartOf(thing) : thing,
    );
    const copy = construct(this.constructor as ActorKind, new Origin(engine, this.id, setup));
    copy.data = this.data;
    return copy;
  }
}

/** @internal */
export function construct(kind: ActorKind, origin: Origin): Actor {
  return new kind(origin as never) as Actor;
}

/** @internal */
export function checkActorKind(name: string, kind: unknown): ActorKind {
  if (typeof kind !== "function" || !(kind.prototype instanceof Actor)) {
    throw check.invalid(name, "a class that extends Actor", kind);
  }
  // An inherited name would have a subclass loaded as its parent.
  const own = Object.getOwnPropertyDescriptor(kind, "kind") && Reflect.get(kind, "kind");
  check.text(`${name}: the static kind of ${kind.name}`, own);
  return kind as unknown as ActorKind;
}

function checkSetup(engine: Engine, setup: unknown): object {
  const name = "createActor: setup";
  return mapSetup(name, { ...check.object(name, setup) }, (thing, path) => {
    if (!(thing instanceof Handle)) {
      if (isValue(thing)) return thing;
      throw check.invalid(path, "plain data, or something that the world holds", thing);
    }
    if (thing.engine !== engine) throw new PrallError("other-world", `${path} is of another world`);
    thing.record(path);
    return thing;
  });
}

/**
 * Puts an actor into a world. `setup` may hold plain data, and the world's bodies, shapes, joints,
 * fields and actors.
 */
export function createActor<A extends AnyActor & { readonly setup: object }>(
  world: World,
  kind: ActorKind<A>,
  setup: A["setup"] = {},
): A {
  if (!(world instanceof World)) throw check.invalid("createActor: world", "a World", world);
  const { engine } = world;
  checkActorKind("createActor: kind", kind);
  const origin = new Origin(engine, engine.roster.nextActorId, checkSetup(engine, setup));
  engine.beginEdit("createActor");
  const actor = construct(kind, origin);
  copyPlain(`${kind.kind}: memory`, check.object(`${kind.kind}: memory`, actor.memory));
  const roster = engine.ownRoster();
  roster.nextActorId++;
  roster.actors = [...roster.actors, actor];
  try {
    actor.start?.();
  } catch (error) {
    actor.destroy();
    throw error;
  }
  return actor as AnyActor as A;
}
