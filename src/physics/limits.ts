/** What a world accepts. Lengths are in metres, and scale with `pixelsPerMeter`. */
export const limits = {
  bodies: 500_000,
  joints: 500_000,
  fields: 10_000,
  layers: 32,
  /** In one polygon or chain. */
  points: 10_000,
  substeps: 256,
  coordinate: 1e9,
  /** The least and greatest radius, side or length of a shape. */
  smallest: 1e-4,
  largest: 1e7,
  /** The least and greatest mass of a shape, in kilograms. */
  lightest: 1e-9,
  heaviest: 1e18,
  /** Per second, for speed and for spin. A body that reaches ten times this has blown up. */
  speed: 1e6,
  /** Any other number. */
  magnitude: 1e24,
  /** The nesting of `world.state`. */
  depth: 100,
} as const;
