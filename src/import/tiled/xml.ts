// Gives Tiled's XML the shape of its JSON, so that one reader serves both. Values stay text.
import type { Element } from "@xmldom/xmldom";
import { children, parseXml } from "../../racing/read/xml.ts";
import type { Fields } from "../fields.ts";
import { type Contents, parseJson, refuse, refusePage } from "../files.ts";

const LAYER_TYPES: Record<string, string> = {
  layer: "tilelayer",
  objectgroup: "objectgroup",
  imagelayer: "imagelayer",
  group: "group",
};

const first = (parent: Element, name: string): Element | undefined => children(parent, name)[0];

function attributesOf(element: Element): Record<string, unknown> {
  return Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
}

function propertyOf(element: Element): Fields {
  const { name, type, value = element.textContent } = attributesOf(element);
  if (type === "class") return { name, type, members: propertiesOf(element) };
  return type === "list"
    ? { name, type, value: children(element, "item").map(propertyOf) }
    : { name, type, value };
}

function propertiesOf(element: Element): Fields[] {
  return children(element, "properties").flatMap((list) =>
    children(list, "property").map(propertyOf),
  );
}

function common(element: Element): Record<string, unknown> {
  const image = first(element, "image");
  const { source, width, height } = image ? attributesOf(image) : ({} as Fields);
  const picture = image && { image: source, imagewidth: width, imageheight: height };
  return { ...attributesOf(element), ...picture, properties: propertiesOf(element) };
}

function objectOf(element: Element): Fields {
  const object = common(element);
  for (const part of children(element)) {
    const name = part.localName as string;
    if (["ellipse", "point", "capsule", "text"].includes(name)) object[name] = true;
    if (name !== "polygon" && name !== "polyline") continue;
    const pairs = (part.getAttribute("points") ?? "").trim().split(/\s+/).filter(Boolean);
    object[name] = pairs.map((pair) => ({ x: pair.split(",")[0], y: pair.split(",")[1] }));
  }
  return object;
}

/** The oldest encoding has an element for each cell. */
function cellsOf(element: Element): unknown {
  const tiles = children(element, "tile");
  return tiles.length > 0
    ? tiles.map((tile) => Number(tile.getAttribute("gid") ?? 0))
    : element.textContent;
}

function layerOf(element: Element): Fields {
  const layer = { ...common(element), type: LAYER_TYPES[element.localName as string] };
  const data = first(element, "data");
  if (!data)
    return {
      ...layer,
      layers: layersOf(element),
      objects: children(element, "object").map(objectOf),
    };
  const chunks = children(data, "chunk").map((chunk) => ({
    ...attributesOf(chunk),
    data: cellsOf(chunk),
  }));
  return {
    ...layer,
    ...attributesOf(data),
    ...(chunks.length > 0 ? { chunks } : { data: cellsOf(data) }),
  };
}

function layersOf(element: Element): Fields[] {
  return children(element)
    .filter(({ localName }) => Object.hasOwn(LAYER_TYPES, localName as string))
    .map(layerOf);
}

function tilesetOf(element: Element): Fields {
  const offset = first(element, "tileoffset");
  const tiles = children(element, "tile").map((tile) => {
    const group = first(tile, "objectgroup");
    return { ...common(tile), objectgroup: group && layerOf(group) };
  });
  return { ...common(element), tileoffset: offset && attributesOf(offset), tiles };
}

function fromXml(root: Element): Fields {
  const type = root.localName;
  const tilesets = children(root, "tileset").map(tilesetOf);
  if (type === "tileset") return { ...tilesetOf(root), type };
  if (type !== "template") return { ...common(root), type, tilesets, layers: layersOf(root) };
  const object = first(root, "object");
  return { type, tileset: tilesets[0], object: object && objectOf(object) };
}

/** A file of Tiled's, in either of its forms, whatever its name ends with. */
export function parseTiled(contents: Contents, type: "map" | "tileset" | "template"): Fields {
  const isXml = typeof contents === "string" && contents.trimStart().startsWith("<");
  if (isXml) refusePage(contents);
  const file = isXml ? fromXml(parseXml(contents)) : parseJson(contents);
  const mark = { map: "layers", tileset: "tilewidth", template: "object" }[type];
  if ((file.type ?? type) === type && file[mark] !== undefined) return file;
  const hint = "levels" in file ? "; for LDtk, use loadLdtk" : "";
  refuse(`this is not a ${type} of Tiled's${hint}`);
}
