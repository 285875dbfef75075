import type { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import * as layout from "../generated/layout.ts";
import type { Point } from "../point.ts";
import { Handle } from "../runtime/handle.ts";
import { PRINT } from "../runtime/print.ts";
import { ALL_LAYERS } from "../runtime/layers.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { type Blueprint, DEFAULT_MATERIAL, SURFACE_NAMES, type ShapeOptions } from "./blueprint.ts";
import { bytesFor, checkMass, checkOneWay } from "./blueprint.ts";
import { changeForm, planForm, writeFigure } from "./form.ts";
import type { Geometry, GeometryOptions, ShapeKind } from "./geometry.ts";
import { MATERIAL_CHECKS, MIXINGS, type Material, type MaterialName } from "./materials.ts";
import { type Mixing, lookUpMaterial } from "./materials.ts";
import { KEPT_BYTES, MATERIAL_FIELDS, MIX_FIELDS, writeMaterial, writeOneWay } from "./record.ts";

/** One part of a body. */
export class Shape extends Handle {
  /** The body that it is part of. */
  readonly body: Body;
  /** Stable for its life, and the same in a clone or a save. Shapes are counted apart from bodies. */
  readonly id: number;
  /** Anything of yours. It does not rewind. */
  // oxlint-disable-next-line typescript/no-explicit-any -- the user's own, to use without a cast
  data: any = undefined;
  /** The form that it was made with. Later ones are in the roster, where they rewind. */
  readonly #firstForm: Geometry;
  /** Its last state, for handlers that still hear of it after it was destroyed. */
  #remains: { bytes: Uint8Array; material: string | undefined; geometry: Geometry } | undefined;

  /** @internal */
  constructor(body: Body, address: number, id: number, geometry: Geometry) {
    super(body.engine, address);
    this.body = body;
    this.id = id;
    this.#firstForm = geometry;
  }

  /** Its form in the body's frame. */
  get geometry(): Geometry {
    const { alive, engine } = this;
    if (!alive || engine.space.retired) return this.#remains?.geometry ?? this.#firstForm;
    return engine.roster.forms.get(this.address) ?? this.#firstForm;
  }

  /**
   * Changes any of its geometry, and its body's mass with it. It goes on touching what it touched, with
   * no new events. Another `kind` needs all of that kind's sizes.
   */
  set(geometry: Partial<GeometryOptions>): void {
    this.#setForm("shape.set: ", geometry);
  }

  /** That of a circle or a capsule. */
  get radius(): number | undefined {
    return Reflect.get(this.geometry, "radius");
  }

  set radius(value: number) {
    this.#setLength("radius", value);
  }

  /** That of a box. */
  get width(): number | undefined {
    return Reflect.get(this.geometry, "width");
  }

  set width(value: number) {
    this.#setLength("width", value);
  }

  /** That of a box. */
  get height(): number | undefined {
    return Reflect.get(this.geometry, "height");
  }

  set height(value: number) {
    this.#setLength("height", value);
  }

  #setLength(key: string, value: unknown): void {
    this.#setForm("shape.", { [key]: check.positive(`shape.${key}`, value) });
  }

  #setForm(prefix: string, changes: unknown): void {
    const address = this.record("shape.set");
    const form = planForm(prefix, this, changes);
    this.engine.beginEdit("shape.set", bytesFor([form]));
    if (JSON.stringify(form.geometry) !== JSON.stringify(this.geometry))
      changeForm(this.engine, address, form);
  }

  /** The options that would make this shape again. */
  toOptions(): ShapeOptions {
    const surface = SURFACE_NAMES.map((key) => [key, Reflect.get(this, key)]);
    return { ...this.geometry, ...Object.fromEntries(surface), data: this.data };
  }

  /** The same as `geometry.kind`. */
  get kind(): ShapeKind {
    return this.geometry.kind;
  }

  /** The name that it was last given, if any. Setting it replaces all of a material's values. */
  get material(): string | undefined {
    if (this.#lingers) return this.#remains?.material;
    return this.engine.roster.labels.get(this.record("shape.material"));
  }

  set material(value: MaterialName | Material) {
    const { materials } = this.engine.family.settings;
    const material = lookUpMaterial("shape.material", value, materials);
    this.#setMaterial("shape.material", { ...DEFAULT_MATERIAL, ...material });
    this.engine.setLabel(this.address, typeof value === "string" ? value : undefined);
  }

  /** Mass for each unit of area, always in kg/m². */
  get density(): number {
    return this.#materialValue("density");
  }

  set density(value: number) {
    this.#setMaterialValue("density", value);
  }

  /** Coulomb's coefficient. A contact takes the geometric mean of its two. */
  get friction(): number {
    return this.#materialValue("friction");
  }

  set friction(value: number) {
    this.#setMaterialValue("friction", value);
  }

  /** The share of the approach speed that a bounce gives back. A contact takes the larger. */
  get restitution(): number {
    return this.#materialValue("restitution");
  }

  set restitution(value: number) {
    this.#setMaterialValue("restitution", value);
  }

  /** The torque against rolling, over load × radius. A contact takes the larger. */
  get rollingResistance(): number {
    return this.#materialValue("rollingResistance");
  }

  set rollingResistance(value: number) {
    this.#setMaterialValue("rollingResistance", value);
  }

  /** The rule for a contact's friction, or `null` for the usual one. */
  get frictionMix(): Mixing | null {
    return this.#mixing("frictionMix");
  }

  set frictionMix(value: Mixing | null) {
    this.#setMaterialValue("frictionMix", value);
  }

  /** The rule for a contact's restitution, or `null` for the usual one. */
  get restitutionMix(): Mixing | null {
    return this.#mixing("restitutionMix");
  }

  set restitutionMix(value: Mixing | null) {
    this.#setMaterialValue("restitutionMix", value);
  }

  /** Its surface runs round it like a belt, from +x towards +y. */
  get surfaceSpeed(): number {
    return this.#view("shape.surfaceSpeed").getFloat64(layout.Shape_surfaceSpeed, true);
  }

  set surfaceSpeed(value: number) {
    const address = this.editable("shape.surfaceSpeed");
    const speed = check.finite("shape.surfaceSpeed", value, this.engine.speedLimit);
    this.#change(() => this.engine.space.setNumber(address, layout.Shape_surfaceSpeed, speed));
  }

  /** A sensor stops nothing and weighs nothing. It reports `enter` and `exit`. */
  get sensor(): boolean {
    return this.#view("shape.sensor").getUint8(layout.Shape_sensor) === 1;
  }

  set sensor(value: boolean) {
    const address = this.editable("shape.sensor");
    const sensor = check.boolean("shape.sensor", value);
    this.#change((core) => core.setSensor(address, Number(sensor)));
  }

  /** Whether, as a sensor, it reports other sensors too. */
  get seesSensors(): boolean {
    return this.#view("shape.seesSensors").getUint8(layout.Shape_seesSensors) === 1;
  }

  set seesSensors(value: boolean) {
    const address = this.editable("shape.seesSensors");
    const sees = check.boolean("shape.seesSensors", value);
    this.#change(() => this.engine.space.setFlag(address, layout.Shape_seesSensors, sees));
  }

  /** The name of the layer that it is in. */
  get layer(): string {
    const bit = this.#view("shape.layer").getUint32(layout.Shape_layer, true);
    return this.engine.family.layers.namesOf(bit)[0] as string;
  }

  set layer(value: string) {
    const address = this.editable("shape.layer");
    const bit = this.engine.family.layers.bitOf("shape.layer", value);
    this.#change(() => this.engine.space.setWord(address, layout.Shape_layer, bit));
  }

  /** The layers that it meets, or `null` for all. */
  get collidesWith(): string[] | null {
    const mask = this.#view("shape.collidesWith").getUint32(layout.Shape_collidesWith, true);
    return mask === ALL_LAYERS ? null : this.engine.family.layers.namesOf(mask);
  }

  set collidesWith(value: readonly string[] | null) {
    const address = this.editable("shape.collidesWith");
    const { layers } = this.engine.family;
    const mask = layers.attempt(() => layers.maskOf("shape.collidesWith", value));
    this.#change(() => this.engine.space.setWord(address, layout.Shape_collidesWith, mask));
  }

  /** `true` is solid only from above. A vector in the body's frame names another solid side. */
  get oneWay(): boolean | Point {
    const view = this.#view("shape.oneWay");
    const x = view.getFloat64(layout.Shape_solidSideX, true);
    const y = view.getFloat64(layout.Shape_solidSideY, true);
    return x === 0 && y === 0 ? view.getUint8(layout.Shape_solidFromAbove) === 1 : { x, y };
  }

  set oneWay(value: boolean | Point) {
    const address = this.editable("shape.oneWay");
    const oneWay = checkOneWay("shape.oneWay", value);
    this.#change(() => writeOneWay(this.engine, address, oneWay));
  }

  /** Takes it off its body. Harmless when repeated. */
  destroy(): void {
    if (!this.alive) return;
    const { engine } = this;
    engine.refuseInSubstep("shape.destroy");
    this.keepRemains();
    engine.edit((core) => core.destroyShape(this.address));
    this.retire();
    engine.events.deliver();
  }

  /** @internal */
  keepRemains(): void {
    const { space } = this.engine;
    const start = space.offsetOf(this.address, 0);
    this.#remains = {
      bytes: space.u8.slice(start, start + KEPT_BYTES),
      material: this.material,
      geometry: this.geometry,
    };
  }

  /** @internal */
  override setAlive(alive: boolean): void {
    super.setAlive(alive);
    this.body.shapeList = undefined;
  }

  /** @internal */
  retire(): void {
    this.setAlive(false);
    this.engine.ownRoster().shapes.delete(this.address);
    this.engine.ownRoster().forms.delete(this.address);
    this.engine.setLabel(this.address, undefined);
  }

  /** @internal */
  [PRINT](): object {
    const { geometry, alive } = this;
    if (!alive) return { ...geometry, alive };
    const { density, friction, restitution, sensor, layer } = this;
    return { ...geometry, density, friction, restitution, sensor, layer };
  }

  /** @internal */
  copyFor(engine: Runtime): Shape {
    const copy = new Shape(engine.counterpartOf(this.body), this.address, this.id, this.#firstForm);
    copy.data = this.data;
    return copy;
  }

  get #lingers(): boolean {
    this.engine.space.refuseIfRetired();
    return !this.alive && this.#remains !== undefined && this.engine.events.delivering;
  }

  #view(name: string): DataView {
    if (this.#remains && this.#lingers) return new DataView(this.#remains.bytes.buffer);
    const { space } = this.engine;
    return new DataView(
      space.u8.buffer,
      space.u8.byteOffset + space.offsetOf(this.record(name), 0),
    );
  }

  #mixing(key: keyof typeof MIX_FIELDS): Mixing | null {
    return MIXINGS[this.#view(`shape.${key}`).getUint8(MIX_FIELDS[key])] ?? null;
  }

  #materialValue(key: keyof typeof MATERIAL_FIELDS): number {
    return this.#view(`shape.${key}`).getFloat64(MATERIAL_FIELDS[key], true);
  }

  #setMaterialValue(key: keyof Material, value: unknown): void {
    this.#setMaterial(`shape.${key}`, { [key]: MATERIAL_CHECKS[key](`shape.${key}`, value) });
  }

  #setMaterial(name: string, material: Material): void {
    const { space, metre } = this.engine;
    const address = this.editable(name);
    if (material.density !== undefined) {
      checkMass(name, material.density, space.number(address, layout.Shape_area), metre);
    }
    this.#change(() => writeMaterial(this.engine, address, material));
  }

  #change(write: (core: layout.CoreExports) => void): void {
    this.engine.edit((core) => {
      write(core);
      core.updateShape(this.address);
    });
  }
}

