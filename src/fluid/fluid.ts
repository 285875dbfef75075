import { check } from "../physics/helpers.ts";
import { Actor, type Point, PrallError } from "../physics/index.ts";
import { Contents } from "./contents.ts";
import { type Outlines, outlinesOf } from "./instance.ts";
import { fluidLimits } from "./limits.ts";
import {
  type Channels,
  type FluidOptions,
  type FluidRegion,
  type FluidSetup,
  POUR_NAMES,
  type ParticleLists,
  type ParticleOptions,
  type PourOptions,
  channelsOf,
  checkViscosity,
  reachOf,
  regionOf,
} from "./options.ts";
import { type Drain, type Tap, drainsOf, tapsOf } from "./outlets.ts";
import {
  Column,
  addLists,
  copyColors,
  copyPositions,
  copyVelocities,
  launch,
  place,
} from "./particles.ts";
import { type FluidMemory, Stepper, freshMemory, isAsleep, wake } from "./stepper.ts";
import { Tank } from "./tank.ts";

const EMIT_NAMES = ["x", "y", ...POUR_NAMES];
/** A region is filled before what is solid is left out, so it may hold this many times the limit. */
const MOST_OVERFILL = 4;

function tooMany(call: string): PrallError {
  const message = `${call}: a liquid can have ${fluidLimits.particles} particles; use a larger spacing, or less liquid`;
  return new PrallError("limit", message);
}

