import * as check from "../check.ts";
import * as layout from "../generated/layout.ts";
import type { Point } from "../point.ts";
import { BodyState } from "./body-state.ts";
import * as offsets from "./offsets.ts";
import { type Traits, checkTrait, readTrait, writeTraits } from "./traits.ts";

/** A body's mass, and the properties that few bodies set. */
export abstract class BodyTraits extends BodyState {
  /** In kilograms; 0 unless dynamic. Setting it scales the inertia along, and holds until `resetMass`. */
  get mass(): number {
    return this.readMass("mass", offsets.mass);
  }

  set mass(value: number) {
    const mass = this.#check("mass", value) as number;
    const [inertia, before] = [this.#read("inertia"), this.mass || this.#read("mass")];
    const along = inertia && before ? this.#check("inertia", (inertia * mass) / before) : inertia;
    this.change("body.mass", { mass, inertia: along });
  }

  /** About the centre of mass; 0 unless dynamic. Once set, it holds until `resetMass`. */
  get inertia(): number {
    return this.readMass("inertia", offsets.inertia);
  }

  set inertia(value: number) {
    this.#write("inertia", value);
  }

  /** In the body's frame. Once set, it holds until `resetMass`. */
  get centerOfMass(): Point {
    const read = (field: number): number => this.readMass("centerOfMass", field);
    return { x: read(offsets.localX), y: read(offsets.localY) };
  }

  set centerOfMass(value: Point) {
    this.#write("centerOfMass", value);
  }

  /** Has its mass, inertia and centre of mass follow from its shapes again. */
  resetMass(): void {
    this.change("resetMass", { mass: null, inertia: null, centerOfMass: null });
  }

  /** A disabled body stands still, meets nothing, is found by no query, and its joints let go. It keeps its velocity for later. */
  get enabled(): boolean {
    return !this.engine.space.flag(this.record("body.enabled"), layout.Body_disabled);
  }

  set enabled(value: boolean) {
    const address = this.editable("body.enabled");
    const enabled = check.boolean("body.enabled", value);
    this.engine.edit((core) => core.setEnabled(address, Number(enabled)));
  }

  /** With false, it stays awake, and so does all that it touches. */
  get canSleep(): boolean {
    return this.#read("canSleep");
  }

  set canSleep(value: boolean) {
    this.#write("canSleep", value);
  }

  /** Whether its centre of mass is kept from moving along x, while it is dynamic. */
  get lockX(): boolean {
    return this.#read("lockX");
  }

  set lockX(value: boolean) {
    this.#write("lockX", value);
  }

  /** The same along y. */
  get lockY(): boolean {
    return this.#read("lockY");
  }

  set lockY(value: boolean) {
    this.#write("lockY", value);
  }

  /** Bodies of one group never meet. 0 is no group. */
  get group(): number {
    return this.#read("group");
  }

  set group(value: number) {
    this.#write("group", value);
  }

  /** Whether, while it is kinematic, it gets `hit` and `separate` from static bodies too. */
  get seesStatic(): boolean {
    return this.#read("seesStatic");
  }

  set seesStatic(value: boolean) {
    this.#write("seesStatic", value);
  }

  /** The rise of impulse that makes an `impact`, or `null` for its mass times 0.5 m/s. */
  get impactThreshold(): number | null {
    return this.#read("impactThreshold");
  }

  set impactThreshold(value: number | null) {
    this.#write("impactThreshold", value);
  }

  #check<K extends keyof Traits>(key: K, value: unknown): Traits[K] {
    return checkTrait("body.", key, value, this.engine.metre);
  }

  #read<K extends keyof Traits>(key: K): Traits[K] {
    return readTrait(this.engine.space, this.record(`body.${key}`), key);
  }

  #write(key: keyof Traits, value: unknown): void {
    this.change(`body.${key}`, { [key]: this.#check(key, value) });
  }

  /** @internal Does nothing if nothing changes, so that a write in each frame wakes no one. */
  protected change(name: string, traits: Partial<Traits>): void {
    const address = this.editable(name);
    const differs = ([key, value]: [string, unknown]): boolean =>
      JSON.stringify(this.#read(key as keyof Traits)) !== JSON.stringify(value);
    if (!Object.entries(traits).some(differs)) return;
    this.engine.edit((core) => {
      writeTraits(this.engine.space, address, traits);
      if ("impactThreshold" in traits) return;
      if ("group" in traits || "seesStatic" in traits) core.refilterBody(address);
      else core.reshapeBody(address);
    });
  }
}
