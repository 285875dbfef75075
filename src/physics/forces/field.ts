import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import * as layout from "../generated/layout.ts";
import { limits } from "../limits.ts";
import type { Area } from "../point.ts";
import type { Engine } from "../runtime/engine.ts";
import { Handle } from "../runtime/handle.ts";
import { PRINT } from "../runtime/print.ts";
import { ALL_LAYERS } from "../runtime/layers.ts";
import { AREA_NAMES, EARTH_GRAVITY, checkArea } from "../settings.ts";
import type { Field } from "./kinds.ts";

/** A kind of field, named as the method of `World` that makes it. */
export type FieldKind = "attractor" | "mutualGravity" | "wind" | "water" | "groundFriction";

type Check = (name: string, value: unknown, engine: Engine) => number;
const coordinate: Check = (name, value, engine) =>
  check.finite(name, value, engine.coordinateLimit);
const speed: Check = (name, value, engine) => check.finite(name, value, engine.speedLimit);
const signed: Check = (name, value) => check.finite(name, value);
const amount: Check = (name, value) => check.nonNegative(name, value, 1e12);

/** Where each number is kept, and how it is checked. */
const NUMBERS = {
  x: [layout.Field_x, coordinate],
  y: [layout.Field_y, coordinate],
  strength: [layout.Field_strength, signed],
  radius: [layout.Field_radius, amount],
  vx: [layout.Field_vx, speed],
  vy: [layout.Field_vy, speed],
  density: [layout.Field_density, amount],
  drag: [layout.Field_drag, amount],
  sliding: [layout.Field_sliding, amount],
  rolling: [layout.Field_rolling, amount],
  gravity: [layout.Field_gravity, amount],
} as const satisfies Record<string, readonly [number, Check]>;

type NumberName = keyof typeof NUMBERS;

/** Each kind's numbers with their defaults. `undefined` marks those that must be given. */
function defaultsOf(
  kind: FieldKind,
  metre: number,
): Partial<Record<NumberName, number | undefined>> {
  switch (kind) {
    case "attractor":
      return { x: 0, y: 0, strength: undefined, radius: 0 };
    case "mutualGravity":
      return { strength: undefined, radius: 0 };
    case "wind":
      return { vx: 0, vy: 0, drag: 0.1 };
    case "water":
      return { vx: 0, vy: 0, density: 2, drag: 2 };
    case "groundFriction":
      return { sliding: 0.3, rolling: 0.02, gravity: EARTH_GRAVITY * metre };
  }
}

function hasArea(kind: FieldKind): boolean {
  return kind !== "attractor" && kind !== "mutualGravity";
}

const EVERYWHERE: Area = { x: 0, y: 0, width: Infinity, height: Infinity };

function writeArea({ space }: Engine, address: number, area: Area): void {
  space.setNumber(address, layout.Field_x, area.x);
  space.setNumber(address, layout.Field_y, area.y);
  space.setNumber(address, layout.Field_width, area.width);
  space.setNumber(address, layout.Field_height, area.height);
}

/** A force that acts on bodies in every substep, until it is destroyed. */
export abstract class FieldBase extends Handle {
  /** Which kind of field it is. */
  abstract readonly kind: FieldKind;

  /** It acts on bodies with a shape in one of these layers, or with `null` on all. */
  get layers(): string[] | null {
    const mask = this.engine.space.word(this.record(`${this.kind}.layers`), layout.Field_layers);
    return mask === ALL_LAYERS ? null : this.engine.family.layers.namesOf(mask);
  }

  set layers(value: readonly string[] | null) {
    const { space, family } = this.engine;
    const name = `${this.kind}.layers`;
    const address = this.editable(name);
    const mask = family.layers.attempt(() => family.layers.maskOf(name, value));
    this.#change(() => space.setWord(address, layout.Field_layers, mask));
  }

