import type { Point } from "../scenes/types.ts";
import { percentile } from "../statistics.ts";

/** In spacings. */
const SQUARE = 8;

/**
 * The share of its volume that a liquid has lost. It comes from the particles in a square round a typical one.
 * Squares at a surface are short of particles, so that one is the median, and the liquid must be mostly deep.
 * Squares beside a body are left out.
 */
export function volumeLost(particles: Float32Array, spacing: number, bodies: Point[] = []): number {
  const side = SQUARE * spacing;
  const squareAt = (x: number, y: number): string =>
    `${Math.floor(x / side)},${Math.floor(y / side)}`;
  const offsets = [-side / 2, side / 2];
  const taken = new Set(
    bodies.flatMap(({ x, y }) =>
      offsets.flatMap((dx) => offsets.map((dy) => squareAt(x + dx, y + dy))),
    ),
  );
  const squares = Array.from({ length: particles.length / 2 }, (_, i) =>
    squareAt(particles[2 * i], particles[2 * i + 1]),
  ).filter((square) => !taken.has(square));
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
