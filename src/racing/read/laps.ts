// Finds the laps in a line that goes round more than once, wherever it begins and ends.
import { cumsum, least, mean, median, range, sort } from "d3-array";
import { distance } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { between, evenSteps, pathLength, thin } from "../track/points.ts";
import { SegmentTree } from "../track/polyline.ts";
import { GENTLE } from "./closure.ts";
import { gapsTo } from "./lines/likeness.ts";
import type { SourcePoint } from "./source.ts";

/** One way round. */
export interface FoundLap {
  /** Its points, without the one that starts the next lap. */
  points: SourcePoint[];
  /** From the start line to the start line, with times where the file has them. */
  trace: SourcePoint[];
}

/** Where the line passes a gate: between the point before `index` and that one. */
interface Pass {
  index: number;
  share: number;
}

/** In widths: the least way between gates that are tried, and that a line must repeat to be lapping. */
const GATE_SPACING = 2;
const LEAST_REPEAT = 5;
const MOST_GATES = 300;
/** In passes: enough to lose to a gate with one fewer. */
const WIDE_PENALTY = 1.5;
/** A lap is shorter than this many usual ones. */
const LONGEST_LAP = 1.5;
/** As shares of a lap: so much repetition is lapping, and so much else may lie off a lap that is hardly repeated. */
const CLEAR_REPEAT = 0.25;
const MOST_STRAY = 0.25;
/** Each lap is compared with this many others. */
const MOST_COMPARED = 12;
/** Laps are equally typical within this factor, and this many widths. */
const AS_TYPICAL = 1.03;
const AS_CLOSE = 0.002;
/** A detour of this many metres weighs as much as lying one metre beside the other laps. */
const DETOUR = 10;
/** No circuit has more than this share of its length within so many widths of a stretch that runs the same way. */
const MOST_DOUBLED = 0.6;
const BESIDE = 2;
const MOST_PROBES = 500;

/** The passes through a gate at `points[at]`, in the direction that the line has there. */
function passesThrough(
  points: SourcePoint[],
  tree: SegmentTree,
  at: number,
  width: number,
  reach: number,
): Pass[] {
  const gate = points[at];
  let away = at;
  while (away < points.length && distance(gate, points[away]) <= width) away++;
  if (away === points.length) return [];
  const far = distance(gate, points[away]);
  const ahead = ({ x, y }: Point): number =>
    ((x - gate.x) * (points[away].x - gate.x) + (y - gate.y) * (points[away].y - gate.y)) / far;
  const passes = [{ index: at, share: 1 }];
  for (const segment of tree.within(gate, reach)) {
    const [from, to] = [points[segment], points[segment + 1]];
    const [before, after] = [ahead(from), ahead(to)];
    if (before >= 0 || after < 0 || after - before < GENTLE * distance(from, to)) continue;
    const share = before / (before - after);
    if (distance(gate, between(from, to, share)) <= reach)
      passes.push({ index: segment + 1, share });
  }
  // A car that stands on the line jitters across it, and has been nowhere in between.
  let last: Pass | undefined;
  return passes
    .sort((a, b) => a.index - b.index)
    .filter((pass) => {
      let i = last?.index ?? pass.index;
      while (i < pass.index && distance(gate, points[i]) <= 2 * width) i++;
      if (last && i === pass.index) return false;
      last = pass;
      return true;
    });
}

/** A track that crosses itself at a shallow angle passes one gate twice as well. */
function isLapping(points: SourcePoint[], [first, second]: Pass[], width: number): boolean {
  const lap = points.slice(first.index, second.index + 1);
  const tree = new SegmentTree(lap);
  let [repeated, stray] = [0, 0];
  for (const rest of [points.slice(0, first.index + 1), points.slice(second.index)]) {
    thin(rest, width).forEach((point, i, all) => {
      const step = distance(all[Math.max(0, i - 1)], point);
      if (tree.within(point, width).length > 0) repeated += step;
      else stray += step;
    });
  }
  const length = pathLength(lap);
  return (
    repeated >= CLEAR_REPEAT * length ||
    (repeated >= LEAST_REPEAT * width && stray <= MOST_STRAY * length)
  );
}