  /** The options that would make this field again. */
  toOptions(): Record<string, unknown> {
    const names = Object.keys(defaultsOf(this.kind, 1)) as NumberName[];
    const numbers = Object.fromEntries(names.map((key) => [key, this.read(key)]));
    return { ...(hasArea(this.kind) && this.readArea()), ...numbers, layers: this.layers };
  }

  /** @internal */
  [PRINT](): object {
    const { kind, alive } = this;
    return alive ? { kind, ...this.toOptions() } : { kind, alive };
  }

  /** Harmless when repeated. */
  destroy(): void {
    if (!this.alive) return;
    const { engine } = this;
    engine.refuseInSubstep(`${this.kind}.destroy`);
    engine.edit((core) => core.destroyField(this.address));
    this.setAlive(false);
    engine.ownRoster().fields.delete(this.address);
  }

  /** @internal */
  copyFor(engine: Engine): FieldBase {
    return new (this.constructor as FieldClass<FieldBase>)(engine, this.address);
  }

  /** @internal */
  protected read(key: NumberName): number {
    return this.engine.space.number(this.record(`${this.kind}.${key}`), NUMBERS[key][0]);
  }

  /** @internal */
  protected write(key: NumberName, value: unknown): void {
    const name = `${this.kind}.${key}`;
    const [field, checker]: readonly [number, Check] = NUMBERS[key];
    const address = this.editable(name);
    if (checker(name, value, this.engine) === this.read(key)) return;
    this.#change(() => this.engine.space.setNumber(address, field, value as number));
  }

  /** @internal */
  protected readArea(): Area | null {
    const { space } = this.engine;
    const width = space.number(this.record(`${this.kind}.area`), layout.Field_width);
    const height = space.number(this.address, layout.Field_height);
    return width === Infinity ? null : { x: this.read("x"), y: this.read("y"), width, height };
  }

  /** @internal */
  protected writeArea(value: unknown): void {
    const { engine, kind } = this;
    const prefix = `${kind}.area.`;
    const area =
      value === null && kind !== "water"
        ? EVERYWHERE
        : checkArea(prefix, check.options(prefix, value, AREA_NAMES), engine.metre);
    const address = this.editable(`${kind}.area`);
    this.#change(() => writeArea(engine, address, area));
  }

  #change(write: () => void): void {
    this.engine.edit((core) => {
      write();
      core.wakeAll();
    });
  }
}

type FieldClass<T> = new (engine: Engine, address: number) => T;

/** @internal */
export function createField<T extends Field>(
  engine: Engine,
  Kind: FieldClass<T>,
  kind: T["kind"],
  options: unknown,
): T {
  const prefix = `${kind}: `;
  const defaults = Object.entries(defaultsOf(kind, engine.metre));
  const known = [...(hasArea(kind) ? AREA_NAMES : []), ...defaults.map(([key]) => key), "layers"];
  const given = check.options(prefix, options, known);
  const bounded =
    kind === "water" || (hasArea(kind) && AREA_NAMES.some((key) => given[key] !== undefined));
  const area = bounded ? checkArea(prefix, given, engine.metre) : EVERYWHERE;
  const writes = defaults.map(([key, fallback]) => {
    const [field, checker]: readonly [number, Check] = NUMBERS[key as NumberName];
    return [field, checker(prefix + key, check.or(given[key], fallback), engine)] as const;
  });
  if (engine.roster.fields.size >= limits.fields) {
    throw new PrallError("limit", `${prefix}a world can have ${limits.fields} fields`);
  }
  engine.beginEdit(kind);
  const { layers } = engine.family;
  const mask = layers.attempt(() => layers.maskOf(`${prefix}layers`, check.or(given.layers, null)));

  return engine.edit((core) => {
    const address = core.createField(layout.FieldKind_names.indexOf(kind));
    writeArea(engine, address, area);
    for (const [field, value] of writes) engine.space.setNumber(address, field, value);
    engine.space.setWord(address, layout.Field_layers, mask);
    const field = new Kind(engine, address);
    engine.ownRoster().fields.set(address, field);
    core.wakeAll();
    return field;
  });
}
