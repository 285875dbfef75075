import { percentile } from "../statistics.ts";

/** In spacings. */
const SQUARE = 8;

/**
 * The share of its volume that a liquid has lost. It comes from the particles in a square round a typical one.
 * Squares at a surface are short of particles, so that one is the median, and the liquid must be mostly deep.
 */
export function volumeLost(particles: Float32Array, spacing: number): number {
  const squares = Array.from({ length: particles.length / 2 }, (_, i) =>
    [0, 1].map((axis) => Math.floor(particles[2 * i + axis] / (SQUARE * spacing))).join(),
  );
  const counts = new Map<string, number>();
  for (const square of squares) counts.set(square, (counts.get(square) ?? 0) + 1);
  return (
    1 -
    SQUARE ** 2 /
      percentile(
        squares.map((square) => counts.get(square)!),
        0.5,
      )
  );
}
