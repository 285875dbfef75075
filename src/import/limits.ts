/** What the readers accept, besides the `limits` of a world. */
export const importLimits = {
  /** In one file. */
  characters: 100_000_000,
  /** Cells in all layers of a map together. Compressed data unpacks no further than its layer's size. */
  cells: 50_000_000,
  /** In one map. */
  objects: 100_000,
  /** Tilesets and templates that one map names. */
  files: 1000,
  /** The nesting of groups and of properties. */
  depth: 40,
  /** In one sprite. */
  pixels: 4096 * 4096,
} as const;
