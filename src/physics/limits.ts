/** What a world accepts. Lengths are in metres, and scale with `pixelsPerMeter`. */
export const limits = {
  /** In one world. */
  bodies: 500_000,
  /** In one world. */
  joints: 500_000,
  /** In one world. */
  fields: 10_000,
  /** Names of layers, in a world and its clones. */
  layers: 32,
  /** In one polygon or chain. */
  points: 10_000,
  /** In one step. */
  substeps: 256,
  /** The greatest `timeScale`. */
  timeScale: 100,
  /** The greatest restitution, for a bumper. */
  restitution: 10,
  /** Any x or y, either way. */
  coordinate: 1e9,
  /** The least radius, side or length of a shape. */
  smallest: 1e-4,
  /** The greatest radius, side or length of a shape. */
  largest: 1e7,
  /** The least mass of a shape, in kilograms. */
  lightest: 1e-9,
  /** The greatest mass of a shape, in kilograms. */
  heaviest: 1e18,
  /** Per second, for speed and for spin. A body that reaches ten times this has blown up. */
  speed: 1e6,
  /** Any other number. */
  magnitude: 1e24,
  /** The nesting of `world.state`. */
  depth: 100,
} as const;
