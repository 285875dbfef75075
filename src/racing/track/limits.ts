/** The most that a track or its file may hold. */
export const trackLimits = {
  /** Characters in a file: an hour from a logger that writes sixty channels twenty times a second. */
  characters: 50_000_000,
  /** Points of a centre line or an edge: the Nordschleife with a point every 10 cm. */
  points: 250_000,
  /** Elements or brackets inside one another. */
  depth: 100,
  /** Any coordinate or width. Map grids reach about 40 million metres. */
  coordinate: 1e9,
} as const;
