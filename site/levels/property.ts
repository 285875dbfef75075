// One field of the panel, and how it is read from and written to a level.
import type { Entry, Plan } from "./scene.ts";
import { spelled } from "./words.ts";

export type Value = number | string | boolean | undefined;

export interface Property {
  label: string;
  /** A list gives choices, and a `tag` is text with the level's tags as suggestions. An `action` is a button. */
  type: "number" | "flag" | "text" | "tag" | "color" | "action" | readonly string[];
  value: Value;
  /** What an empty field stands for. Without it, a value is required. */
  empty?: string | undefined;
  write(plan: Plan, value: Value): void;
}

export type Section = [title: string, properties: Property[]];

/** `path` is an option's name, or two with a dot. A label that ends in ° or °/s stands for radians. */
export type Row = [path: string, label: string, type?: Property["type"], empty?: string];

export const DEGREES = 180 / Math.PI;
/** A spring is given by one of each pair. */
const RIVALS: Record<string, string> = {
  frequency: "stiffness",
  stiffness: "frequency",
  dampingRatio: "damping",
  damping: "dampingRatio",
};

/** Properties that are read from `source`, and written to each entry that `targets` finds. */
export function bind(source: Entry, targets: (plan: Plan) => Entry[], rows: Row[]): Property[] {
  return rows.map(([path, label, type = "number", empty]) => {
    const [name, parent] = path.split(".").toReversed();
    const scale = label.includes("°") ? DEGREES : 1;
    const value = (parent ? source[parent] : source)[name] ?? undefined;
    const write = (plan: Plan, given: Value): void => {
      for (const target of targets(plan)) {
        const holder = parent ? (target[parent] ??= { ...source[parent] }) : target;
        holder[name] = typeof given === "number" ? given / scale : given;
        delete holder[RIVALS[name]];
      }
    };
    return { label, type, empty, write, value: typeof value === "number" ? value * scale : value };
  });
}

export const flag = (name: string, label = spelled(name)): Row => [name, label, "flag"];
export const numbers = (...names: string[]): Row[] => names.map((name) => [name, spelled(name)]);
export const present = (source: Entry, rows: Row[]): Row[] =>
  rows.filter(([name]) => source[name] !== undefined);
export const AREA: Row[] = ["x", "y", "width", "height"].map((name) => [
  `area.${name}`,
  spelled(name),
]);
export const VELOCITY: Row[] = [
  ["vx", "Speed x"],
  ["vy", "Speed y"],
];

/** What was typed, as the property's value. A comma serves as a decimal point, unless it could part thousands. */
export function readTyped({ label, type, empty }: Property, typed: string): Value {
  const text = typed.trim();
  if (text === "" && empty !== undefined) return undefined;
  if (type !== "number" && text !== "") return text;
  const plain = text.replace("−", "-");
  const number = Number(/^-?[1-9]\d{0,2},\d{3}$/.test(plain) ? NaN : plain.replace(",", "."));
  if (text !== "" && Number.isFinite(number)) return number;
  throw new Error(
    `${label} must be ${type === "number" ? "a number such as 1.5" : "given"}, got “${text}”.`,
  );
}
