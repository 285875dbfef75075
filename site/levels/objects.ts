// The kit's objects in the editor: how each is moved, turned and resized, and what it offers.
import type { Point } from "prall";
import type { TileMap } from "prall/kit";
import { loadLevel, saveLevel } from "prall/level";
import { placeOf, tidy, tidyPoint } from "./geometry.ts";
import { type Entry, type Item, type Plan, add } from "./scene.ts";

interface ObjectKind {
  /** Its lengths, with the default in metres of those that the others follow from. */
  lengths: Record<string, number | undefined>;
  numbers: string[];
  turns?: boolean;
}

const SPRINGS = ["frequency", "dampingRatio"];
const LINKS = {
  lengths: { length: undefined, thickness: undefined },
  numbers: ["links", "breakForce", "density", "friction"],
};

export const OBJECT_KINDS: Readonly<Record<string, ObjectKind>> = {
  character: {
    lengths: { width: 0.6, height: undefined },
    numbers: ["speed", "jumpHeight", "airJumps", "move"],
  },
  vehicle: {
    lengths: { width: 3, height: undefined, wheelRadius: undefined, wheelbase: undefined },
    numbers: ["throttle", "acceleration", "topSpeed", ...SPRINGS],
    turns: true,
  },
  ragdoll: {
    lengths: { height: 1.8 },
    numbers: ["tension", "breakForce", "vx", "vy"],
    turns: true,
  },
  links: LINKS,
  bridge: LINKS,
  softBody: {
    lengths: { radius: undefined, thickness: undefined },
    numbers: ["pieces", ...SPRINGS],
    turns: true,
  },
  terrain: { lengths: {}, numbers: ["friction", "restitution"] },
  tileMap: {
    lengths: { tileWidth: 1, tileHeight: undefined },
    numbers: ["friction", "restitution"],
  },
  car: { lengths: {}, numbers: ["throttle", "steer"], turns: true },
};

/** Puts its place, or both its ends, where `to` says. Its bodies go back to where making it puts them. */
export function placeObject(entry: Entry, to: (point: Point) => Point): void {
  if (entry.from)
    Object.assign(entry, { from: tidyPoint(to(entry.from)), to: tidyPoint(to(entry.to)) });
  else Object.assign(entry, tidyPoint(to(placeOf(entry))));
  for (const part of entry.parts ?? []) for (const key of ["x", "y", "angle"]) delete part[key];
}

/** Cars have the size of their preset, and tiles that have shapes of their own would not fit their cells. */
export function canScale({ kind, tiles = {} }: Entry): boolean {
  return kind !== "car" && !Object.values<Entry>(tiles).some(({ shapes }) => shapes);
}

/** About its own place. A chain's ends stay. */
export function scaleObject(entry: Entry, factor: number, metre: number): void {
  if (!canScale(entry)) return;
  for (const [key, usual] of Object.entries(OBJECT_KINDS[entry.kind].lengths)) {
    const length = entry[key] ?? (usual && usual * metre);
    if (length) entry[key] = tidy(length * factor);
  }
  for (const holder of [entry, ...(entry.outlines ?? [])]) {
    holder.points &&= holder.points.map(({ x, y }: Point) =>
      tidyPoint({ x: x * factor, y: y * factor }),
    );
  }
}

/** Cells that one drag may change. */
const MOST_CELLS = 20_000;

/** Fills or empties the cells between two points, in the level's last tile map or in a new one. */
export function paintTiles(
  plan: Plan,
  from: Point,
  to: Point,
  fills: boolean,
  metre: number,
): Item {
  let index = plan.bodies.findLastIndex(({ kind }) => kind === "tileMap");
  if (index < 0 && !fills) throw new Error("This level has no tiles to erase.");
  if (index < 0) index = add(plan, "bodies", { kind: "tileMap", tileWidth: metre / 2 }).index;
  const entry = plan.bodies[index];
  const world = loadLevel({
    version: 2,
    pixelsPerMeter: metre,
    materials: plan.materials,
    bodies: [entry],
  });
  const map = world.actors[0] as TileMap;
  // A drag that ends on a line of the grid stops short of the next cell.
  const inside = (pick: typeof Math.min, inwards: number): Point => {
    const along = (axis: "x" | "y"): number =>
      pick(from[axis], to[axis]) + (from[axis] === to[axis] ? 1 : inwards) * 1e-6 * metre;
    return map.tileAt({ x: along("x"), y: along("y") });
  };
  const [first, last] = [inside(Math.min, 1), inside(Math.max, -1)];
  if ((last.x - first.x + 1) * (last.y - first.y + 1) > MOST_CELLS)
    throw new Error("That is too many tiles at once.");
  let plain = 1;
  while (entry.tiles?.[plain]) plain++;
  for (let y = first.y; y <= last.y; y++)
    for (let x = first.x; x <= last.x; x++) map.set(x, y, fills ? plain : 0);
  [plan.bodies[index]] = saveLevel(world).bodies as Entry[];
  return { list: "bodies", index };
}
