// Small maps of our own, written as Tiled writes them.
import { World } from "prall";
import { loadTiledSync } from "prall/import";

/** Tile 1 is a block, tile 2 a triangle in the bottom left half, and tile 3 a bar along the top left. */
export const TILESET = `<tileset name="set" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="../art/set.png" width="32" height="32"/>
 <tile id="1"><objectgroup><object x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="2" type="ledge">
  <properties><property name="oneWay" type="bool" value="true"/><property name="points" type="int" value="5"/></properties>
  <objectgroup><object x="0" y="0" width="8" height="4"/></objectgroup>
 </tile>
</tileset>`;

export const tmx = (content, attributes = "") => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16" ${attributes}>
 <tileset firstgid="1" source="sets/set.tsx"/>
 ${content}
</map>`;

export const layer = (data, encoding = 'encoding="csv"') =>
  `<layer name="Ground" width="4" height="2"><data ${encoding}>${data}</data></layer>`;

export function readerOf(files) {
  return (path) => {
    if (path in files) return files[path];
    throw new Error("no such file");
  };
}

export function load(map, options = {}, more = {}, world = new World({ pixelsPerMeter: 16 })) {
  const read = readerOf({ "maps/a.tmx": map, "maps/sets/set.tsx": TILESET, ...more });
  const covers = (x, y) => world.bodiesAt({ x, y }).length > 0;
  return {
    world,
    covers,
    map: loadTiledSync(world, "maps/a.tmx", { solid: ["Ground"], read, ...options }),
  };
}
