// Puts a race's results into words, and claims no more than the clock can tell.
import type { RacerName } from "../../bench/engines/index.ts";
import type { Quality } from "../../bench/quality/quality.ts";
import type { Outcome } from "../../bench/race/race.ts";
import { timeRatio, type TrialResult } from "../../bench/race/trial.ts";
import { mean, percentile } from "../../bench/statistics.ts";
import { clockError } from "./clock.ts";
import { titles } from "./contenders.ts";

/** A figure that the clock's rounding may have moved by more than this share is marked. */
const NOTABLE_ERROR = 0.05;
/** Beyond this share, a figure is not given at all. */
const HOPELESS_ERROR = 0.5;
/** Two runs of one engine differ by about this share, so a smaller lead is no lead. */
const RUN_TO_RUN = 0.1;
/** A single step must last this many ticks for its time to be given as a figure. */
const READABLE_TICKS = 5;

export interface Standing extends TrialResult {
  engine: RacerName;
  /** Its time over that of the first engine that finished. */
  ratio: number;
  error: number;
}

const digits = (value: number, count: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: count });

function rounded(value: number, error: number, unit: string): string {
  if (!(error < HOPELESS_ERROR)) return "?";
  return error > NOTABLE_ERROR ? `≈ ${digits(value, 2)}${unit}` : digits(value, 3) + unit;
}

/** The engines that finished, in their order. */
export function standingsOf(engines: RacerName[], outcomes: Outcome[], tickMs: number): Standing[] {
  const finished = outcomes.flatMap((outcome, i) =>
    "failure" in outcome ? [] : { ...outcome, engine: engines[i] },
  );
  const [first] = finished;
  return finished.map((result) => {
    const shared = Math.min(result.stepMs.length, first.stepMs.length);
    const errors = [result, first].map(({ stepMs }) => clockError(stepMs.slice(0, shared), tickMs));
    if (result === first) return { ...result, ratio: 1, error: 0 };
    return { ...result, ratio: timeRatio(result, first), error: Math.hypot(...errors) };
  });
}

export function meanText(stepMs: number[], tickMs: number): string {
  return rounded(mean(stepMs), clockError(stepMs, tickMs), " ms");
}

export function p99Text(stepMs: number[], tickMs: number): string {
  const reading = percentile(stepMs, 0.99);
  const isReadable = reading >= READABLE_TICKS * tickMs;
  return isReadable ? `${digits(reading, 2)} ms` : `< ${digits(reading + tickMs, 2)} ms`;
}

export function ratioText({ ratio, error }: Standing): string {
  return rounded(ratio, error, "×");
}

/** Labels and figures, of the measures that the scene has. */
export function qualityTexts(quality: Quality): [label: string, text: string][] {
  const measures: [string, number | undefined, number, string][] = [
    ["Overlap", quality.overlap, 1000, " mm"],
    ["Drift", quality.drift, 1000, " mm"],
    ["Hinge gap", quality.hingeGap, 1000, " mm"],
    ["Past limit", quality.pastLimit, 180 / Math.PI, "°"],
    ["Volume lost", quality.volumeLost, 100, "%"],
    ["Escaped", quality.escaped, 1, ""],
  ];
  return measures.flatMap(([label, value, scale, unit]) => {
    if (value === undefined) return [];
    const text = (value * scale).toLocaleString("en", { maximumFractionDigits: 1 }) + unit;
    return [[label, Number.isFinite(value) ? text : "blew up"]];
  });
}

/** prall against the fastest peer that finished. */
export function verdict(standings: Standing[]): string {
  const [ours, ...peers] = standings;
  if (ours?.engine !== "prall") return "prall failed to run here, so it has lost this race.";
  if (peers.length === 0) return "No peer finished, so there is nothing to compare with.";
  if (peers.some(({ error }) => !(error < HOPELESS_ERROR)))
    return "This browser's clock is too coarse for this scene. Pick a larger one.";
  const { engine, ratio, error } = peers.reduce((a, b) => (b.ratio < a.ratio ? b : a));
  const lead = Math.max(ratio, 1 / ratio);
  const peer = titles[engine];
  if (lead < 1 + RUN_TO_RUN + error) return `prall and ${peer} are too close to call.`;
  const times = `${error > NOTABLE_ERROR ? "about " : ""}${lead.toFixed(1)} times as fast as`;
  if (ratio < 1) return `${peer} wins: it is ${times} prall.`;
  return `prall wins: it is ${times} ${peer}${peers.length > 1 ? ", the fastest peer here" : ""}.`;
}

/** A mean hides a stutter, so this names a peer whose slow steps are clearly quicker than prall's. */
export function steadierPeerNote([ours, ...peers]: Standing[], tickMs: number): string {
  if (ours?.engine !== "prall") return "";
  const slowStep = ({ stepMs }: Standing): number =>
    percentile(stepMs.slice(0, ours.stepMs.length), 0.99);
  const [steadiest] = peers
    .filter(({ stepMs }) => stepMs.length >= ours.stepMs.length)
    .sort((a, b) => slowStep(a) - slowStep(b));
  const isClear = steadiest && (slowStep(steadiest) + tickMs) * (1 + RUN_TO_RUN) < slowStep(ours);
  return isClear ? `${titles[steadiest.engine]} has the best 99th percentile.` : "";
}

export function clockNote(tickMs: number): string {
  return `This browser's clock ticks every ${digits(tickMs, 1)} ms. Where that matters, a figure is marked as rough (≈), as a bound (<) or as unknown (?).`;
}
