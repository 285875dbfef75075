import { math } from "prall";
import { type Headless, headless } from "prall/sketch";
import siege from "../../examples/siege.ts";
import { type Aim, FULL_PULL } from "../../examples/siege/sling.ts";

/** Seconds that the player watches each shot. */
const WATCH = 5;
export const GRIP = { x: 8, y: -7 };

/** Flat shots and lobs at three powers. */
const AIMS = [1, 0.85, 0.75].flatMap((power) =>
  Array.from({ length: 24 }, (_, i) => ({ elevation: 0.1 + 0.05 * i, power })),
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

/** How many goblins these shots leave, and their health together. */
function rehearse(level: number, aims: Aim[]) {
  const game = start(headless(siege, { level, rate: 1 }));
  for (const aim of aims) shoot(game, aim);
  const goblins = game.sketch.group("goblin");
  const health = goblins.reduce((sum, { id }) => sum + 1 - (game.state.damage[id] ?? 0), 0);
  return { goblins: goblins.length, health };
}

/** The first aim that beats a goblin after these shots, or else the one that hurts most. */
function nextShot(level: number, plan: Aim[]) {
  const before = rehearse(level, plan);
  const healths = [];
  for (const aim of AIMS) {
    const { goblins, health } = rehearse(level, [...plan, aim]);
    if (goblins < before.goblins) return aim;
    healths.push(health);
  }
  return AIMS[healths.indexOf(Math.min(...healths))];
}

/** Finds shots that clear a level, by trying them in games of their own. */
export function planShots(level: number, shots: number) {
  const plan: Aim[] = [];
  while (plan.length < shots && rehearse(level, plan).goblins > 0) plan.push(nextShot(level, plan));
  return plan;
}
