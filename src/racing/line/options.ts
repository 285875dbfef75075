import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import type { LineOptions } from "./types.ts";

export type LineSettings = { [Name in keyof LineOptions]-?: NonNullable<LineOptions[Name]> };

const NAMES = [
  "goal",
  "grip",
  "engine",
  "topSpeed",
  "clearance",
  "airDrag",
  "downforce",
  "power",
  "brakes",
  "startSpeed",
  "endSpeed",
];
/** The range of grip, engine and top speed: wide enough for a snail, or a rocket in pixels. */
const LEAST = 1e-6;
const MOST = 1e9;
/** Per metre. A shuttlecock has about 0.2. */
const MOST_DRAG = 1;

export function checkOptions(options: unknown, closed: boolean): LineSettings {
  const given = check.options("idealLine: ", options, NAMES);
  const ability = (key: string, fallback: number): number => {
    const name = `idealLine: ${key}`;
    return check.between(name, check.positive(name, check.or(given[key], fallback)), LEAST, MOST);
  };
  // A limit that the car never meets is none, and costs the solver nothing.
  const limit = (key: string, needed: number): number => {
    const value = check.or(given[key], Infinity);
    const binds =
      value !== Infinity && check.positive(`idealLine: ${key}`, value, MOST * MOST) < needed;
    return binds ? (value as number) : Infinity;
  };
  const amount = (key: string, fallback: number, most?: number): number =>
    check.nonNegative(`idealLine: ${key}`, check.or(given[key], fallback), most);
  for (const key of ["startSpeed", "endSpeed"]) {
    if (!closed || given[key] === undefined) continue;
    const message = `idealLine: ${key} is for open tracks; a closed track gets a flying lap`;
    throw new PrallError("invalid-argument", message);
  }
  const goals = ["time", "curvature", "length"] as const;
  const topSpeed = ability("topSpeed", 70);
  const grip = ability("grip", 12);
  const engine = ability("engine", 6);
  const downforce = amount("downforce", 0, MOST_DRAG);
  return {
    goal: check.oneOf("idealLine: goal", check.or(given.goal, "time"), goals),
    grip,
    engine,
    topSpeed,
    clearance: amount("clearance", 0.75),
    airDrag: amount("airDrag", 0, MOST_DRAG),
    downforce,
    power: limit("power", engine * topSpeed),
    brakes: limit("brakes", grip + downforce * topSpeed * topSpeed),
    startSpeed: amount("startSpeed", 0),
    endSpeed: amount("endSpeed", topSpeed),
  };
}
