// A level nests pools, taps and drains in their liquid. The editor lists them apart, so that each can be selected:
// `plan.fluids` has the liquids' settings, and each of `plan.liquidParts` has a `kind` and its `fluid`'s position.
import { World } from "prall";
import { createFluid } from "prall/fluid";
import type { Entry, Item, Plan } from "./scene.ts";

/** In the order of the editor's list. `particles` is liquid that has flowed, of which a liquid has one at most. */
const PART_KINDS = ["particles", "pool", "tap", "drain"];
/** Twice the engine's default, which leaves a quarter of the particles to a level as wide as the editor's. */
const SPACING_METRES = 0.1;

export function partsOf(plan: Plan, fluid: number, kind?: string): Entry[] {
  return plan.liquidParts.filter(
    (part) => part.fluid === fluid && (kind === undefined || part.kind === kind),
  );
}

/** From a level's `fluids`. */
export function splitLiquids(nested: Entry[] = []): Pick<Plan, "fluids" | "liquidParts"> {
  const liquidParts: Entry[] = [];
  const fluids = nested.map(({ particles, pools, taps, drains, ...settings }, fluid) => {
    for (const [at, list = []] of [particles && [particles], pools, taps, drains].entries())
      for (const options of list) liquidParts.push({ kind: PART_KINDS[at], fluid, ...options });
    return settings;
  });
  return { fluids, liquidParts };
}

/** To a level's `fluids`. */
export function joinLiquids(plan: Plan): Entry[] {
  return plan.fluids.map((settings, fluid) => {
    const [[particles], pools, taps, drains] = PART_KINDS.map((kind) =>
      partsOf(plan, fluid, kind).map(({ kind: _kind, fluid: _fluid, ...options }) => options),
    );
    return { ...settings, particles, pools, taps, drains };
  });
}

/** Where the items are once the plan has been saved, which sorts the parts and pours pools into particles. */
export function onceSaved(plan: Plan, items: readonly Item[]): Item[] {
  const keeperOf = (part: Entry): Entry =>
    (part.kind === "pool" && partsOf(plan, part.fluid, "particles")[0]) || part;
  const sorted = plan.liquidParts
    .filter((part) => keeperOf(part) === part)
    .toSorted(
      (a, b) => a.fluid - b.fluid || PART_KINDS.indexOf(a.kind) - PART_KINDS.indexOf(b.kind),
    );
  const parts = items
    .filter(({ list }) => list === "liquidParts")
    .map(({ index }) => sorted.indexOf(keeperOf(plan.liquidParts[index])));
  return [
    ...items.filter(({ list }) => list !== "liquidParts"),
    ...[...new Set(parts)].map((index): Item => ({ list: "liquidParts", index })),
  ];
}

/** Gives its position. */
export function addLiquid(plan: Plan): number {
  return plan.fluids.push({ spacing: SPACING_METRES * (plan.pixelsPerMeter ?? 1) }) - 1;
}

/** The liquid that a new part joins: the last, so that pools mix and a drain takes what a tap gives. */
export function liquidInHand(plan: Plan): number {
  return plan.fluids.length > 0 ? plan.fluids.length - 1 : addLiquid(plan);
}

/** Of the liquid that a new part would join. */
export function spacingOf({ fluids, pixelsPerMeter = 1 }: Plan): number {
  if (fluids.length === 0) return SPACING_METRES * pixelsPerMeter;
  return createFluid(new World({ pixelsPerMeter }), { spacing: fluids.at(-1)?.spacing }).spacing;
}

/** Gives the parts that are to be pasted a liquid of the plan: their own, one that is set alike, or a new one. */
export function adoptLiquids(plan: Plan, pasted: Plan): void {
  const groups = pasted.fluids.map((_, fluid) => partsOf(pasted, fluid));
  const taken = new Set<number>();
  for (const [old, parts] of groups.entries()) {
    if (parts.length === 0) continue;
    const settings = pasted.fluids[old];
    const hasFlowed = parts.some(({ kind }) => kind === "particles");
    const suits = (fluid: number): boolean =>
      !taken.has(fluid) &&
      JSON.stringify(plan.fluids[fluid]) === JSON.stringify(settings) &&
      !(hasFlowed && partsOf(plan, fluid, "particles").length > 0);
    const home = [old, ...plan.fluids.keys()].find(suits) ?? plan.fluids.push(settings) - 1;
    taken.add(home);
    for (const part of parts) part.fluid = home;
  }
}

/** Runs a change, and removes the liquids that it takes the last part from. One that had none is a game's to fill. */
export function withEmptiedDropped(plan: Plan, change: () => void): void {
  const used = (): Set<number> => new Set(plan.liquidParts.map(({ fluid }) => fluid));
  const before = used();
  change();
  const after = used();
  const kept = [...plan.fluids.keys()].filter((fluid) => after.has(fluid) || !before.has(fluid));
  plan.fluids = kept.map((fluid) => plan.fluids[fluid]);
  for (const part of plan.liquidParts) part.fluid = kept.indexOf(part.fluid);
}
