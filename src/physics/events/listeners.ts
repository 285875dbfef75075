import type { Handler } from "./types.ts";

export interface Listener {
  readonly handler: Handler<unknown>;
  readonly tag: string | undefined;
  active: boolean;
}

/** Which of the core's kinds of event each name needs. The bits are those of its `Listens`. */
const CORE_BITS: Readonly<Record<string, number>> = {
  hit: 1,
  separate: 1,
  enter: 2,
  exit: 2,
  sleep: 4,
  wake: 4,
};

const NONE: readonly Listener[] = [];

export function coreBitOf(name: string): number {
  return CORE_BITS[name] ?? 0;
}

/** The handlers on one body, joint or world. Lists are replaced, so one can change while it is called. */
export class Listeners {
  private readonly byName = new Map<string, readonly Listener[]>();

  of(name: string): readonly Listener[] {
    return this.byName.get(name) ?? NONE;
  }

  add(name: string, listener: Listener): void {
    this.byName.set(name, [...this.of(name), listener]);
  }

  remove(name: string, listener: Listener): void {
    listener.active = false;
    this.byName.set(
      name,
      this.of(name).filter((each) => each !== listener),
    );
  }

  get coreBits(): number {
    let bits = 0;
    for (const [name, listeners] of this.byName) if (listeners.length > 0) bits |= coreBitOf(name);
    return bits;
  }
}
