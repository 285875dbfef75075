import type { Body, Point, World } from "prall";

const DROP_HEIGHT = 0.3; // m: a short fall, so that aim decides and luck does not

/** Corners as x, y, x, y, … in quarters of a metre. */
export const PIECES = [
  { color: "#ff7a59", outline: [-4, -2, 4, -2, 4, 0, 1, 0, 1, 2, -1, 2, -1, 0, -4, 0] },
  { color: "#ffc15e", outline: [-2, -2, 2, -2, 4, 2, -4, 2] },
  { color: "#4fd1b5", outline: [-4, -2, 4, -2, 4, 2, 2, 2, 2, 0, -2, 0, -2, 2, -4, 2] },
  { color: "#6aa9ff", outline: [-3, -2, 3, -2, 1, 0, 3, 2, -3, 2, -1, 0] },
  { color: "#c792ea", outline: [-3, 0, -1.5, -2, 1.5, -2, 3, 0, 1.5, 2, -1.5, 2] },
  { color: "#f2e9dc", outline: [-5, -1, 5, -1, 5, 1, -5, 1] },
  { color: "#ff8fb1", outline: [-2, -2, 4, -2, 4, 0, 2, 0, 2, 2, -4, 2, -4, 0, -2, 0] },
  { color: "#a5d86e", outline: [-3, -2, 0, -2, 0, 0, 3, 0, 3, 2, -3, 2] },
];

export function cornersOf(piece: number): Point[] {
  const { outline } = PIECES[piece];
  return Array.from({ length: outline.length / 2 }, (_, corner) => ({
    x: outline[2 * corner] / 4,
    y: outline[2 * corner + 1] / 4,
  }));
}

/** The y at which a piece hangs just clear of whatever is below it. */
export function hoverY(world: World, piece: Body, corners: Point[]): number {
  const points = corners.map((corner) => piece.toWorld(corner));
  const left = Math.min(...points.map(({ x }) => x));
  const right = Math.max(...points.map(({ x }) => x));
  const underside = Math.max(...points.map(({ y }) => y)) - piece.y;

  // A bar as wide as the piece is lowered from the sky, until it meets something.
  const bar = { kind: "box", width: right - left, height: 0.02 } as const;
  const x = (left + right) / 2;
  const below = world.shapecast(bar, { x, y: -30 }, { x, y: 0 }, { ignore: piece });
  return (below?.point.y ?? 0) - DROP_HEIGHT - underside;
}
