import * as layout from "../generated/layout.ts";
import type { Area } from "../point.ts";
import { Handle } from "../runtime/handle.ts";
import { ALL_LAYERS } from "../runtime/layers.ts";
import { PRINT } from "../runtime/print.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Geometry } from "../shapes/geometry.ts";
import { EVERYWHERE, checkRegion, writeRegion } from "./region.ts";
import { type FieldKind, NUMBERS, type NumberName, defaultsOf, hasArea } from "./settings.ts";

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
    const shape = this.readShape();
    const place = shape ? { area: shape } : hasArea(this.kind) && this.readArea();
    return { ...place, ...numbers, layers: this.layers };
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
    engine.ownRoster().forms.delete(this.address);
  }

  /** @internal */
  copyFor(engine: Runtime): FieldBase {
    return new (this.constructor as FieldClass<FieldBase>)(engine, this.address);
  }

  /** @internal */
  protected read(key: NumberName): number {
    return this.engine.space.number(this.record(`${this.kind}.${key}`), NUMBERS[key][0]);
  }

  /** @internal */
  protected write(key: NumberName, value: unknown): void {
    const name = `${this.kind}.${key}`;
    const [field, checker] = NUMBERS[key];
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
  protected readShape(): Geometry | null {
    return this.engine.roster.forms.get(this.record(`${this.kind}.shape`)) ?? null;
  }

  /** @internal */
  protected writeArea(value: unknown): void {
    const { engine, kind } = this;
    const prefix = `${kind}.area.`;
    const region =
      value === null && kind !== "water" ? EVERYWHERE : checkRegion(prefix, value, engine.metre);
    const address = this.editable(`${kind}.area`);
    this.#change((core) => writeRegion(core, engine, address, region));
  }

  #change(write: (core: layout.CoreExports) => void): void {
    this.engine.edit((core) => {
      write(core);
      core.wakeAll();
    });
  }
}

/** @internal */
export type FieldClass<T> = new (engine: Runtime, address: number) => T;
