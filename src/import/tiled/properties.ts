import * as check from "../../physics/check.ts";
import { PrallError } from "../../physics/index.ts";
import { type Fields, flagIn, listIn, numberIn, textIn } from "../fields.ts";
import { within } from "../files.ts";
import { importLimits } from "../limits.ts";
import type { MapData } from "../types.ts";

export function checkDepth(depth: number): void {
  if (depth > importLimits.depth)
    throw new PrallError("limit", `it is nested over ${importLimits.depth} deep`);
}

function valueOf(property: Fields, depth: number): unknown {
  checkDepth(depth);
  const { type, value } = property;
  if (type === "int" || type === "float" || type === "object")
    return numberIn(property, "value", 0);
  if (type === "bool") return flagIn(property, "value", false);
  if (type === "list") return listIn(property, "value").map((item) => valueOf(item, depth + 1));
  return property.members ? dataOf(listIn(property, "members"), depth + 1) : value;
}

function dataOf(properties: Fields[], depth: number): MapData {
  return Object.fromEntries(
    properties.map((each) => {
      const name = textIn(each, "name");
      return [name, within(`property ${check.describe(name)}`, () => valueOf(each, depth))];
    }),
  );
}

/** Before Tiled 1.2, its JSON had an object here. */
export function propertiesOf(owner: Fields): MapData {
  const { properties = [] } = owner;
  return Array.isArray(properties)
    ? dataOf(listIn(owner, "properties"), 0)
    : { ...check.object("properties", properties) };
}

/** Tiled 1.9 alone wrote an object's or a tile's as `class`. */
export function classOf(owner: Fields): string {
  return textIn(owner, "class", "") || textIn(owner, "type", "");
}
