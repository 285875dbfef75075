import { Listens_Contacts, Listens_Sensors, Listens_Sleep } from "../generated/layout.ts";
import { Listens_Decisions, Listens_Impacts } from "../generated/layout.ts";

export interface Listener {
  readonly handler: (event: unknown) => void;
  readonly tag: string | undefined;
  active: boolean;
}

/** Which of the core's kinds of event each name needs. */
const CORE_BITS: Readonly<Record<string, number>> = {
  hit: Listens_Contacts,
  separate: Listens_Contacts,
  enter: Listens_Sensors,
  exit: Listens_Sensors,
  impact: Listens_Impacts,
  beforeHit: Listens_Decisions,
  sleep: Listens_Sleep,
  wake: Listens_Sleep,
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
