import { goalsOf, outcomeOf } from "../kit/index.ts";
import type { World } from "../physics/index.ts";

/** Notes when each goal is decided. The result gives the lines to print, and none without goals. */
export function watchGoals(world: World): () => string[] {
  const goals = goalsOf(world);
  const decided = goals.map(() => "");
  for (const [index, goal] of goals.entries()) {
    const note = (): void => void (decided[index] = ` at ${world.time.toFixed(3)} s`);
    goal.on("won", note);
    goal.on("lost", note);
  }
  return () => {
    const lines = goals.map(({ status }, index) => `goals[${index}]: ${status}${decided[index]}`);
    if (lines.length === 0) return [];
    return [`outcome: ${outcomeOf(world)}`, ...lines];
  };
}

export function hintFor(world: World): string | undefined {
  if (goalsOf(world).length === 0 || outcomeOf(world) !== "open") return undefined;
  return `The level is still open after ${Number(world.time.toFixed(3))} s. Give more --seconds to run it for longer.`;
}
