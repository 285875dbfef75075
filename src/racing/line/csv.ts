import { check } from "../../physics/helpers.ts";
import type { Line } from "./types.ts";

const COLUMNS = {
  x_m: "x",
  y_m: "y",
  speed_mps: "speed",
  distance_m: "distance",
  time_s: "time",
  heading_rad: "heading",
  curvature_radpm: "curvature",
  acceleration_mps2: "acceleration",
} as const;

/** A header, and a row for each point, to six decimals. */
export function lineToCsv(line: Line): string {
  const points = check.list("lineToCsv: line.points", check.object("lineToCsv: line", line).points);
  const keys = Object.values(COLUMNS);
  const rows = (points as Line["points"]).map((point) =>
    keys.map((key) => point[key].toFixed(6)).join(),
  );
  return `${[Object.keys(COLUMNS).join(), ...rows].join("\n")}\n`;
}