/** @internal The core must then be told to take up the shape, or the whole body. */
export function buildShape(core: layout.CoreExports, body: Body, blueprint: Blueprint): Shape {
  const { engine } = body;
  const { space } = engine;
  const address = core.createShape(body.address);
  writeMaterial(engine, address, blueprint.material);
  writeOneWay(engine, address, blueprint.oneWay);
  space.setNumber(address, layout.Shape_surfaceSpeed, blueprint.surfaceSpeed);
  space.setFlag(address, layout.Shape_sensor, blueprint.sensor);
  space.setWord(address, layout.Shape_layer, blueprint.layer);
  space.setWord(address, layout.Shape_collidesWith, blueprint.collidesWith);
  space.setFlag(address, layout.Shape_seesSensors, blueprint.seesSensors);
  writeFigure(core, space, address, blueprint.figure);
  const shape = new Shape(body, address, engine.ownRoster().nextShapeId++, blueprint.geometry);
  shape.data = blueprint.data;
  engine.ownRoster().shapes.set(address, shape);
  body.shapeList = undefined;
  engine.setLabel(address, blueprint.materialName);
  return shape;
}

/** @internal Adds a shape to a finished body. */
export function attachShape(body: Body, blueprint: Blueprint): Shape {
  return body.engine.edit((core) => {
    const shape = buildShape(core, body, blueprint);
    core.updateShape(shape.address);
    return shape;
  });
}
