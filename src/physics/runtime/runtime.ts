import { PrallError } from "../error.ts";
import { Dispatcher } from "../events/dispatcher.ts";
import { type Notice, readNotice } from "../events/notice.ts";
import { answerQuestion } from "../events/question.ts";
import { World_coordinateLimit, World_speedLimit } from "../generated/layout.ts";
import { World_gravityX, World_gravityY, World_sleepEnabled } from "../generated/layout.ts";
import { limits } from "../limits.ts";
import type { Point } from "../point.ts";
import type { PlainObject } from "../rollback/state.ts";
import type { Settings } from "../settings.ts";
import { Gate } from "./gate.ts";
import { runActors } from "./hooks.ts";
import { Layers } from "./layers.ts";
import type { Member, Members } from "./members.ts";
import { Roster } from "./roster.ts";
import { outOfMemory } from "./space.ts";

/** What a world shares with its clones. */
export interface Family {
  readonly settings: Settings;
  readonly layers: Layers;
}

/** What a world and its bodies, joints and fields work on. It knows them only as `M` describes them. */
export class Runtime<M extends Members = Members> extends Gate<Notice<M>> {
  /** Loading a save into the world replaces it. */
  family: Family;
  /** The `World` that it is the inside of. */
  host: object | undefined = undefined;
  readonly events: Dispatcher<M> = new Dispatcher(this);
  /** The address of the core's world record. */
  readonly root: number;
  /** One metre, in the user's units. */
  readonly metre: number;
  readonly coordinateLimit: number;
  readonly speedLimit: number;
  readonly state: PlainObject = {};
  /** Seconds that `advance` has been given and has not yet stepped, or null after a plain `step`. */
  owedTime: number | null = null;
  /** A factor on the seconds that `advance` is given. */
  timeScale = 1;
  /** True while the core is stepping, which is when `substep` handlers run. */
  stepping = false;
  /** True while `beforeHit` handlers run. */
  deciding = false;
  private living: Roster<M> = new Roster();
  private counterparts: WeakMap<object, Member> | undefined;

  constructor(settings: Settings, family?: Family) {
    super();
    const { space } = this;
    this.family = family ?? { settings, layers: new Layers() };
    this.metre = settings.pixelsPerMeter;
    this.coordinateLimit = limits.coordinate * this.metre;
    this.speedLimit = limits.speed * Math.max(1, this.metre);
    this.root = this.edit((core) => {
      const root = core.createWorld(settings.timeStep, settings.substeps, this.metre);
      space.setNumber(root, World_coordinateLimit, this.coordinateLimit);
      space.setNumber(root, World_speedLimit, 10 * this.speedLimit);
      space.setFlag(root, World_sleepEnabled, settings.sleep);
      space.setNumber(root, World_gravityX, settings.gravity.x);
      space.setNumber(root, World_gravityY, settings.gravity.y);
      return root;
    });
    space.beforeSubstep = (): void => {
      const { timeStep, substeps } = this.family.settings;
      const seconds = timeStep / substeps;
      runActors(this, "substep", seconds);
      this.events.tick("substep", seconds);
      // The handlers' exceptions were caught, but the core must not go on in a broken world.
      space.refuseIfRetired();
    };
    space.beforeHit = (event: number): void => {
      this.deciding = true;
      answerQuestion(this, event);
      this.deciding = false;
      space.refuseIfRetired();
    };
  }

  protected readEvent(address: number): Notice<M> {
    return readNotice(this.space, this.roster, address);
  }

  protected takeEvents(notices: readonly Notice<M>[]): void {
    for (const notice of notices) {
      this.events.announce(notice);
      if ("force" in notice) notice.joint.remove();
    }
  }

  get roster(): Roster<M> {
    this.space.refuseIfRetired();
    return this.living;
  }

  set roster(roster: Roster<M>) {
    this.living = roster;
  }

  get gravity(): Point {
    const { space, root } = this;
    return { x: space.number(root, World_gravityX), y: space.number(root, World_gravityY) };
  }

  set gravity({ x, y }: Point) {
    this.edit((core) => {
      this.space.setNumber(this.root, World_gravityX, x);
      this.space.setNumber(this.root, World_gravityY, y);
      core.wakeAll();
    });
  }

  refuseInSubstep(name: string): void {
    if (!this.stepping) return;
    this.refuseInDecision(name);
    throw new PrallError("not-now", `${name}: a "substep" handler may only read and apply forces`);
  }

  refuseInDecision(name: string): void {
    if (!this.deciding) return;
    throw new PrallError("not-now", `${name}: a "beforeHit" handler may only read and answer`);
  }

  /** How far `advance` has come from the step before the last to the last, from 0 to 1. */
  get blend(): number {
    const { owedTime, family } = this;
    return owedTime === null ? 1 : Math.min(1, owedTime / family.settings.timeStep);
  }

  /** Comes before any change, so that a change never stops half-way for lack of memory. */
  beginEdit(name: string, bytes = 0): void {
    this.refuseInSubstep(name);
    if (!this.hasRoom(bytes)) throw outOfMemory();
  }

  /** The roster, safe to change. */
  ownRoster(): Roster<M> {
    if (this.roster.shared) this.roster = this.roster.copy();
    return this.roster;
  }

  setLabel(address: number, label: string | undefined): void {
    if (label === this.roster.labels.get(address)) return;
    if (label === undefined) this.ownRoster().labels.delete(address);
    else this.ownRoster().labels.set(address, label);
  }

  /** This world's handle for a handle of a related world. It is the same object every time. */
  counterpartOf<T extends Member>(handle: T): T {
    if (handle.engine === this) return handle;
    handle.identity ??= {};
    handle.engine.remember(handle.identity, handle);
    const known = this.counterparts?.get(handle.identity);
    if (known) return known as T;
    const copy = handle.copyFor(this);
    // It lives only once a restore finds it in the roster.
    copy.setAlive(false);
    copy.identity = handle.identity;
    this.remember(handle.identity, copy);
    return copy as T;
  }

  /** Like `counterpartOf`, but it makes none. */
  knownCounterpartOf(handle: Member): Member | undefined {
    if (handle.engine === this) return handle;
    return handle.identity && this.counterparts?.get(handle.identity);
  }

  remember(identity: object, handle: Member): void {
    (this.counterparts ??= new WeakMap()).set(identity, handle);
  }
}
