// The one way into the core. Whatever escapes from inside retires the world, so arguments are checked
// before, and the user's functions are called after.
import type { CoreExports } from "../generated/layout.ts";
import { CHECKED } from "../generated/wasm.ts";
import { checkedQuery, validate } from "./checks.ts";
import type { WorldImage } from "./image.ts";
import { Space } from "./space.ts";

/** It must not keep the core, since the world may be in another instance by the next call. */
type Work<T> = (core: CoreExports) => T;

function changeNothing(): void {}

/** Lets calls into a world's core, and takes out the events that they cause, each as an `E`. */
export abstract class Gate<E> {
  readonly space: Space = new Space();

  /** The handles that an event names are still in the roster when it is read. */
  protected abstract readEvent(address: number): E;
  /** Comes after the edit has ended, so it may make edits of its own. */
  protected abstract takeEvents(events: readonly E[]): void;

  /** Changes the world. Edits may nest, and the world need be whole only after the outermost. */
  edit<T>(work: Work<T>): T {
    const { space } = this;
    const core = space.enter();
    let result: T;
    let events: E[] | undefined;
    space.openEdits++;
    try {
      result = work(core);
      if (space.openEdits === 1) events = this.finish(core);
    } catch (cause) {
      throw space.retire(cause);
    } finally {
      space.openEdits--;
    }
    if (events) this.takeEvents(events);
    return result;
  }

  /** Asks the core something, and leaves every byte of the world as it was. */
  query<T>(work: Work<T>): T {
    const core = this.space.enter();
    try {
      return CHECKED ? checkedQuery(core, work) : work(core);
    } catch (cause) {
      throw this.space.retire(cause);
    }
  }

  /** Whether there is memory for an edit. Every step asks, so it is a query without a closure. */
  hasRoom(bytes: number): boolean {
    const core = this.space.enter();
    try {
      return core.hasRoom(bytes) !== 0;
    } catch (cause) {
      throw this.space.retire(cause);
    }
  }

  /** Replaces the whole world, even one that is retired, and ends as any edit does. */
  load(image: WorldImage): void {
    this.space.load(image);
    this.edit(changeNothing);
  }

  /** Every outermost edit, step and restore ends here, with the world whole. */
  private finish(core: CoreExports): E[] | undefined {
    if (CHECKED) validate(core);
    const count = core.eventCount();
    if (count === 0) return undefined;
    // A closure here would cost an allocation on every call, even with no events.
    const events: E[] = [];
    for (let index = 0; index < count; index++) events.push(this.readEvent(core.eventAt(index)));
    core.clearEvents();
    return events;
  }
}
