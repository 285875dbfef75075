// Decides which fragments stay together as one body.
import { group } from "d3-array";
import { PrallError } from "../../physics/index.ts";
import { type Draft, type Fragment, solidsOf } from "./fragments.ts";
import { type Convex, convexesOf, leastGap, nearestTo, touch } from "./gaps.ts";
import { SIDES } from "./line.ts";
import { Sets } from "./sets.ts";

/** Pairs of convex pieces with overlapping bounds. It keeps a tangle from taking minutes. */
const MOST_PAIRS = 1_000_000;

/** The parts of one outline are known to be apart, but those of a chain may cross. */
function mayTouch(a: Fragment, b: Fragment): boolean {
  return a.source !== b.source || (a !== b && a.source.kind === "chain");
}

/** What hung together before the cut, and what still does after it. */
function connect(
  solids: readonly Fragment[],
  gap: number,
): Record<"before" | "after", Sets<Fragment>> {
  const [before, after] = [new Sets<Fragment>(), new Sets<Fragment>()];
  for (const parts of group(solids, ({ source }) => source).values()) {
    for (const part of parts) before.join(parts[0] as Fragment, part);
  }
  const convexes = solids.flatMap(convexesOf).toSorted((a, b) => a.bounds.left - b.bounds.left);
  let pairs = 0;
  for (const [index, convex] of convexes.entries()) {
    for (let later = index + 1; later < convexes.length; later++) {
      const other = convexes[later] as Convex;
      if (other.bounds.left > convex.bounds.right + gap) break;
      const { fragment: a } = convex;
      const { fragment: b } = other;
      if (!mayTouch(a, b) || leastGap(convex.bounds, other.bounds) > gap) continue;
      if (++pairs > MOST_PAIRS) {
        const message = `slice: the body is too tangled; over ${MOST_PAIRS} pairs of its parts lie close together`;
        throw new PrallError("limit", message);
      }
      const known = (a.side === b.side ? after : before).together(a, b);
      if (known || !touch(convex, other, gap)) continue;
      before.join(a, b);
      if (a.side === b.side) after.join(a, b);
    }
  }
  return { before, after };
}

/**
 * The fragments of each new body, or none if the line parts nothing. Only what the cut has parted
 * comes apart: a shape that touched no other stays with the nearest piece on its side. So does a
 * sensor, which holds nothing together unless the body is all sensors.
 */
export function groupsOf(fragments: readonly Fragment[], gap: number): Fragment[][] {
  const solids = solidsOf(fragments);
  if (solids.every(({ side }) => side === solids[0]?.side)) return [];
  const { before, after } = connect(solids, gap);
  const islands = [...group(solids, (each) => before.find(each)).values()];
  if (islands.every((island) => island.every(({ side }) => side === island[0]?.side))) return [];

  return SIDES.flatMap((side) => {
    const here = (fragment: Fragment): boolean => fragment.side === side;
    const parted = islands
      .map((island) => island.filter(here))
      .filter((island) => island.some((each) => !after.together(each, island[0] as Fragment)))
      .flat();
    if (parted.length === 0) return [fragments.filter(here)];
    const [anchored, convexes] = [new Set(parted), parted.flatMap(convexesOf)];
    // Loose shapes that touch each other go the same way.
    for (const loose of fragments.filter((each) => here(each) && !anchored.has(each))) {
      if (anchored.has(after.find(loose))) continue;
      after.join(nearestTo((loose.drafts[0] as Draft).blueprint.figure.centroid, convexes), loose);
    }
    return [...group(fragments.filter(here), (each) => after.find(each)).values()];
  });
}
