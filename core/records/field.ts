export enum FieldKind {
  Attractor,
  MutualGravity,
  Wind,
  Water,
  GroundFriction,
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
}
