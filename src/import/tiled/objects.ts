import * as check from "../../physics/check.ts";
import type { Area, Point, ShapeOptions, World } from "../../physics/index.ts";
import type { ObjectPlan } from "../assemble.ts";
import { type Fields, flagIn, numberIn, textIn } from "../fields.ts";
import { within } from "../files.ts";
import { IDENTITY, type Matrix, apply, inTurn, moving, scaling } from "../matrix.ts";
import { physicsOf } from "../physics-properties.ts";
import type { MapObject, MapPicture } from "../types.ts";
import { angleOf, formsOf, placeOf, pointsOf } from "./forms.ts";
import { classOf } from "./properties.ts";
import type { TiledLayer, TiledObject } from "./read.ts";
import { type TiledTile, mirrorOf, shapesOf } from "./tiles.ts";

export interface TiledObjectPlan extends ObjectPlan {
  picture: MapPicture | undefined;
}

/** The rectangle round an object, in its own frame. */
function extentOf(fields: Fields): Area {
  const corners = [
    { x: 0, y: 0 },
    { x: numberIn(fields, "width", 0), y: numberIn(fields, "height", 0) },
  ];
  const listed = pointsOf(fields);
  const points = listed?.length ? listed : corners;
  const [low, high] = [Math.min, Math.max].map((pick) =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) })),
  );
  return {
    x: (low.x + high.x) / 2,
    y: (low.y + high.y) / 2,
    width: high.x - low.x,
    height: high.y - low.y,
  };
}

/** From a tile's picture to the frame of the object that shows it. */
function placeOnObject(fields: Fields, tile: TiledTile): { matrix: Matrix; extent: Area } {
  const width = numberIn(fields, "width", 0) || tile.width;
  const height = numberIn(fields, "height", 0) || tile.height;
  const factor: Point = { x: width / tile.width, y: height / tile.height };
  const x = tile.offset.x * factor.x - tile.anchor.x * width;
  const y = tile.offset.y * factor.y - tile.anchor.y * height;
  const mirror = mirrorOf(numberIn(fields, "gid"), width, height);
  return {
    matrix: inTurn(scaling(factor.x, factor.y), mirror, moving(x, y)),
    extent: { x: x + width / 2, y: y + height / 2, width, height },
  };
}

function plan(
  world: World,
  layer: TiledLayer,
  source: TiledObject,
  scale: number,
  isSolid: boolean,
): Omit<TiledObjectPlan, "place"> {
  const { fields } = source;
  const gid = numberIn(fields, "gid", 0);
  const tile = gid === 0 ? undefined : source.tilesets.tile(gid);
  const { matrix, extent } = tile
    ? placeOnObject(fields, tile)
    : { matrix: IDENTITY, extent: extentOf(fields) };
  const toWorld = inTurn(placeOf(fields), moving(layer.offset.x, layer.offset.y), scaling(scale));
  const toBody = inTurn(matrix, moving(-extent.x, -extent.y), scaling(scale));
  const shapes: ShapeOptions[] = tile
    ? shapesOf(world, tile, toBody)
    : formsOf(fields, toBody, world.pixelsPerMeter);
  const shared = physicsOf(world, layer.properties);
  const own = physicsOf(world, { ...tile?.properties, ...source.properties });
  const pose = { ...apply(toWorld, extent), angle: angleOf(fields) };
  const object: MapObject = {
    id: numberIn(fields, "id", 0),
    name: textIn(fields, "name", ""),
    class: classOf(fields) || (tile?.class ?? ""),
    layer: layer.name,
    ...pose,
    width: extent.width * scale,
    height: extent.height * scale,
    shapes,
    data: own.data,
    body: undefined,
  };
  const options = { ...shared.body, ...own.body };
  const collides =
    (isSolid || options.type !== undefined) &&
    own.data.solid !== false &&
    own.data.collides !== false;
  const body = {
    type: "static" as const,
    tag: object.class || object.name || undefined,
    ...options,
    ...pose,
    data: own.data,
    shapes: shapes.map((shape) => ({ ...shared.surface, ...own.surface, ...shape })),
  };
  const opacity = flagIn(fields, "visible", true)
    ? layer.opacity * numberIn(fields, "opacity", 1)
    : 0;
  return {
    object,
    body: collides && shapes.length > 0 ? body : undefined,
    picture: tile?.picture && {
      layer: layer.name,
      ...tile.picture,
      matrix: inTurn(matrix, toWorld),
      opacity,
      object,
    },
  };
}

export function planObjects(
  world: World,
  layer: TiledLayer,
  scale: number,
  isSolid: boolean,
): TiledObjectPlan[] {
  return layer.objects.map((source, index) => {
    const { id = index + 1, name } = source.fields;
    const place = `layer ${check.describe(layer.name)}: object ${String(id).slice(0, 20)}${name ? ` (${check.describe(name)})` : ""}`;
    return { ...within(place, () => plan(world, layer, source, scale, isSolid)), place };
  });
}
