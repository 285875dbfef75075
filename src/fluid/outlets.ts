// Taps and drains. Each is an actor of its own, which acts after its liquid's step.
import { check, checkRegion, lengthOf } from "../physics/helpers.ts";
import { Actor, type AnyActor, type Point, type World } from "../physics/index.ts";
import { type Outlines, outlinesOf } from "./instance.ts";
import { fluidLimits } from "./limits.ts";
import type { Channels, DrainOptions, FluidRegion, TapOptions } from "./options.ts";

/** What these need of their liquid. */
interface Liquid extends AnyActor {
  readonly world: World;
  readonly spacing: number;
  readonly count: number;
  checkPour(prefix: string, given: check.Unchecked): [Point, Channels];
  add(at: Point, velocity: Point, channels: Channels): void;
  countWithin(outlines: Outlines): number;
  removeWithin(outlines: Outlines, most: number): number;
}

/** A tap waits while the liquid before it is this many times as dense as it should be, as in a full tank. */
const BACKED_UP = 1.3;
/** A count of so few particles is noisy, so each step's has only this share in the judgement. */
const NEWEST_SHARE = 0.1;
/** In spacings: how far ahead it looks for that, and how much wider than its stream. */
const MOUTH = 4;

/** What taps and drains have in common. */
export abstract class Outlet extends Actor {
  /** @internal */
  declare readonly setup: { fluid: Liquid };
  /** @internal `due` is the part of a row, or of a particle, that is owed. `crowding` is the density before a tap. */
  declare readonly memory: { open: boolean; passed: number; due: number; crowding: number };

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = { open: true, passed: 0, due: 0, crowding: 0 };
  }

  /** Whether liquid passes. */
  get open(): boolean {
    this.checkAlive("open");
    return this.memory.open;
  }

  set open(value: boolean) {
    this.checkEditable("open");
    this.memory.open = check.boolean("open", value);
  }

  /** How many particles have passed so far. */
  get passed(): number {
    this.checkAlive("passed");
    return this.memory.passed;
  }
}

export interface TapSetup {
  fluid: Liquid;
  x: number;
  y: number;
  vx: number;
  vy: number;
  width: number;
  supply: number | undefined;
  color: string | undefined;
}

/** Pours a steady stream. */
export class Tap extends Outlet {
  /** @internal */
  static readonly kind = "prall/tap";
  /** @internal */
  declare readonly setup: TapSetup;
  readonly #velocity: Point;
  readonly #channels: Channels;
  readonly #along: Point;
  readonly #abreast: number;
  /** The liquid's getter would box it at every call. */
  readonly #spacing: number;
  readonly #mouth: Outlines;
  readonly #at: Point = { x: 0.5, y: 0.5 };

  /** @internal */
  constructor(origin: never) {
    super(origin);
    const { fluid, x, y, vx, vy, width } = this.setup;
    [this.#velocity, this.#channels] = fluid.checkPour("a tap's ", { ...this.setup });
    const along = (this.#along = { x: vx / lengthOf(vx, vy), y: vy / lengthOf(vx, vy) });
    this.#spacing = fluid.spacing;
    this.#abreast = Math.max(1, Math.round(width / fluid.spacing));
    const corner = (ahead: number, aside: number): Point => ({
      x: x + fluid.spacing * (ahead * along.x - aside * along.y),
      y: y + fluid.spacing * (ahead * along.y + aside * along.x),
    });
    const half = (this.#abreast + MOUTH) / 2;
    this.#mouth = [[corner(0, -half), corner(MOUTH, -half), corner(MOUTH, half), corner(0, half)]];
  }

  /** The particles that it has yet to give, or `Infinity`. */
  get supply(): number {
    return (this.setup.supply ?? Infinity) - this.passed;
  }

  /** The options that would make it again, as it is now. */
  toOptions(): TapOptions {
    const { fluid: _fluid, ...options } = this.setup;
    return { ...options, supply: options.supply && this.supply, open: this.open };
  }

  /** @internal */
  override afterStep(seconds: number): void {
    const { memory } = this;
    const { fluid, vx, vy, supply = Infinity } = this.setup;
    if (!memory.open || memory.passed >= supply) return;
    memory.due += (Math.sqrt(vx * vx + vy * vy) * seconds) / this.#spacing;
    const rows = Math.floor(memory.due);
    memory.due -= rows;
    if (rows === 0) return;
    const density = fluid.countWithin(this.#mouth) / (MOUTH * (this.#abreast + MOUTH));
    memory.crowding += NEWEST_SHARE * (density - memory.crowding);
    if (memory.crowding > BACKED_UP) return;
    const count = Math.min(
      rows * this.#abreast,
      supply - memory.passed,
      fluidLimits.particles - fluid.count,
    );
    for (let index = 0; index < count; index++) this.#give(index);
    memory.passed += count;
  }

  #give(index: number): void {
    const { fluid, x, y } = this.setup;
    const ahead = this.#spacing * (Math.floor(index / this.#abreast) + this.memory.due);
    const aside = this.#spacing * ((index % this.#abreast) - (this.#abreast - 1) / 2);
    this.#at.x = x + ahead * this.#along.x - aside * this.#along.y;
    this.#at.y = y + ahead * this.#along.y + aside * this.#along.x;
    fluid.add(this.#at, this.#velocity, this.#channels);
  }
}

export interface DrainSetup {
  fluid: Liquid;
  area: FluidRegion;
  rate: number | undefined;
}

/** Takes away the liquid that comes into a region. */
export class Drain extends Outlet {
  /** @internal */
  static readonly kind = "prall/drain";
  /** @internal */
  declare readonly setup: DrainSetup;
  readonly #outlines: Outlines;

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.#outlines = outlinesOf(checkRegion("a drain's area.", this.setup.area, this.engine.metre));
  }

  /** The options that would make it again, as it is now. */
  toOptions(): DrainOptions {
    return { area: structuredClone(this.setup.area), rate: this.setup.rate, open: this.open };
  }

  /** @internal */
  override afterStep(seconds: number): void {
    const { memory } = this;
    const { fluid, rate } = this.setup;
    if (!memory.open) return;
    let most: number = fluidLimits.particles;
    if (rate !== undefined) {
      memory.due += rate * seconds;
      most = Math.min(most, Math.floor(memory.due));
      memory.due %= 1;
    }
    memory.passed += fluid.removeWithin(this.#outlines, most);
  }
}

function outletsOf(fluid: Liquid): Outlet[] {
  return fluid.world.actors.filter(
    (actor) => actor instanceof Outlet && actor.setup.fluid === fluid,
  ) as Outlet[];
}

export const tapsOf = (fluid: Liquid): Tap[] =>
  outletsOf(fluid).filter((outlet) => outlet instanceof Tap);
export const drainsOf = (fluid: Liquid): Drain[] =>
  outletsOf(fluid).filter((outlet) => outlet instanceof Drain);
