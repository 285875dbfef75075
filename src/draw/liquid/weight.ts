// A liquid is drawn where the summed weights of its particles pass a level, in the mean of their
// colours. Every view draws this same surface.

/** In spacings. A flow stretches particles into strings, and less would show the gaps between those. */
export const REACH = 2.2;
export const SURFACE_LEVEL = 1;
/** The wide part of a weight. With it a pool closes the gap to its walls, and stands half a spacing proud at most. */
export const SKIRT = 0.65;
/** The narrow part. With it a lone drop has the area that its particle stands for. */
export const CORE = 1.2;

/** `nearness` is 1 − (distance / reach)². */
export function weightAt(nearness: number): number {
  const squared = nearness * nearness;
  const fourth = squared * squared;
  const eighth = fourth * fourth;
  return SKIRT * squared + CORE * eighth * eighth;
}
