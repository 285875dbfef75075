// The kinds of field, each with its options, which can all be changed after it is made.
import type { Area } from "../point.ts";
import type { Geometry, GeometryOptions } from "../shapes/geometry.ts";
import { FieldBase, type FieldClass } from "./field.ts";

/** What any field or explosion can be told. */
export interface FieldOptions {
  /** It acts only on bodies with a shape in one of these layers. Default `null`, for all. */
  layers?: readonly string[] | null | undefined;
}

/** The options of `world.mutualGravity`. */
export interface MutualGravityOptions extends FieldOptions {
  /** The constant of gravitation: a body of mass m accelerates the others by strength · m / r². */
  strength: number;
  /** Closer than this, or than a body's own half-thickness, the pull fades as inside a planet. */
  radius?: number | undefined;
}

/** The options of `world.attractor`. */
export interface AttractorOptions extends MutualGravityOptions {
  /** The x of the point that pulls. Default 0. */
  x?: number | undefined;
  /** The y of the point that pulls. Default 0. */
  y?: number | undefined;
  /** It accelerates bodies by strength / r². Negative repels. */
  strength: number;
}

/** A field's area: either `x`, `y`, `width` and `height`, or `area`. */
export interface AreaOptions extends Partial<Area> {
  /** An area, or any shape that encloses one, in the world's coordinates. */
  area?: Area | GeometryOptions | undefined;
}

/** With no area, it blows everywhere. */
export interface WindOptions extends FieldOptions, AreaOptions {
  /** The x velocity of the air. Default 0. */
  vx?: number | undefined;
  /** The y velocity of the air. Default 0. */
  vy?: number | undefined;
  /** The force is drag × a body's width in metres × its speed through the air. Default 0.1. */
  drag?: number | undefined;
}

/** The options of `world.water`. */
export interface WaterOptions extends ShapedWaterOptions, Area {
  /** Left out, since the rectangle is given. */
  area?: undefined;
}

/** The options of `world.water`, with `area` in place of a rectangle. */
export interface ShapedWaterOptions extends FieldOptions {
  /** An area, or any shape that encloses one, in the world's coordinates. */
  area?: Area | GeometryOptions | undefined;
  /** In kg/m². Default 2, so that a body of the default density floats half in. */
  density?: number | undefined;
  /** The force is drag × the mass of the displaced water × the speed through it. Default 2. */
  drag?: number | undefined;
  /** The x velocity of the current. Default 0. */
  vx?: number | undefined;
  /** The y velocity of the current. Default 0. */
  vy?: number | undefined;
}

/** With no area, the floor is everywhere. Where floors overlap, the newest counts. */
export interface GroundFrictionOptions extends FieldOptions, AreaOptions {
  /** A body slows by sliding × gravity. Default 0.3. */
  sliding?: number | undefined;
  /** The same for a body that is one circle, and so rolls. Default 0.02. */
  rolling?: number | undefined;
  /** What presses bodies on to the floor. Default 9.81 m/s². */
  gravity?: number | undefined;
}

/** A pull that weakens with the square of the distance. */
abstract class GravityField extends FieldBase {
  /** The acceleration at a distance of 1; in mutual gravity, for each kilogram that pulls. */
  get strength(): number {
    return this.read("strength");
  }

  set strength(value: number) {
    this.write("strength", value);
  }

  /** Closer than this, the pull fades as inside a planet. */
  get radius(): number {
    return this.read("radius");
  }

  set radius(value: number) {
    this.write("radius", value);
  }
}

/** Every body pulls every other. */
export class MutualGravity extends GravityField {
  /** Tells it from other fields. */
  readonly kind = "mutualGravity";
}

/** A fixed point pulls every body. */
export class Attractor extends GravityField {
  /** Tells it from other fields. */
  readonly kind = "attractor";

  /** The x of the point that pulls. */
  get x(): number {
    return this.read("x");
  }

  set x(value: number) {
    this.write("x", value);
  }

  /** The y of the point that pulls. */
  get y(): number {
    return this.read("y");
  }

  set y(value: number) {
    this.write("y", value);
  }
}

/** A field that can be kept to an area. */
abstract class AreaField extends FieldBase {
  /** The shape that its area was given as, if any. */
  get shape(): Geometry | null {
    return this.readShape();
  }

  /** `null` is everywhere. It can be set to a shape, and then reads as the rectangle round that. */
  get area(): Area | null {
    return this.readArea();
  }

  set area(value: Area | GeometryOptions | null) {
    this.writeArea(value);
  }
}

/** Air or water, which drags bodies along. */
abstract class Fluid extends AreaField {
  /** The x velocity of the flow. */
  get vx(): number {
    return this.read("vx");
  }

  set vx(value: number) {
    this.write("vx", value);
  }

  /** The y velocity of the flow. */
  get vy(): number {
    return this.read("vy");
  }

  set vy(value: number) {
    this.write("vy", value);
  }

  /** How strongly it drags bodies along, as in the options that made it. */
  get drag(): number {
    return this.read("drag");
  }

  set drag(value: number) {
    this.write("drag", value);
  }
}

/** Air that drags bodies along by the width that they show to it. */
export class Wind extends Fluid {
  /** Tells it from other fields. */
  readonly kind = "wind";
}

/** An area in which bodies float and are slowed. */
export class Water extends Fluid {
  /** Tells it from other fields. */
  readonly kind = "water";

  /** In kg/m². A body of less density floats. */
  get density(): number {
    return this.read("density");
  }

  set density(value: number) {
    this.write("density", value);
  }
}

/** Friction with a floor that is seen from above. */
export class GroundFriction extends AreaField {
  /** Tells it from other fields. */
  readonly kind = "groundFriction";

  /** A body slows by sliding × gravity. */
  get sliding(): number {
    return this.read("sliding");
  }

  set sliding(value: number) {
    this.write("sliding", value);
  }

  /** The same for a body that is one circle, and so rolls. */
  get rolling(): number {
    return this.read("rolling");
  }

  set rolling(value: number) {
    this.write("rolling", value);
  }

  /** What presses bodies on to the floor. */
  get gravity(): number {
    return this.read("gravity");
  }

  set gravity(value: number) {
    this.write("gravity", value);
  }
}

/** Any field. Its `kind` tells which. */
export type Field = Attractor | MutualGravity | Wind | Water | GroundFriction;

/** @internal */
export const FIELD_CLASSES: Record<Field["kind"], FieldClass<Field>> = {
  attractor: Attractor,
  mutualGravity: MutualGravity,
  wind: Wind,
  water: Water,
  groundFriction: GroundFriction,
};
