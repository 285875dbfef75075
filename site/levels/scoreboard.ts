import type { World } from "prall";
import { type Goal, goalsOf, outcomeOf } from "prall/kit";
import { describeGoal } from "./words.ts";

const OUTCOMES = { open: "", won: "Level won", lost: "Level lost" };

function lineFor(goal: Goal): string {
  const { status, progress, timeLeft } = goal;
  const state = status === "open" ? `${Math.floor(100 * progress)}%` : status;
  const clock = status === "open" && timeLeft < Infinity ? ` · ${timeLeft.toFixed(1)} s left` : "";
  return `${describeGoal(goal.toOptions())} · ${state}${clock}`;
}

/** The clock, the goals and the outcome of the level that is playing. */
export function showScore(root: HTMLElement, world: World | undefined): void {
  root.hidden = !world;
  const outcome = world ? outcomeOf(world) : "open";
  if (root.dataset.outcome !== outcome)
    root.querySelector("strong")!.textContent = OUTCOMES[outcome];
  root.dataset.outcome = outcome;
  if (!world) return;
  const lines = [`${world.time.toFixed(1)} s`, ...goalsOf(world).map(lineFor)];
  root.querySelector("p")!.textContent = lines.join("\n");
}
