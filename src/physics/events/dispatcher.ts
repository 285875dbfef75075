import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import * as layout from "../generated/layout.ts";
import type { BodyMember, Members, Source } from "../runtime/members.ts";
import type { Space } from "../runtime/space.ts";
import type { Settings } from "../settings.ts";
import { type Listener, Listeners, coreBitOf } from "./listeners.ts";
import { type Notice, type Pair, type PairNotice, seenBy } from "./notice.ts";

const PAIR_EVENTS = ["hit", "separate", "enter", "exit", "impact", "beforeHit"];
const BODY_EVENTS = [...PAIR_EVENTS, "sleep", "wake", "destroy", "blowUp"];
const NAMES = {
  body: BODY_EVENTS,
  joint: ["break", "destroy"],
  world: [...BODY_EVENTS, "add", "remove", "break", "beforeStep", "step", "substep"],
};
const TAGGED = {
  body: PAIR_EVENTS,
  joint: [] as string[],
  world: [...BODY_EVENTS, "add", "remove"],
};

function ignore(): void {}

interface Host {
  readonly space: Space;
  readonly root: number;
  readonly family: { readonly settings: Settings };
}

/** Queues events, and delivers them in the order in which they happened. */
export class Dispatcher<M extends Members = Members> {
  readonly listeners: Listeners = new Listeners();
  delivering = false;
  /** Changes whenever the core has to be told of a change of listeners. */
  version = 0;
  private readonly engine: Host;
  private queue: Notice<M>[] = [];
  private next = 0;
  /** How many listeners need each of the core's bits. */
  private readonly demand = new Map<number, number>();
  /** Pairs whose beginning was dropped, so that their end is dropped too. */
  private dropped: string[] = [];
  /** Bodies that have come or gone. A restore adds to them, and takes none back. */
  private readonly changed = new Set<M["body"]>();
  private readonly failures: unknown[] = [];
  private stopHitsForActors: (() => void) | undefined = undefined;

  constructor(engine: Host) {
    this.engine = engine;
  }

  subscribe(
    kind: keyof typeof NAMES,
    source: Source,
    event: unknown,
    tagOrHandler: unknown,
    lastArgument: unknown,
  ): () => void {
    this.engine.space.refuseIfRetired();
    const name = check.oneOf(`${kind}.on: name`, event, NAMES[kind]);
    const tagged = lastArgument !== undefined;
    const handler = check.callable(`${kind}.on: handler`, tagged ? lastArgument : tagOrHandler);
    const tag = tagged ? check.text(`${kind}.on: tag`, tagOrHandler) : undefined;
    if (tagged && !TAGGED[kind].includes(name)) {
      throw new PrallError("invalid-argument", `${kind}.on: "${name}" takes no tag`);
    }
    const listener: Listener = { handler: handler as Listener["handler"], tag, active: true };
    const listeners = (source.listeners ??= new Listeners());
    const count = (change: number): void => {
      const bit = coreBitOf(name);
      this.demand.set(bit, (this.demand.get(bit) ?? 0) + change);
      this.version++;
      this.tellCore(kind === "body" ? [source as BodyMember] : []);
    };
    listeners.add(name, listener);
    count(1);
    return () => {
      if (!listener.active) return;
      listeners.remove(name, listener);
      count(-1);
    };
  }

  /** Adds a handler for one of an actor's own events. */
  subscribeToActor(call: string, actor: Source, name: string, handler: unknown): () => void {
    this.engine.space.refuseIfRetired();
    const checked = check.callable(`${call}: handler`, handler) as Listener["handler"];
    const listener: Listener = { handler: checked, tag: undefined, active: true };
    const listeners = (actor.listeners ??= new Listeners());
    listeners.add(name, listener);
    return () => listeners.remove(name, listener);
  }

  /** The core reports hits only while something listens, and an actor's `hit` is no listener. */
  reportHitsForActors(wanted: boolean): void {
    if (wanted) {
      this.stopHitsForActors ??= this.subscribe("world", this, "hit", ignore, undefined);
      return;
    }
    this.stopHitsForActors?.();
    this.stopHitsForActors = undefined;
  }

  /** Tells the core what the world and these bodies listen for. */
  tellCore(bodies: Iterable<BodyMember>): void {
    const { space, root } = this.engine;
    for (const { alive, address, listeners } of bodies) {
      if (alive) space.setByte(address, layout.Body_listens, listeners?.coreBits ?? 0);
    }
    let any = 0;
    for (const [bit, count] of this.demand) if (count > 0) any |= bit;
    space.setWord(root, layout.World_listensToAny, any);
    space.setWord(root, layout.World_listensToAll, this.listeners.coreBits);
    space.setFlag(root, layout.World_listenersChanged, true);
  }

  announce(notice: Notice<M>): void {
    this.queue.push(notice);
  }

  get hearsComingsAndGoings(): boolean {
    return this.listeners.of("add").length + this.listeners.of("remove").length > 0;
  }

  /** For a body that has just been made, destroyed or restored. */
  announceChange(body: M["body"]): void {
    if (!this.hearsComingsAndGoings || this.changed.has(body)) return;
    body.announced = !body.alive;
    this.changed.add(body);
  }

  /** What has not been delivered yet. It rewinds with the world. */
  get pending(): Notice<M>[] {
    return this.queue.slice(this.next);
  }

  set pending(notices: readonly Notice<M>[]) {
    this.queue = [...notices];
    this.next = 0;
  }

