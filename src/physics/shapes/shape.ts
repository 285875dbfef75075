import type { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import * as layout from "../generated/layout.ts";
import type { Point } from "../point.ts";
import type { Engine } from "../runtime/engine.ts";
import { Handle } from "../runtime/handle.ts";
import { ALL_LAYERS } from "../runtime/layers.ts";
import { type Blueprint, DEFAULT_MATERIAL, checkMass, checkOneWay } from "./blueprint.ts";
import { sendOutline } from "./figure.ts";
import type { Geometry, ShapeKind } from "./geometry.ts";
import { MATERIAL_CHECKS, MATERIAL_NAMES, type Material, type MaterialName } from "./materials.ts";
import { lookUpMaterial } from "./materials.ts";

const MATERIAL_FIELDS: Record<keyof Material, number> = {
  density: layout.Shape_density,
  friction: layout.Shape_friction,
  restitution: layout.Shape_restitution,
  rollingResistance: layout.Shape_rollingResistance,
};

/** One part of a body. Its form is fixed, and everything else about it can be changed. */
export class Shape extends Handle {
  readonly body: Body;
  /** Its form in the body's frame. */
  readonly geometry: Geometry;

  /** @internal */
  constructor(body: Body, address: number, geometry: Geometry) {
    super(body.engine, address);
    this.body = body;
    this.geometry = geometry;
  }

  get kind(): ShapeKind {
    return this.geometry.kind;
  }

  /** The name that it was last given, if any. Setting it replaces all four of a material's values. */
  get material(): string | undefined {
    return this.engine.roster.labels.get(this.record("shape.material"));
  }

  set material(value: MaterialName | Material) {
    const { materials } = this.engine.family.settings;
    const material = lookUpMaterial("shape.material", value, materials);
    this.setMaterial("shape.material", { ...DEFAULT_MATERIAL, ...material });
    this.engine.setLabel(this.address, typeof value === "string" ? value : undefined);
  }

  get density(): number {
    return this.materialValue("density");
  }

  set density(value: number) {
    this.setMaterialValue("density", value);
  }

  get friction(): number {
    return this.materialValue("friction");
  }

  set friction(value: number) {
    this.setMaterialValue("friction", value);
  }

  get restitution(): number {
    return this.materialValue("restitution");
  }

  set restitution(value: number) {
    this.setMaterialValue("restitution", value);
  }

  get rollingResistance(): number {
    return this.materialValue("rollingResistance");
  }

  set rollingResistance(value: number) {
    this.setMaterialValue("rollingResistance", value);
  }

  get surfaceSpeed(): number {
    return this.engine.space.number(this.record("shape.surfaceSpeed"), layout.Shape_surfaceSpeed);
  }

  set surfaceSpeed(value: number) {
    const address = this.editable("shape.surfaceSpeed");
    const speed = check.finite("shape.surfaceSpeed", value, this.engine.speedLimit);
    this.engine.space.setNumber(address, layout.Shape_surfaceSpeed, speed);
    this.changed();
  }

  get sensor(): boolean {
    return this.engine.space.flag(this.record("shape.sensor"), layout.Shape_sensor);
  }

  set sensor(value: boolean) {
    const address = this.editable("shape.sensor");
    this.engine.space.setFlag(address, layout.Shape_sensor, check.boolean("shape.sensor", value));
    this.changed();
  }

  get layer(): string {
    const bit = this.engine.space.word(this.record("shape.layer"), layout.Shape_layer);
    return this.engine.family.layers.namesOf(bit)[0] as string;
  }

  set layer(value: string) {
    const address = this.editable("shape.layer");
    const bit = this.engine.family.layers.bitOf("shape.layer", value);
    this.engine.space.setWord(address, layout.Shape_layer, bit);
    this.changed();
  }

  /** The layers that it meets, or `null` for all. */
  get collidesWith(): string[] | null {
    const mask = this.engine.space.word(
      this.record("shape.collidesWith"),
      layout.Shape_collidesWith,
    );
    return mask === ALL_LAYERS ? null : this.engine.family.layers.namesOf(mask);
  }

  set collidesWith(value: readonly string[] | null) {
    const address = this.editable("shape.collidesWith");
    const { layers } = this.engine.family;
    const mask = layers.attempt(() => layers.maskOf("shape.collidesWith", value));
    this.engine.space.setWord(address, layout.Shape_collidesWith, mask);
    this.changed();
  }

  get oneWay(): boolean | Point {
    const { space } = this.engine;
    const address = this.record("shape.oneWay");
    const x = space.number(address, layout.Shape_solidSideX);
    const y = space.number(address, layout.Shape_solidSideY);
    return x === 0 && y === 0 ? space.flag(address, layout.Shape_solidFromAbove) : { x, y };
  }

  set oneWay(value: boolean | Point) {
    writeOneWay(this.engine, this.editable("shape.oneWay"), checkOneWay("shape.oneWay", value));
    this.changed();
  }

  /** Takes it off its body. Harmless when repeated. */
  destroy(): void {
    if (!this.alive) return;
    const { engine } = this;
    engine.refuseInSubstep("shape.destroy");
    engine.core.destroyShape(this.address);
    engine.events.collect();
    this.retire();
    engine.events.deliver();
  }

  /** @internal */
  retire(): void {
    this.setAlive(false);
    this.engine.ownRoster().shapes.delete(this.address);
    this.engine.setLabel(this.address, undefined);
  }

  /** @internal */
  copyFor(engine: Engine): Shape {
    return new Shape(engine.counterpartOf(this.body), this.address, this.geometry);
  }

  private materialValue(key: keyof Material): number {
    return this.engine.space.number(this.record(`shape.${key}`), MATERIAL_FIELDS[key]);
  }

  private setMaterialValue(key: keyof Material, value: unknown): void {
    this.setMaterial(`shape.${key}`, { [key]: MATERIAL_CHECKS[key](`shape.${key}`, value) });
  }

  private setMaterial(name: string, material: Material): void {
    const { space, metre } = this.engine;
    const address = this.editable(name);
    if (material.density !== undefined) {
      checkMass(name, material.density, space.number(address, layout.Shape_area), metre);
    }
    writeMaterial(this.engine, address, material);
    this.changed();
  }

  private changed(): void {
    this.engine.core.updateShape(this.address);
    this.engine.events.collect();
  }
}

function writeMaterial({ space }: Engine, address: number, material: Material): void {
  for (const key of MATERIAL_NAMES) {
    const value = material[key];
    if (value !== undefined) space.setNumber(address, MATERIAL_FIELDS[key], value);
  }
}

function writeOneWay({ space }: Engine, address: number, oneWay: boolean | Point): void {
  space.setFlag(address, layout.Shape_solidFromAbove, oneWay === true);
  space.setNumber(address, layout.Shape_solidSideX, typeof oneWay === "object" ? oneWay.x : 0);
  space.setNumber(address, layout.Shape_solidSideY, typeof oneWay === "object" ? oneWay.y : 0);
}

/** @internal The core must then be told to take up the shape, or the whole body. */
export function buildShape(body: Body, blueprint: Blueprint): Shape {
  const { engine } = body;
  const { space } = engine;
  const { figure } = blueprint;
  const address = engine.core.createShape(body.address);
  writeMaterial(engine, address, blueprint.material);
  writeOneWay(engine, address, blueprint.oneWay);
  space.setNumber(address, layout.Shape_surfaceSpeed, blueprint.surfaceSpeed);
  space.setFlag(address, layout.Shape_sensor, blueprint.sensor);
  space.setWord(address, layout.Shape_layer, blueprint.layer);
  space.setWord(address, layout.Shape_collidesWith, blueprint.collidesWith);
  space.setNumber(address, layout.Shape_area, figure.area);
  space.setNumber(address, layout.Shape_centroidX, figure.centroid.x);
  space.setNumber(address, layout.Shape_centroidY, figure.centroid.y);
  space.setNumber(address, layout.Shape_moment, figure.moment);
  space.setNumber(address, layout.Shape_size, figure.size);
  for (const corners of figure.pieces) sendOutline(space, corners).addPiece(address, figure.radius);
  const shape = new Shape(body, address, blueprint.geometry);
  engine.ownRoster().shapes.set(address, shape);
  engine.setLabel(address, blueprint.materialName);
  return shape;
}
