// What the panel offers for the kit's objects, and for the game that a level belongs to.
import { carPresets } from "prall/racing";
import { retag } from "./edits.ts";
import { gameOf } from "./games.ts";
import { withJointsRefitted } from "./joints.ts";
import { OBJECT_KINDS } from "./objects.ts";
import { type Property, type Row, type Section, bind, flag } from "./property.ts";
import { type Entry, type Item, type Plan, type Scene, entryOf } from "./scene.ts";
import { spelled } from "./words.ts";

export function tagProperty(item: Item, tag: string | undefined): Property {
  return {
    label: "Tag",
    type: "tag",
    value: tag,
    empty: "none",
    write: (plan, value) => retag(plan, entryOf(plan, item), value as string | undefined),
  };
}

const CHOICES: Record<string, Row[]> = {
  character: [flag("topDown", "Seen from above")],
  vehicle: [["drive", "Drive", ["all", "rear", "front"], "all"]],
  car: [["preset", "Preset", Object.keys(carPresets), "sports"]],
};

export function objectSections(scene: Scene, item: Item): Section[] {
  const entry = entryOf(scene.plan, item);
  const { lengths, numbers, turns } = OBJECT_KINDS[entry.kind];
  const own = (plan: Plan): Entry[] => [entryOf(plan, item)];
  const optional = (name: string): Row => [name, spelled(name), "number", "automatic"];
  const place: Row[] = entry.from
    ? ["from.x", "from.y", "to.x", "to.y"].map((path) => [path, spelled(path.replace(".", " "))])
    : [
        ["x", "X", "number", "0"],
        ["y", "Y", "number", "0"],
      ];
  const angle: Row[] = turns ? [["angle", "Angle °", "number", "0"]] : [];
  const rows = [
    ...place,
    ...angle,
    ...Object.keys(lengths).map(optional),
    ...numbers.map(optional),
    ...(CHOICES[entry.kind] ?? []),
  ];
  const tag = tagProperty(item, entry.tag);
  const anew = (property: Property): Property => ({
    ...property,
    write: (plan, value) =>
      withJointsRefitted(plan, () => {
        const next = entryOf(plan, item);
        property.write(plan, value);
        delete next.parts;
        if (next.topDown) delete next.height;
      }),
  });
  return [["Object", [tag, ...bind(entry, own, rows).map(anew)]]];
}

export function gameSections(plan: Plan): Section[] {
  const game = gameOf(plan);
  if (!game) return [];
  const data = (next: Plan): Entry[] => [next.data];
  const source = { parts: {}, ...plan.data };
  const counts = bind(
    source,
    data,
    game.counts.map(([path, label]) => [
      path,
      label,
      "number",
      path.includes(".") ? "none" : undefined,
    ]),
  );
  const counted = (property: Property): Property => ({
    ...property,
    write(next, value): void {
      if (value !== undefined && !(Number.isInteger(value) && Number(value) >= 0)) {
        throw new Error(`${property.label} must be a whole number, 0 or more, got ${value}.`);
      }
      property.write(next, value);
    },
  });
  const [hint] = bind(source, data, [["hint", "Hint", "text", "none"]]);
  const writeHint: Property["write"] = (next, value) => hint.write(next, value ?? "");
  return [
    [
      game.title,
      [{ ...hint, write: writeHint }, ...counts.map(counted), ...bind(source, data, game.lengths)],
    ],
  ];
}
