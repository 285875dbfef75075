// What is under the pointer. `reach` is how far it may miss, in the world's units.
import type { Area, Point } from "prall";
import { areaOf, contains, courseOf, distance, distanceToLine } from "./geometry.ts";
import { frameOf, frameOfPart, placeOf, toLocal } from "./geometry.ts";
import { arrowTipOf } from "./liquid-parts.ts";
import { type Entry, type Item, type Scene, entryOf, isAnchor, itemsOf } from "./scene.ts";

/** Positions in the level's bodies, the topmost first, each with the part that is there. */
export function bodiesUnder(
  { world, parts: all }: Scene,
  point: Point,
  reach: number,
): { bodies: number[]; parts: number[] } {
  const covering = world.bodiesAt(point);
  const radius = Math.max(reach, world.pixelsPerMeter / 1000);
  const found =
    covering.length > 0 ? covering : world.bodiesIn({ kind: "circle", ...point, radius });
  const hits = new Map(found.map((body) => [all.findIndex((each) => each.includes(body)), body]));
  const bodies = [...hits.keys()].toReversed();
  // A tile map is held by its own body, whichever of its tiles is there.
  const parts = bodies.map((index) =>
    all[index][0].type === "static" ? 0 : all[index].indexOf(hits.get(index)!),
  );
  return { bodies, parts };
}

function isOnPart(part: Entry, point: Point, reach: number): boolean {
  const frame = frameOfPart(part);
  const { width, height } = frame.area;
  const near = { ...frame.area, width: width + 2 * reach, height: height + 2 * reach };
  if (contains(near, toLocal(frame, point))) return true;
  return part.kind === "tap" && distanceToLine(point, frame, arrowTipOf(part)) <= reach;
}

/** Small things come before the large ones that they lie on. */
export function itemUnder(scene: Scene, point: Point, reach: number): Item | undefined {
  const { plan } = scene;
  const marked = (item: Item): boolean => {
    const entry = entryOf(plan, item);
    if (entry.kind === "attractor") return distance(point, placeOf(entry)) <= 2 * reach;
    if (entry.kind === "tap") return isOnPart(entry, point, reach);
    if (item.list !== "joints") return false;
    const course = courseOf(scene, item.index);
    return course.slice(1).some((to, at) => distanceToLine(point, course[at], to) <= reach);
  };
  const covers = (item: Item): boolean => {
    const entry = entryOf(plan, item);
    if (item.list === "liquidParts") return isOnPart(entry, point, reach);
    const area = areaOf(entry);
    return area
      ? contains(area, point)
      : entry.kind === "above" && Math.abs(entry.y - point.y) <= reach;
  };
  const sizeOf = (item: Item): number => {
    const { width = 0, height = 0 } = frameOf(scene, item)?.area ?? {};
    return width * height;
  };
  const [index] = bodiesUnder(scene, point, reach).bodies;
  return (
    itemsOf(plan, ["joints", "fields", "liquidParts"]).findLast(marked) ??
    (index === undefined
      ? itemsOf(plan, ["fields", "liquidParts", "goals"])
          .filter(covers)
          .toSorted((a, b) => sizeOf(b) - sizeOf(a))
          .at(-1)
      : { list: "bodies", index })
  );
}

/** The bodies, forces, goals and parts of liquids whose middle is in the area. */
export function itemsIn({ plan, bodies }: Scene, area: Area): Item[] {
  return itemsOf(plan, ["bodies", "fields", "goals", "liquidParts"]).filter((item) => {
    const entry = entryOf(plan, item);
    if (item.list === "bodies")
      return !isAnchor(entry) && contains(area, bodies[item.index].center);
    if (item.list === "liquidParts") return contains(area, frameOfPart(entry));
    const place = entry.kind === "attractor" ? placeOf(entry) : areaOf(entry);
    return place !== undefined && contains(area, place);
  });
}
