import * as check from "../../physics/check.ts";
import type { Point, World } from "../../physics/index.ts";
import type { ObjectPlan } from "../assemble.ts";
import { type Fields, listIn, numberIn, textIn } from "../fields.ts";
import { within } from "../files.ts";
import { physicsOf } from "../physics-properties.ts";
import type { MapData, MapObject } from "../types.ts";

/** Where a layer lies, in the world's units. */
export interface Placement {
  name: string;
  corner: Point;
  cell: number;
  scale: number;
}

export function pairIn(fields: Fields, key: string): Point {
  const [x, y] = check.list(key, fields[key]);
  return { x: check.finite(`${key}[0]`, x), y: check.finite(`${key}[1]`, y) };
}

/** A point names a cell, and becomes that cell's middle in the world. */
export function dataOf(owner: Fields, { corner, cell }: Placement): MapData {
  const placed = (value: unknown): unknown => {
    if (value === null) return null;
    const point = check.object("a point", value);
    return {
      x: corner.x + (numberIn(point, "cx") + 0.5) * cell,
      y: corner.y + (numberIn(point, "cy") + 0.5) * cell,
    };
  };
  return Object.fromEntries(
    listIn(owner, "fieldInstances").map((field) => {
      const { __type: type, __value: value = null } = field;
      const read =
        type === "Point"
          ? placed(value)
          : type === "Array<Point>"
            ? check.list("points", value).map(placed)
            : value;
      return [textIn(field, "__identifier"), read];
    }),
  );
}

function plan(
  world: World,
  entity: Fields,
  layer: Placement,
  isSolid: boolean,
): Omit<ObjectPlan, "place"> {
  const { corner, scale } = layer;
  const [place, pivot] = [pairIn(entity, "px"), pairIn(entity, "__pivot")];
  const [width, height] = [numberIn(entity, "width") * scale, numberIn(entity, "height") * scale];
  const { body: options, surface, data } = physicsOf(world, dataOf(entity, layer));
  const name = [data.name, data.Name].find((each) => typeof each === "string") ?? "";
  const middle = {
    x: corner.x + place.x * scale + (0.5 - pivot.x) * width,
    y: corner.y + place.y * scale + (0.5 - pivot.y) * height,
  };
  const form = { kind: "box", width, height } as const;
  const kind = textIn(entity, "__identifier");
  const object: MapObject = {
    id: textIn(entity, "iid", ""),
    name,
    class: kind,
    layer: layer.name,
    ...middle,
    width,
    height,
    angle: 0,
    shapes: [form],
    data,
    body: undefined,
  };
  const body = {
    type: "static" as const,
    tag: kind,
    ...options,
    ...middle,
    data,
    shapes: [{ ...form, ...surface }],
  };
  return { object, body: isSolid || options.type !== undefined ? body : undefined };
}

export function planEntities(
  world: World,
  fields: Fields,
  layer: Placement,
  isSolid: (kind: string) => boolean,
): ObjectPlan[] {
  return listIn(fields, "entityInstances").map((entity, index) => {
    const kind = textIn(entity, "__identifier");
    const place = `entity ${index + 1} (${check.describe(kind)})`;
    return { ...within(place, () => plan(world, entity, layer, isSolid(kind))), place };
  });
}
