/** The most that liquids may hold. Past one, a call throws a `PrallError` and changes nothing. */
export const fluidLimits = {
  /** Particles in one liquid. */
  particles: 500_000,
  /** Liquids in one world. */
  fluids: 8,
  /** Taps and drains of one liquid. */
  outlets: 1000,
  /** A particle's distance from the origin, in spacings. */
  spacings: 1e9,
} as const;
