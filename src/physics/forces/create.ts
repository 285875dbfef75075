import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { PrallError } from "../error.ts";
import * as layout from "../generated/layout.ts";
import { limits } from "../limits.ts";
import { AREA_NAMES, checkArea } from "../settings.ts";
import { FIELD_CLASSES, type Field } from "./kinds.ts";
import { EVERYWHERE, type Region, checkRegion, writeRegion } from "./region.ts";
import { type FieldKind, NUMBERS, type NumberName, defaultsOf, hasArea } from "./settings.ts";

function regionOf(kind: FieldKind, given: check.Unchecked, metre: number): Region {
  const stated = AREA_NAMES.find((key) => given[key] !== undefined);
  if (given.area === undefined) {
    return stated || kind === "water" ? { area: checkArea(`${kind}: `, given, metre) } : EVERYWHERE;
  }
  if (!stated) return checkRegion(`${kind}: area.`, given.area, metre);
  throw new PrallError("invalid-argument", `${kind}: ${stated} and area cannot both be given`);
}

export function createField<T extends Field>(engine: Engine, kind: T["kind"], options: unknown): T {
  const prefix = `${kind}: `;
  const defaults = Object.entries(defaultsOf(kind, engine.metre));
  const known = [
    ...(hasArea(kind) ? [...AREA_NAMES, "area"] : []),
    ...defaults.map(([key]) => key),
    "layers",
  ];
  const given = check.options(prefix, options, known);
  const region = hasArea(kind) ? regionOf(kind, given, engine.metre) : EVERYWHERE;
  const writes = defaults.map(([key, fallback]) => {
    const [field, checker] = NUMBERS[key as NumberName];
    return [field, checker(prefix + key, check.or(given[key], fallback), engine)] as const;
  });
  if (engine.roster.fields.size >= limits.fields) {
    throw new PrallError("limit", `${prefix}a world can have ${limits.fields} fields`);
  }
  engine.beginEdit(kind);
  const { layers } = engine.family;
  const mask = layers.attempt(() => layers.maskOf(`${prefix}layers`, check.or(given.layers, null)));

  return engine.edit((core) => {
    const address = core.createField(layout.FieldKind_names.indexOf(kind));
    writeRegion(core, engine, address, region);
    for (const [field, value] of writes) engine.space.setNumber(address, field, value);
    engine.space.setWord(address, layout.Field_layers, mask);
    const field = new FIELD_CLASSES[kind](engine, address) as T;
    engine.ownRoster().fields.set(address, field);
    core.wakeAll();
    return field;
  });
}
