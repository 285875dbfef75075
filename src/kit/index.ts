// Building blocks for games. Each takes the world first, and rewinds and clones with it.

export type { Point } from "../physics/point.ts";
export { type Goal, type GoalStatus, createGoal, goalsOf, outcomeOf } from "./goal.ts";
export type {
  AboveGoalOptions,
  GoalOptions,
  HitGoalOptions,
  ReachGoalOptions,
} from "./goal-options.ts";