/** A liquid, made of particles. Its world steps, rewinds, clones and saves it. */
export class Fluid extends Actor {
  /** @internal */
  static readonly kind = "prall/fluid";
  /** @internal */
  declare readonly setup: FluidSetup;
  /** @internal */
  declare readonly memory: FluidMemory;
  readonly #tank = new Tank();
  readonly #stepper: Stepper;
  readonly #channels: Channels;
  readonly #positions = new Column(
    this.#tank,
    2,
    (length) => new Float64Array(length),
    copyPositions,
  );
  readonly #velocities = new Column(
    this.#tank,
    2,
    (length) => new Float32Array(length),
    copyVelocities,
  );
  readonly #colors = new Column(
    this.#tank,
    4,
    (length) => new Uint8ClampedArray(length),
    copyColors,
  );

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = freshMemory();
    this.#stepper = new Stepper(this.engine, this.#tank, this.setup);
    this.#channels = channelsOf("a liquid's color", this.setup.color);
    // The particles change in place, and are copied only when a snapshot, a clone or a save asks for them.
    Object.defineProperty(this, "kept", {
      get: (): Contents => this.#tank.contents,
      set: (contents: unknown): void => {
        if (!(contents instanceof Contents))
          throw check.invalid("a liquid's contents", "particles", contents);
        this.#tank.contents = contents;
      },
    });
  }

  /** The distance between particles. Each stands for a square of this side. */
  get spacing(): number {
    return this.setup.spacing;
  }

  /** In kg/m². */
  get density(): number {
    return this.setup.density;
  }

  /** Its name, for goals. */
  get tag(): string | undefined {
    return this.setup.tag;
  }

  /** Kinematic, in m²/s. */
  get viscosity(): number {
    this.checkAlive("fluid.viscosity");
    return this.memory.viscosity;
  }

  set viscosity(value: number) {
    this.checkEditable("fluid.viscosity");
    const viscosity = checkViscosity("fluid.viscosity", value, this.engine.metre);
    if (viscosity !== this.memory.viscosity) wake(this.memory);
    this.memory.viscosity = viscosity;
  }

  /** Of its particles. */
  get count(): number {
    this.checkAlive("fluid.count");
    return this.#tank.count;
  }

  /** Whether it is all still, and so costs next to nothing until something disturbs it. */
  get sleeping(): boolean {
    this.checkAlive("fluid.sleeping");
    return isAsleep(this.memory);
  }

  /** A copy, as x, y, x, y, … It is good until the liquid next changes. A step may change the particles' order. */
  get positions(): Float64Array {
    this.checkAlive("fluid.positions");
    return this.#positions.values;
  }

  /** Likewise, in the same order. */
  get velocities(): Float32Array {
    this.checkAlive("fluid.velocities");
    return this.#velocities.values;
  }

  /** Likewise, with red, green, blue and opacity for each particle, from 0 to 255. */
  get colors(): Uint8ClampedArray {
    this.checkAlive("fluid.colors");
    return this.#colors.values;
  }

  /** Its taps, oldest first. */
  get taps(): Tap[] {
    return tapsOf(this);
  }

  /** Its drains, oldest first. */
  get drains(): Drain[] {
    return drainsOf(this);
  }

  /** Fills a region, but not what is solid or has this liquid already. Returns the number of new particles. */
  fill(region: FluidRegion, options: PourOptions = {}): number {
    return this.pour("fill: ", region, check.options("fill: ", options, POUR_NAMES));
  }

  /** Adds one particle. */
  override emit(options: ParticleOptions): void {
    this.checkEditable("emit");
    const given = check.options("emit: ", options, EMIT_NAMES);
    const reach = reachOf(this.spacing, this.engine);
    const at = {
      x: check.finite("emit: x", given.x, reach),
      y: check.finite("emit: y", given.y, reach),
    };
    const [velocity, channels] = this.checkPour("emit: ", given);
    if (this.#tank.count >= fluidLimits.particles) throw tooMany("emit");
    this.add(at, velocity, channels);
  }

  /** Removes the particles in a region, or all. Returns how many. */
  remove(region?: FluidRegion): number {
    this.checkEditable("remove");
    if (region !== undefined)
      return this.removeWithin(this.#outlines("remove: ", region), fluidLimits.particles);
    const { count } = this.#tank;
    this.#tank.read().resize(0);
    if (count > 0) this.#noteChange(0);
    return count;
  }

  /** How many particles are in a region. */
  countIn(region: FluidRegion): number {
    this.checkAlive("countIn");
    return this.countWithin(this.#outlines("countIn: ", region));
  }

  /** The options that would make it again, as it is now. */
  toOptions(): FluidOptions {
    const { viscosity, count } = this;
    const pools = structuredClone(this.memory.pools) ?? undefined;
    const [taps, drains] = [
      this.taps.map((tap) => tap.toOptions()),
      this.drains.map((drain) => drain.toOptions()),
    ];
    const particles = pools || count === 0 ? undefined : this.#lists();
    return {
      ...structuredClone(this.setup),
      viscosity,
      data: this.data,
      pools,
      particles,
      taps,
      drains,
    };
  }

  /** @internal */
  override beforeStep(): void {
    this.#stepper.beforeStep(this.memory);
  }

  /** @internal */
  override afterStep(): void {
    this.#stepper.afterStep(this.memory);
  }

  /** @internal */
  checkPour(prefix: string, { vx, vy, color }: check.Unchecked): [Point, Channels] {
    const { speedLimit } = this.engine;
    const x = check.finite(`${prefix}vx`, check.or(vx, 0), speedLimit);
    const y = check.finite(`${prefix}vy`, check.or(vy, 0), speedLimit);
    return [{ x, y }, color === undefined ? this.#channels : channelsOf(`${prefix}color`, color)];
  }

  /** @internal */
  pour(prefix: string, region: unknown, given: check.Unchecked): number {
    const call = prefix.replace(/(: |\.)$/, "");
    this.checkEditable(call);
    const { spacing, engine } = this;
    const checked = regionOf(prefix, region, engine.metre);
    const { x, y, width, height } = checked.area;
    const [velocity, channels] = this.checkPour(prefix, given);
    check.finite(
      `${prefix}its furthest point`,
      Math.max(Math.abs(x) + width / 2, Math.abs(y) + height / 2),
      reachOf(spacing, engine),
    );
    const most = MOST_OVERFILL * fluidLimits.particles;
    if (Math.max(width, height) > most * spacing) throw tooMany(call);

    const instance = this.#stepper.enter(this.memory);
    const before = instance.count;
    // The lattice is centred in the region's bounds.
    const firstOf = (middle: number, size: number): number =>
      middle - (spacing * (Math.max(1, Math.round(size / spacing)) - 1)) / 2;
    instance.reportRegion(outlinesOf(checked));
    instance.exports.layLattice(firstOf(x, width), firstOf(y, height), most);
    if (instance.count <= most) {
      instance.locate();
      this.#stepper.reportSolids(instance, false);
      instance.exports.leaveOutSolids(before);
    }
    const after = instance.count;
    instance.resize(after > fluidLimits.particles ? before : after);
    if (after > fluidLimits.particles) throw tooMany(call);
    launch(instance, before, after, velocity, channels);
    if (after > before) this.#noteChange(before);
    return after - before;
  }

  /** @internal */
  add(at: Point, velocity: Point, channels: Channels): void {
    const instance = this.#tank.read();
    const index = instance.count;
    instance.resize(index + 1);
    place(instance, index, at);
    launch(instance, index, index + 1, velocity, channels);
    this.#noteChange(index);
  }

  /** @internal */
  addLists(lists: ParticleLists): void {
    const { count } = this.#tank;
    addLists(this.#tank.read(), lists, this.#channels);
    this.#noteChange(count);
  }

  /** @internal */
  countWithin(outlines: Outlines): number {
    const instance = this.#stepper.enter(this.memory);
    instance.reportRegion(outlines);
    return instance.exports.countInRegion();
  }

  /** @internal */
  removeWithin(outlines: Outlines, most: number): number {
    const instance = this.#stepper.enter(this.memory);
    instance.reportRegion(outlines);
    const removed = instance.exports.removeFromRegion(most);
    if (removed > 0) this.#noteChange(0);
    return removed;
  }

  #outlines(prefix: string, region: unknown): Outlines {
    return outlinesOf(regionOf(prefix, region, this.engine.metre));
  }

  /** The particles before `first` are as they were. */
  #noteChange(first: number): void {
    const { memory } = this;
    const instance = this.#tank.read();
    instance.hasSpots = false;
    this.#tank.changed();
    memory.pools = null;
    memory.digest = instance.exports.digestParticles(first, first === 0 ? 0 : memory.digest);
    wake(memory);
  }

  #lists(): ParticleLists {
    const { positions, velocities, colors } = this;
    const isPlain = colors.every((value, index) => value === this.#channels[index % 4]);
    return {
      positions: [...positions],
      velocities: velocities.some((speed) => speed !== 0) ? [...velocities] : undefined,
      colors: isPlain ? undefined : [...colors],
    };
  }
}
