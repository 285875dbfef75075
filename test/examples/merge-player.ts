import type { Headless } from "prall/sketch";
import { FRUITS, fruitsIn, kindOf } from "../../examples/merge/fruits.ts";
import { DROP_Y, JAR } from "../../examples/merge/jar.ts";

/** Aims at a twin if one lies open, and else at a low place beside a slightly larger fruit. */
function chooseX({ world, state }: Headless) {
  const { radius } = FRUITS[state.held];
  const reach = JAR.width / 2 - radius - 0.02;
  const places = Array.from({ length: 33 }, (_, i) => reach * (i / 16 - 1));
  const merits = places.map((x) => {
    const hit = world.shapecast({ kind: "circle", radius }, { x, y: DROP_Y }, { x, y: 1 });
    const step = kindOf(hit.body) - state.held;
    const depth = hit.point.y;
    if (hit.body.tag === "jar") return depth;
    if (step === 0) return 20 + depth;
    return depth + (step < 0 ? 2 * step : step === 1 ? 2 : 0);
  });
  return places[merits.indexOf(Math.max(...merits))];
}

/** Drops fruits with care, until the game ends or this many are dropped. */
export function dropFruits(game: Headless, count: number) {
  for (let drop = 0; drop < count && game.screen === "play"; drop++) {
    game.tap({ x: chooseX(game), y: DROP_Y });
    game.run(1.25);
  }
}

export const namesIn = (game: Headless) => fruitsIn(game.world).map(({ tag }) => tag);
