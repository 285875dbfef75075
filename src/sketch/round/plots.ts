import * as check from "../../physics/check.ts";
import { PrallError } from "../../physics/index.ts";
import type { PlotData } from "../types/host.ts";
import type { Plot } from "./progress.ts";
import type { Round } from "./round.ts";
import { Series } from "./series.ts";

/** Seconds of history in a trail or a plot. */
export const LONGEST_HISTORY = 3600;
const MOST_SERIES = 8;

function checkValues(name: string, value: unknown): [string, number][] {
  if (typeof value !== "object")
    return [[name, check.finite("plot: value", value, Number.MAX_VALUE)]];
  const entries = Object.entries(check.object("plot: value", value));
  check.between("plot: the number of series", entries.length, 1, MOST_SERIES);
  return entries.map(([key, each]) => [
    key,
    check.finite(`plot: value.${key}`, each, Number.MAX_VALUE),
  ]);
}

export function addToPlot(
  { progress, world }: Round,
  name: string,
  value: unknown,
  how: unknown,
): void {
  const series = checkValues(check.text("plot: name", name), value);
  const given =
    typeof how === "object"
      ? check.options("plot: ", how, ["seconds", "x", "xLabel"])
      : { seconds: how };
  const seconds = check.positive("plot: seconds", check.or(given.seconds, 10), LONGEST_HISTORY);
  const isTimed = given.x === undefined;
  const x = isTimed ? world.time : check.finite("plot: x", given.x, Number.MAX_VALUE);
  const xLabel = check.text("plot: xLabel", check.or(given.xLabel, isTimed ? "time, s" : "x"));
  const columns = [xLabel, ...series.map(([key]) => key)];
  const known = progress.plots.find((plot) => plot.name === name);
  if (known && known.columns.join() !== columns.join()) {
    const message = `plot: ${check.describe(name)} has the columns ${known.columns.join(", ")}; give the same each time`;
    throw new PrallError("invalid-argument", message);
  }
  const row = [x, ...series.map(([, each]) => each)];
  const rows = (known?.rows ?? new Series<number[]>()).with(
    row,
    Math.ceil(seconds / world.timeStep),
  );
  const plot = { name, columns, isTimed, rows };
  progress.plots = known
    ? progress.plots.map((each) => (each === known ? plot : each))
    : [...progress.plots, plot];
}

export function dataOf({ name, columns, rows }: Plot): PlotData {
  return { name, columns: [...columns], rows: rows.toArray().map((row) => [...row]) };
}
