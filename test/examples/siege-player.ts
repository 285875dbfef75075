import { math } from "prall";
import { type Headless, headless } from "prall/sketch";
import siege from "../../examples/siege.ts";
import { type Aim, FULL_PULL } from "../../examples/siege/sling.ts";

/** Seconds that the player watches each shot. */
export const WATCH = 5;
export const GRIP = { x: 8, y: -7 };

const AIMS = [1, 0.85].flatMap((power) =>
  [0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.8, 1, 1.15].map((elevation) => ({ elevation, power })),
);

/** Where a pull that begins at `GRIP` must end for this aim. */
export function pullFor({ elevation, power }: Aim) {
  const length = power * FULL_PULL;
  return { x: GRIP.x - length * math.cos(elevation), y: GRIP.y + length * math.sin(elevation) };
}

export function start(game: Headless) {
  game.tap();
  game.step(2);
  return game;
}

export function shoot(game: Headless, aim: Aim, seconds = WATCH) {
  game.drag(GRIP, pullFor(aim), 1 / 60);
  game.run(seconds);
}

/** The health of all goblins together, after these shots. */
function rehearse(level: number, aims: Aim[]) {
  const game = start(headless(siege, { level, rate: 1 }));
  for (const aim of aims) shoot(game, aim);
  const goblins = game.sketch.group("goblin");
  return goblins.reduce((sum, { id }) => sum + 2 - (game.state.damage[id] ?? 0), 0);
}

/** Finds shots that clear a level. Each is the best of a coarse fan, tried in games of their own. */
export function planShots(level: number, shots: number) {
  const plan: Aim[] = [];
  for (let health = Infinity; health > 0 && plan.length < shots;) {
    const results = AIMS.map((aim) => rehearse(level, [...plan, aim]));
    health = Math.min(...results);
    plan.push(AIMS[results.indexOf(health)]);
  }
  return plan;
}
