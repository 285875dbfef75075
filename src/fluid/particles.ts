// Writes particles into the kernel, and reads them out as plain arrays.
import { check } from "../physics/helpers.ts";
import type { Point } from "../physics/index.ts";
import * as kernel from "./generated/fluid.ts";
import type { Instance } from "./instance.ts";
import type { Channels, ParticleLists } from "./options.ts";
import type { Tank } from "./tank.ts";

/** A particle's record in f64 and in f32, and the place of its velocity among the latter. */
const NUMBERS = 4;
const SINGLES = 8;
const VELOCITY = kernel.Particle_velocity / 4;

/** Gives a particle whose record exists its place. */
export function place(instance: Instance, index: number, { x, y }: Point): void {
  const at = instance.startOf(kernel.Part_Particles) / 8 + NUMBERS * index;
  instance.numbers[at] = x;
  instance.numbers[at + 1] = y;
}

/** Gives the particles from one index up to another their velocity and their colour. */
export function launch(
  instance: Instance,
  from: number,
  to: number,
  { x, y }: Point,
  channels: ArrayLike<number>,
): void {
  const particles = instance.startOf(kernel.Part_Particles) / 4;
  const tints = instance.startOf(kernel.Part_Tints) / 4;
  const { singles } = instance;
  for (let index = from; index < to; index++) {
    const at = particles + SINGLES * index + VELOCITY;
    singles[at] = x;
    singles[at + 1] = y;
    singles[at + 2] = singles[at + 3] = 0;
    for (let channel = 0; channel < 4; channel++)
      singles[tints + 4 * index + channel] = channels[channel];
  }
}

export interface Bounds {
  count: number;
  coordinate: number;
  speed: number;
}

export function checkLists(prefix: string, value: unknown, most: Bounds): ParticleLists {
  const given = check.options(prefix, value, ["positions", "velocities", "colors"]);
  const pairs = check.list(`${prefix}positions`, given.positions).length / 2;
  const count = check.integer(`${prefix}positions: half its length`, pairs, 0, most.count);
  const numbers = (
    name: string,
    each: number,
    least: number,
    greatest: number,
  ): number[] | undefined => {
    if (given[name] === undefined) return undefined;
    const list = check.list(prefix + name, given[name]);
    check.integer(`${prefix}${name}: its length`, list.length, each * count, each * count);
    const bad = list.findIndex(
      (item) => !(typeof item === "number" && item >= least && item <= greatest),
    );
    if (bad >= 0) check.between(`${prefix}${name}[${bad}]`, list[bad], least, greatest);
    return list as number[];
  };
  return {
    positions: numbers("positions", 2, -most.coordinate, most.coordinate) as number[],
    velocities: numbers("velocities", 2, -most.speed, most.speed),
    colors: numbers("colors", 4, 0, 255),
  };
}

export function addLists(
  instance: Instance,
  { positions, velocities, colors }: ParticleLists,
  usual: Channels,
): void {
  const first = instance.count;
  instance.resize(first + positions.length / 2);
  for (let index = 0; 2 * index < positions.length; index++) {
    const velocity = { x: velocities?.[2 * index] ?? 0, y: velocities?.[2 * index + 1] ?? 0 };
    place(instance, first + index, { x: positions[2 * index], y: positions[2 * index + 1] });
    launch(
      instance,
      first + index,
      first + index + 1,
      velocity,
      colors?.slice(4 * index, 4 * index + 4).map(Math.round) ?? usual,
    );
  }
}

type Numbers = Float64Array | Float32Array | Uint8ClampedArray;

/** A copy of one value of every particle. It is made when it is asked for, in the memory of the last one. */
export class Column<T extends Numbers> {
  readonly #tank: Tank;
  readonly #width: number;
  readonly #copy: (instance: Instance, target: T) => void;
  readonly #create: (length: number) => T;
  #room: T;
  #values: T;
  #version = -1;

  constructor(
    tank: Tank,
    width: number,
    create: (length: number) => T,
    copy: (instance: Instance, target: T) => void,
  ) {
    this.#tank = tank;
    this.#width = width;
    this.#copy = copy;
    this.#create = create;
    this.#room = this.#values = create(0);
  }

  get values(): T {
    if (this.#version === this.#tank.version) return this.#values;
    const length = this.#width * this.#tank.count;
    if (length > this.#room.length) this.#room = this.#create(length + (length >> 1));
    if (length !== this.#values.length) this.#values = this.#room.subarray(0, length) as T;
    if (length > 0) this.#copy(this.#tank.read(), this.#values);
    this.#version = this.#tank.version;
    return this.#values;
  }
}

export function copyPositions(instance: Instance, target: Float64Array): void {
  let from = instance.startOf(kernel.Part_Particles) / 8;
  const { numbers } = instance;
  for (let at = 0; at < target.length; at += 2, from += NUMBERS) {
    target[at] = numbers[from];
    target[at + 1] = numbers[from + 1];
  }
}

export function copyVelocities(instance: Instance, target: Float32Array): void {
  let from = instance.startOf(kernel.Part_Particles) / 4 + VELOCITY;
  const { singles } = instance;
  for (let at = 0; at < target.length; at += 2, from += SINGLES) {
    target[at] = singles[from];
    target[at + 1] = singles[from + 1];
  }
}

export function copyColors(instance: Instance, target: Uint8ClampedArray): void {
  const from = instance.startOf(kernel.Part_Tints) / 4;
  target.set(instance.singles.subarray(from, from + target.length));
}
