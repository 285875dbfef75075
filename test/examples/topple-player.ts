import type { Headless } from "prall/sketch";
import { bodyOf } from "./headless.ts";

export type Move = { x: number; turns: number };

/** How good a drop is, tried on a copy of the world: central, level, and soon at rest. */
function merit(game: Headless, { x, turns }: Move) {
  const world = game.world.clone();
  const piece = world.bodyById(bodyOf(game, "held").id);
  Object.assign(piece, { x, y: -20, angle: (turns * Math.PI) / 4 });
  const corners = piece.shapes[0].geometry.points.map((point) => piece.toWorld(point));
  const xs = corners.map((corner) => corner.x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const middle = (left + right) / 2;
  const probe = { kind: "box", width: right - left, height: 0.02 } as const;
  const below = world.shapecast(probe, { x: middle, y: -15 }, { x: middle, y: 0 });
  piece.y += (below?.point.y ?? 0) - 0.3 - Math.max(...corners.map(({ y }) => y));
  piece.type = "dynamic";
  piece.shapes[0].collidesWith = null;
  const standing = world.bodies.filter((body) => body.type === "dynamic" && body.y < 0.2);
  const angles = standing.map(({ angle }) => angle);
  for (let i = 0; i < 100; i++) world.step();
  const tilt = standing.reduce((sum, { angle }, i) => sum + Math.abs(angle - angles[i]), 0);
  const fallen = standing.filter(({ y }) => y > 0.2).length;
  const top = (x) => world.raycast({ x, y: -15 }, { x, y: 0 })?.point.y ?? 0;
  const step = Math.abs(Math.min(top(-0.65), top(-0.3)) - Math.min(top(0.3), top(0.65)));
  return -100 * fallen - 10 * tilt - 3 * step - Math.abs(piece.center.x);
}

/** Plays a round with the pointer and keys, looking one drop ahead, and returns its moves. */
export function stack(game: Headless): Move[] {
  const moves: Move[] = [];
  while (game.screen === "play" && moves.length < 20) {
    const [move] = [0, 2, 4, 6]
      .flatMap((turns) => [0, -0.25, 0.25, -0.5, 0.5].map((x) => ({ x, turns })))
      .map((move) => ({ ...move, merit: merit(game, move) }))
      .toSorted((a, b) => b.merit - a.merit);
    moves.push(move);
    for (let i = 0; i < move.turns; i++) {
      game.press("ArrowDown");
      game.step(2);
    }
    game.step(10);
    game.tap({ x: move.x, y: -5 });
    game.run(4);
  }
  return moves;
}
