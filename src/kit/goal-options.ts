import { check } from "../physics/helpers.ts";
import type { Area } from "../physics/index.ts";

/** What any goal can be told. */
interface CommonOptions {
  /** How many bodies must meet it, or `"all"` that have the tag. Default 1. */
  count?: number | "all" | undefined;
  /** Seconds after which it is lost, or with `avoid` won. */
  timeLimit?: number | undefined;
  /** Makes it a hazard: meeting it loses. */
  avoid?: boolean | undefined;
  /** Words for the player. */
  label?: string | undefined;
}

/** What a goal about a state, rather than an event, can be told. */
interface HeldOptions extends CommonOptions {
  /** The bodies that count. By default, every dynamic body. */
  tag?: string | undefined;
  /** How long it must hold without a break. Default 0. */
  seconds?: number | undefined;
  /** A body that is faster does not count. */
  maxSpeed?: number | undefined;
}

/** Bring this there: a body's centre of mass is in the area. */
export interface ReachGoalOptions extends HeldOptions {
  /** Tells it from other goals. */
  kind: "reach";
  /** Where the bodies must be. */
  area: Area;
}

/** Stay above a height: some part of a body is past the line at `y`, against gravity. */
export interface AboveGoalOptions extends HeldOptions {
  /** Tells it from other goals. */
  kind: "above";
  /** The line that they must be past. */
  y: number;
}

/** Hit that. Each target counts once. */
export interface HitGoalOptions extends CommonOptions {
  /** Tells it from other goals. */
  kind: "hit";
  /** The targets. */
  tag: string;
  /** The tag of what must hit them. By default, anything. */
  by?: string | undefined;
  /** The least approach speed that counts. */
  minSpeed?: number | undefined;
}

/** Bring liquid there: enough particles are in the area. */
export interface FillGoalOptions extends CommonOptions {
  /** Tells it from other goals. */
  kind: "fill";
  /** Where the liquid must be. */
  area: Area;
  /** How many particles must be there, or `"all"` that the liquids hold at the time. Default 1. */
  count?: number | "all" | undefined;
  /** The liquids that count. By default, all. */
  tag?: string | undefined;
  /** How long it must hold without a break. Default 0. */
  seconds?: number | undefined;
}

/** The options of `createGoal`. Their `kind` tells which. */
export type GoalOptions = ReachGoalOptions | AboveGoalOptions | HitGoalOptions | FillGoalOptions;

type Check = (name: string, value: unknown) => unknown;

function checkArea(name: string, value: unknown): Area {
  const { x, y, width, height } = check.options(`${name}.`, value, ["x", "y", "width", "height"]);
  return {
    x: check.finite(`${name}.x`, x),
    y: check.finite(`${name}.y`, y),
    width: check.positive(`${name}.width`, width),
    height: check.positive(`${name}.height`, height),
  };
}

function checkCount(name: string, value: unknown): unknown {
  if (value === "all" || (Number.isSafeInteger(value) && (value as number) > 0)) return value;
  throw check.invalid(name, 'a whole number above 0, or "all"', value);
}

const COMMON = {
  count: checkCount,
  timeLimit: check.positive,
  avoid: check.boolean,
  label: check.text,
};
const HELD = { tag: check.text, seconds: check.nonNegative, maxSpeed: check.positive, ...COMMON };

/** Each kind's required option, and the checks of all its options. */
const KINDS: Record<GoalOptions["kind"], [required: string, checks: Record<string, Check>]> = {
  reach: ["area", { area: checkArea, ...HELD }],
  above: ["y", { y: check.finite, ...HELD }],
  hit: ["tag", { tag: check.text, by: check.text, minSpeed: check.nonNegative, ...COMMON }],
  fill: ["area", { area: checkArea, tag: check.text, seconds: check.nonNegative, ...COMMON }],
};

/** A checked copy, with its names in a fixed order. */
export function checkGoal(value: unknown): GoalOptions {
  const named = check.object("createGoal: options", value).kind;
  const kind = check.oneOf("createGoal: kind", named, Object.keys(KINDS) as GoalOptions["kind"][]);
  const [required, checks] = KINDS[kind];
  const given = check.options("createGoal: ", value, ["kind", ...Object.keys(checks)]);
  const entries = Object.entries(checks)
    .filter(([name]) => name === required || given[name] !== undefined)
    .map(([name, checked]) => [name, checked(`createGoal: ${name}`, given[name])]);
  return { kind, ...Object.fromEntries(entries) };
}
