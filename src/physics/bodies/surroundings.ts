// What a body touches, overlaps and ignores, and how far it reaches.
import * as layout from "../generated/layout.ts";
import { type Area, type Point, lengthOf } from "../point.ts";
import { ALL_LAYERS } from "../runtime/layers.ts";
import type { Members } from "../runtime/members.ts";
import type { Runtime } from "../runtime/runtime.ts";
import * as offsets from "./offsets.ts";

interface Touch<M extends Members> {
  shape: M["shape"];
  otherShape: M["shape"];
  point: Point;
  normal: Point;
  force: number;
  frictionForce: number;
  frictionVector: Point;
}

/** One for each pair of pieces that touch, or with `sensors` that overlap. */
export function listPairs<M extends Members>(
  engine: Runtime<M>,
  body: number,
  sensors: boolean,
): Touch<M>[] {
  const { space, roster } = engine;
  return engine.query((core) => {
    const query = core.beginQuery(ALL_LAYERS, Number(sensors), 0, 0);
    const shapeAt = (index: number): M["shape"] =>
      roster.shapes.get(space.word(core.resultAt(index, query), layout.Found_shape)) as M["shape"];
    return Array.from({ length: core.listPairsOf(body, query) / 2 }, (_, index) => {
      const own = core.resultAt(2 * index, query);
      const read = (field: number): number => space.number(own, field) + 0;
      const normal = { x: read(layout.Found_normalX), y: read(layout.Found_normalY) };
      const friction = read(layout.Found_frictionForce);
      return {
        shape: shapeAt(2 * index),
        otherShape: shapeAt(2 * index + 1),
        point: { x: read(layout.Found_x), y: read(layout.Found_y) },
        normal,
        force: read(layout.Found_force),
        frictionForce: Math.abs(friction),
        frictionVector: { x: friction * normal.y, y: -friction * normal.x },
      };
    });
  });
}

/** One for each pair of shapes. Its forces are sums, and its point and normal are means by force. */
export function byShapes<M extends Members>(pairs: readonly Touch<M>[]): Touch<M>[] {
  const groups = new Map<string, Touch<M>[]>();
  for (const pair of pairs) {
    const key = `${pair.shape.address} ${pair.otherShape.address}`;
    groups.set(key, [...(groups.get(key) ?? []), pair]);
  }
  return Array.from(groups.values(), (group) => {
    const first = group[0] as Touch<M>;
    const sum = (term: (pair: Touch<M>) => number): number =>
      group.reduce((total, pair) => total + term(pair), 0);
    const force = sum((pair) => pair.force);
    if (group.length === 1 || force === 0) return first;
    const mean = (key: "point" | "normal"): Point => ({
      x: sum((pair) => pair.force * pair[key].x) / force,
      y: sum((pair) => pair.force * pair[key].y) / force,
    });
    const { x, y } = mean("normal");
    const length = lengthOf(x, y);
    const normal = length > 0 ? { x: x / length, y: y / length } : first.normal;
    // Pieces can pull against each other, so only the sum of the vectors is what the body feels.
    const frictionVector = {
      x: sum((pair) => pair.frictionVector.x),
      y: sum((pair) => pair.frictionVector.y),
    };
    return {
      ...first,
      point: mean("point"),
      normal,
      force,
      frictionForce: lengthOf(frictionVector.x, frictionVector.y),
      frictionVector,
    };
  });
}

export function listIgnored<M extends Members>(
  { space, roster }: Runtime<M>,
  body: number,
): M["body"][] {
  const list = space.word(body, offsets.options + layout.BodyOptions_ignored);
  if (list === 0) return [];
  const start = space.word(list, layout.Buffer_start);
  const ids = Array.from({ length: space.word(list, layout.Buffer_size) / 4 }, (_, index) =>
    space.number(space.word(start, 4 * index), layout.Body_id),
  );
  return ids.toSorted((a, b) => a - b).map((id) => roster.bodies.get(id) as M["body"]);
}

export function boundsOf(engine: Runtime, body: number): Area {
  return engine.query((core) => {
    const [left, right] = [-core.reachAlong(body, -1, 0), core.reachAlong(body, 1, 0)];
    const [top, bottom] = [-core.reachAlong(body, 0, -1), core.reachAlong(body, 0, 1)];
    return {
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      width: right - left,
      height: bottom - top,
    };
  });
}
