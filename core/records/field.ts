import { Table } from "../memory/list";

export enum FieldKind {
  Attractor,
  MutualGravity,
  Wind,
  Water,
  GroundFriction,
}

/** A side of one convex part of a field's area. Inside, a point reaches less than `limit` along (x, y). */
@unmanaged
export class Border {
  x: f64;
  y: f64;
  /** Counted from the field's place. */
  limit: f64;
  endsPart: bool;
  unused: i32;
}

/** TypeScript writes the settings that its kind uses. */
@unmanaged
export class Field {
  kind: FieldKind;
  /** It acts on bodies that have a shape in one of these layers. */
  layers: u32;
  /** An attractor's place, or the middle of the area. */
  x: f64;
  y: f64;
  /** The area. Infinite for everywhere. */
  width: f64;
  height: f64;
  strength: f64;
  /** Closer than this, a pull falls off again as it does inside a planet. */
  radius: f64;
  /** The velocity of the air or water. */
  vx: f64;
  vy: f64;
  density: f64;
  drag: f64;
  sliding: f64;
  rolling: f64;
  gravity: f64;
  /** The area's outline within `width` and `height`. It is empty if the area is all of that. */
  borders: Table<Border>;
}
