// What is under the pointer. `reach` is how far it may miss, in the world's units.
import type { Area, Point } from "prall";
import { areaOf, contains, courseOf, distance, distanceToLine, placeOf } from "./geometry.ts";
import { type Item, type Scene, entryOf, isAnchor, itemsOf } from "./scene.ts";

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

/** Small things come before the large ones that they lie on. */
export function itemUnder(scene: Scene, point: Point, reach: number): Item | undefined {
  const { plan } = scene;
  const marked = (item: Item): boolean => {
    const entry = entryOf(plan, item);
    if (entry.kind === "attractor") return distance(point, placeOf(entry)) <= 2 * reach;
    if (item.list !== "joints") return false;
    const course = courseOf(scene, item.index);
    return course.slice(1).some((to, at) => distanceToLine(point, course[at], to) <= reach);
  };
  const covers = (item: Item): boolean => {
    const entry = entryOf(plan, item);
    const area = areaOf(entry);
    return area
      ? contains(area, point)
      : entry.kind === "above" && Math.abs(entry.y - point.y) <= reach;
  };
  const [index] = bodiesUnder(scene, point, reach).bodies;
  return (
    itemsOf(plan, ["joints", "fields"]).findLast(marked) ??
    (index === undefined
      ? itemsOf(plan, ["fields", "goals"]).findLast(covers)
      : { list: "bodies", index })
  );
}

/** The bodies, forces and goals whose middle is in the area. */
export function itemsIn({ plan, bodies }: Scene, area: Area): Item[] {
  return itemsOf(plan, ["bodies", "fields", "goals"]).filter((item) => {
    const entry = entryOf(plan, item);
    if (item.list === "bodies")
      return !isAnchor(entry) && contains(area, bodies[item.index].center);
    const place = entry.kind === "attractor" ? placeOf(entry) : areaOf(entry);
    return place !== undefined && contains(area, place);
  });
}
