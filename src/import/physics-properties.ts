// Parts a map's custom properties into the options of a body, those of its shapes, and the game's own.
import {
  type MotionOptions,
  type SurfaceOptions,
  type World,
  materials,
} from "../physics/index.ts";
import { describe } from "../physics/check.ts";
import { refuse } from "./files.ts";
import type { MapData } from "./types.ts";

export interface Physics {
  body: MotionOptions;
  surface: SurfaceOptions;
  data: MapData;
}

type Reader = (value: unknown, world: World) => unknown;

/** Editors make a new property text, and people leave it so. Each reader gives `undefined` for a misfit. */
const number: Reader = (value) => {
  const read = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return Number.isFinite(read) ? read : undefined;
};
const flag: Reader = (value) => ({ true: true, false: false })[String(value).trim().toLowerCase()];
const text: Reader = (value) => (typeof value === "string" ? value : undefined);
const word: Reader = (value) =>
  typeof value === "string" ? value.trim().toLowerCase() : undefined;
const names: Reader = (value) =>
  typeof value === "string"
    ? value
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean)
    : Array.isArray(value)
      ? value
      : undefined;
const material: Reader = (value, world) =>
  Object.keys({ ...materials, ...world.toOptions().materials }).find(
    (name) => name.toLowerCase() === word(value, world),
  );

const each = (reader: Reader, ...keys: string[]): Record<string, Reader> =>
  Object.fromEntries(keys.map((key) => [key, reader]));

const READERS: Record<"body" | "surface", Record<string, Reader>> = {
  body: {
    bodyType: word,
    tag: text,
    ...each(
      number,
      "vx",
      "vy",
      "angularVelocity",
      "gravityScale",
      "drag",
      "angularDrag",
      "maxSpeed",
      "mass",
      "group",
    ),
    ...each(flag, "fixedRotation", "lockX", "lockY", "canSleep"),
  },
  surface: {
    material,
    layer: text,
    collidesWith: names,
    ...each(number, "density", "friction", "restitution", "rollingResistance", "surfaceSpeed"),
    ...each(word, "frictionMix", "restitutionMix"),
    ...each(flag, "sensor", "seesSensors", "oneWay"),
  },
};
/** Games use these words for things of their own, so a value that does not fit is theirs. */
const COMMON_WORDS = ["group", "layer", "material", "tag"];

const plain = (name: string): string => name.toLowerCase().replaceAll(/[\s_-]/g, "");

function optionFor(name: string): { part: "body" | "surface"; key: string } | undefined {
  for (const part of ["body", "surface"] as const) {
    const key = Object.keys(READERS[part]).find((option) => plain(option) === plain(name));
    if (key) return { part, key };
  }
  return undefined;
}

export function physicsOf(world: World, properties: MapData): Physics {
  const parts = { body: [], surface: [], data: [] } as Record<keyof Physics, [string, unknown][]>;
  for (const [name, value] of Object.entries(properties)) {
    const option = optionFor(name);
    // A class or a field that is left blank says nothing.
    if (option && (value === null || value === "")) continue;
    const read = option && READERS[option.part][option.key](value, world);
    if (option && read !== undefined)
      parts[option.part].push([option.key === "bodyType" ? "type" : option.key, read]);
    else if (!option || COMMON_WORDS.includes(option.key)) parts.data.push([name, value]);
    else refuse(`the property ${name} cannot be ${describe(value)}`);
  }
  const { body, surface, data } = parts;
  return {
    body: Object.fromEntries(body),
    surface: Object.fromEntries(surface),
    data: Object.fromEntries(data),
  };
}
