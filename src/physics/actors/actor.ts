import type { Engine } from "../engine.ts";
import type { Listeners } from "../events/listeners.ts";
import { Handle } from "../runtime/handle.ts";
import { destroyActorsOf } from "../runtime/hooks.ts";

// All of an actor that changes must be in `memory` or `kept`. Each kind declares their types anew,
// since a type parameter would show them in the package's declarations.
/** Behaviour that is part of a world, such as a car. Unlike a handler it is saved, restored and cloned. */
export abstract class Actor extends Handle {
  /** @internal */
  declare readonly engine: Engine;
  /** @internal Plain data, which snapshots copy and `hash` covers. */
  declare readonly memory: object;
  /** @internal A large value that is replaced, never changed. Snapshots share it; `hash` skips it. */
  kept: unknown = undefined;
  /** @internal The bodies and actors that it is destroyed with. */
  readonly needs: readonly Handle[];
  /** @internal */
  listeners: Listeners | undefined = undefined;
  readonly #memory: object;

  static {
    // It is out of reach while the world is retired. A kind could not declare an accessor's type anew.
    Object.defineProperty(this.prototype, "memory", {
      get(this: Actor): object {
        this.engine.space.refuseIfRetired();
        return this.#memory;
      },
    });
  }

  /** @internal */
  constructor(engine: Engine, memory: object, needs: readonly Handle[]) {
    super(engine, 0);
    this.#memory = memory;
    this.needs = needs;
  }

  /** @internal May change anything. */
  beforeStep?(seconds: number): void;
  /** @internal May only read and apply forces. */
  substep?(seconds: number): void;
  /** @internal May change anything. It comes before the user's handlers. */
  afterStep?(seconds: number): void;
  /** @internal Destroys what it owns. */
  release?(): void;

  /** @internal Puts a new actor into its world. A copy for a clone gets there by the restore. */
  enlist(): this {
    const roster = this.engine.ownRoster();
    roster.actors = [...roster.actors, this];
    return this;
  }

  /** @internal Queues an event for the user's handlers. */
  emit(name: string, event: unknown): void {
    if (this.listeners) this.engine.events.announce({ name, actor: this, event });
  }

  /** Removes it from its world. Harmless when repeated. */
  destroy(): void {
    if (!this.alive) return;
    const { engine } = this;
    engine.refuseInSubstep("destroy");
    const roster = engine.ownRoster();
    roster.actors = roster.actors.filter((actor) => actor !== this);
    this.setAlive(false);
    engine.events.withheld(() => this.release?.());
    destroyActorsOf(engine, this);
    engine.events.deliver();
  }
}