/** The gate with the most passes, and of equals the earliest. A logger's own start line may have one fewer. */
function bestPasses(points: SourcePoint[], width: number): Pass[] {
  const tree = new SegmentTree(points);
  const along = cumsum(points, (point, i) => distance(points[Math.max(0, i - 1)], point));
  const spacing = Math.max(GATE_SPACING * width, along[along.length - 1] / MOST_GATES);
  const passesAt = (gate: number): Pass[] => passesThrough(points, tree, gate, width, width);
  const startsStretch = (i: number): boolean =>
    Math.floor(along[i] / spacing) > Math.floor(along[i - 1] / spacing);
  const marks = [...points.keys()]
    .filter((i) => points[i].startsLap)
    .slice(0, MOST_GATES)
    .map(passesAt);
  const fromStart = passesThrough(points, tree, 0, width, width / 2);
  // A pass that lies wide of the others is in the pit lane, and should not bound a lap.
  const isWide = (passes: Pass[]): boolean =>
    passes.some(
      (pass) => distance(crossing(points, pass), crossing(points, passes[0])) > width / 2,
    );
  const worth = (passes: Pass[]): number =>
    passes.length + (marks.includes(passes) ? 1 : isWide(passes) ? -WIDE_PENALTY : 0);
  const found = [
    ...marks,
    fromStart,
    ...[...points.keys()].filter(startsStretch).map(passesAt),
  ].filter(({ length }) => length > 1);
  const gates = sort(found, (passes) => -worth(passes));
  // A gate in the pits is passed at the start and at the end, with the whole session between.
  const firstLap = ([from, to]: Pass[]): number => along[to.index] - along[from.index];
  const usual = median(gates, firstLap) ?? 0;
  const sound = gates
    .filter((passes) => firstLap(passes) < LONGEST_LAP * usual)
    .slice(0, MOST_COMPARED);
  return (
    sound.find((passes) => passes === fromStart || isLapping(points, passes, width)) ?? fromStart
  );
}

function crossing(points: SourcePoint[], { index, share }: Pass): SourcePoint {
  if (share === 1) return points[index];
  const [from, to] = [points[index - 1], points[index]];
  const time =
    from.time === undefined || to.time === undefined
      ? undefined
      : from.time + share * (to.time - from.time);
  return { ...between(from, to, share), time };
}

/** None, if the line never repeats itself. `width` is the road's, in the unit of the points. */
export function findLaps(points: SourcePoint[], width: number): FoundLap[] {
  const passes = bestPasses(points, width);
  return passes.slice(1).map((end, i) => {
    const own = points.slice(passes[i].index, end.index);
    return { points: own, trace: [crossing(points, passes[i]), ...own, crossing(points, end)] };
  });
}

/** The index of the first lap that is as like the others as any: none with a visit to the pits, or a spin. */
export function typicalLap(laps: FoundLap[], width: number): number {
  const sample = laps.filter((_, i) => i % Math.ceil(laps.length / MOST_COMPARED) === 0);
  const trees = new Map(sample.map((lap) => [lap, new SegmentTree(lap.trace)]));
  const oddities = sample.map((lap) => {
    const gaps = sample.flatMap((other) => [
      ...gapsTo(trees.get(other) as SegmentTree, lap.trace),
      ...gapsTo(trees.get(lap) as SegmentTree, other.trace),
    ]);
    // Of two laps, each is as odd as the other, and the one with the detour is the longer.
    const detour = sample.length === 2 ? pathLength(lap.trace) / DETOUR : 0;
    return Math.sqrt(mean(gaps, (gap) => gap * gap) as number) + detour;
  });
  const limit = AS_TYPICAL * (least(oddities) as number) + AS_CLOSE * width;
  return laps.indexOf(sample[oddities.findIndex((oddity) => oddity <= limit)]);
}

/** Whether much of what seems one lap runs close beside another part of it, the same way. */
export function goesRoundTwice(points: Point[], width: number): boolean {
  const reach = BESIDE * width;
  const length = pathLength(points);
  const probes = evenSteps(points, Math.min(MOST_PROBES, Math.ceil(length / width)));
  const steps = probes.length - 1;
  const apart = 1 + (LEAST_REPEAT * reach * steps) / length;
  const tree = new SegmentTree(probes);
  const stepAt = (i: number): Point => ({
    x: ((probes[i + 1].x - probes[i].x) * steps) / length,
    y: ((probes[i + 1].y - probes[i].y) * steps) / length,
  });
  const isBeside = (i: number, other: number): boolean => {
    const way = Math.abs(i - other);
    const [a, b] = [stepAt(i), stepAt(other)];
    return Math.min(way, steps - way) > apart && a.x * b.x + a.y * b.y > GENTLE;
  };
  const doubled = range(steps).filter((i) =>
    tree.within(probes[i], reach).some((other) => isBeside(i, other)),
  );
  return doubled.length > MOST_DOUBLED * steps;
}
