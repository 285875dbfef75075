// What the panel offers for a pool, a tap or a drain, and for the liquid that it is part of.
import { rgb } from "d3-color";
import { fluidsOf } from "prall/fluid";
import { ORIGIN, areaOf, bearing, distance, turned, velocityOf } from "./geometry.ts";
import { setVelocity } from "./liquid-parts.ts";
import { addLiquid, partsOf, withEmptiedDropped } from "./liquids.ts";
import { AREA, DEGREES, type Property, type Row, type Section, VELOCITY } from "./property.ts";
import { bind, flag, numbers } from "./property.ts";
import { type Entry, type Item, type Plan, type Scene, entryOf } from "./scene.ts";
import { liquidName, spelled } from "./words.ts";

const NEW_LIQUID = "New liquid";
/** In metres, kilograms and seconds. What is left out has the engine's default. */
const PRESETS: Record<string, { viscosity: number; density: number; color?: string }> = {
  water: { viscosity: 0, density: 1 },
  oil: { viscosity: 0.03, density: 0.9, color: "#8f9a3c" },
  honey: { viscosity: 1, density: 1.4, color: "#f5a623" },
};

/** As a speed and a direction, which are easier to aim with than vx and vy. */
function streamOf(tap: Entry, item: Item): Property[] {
  const speed = distance(ORIGIN, velocityOf(tap));
  const angle = bearing(ORIGIN, velocityOf(tap));
  const aim = (plan: Plan, x: number, radians: number): void =>
    setVelocity(entryOf(plan, item), turned({ x, y: 0 }, radians));
  return [
    {
      label: "Speed",
      type: "number",
      value: speed,
      write: (plan, value) => aim(plan, Number(value), angle),
    },
    {
      label: "Direction °",
      type: "number",
      value: Number((angle * DEGREES).toFixed(3)),
      write: (plan, value) => aim(plan, speed, Number(value) / DEGREES),
    },
  ];
}

function partProperties(part: Entry, item: Item): Property[] {
  const rows = (...list: Row[]): Property[] =>
    bind({ vx: 0, vy: 0, open: true, ...part }, (plan) => [entryOf(plan, item)], list);
  const area = areaOf(part) ? AREA : [];
  const color: Row = ["color", "Own colour", "text", "the liquid’s"];
  if (part.kind === "pool") return rows(...area, ...VELOCITY, color);
  if (part.kind === "drain")
    return rows(...area, ["rate", "Particles a second", "number", "all"], flag("open"));
  return [
    ...rows(...numbers("x", "y")),
    ...streamOf(part, item),
    ...rows(["width", "Width"], ["supply", "Supply", "number", "endless"], color, flag("open")),
  ];
}

function liquidChoice(plan: Plan, item: Item): Property {
  const { fluid } = entryOf(plan, item);
  const names = plan.fluids.map((_, index) => liquidName(plan, index));
  return {
    label: "Part of",
    type: partsOf(plan, fluid).length > 1 ? [...names, NEW_LIQUID] : names,
    value: names[fluid],
    write: (next, name) =>
      withEmptiedDropped(next, () => {
        entryOf(next, item).fluid =
          name === NEW_LIQUID ? addLiquid(next) : names.indexOf(name as string);
      }),
  };
}

/** Fill goals follow a tag that no other liquid keeps. */
function retagLiquid(plan: Plan, liquid: Entry, tag: string | undefined): void {
  const old = liquid.tag;
  liquid.tag = tag;
  if (old === undefined || plan.fluids.some((other) => other.tag === old)) return;
  for (const goal of plan.goals) if (goal.kind === "fill" && goal.tag === old) goal.tag = tag;
}

function liquidProperties({ plan, world }: Scene, index: number): Property[] {
  const { viscosity, density, spacing, tag, color }: Entry = fluidsOf(world)[index].toOptions();
  const squareMetre = world.pixelsPerMeter * world.pixelsPerMeter;
  const presetOf = (name: string): Entry => ({
    color: undefined,
    ...PRESETS[name],
    viscosity: PRESETS[name].viscosity * squareMetre,
  });
  const names = Object.keys(PRESETS);
  const preset: Property = {
    label: "Like",
    type: names,
    value: names.find(
      (name) => presetOf(name).viscosity === viscosity && presetOf(name).density === density,
    ),
    empty: "other",
    write(next, name): void {
      if (name) Object.assign(next.fluids[index], presetOf(name as string));
    },
  };
  // Particles that have flowed lie at the spacing that they had.
  const hasFlowed = partsOf(plan, index, "particles").length > 0;
  const rows: Row[] = [
    ["color", "Colour", "color"],
    ...numbers("viscosity", "density", ...(hasFlowed ? [] : ["spacing"])),
  ];
  const shown = { color: rgb(color).formatHex(), viscosity, density, spacing };
  return [
    preset,
    ...bind(shown, (next) => [next.fluids[index]], rows),
    {
      label: "Tag",
      type: "text",
      value: tag,
      empty: "none",
      write: (next, value) => retagLiquid(next, next.fluids[index], value as string | undefined),
    },
  ];
}

export function liquidSections(scene: Scene, item: Item): Section[] {
  const part = entryOf(scene.plan, item);
  const liquid = liquidProperties(scene, part.fluid);
  if (part.kind === "particles") return [["Liquid", liquid]];
  return [
    [spelled(part.kind), partProperties(part, item)],
    ["Liquid", [liquidChoice(scene.plan, item), ...liquid]],
  ];
}