  /**
   * Calls the handlers, then with `stepped` those of `step`. An exception stops no other handler, and
   * the first is thrown at the end. Inside a handler, this leaves it all to the delivery under way.
   */
  deliver(stepped = false): void {
    if (this.delivering) return;
    this.delivering = true;
    this.drain();
    if (stepped && this.listeners.of("step").length > 0) {
      this.tick("step", this.engine.family.settings.timeStep);
    }
    this.drain();
    this.finishDelivery();
  }

  /** Delivers only `add` and `remove`, so that listening for those brings no other event forward. */
  deliverChanges(): void {
    if (this.delivering || this.changed.size === 0) return;
    this.delivering = true;
    this.sendChanges();
    this.finishDelivery();
  }

  private finishDelivery(): void {
    this.delivering = false;
    this.engine.space.refuseIfRetired();
    if (this.failures.length > 0) throw this.failures.splice(0)[0];
  }

  /** Runs a change of several parts, with no handler called in the middle of it. */
  withheld(change: () => void): void {
    const { delivering } = this;
    this.delivering = true;
    try {
      change();
    } finally {
      this.delivering = delivering;
    }
  }

  tick(name: "beforeStep" | "step" | "substep", seconds: number): void {
    const listeners = this.listeners.of(name);
    for (let index = 0; index < listeners.length; index++) {
      this.call(listeners[index] as Listener, seconds);
    }
  }

  fail(error: unknown): void {
    this.failures.push(error);
  }

  /** Drops the exceptions that a step had gathered when its world was retired. */
  forgetFailures(): void {
    this.failures.length = 0;
  }

  private drain(): void {
    if (this.queue.length === 0 && this.changed.size === 0) return;
    while (!this.engine.space.retired) {
      if (this.changed.size > 0) this.sendChanges();
      else if (this.next < this.queue.length) this.send(this.queue[this.next++] as Notice<M>);
      else break;
    }
    this.pending = [];
    this.dropped = [];
  }

  /** A body that has come and gone again since the last delivery is not heard of. */
  private sendChanges(): void {
    for (const body of this.changed) {
      this.changed.delete(body);
      if (body.announced === body.alive || this.engine.space.retired) continue;
      const { tag } = body;
      for (const listener of this.listeners.of(body.alive ? "add" : "remove")) {
        if (listener.tag === undefined || listener.tag === tag) this.call(listener, { body });
      }
    }
  }

  private call(listener: Listener, event: unknown): void {
    try {
      if (listener.active && !this.engine.space.retired) listener.handler(event);
    } catch (error) {
      this.fail(error);
    }
  }

  private send(notice: Notice<M>): void {
    if ("pair" in notice) return this.sendPair(notice);
    if ("actor" in notice) {
      const listeners = notice.actor.listeners?.of(notice.name) ?? [];
      return listeners.forEach((listener) => this.call(listener, notice.event));
    }
    const { name, ...event } = notice;
    const source = "body" in notice ? notice.body : notice.joint;
    if (!source.alive && (name === "sleep" || name === "wake")) return;
    const tag = "body" in notice ? notice.body.tag : undefined;
    const ofWorld = "body" in notice || name === "break" ? this.listeners.of(name) : [];
    const listeners = [...(source.listeners?.of(name) ?? []), ...ofWorld].filter(
      (listener) => listener.tag === undefined || listener.tag === tag,
    );
    for (const listener of listeners) this.call(listener, { ...event });
    if (name === "blowUp" && listeners.length === 0) {
      const which = tag === undefined ? `body ${source.id}` : `body ${source.id} ("${tag}")`;
      const message = `step: ${which} passed the limit of speed or position, and was made static`;
      this.fail(new PrallError("blow-up", message));
    }
  }

  private sendPair(notice: PairNotice<M>): void {
    const { name, pair } = notice;
    const { body, other } = pair;
    if ((!body.alive || !other.alive) && this.drops(name, body, other)) return;
    const hearers = "feltBy" in notice ? notice.feltBy : [body, other];
    this.tellPair(name, pair, hearers, (own) => seenBy(own, pair));
  }

  /** Calls the handlers of those of a pair's bodies that are to hear, and then the world's. */
  tellPair(
    name: string,
    { body, other }: Pair<M>,
    hearers: readonly M["body"][],
    eventFor: (own: M["body"]) => unknown,
  ): void {
    const { space } = this.engine;
    for (const own of hearers) {
      const counterpart = own === body ? other : body;
      for (const listener of own.listeners?.of(name) ?? []) {
        if (space.retired) return;
        if (listener.tag === undefined || listener.tag === counterpart.tag) {
          this.call(listener, eventFor(own));
        }
      }
    }
    for (const listener of this.listeners.of(name)) {
      if (space.retired) return;
      const own = hearers.find(({ tag }) => listener.tag === undefined || listener.tag === tag);
      if (own) this.call(listener, eventFor(own));
    }
  }

  /** A body that an earlier handler destroyed hits nothing more: one bullet, one target. */
  private drops(name: PairNotice<M>["name"], a: BodyMember, b: BodyMember): boolean {
    if (name === "impact") return true;
    const kind = name === "hit" || name === "separate" ? "contact" : "sensor";
    const key = `${kind} ${Math.min(a.id, b.id)} ${Math.max(a.id, b.id)}`;
    if (name === "hit" || name === "enter") return this.dropped.push(key) > 0;
    const index = this.dropped.indexOf(key);
    if (index >= 0) this.dropped.splice(index, 1);
    return index >= 0;
  }
}
