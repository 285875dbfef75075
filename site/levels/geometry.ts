import { type Area, type Geometry, type Point, math } from "prall";
import { loadLevel } from "prall/level";
import {
  type Entry,
  type Item,
  PART_KEYS,
  type Plan,
  type Scene,
  entryOf,
  isObject,
} from "./scene.ts";

export const ORIGIN: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const middle = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
export const bearing = (from: Point, to: Point): number => math.atan2(to.y - from.y, to.x - from.x);

/** Keeps 0.30000000000000004 out of files. */
export const tidy = (value: number): number => Number(value.toFixed(6)) + 0;
export const tidyPoint = ({ x, y }: Point): Point => ({ x: tidy(x), y: tidy(y) });

export function turned({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [math.cos(angle), math.sin(angle)];
  return { x: cos * x - sin * y, y: sin * x + cos * y };
}

/** Saved levels leave out zeros. */
export const placeOf = ({ x = 0, y = 0 }: Entry): Point => ({ x, y });
export const velocityOf = ({ vx = 0, vy = 0 }: Entry): Point => ({ x: vx, y: vy });

export function toWorld(body: Entry, local: Point): Point {
  return plus(placeOf(body), turned(local, body.angle ?? 0));
}

export function toLocal(body: Entry, point: Point): Point {
  return turned(minus(point, placeOf(body)), -(body.angle ?? 0));
}

export function areaBetween(a: Point, b: Point): Area {
  const size = { width: tidy(Math.abs(a.x - b.x)), height: tidy(Math.abs(a.y - b.y)) };
  return { ...tidyPoint(middle(a, b)), ...size };
}

export function contains(area: Area, { x, y }: Point): boolean {
  return Math.abs(x - area.x) <= area.width / 2 && Math.abs(y - area.y) <= area.height / 2;
}

export function distanceToLine(point: Point, from: Point, to: Point): number {
  const { x, y } = turned(minus(point, from), -bearing(from, to));
  return distance({ x, y }, { x: Math.min(Math.max(x, 0), distance(from, to)), y: 0 });
}

/** A rectangle round something: a pose, and an area in that pose's frame. */
export interface Frame extends Point {
  angle: number;
  area: Area;
}

/** Each corner's side of the middle, in order round a frame. */
export const CORNERS: Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

export function localCorner(area: Area, side: Point, margin = 0): Point {
  return plus(area, {
    x: side.x * (area.width / 2 + margin),
    y: side.y * (area.height / 2 + margin),
  });
}

export function cornerOf(frame: Frame, side: Point, margin = 0): Point {
  return toWorld(frame, localCorner(frame.area, side, margin));
}

/** The least area that holds the points, if there are any. */
export function areaAround(points: readonly Point[]): Area | undefined {
  if (points.length === 0) return undefined;
  const corner = (pick: typeof Math.min): Point =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return areaBetween(corner(Math.min), corner(Math.max));
}

/** Points that reach as far along each of its body's axes as the shape does. */
export function extremesOf(geometry: Geometry): readonly Point[] {
  if ("points" in geometry) return geometry.points;
  if (geometry.kind === "box") {
    return CORNERS.map((side) => toWorld(geometry, localCorner({ ...geometry, ...ORIGIN }, side)));
  }
  const radius = "radius" in geometry ? geometry.radius : 0;
  const ends = "from" in geometry ? [geometry.from, geometry.to] : [geometry];
  return ends.flatMap((end) => [minus, plus].map((shift) => shift(end, { x: radius, y: radius })));
}

/** The rectangle of a force, goal, pool or drain that has one. */
export function areaOf(entry: Entry): Area | undefined {
  return (
    (entry.area?.kind ? undefined : entry.area) ??
    (entry.height === undefined ? undefined : (entry as Area))
  );
}

function pointsOf(positions: number[]): Point[] {
  return Array.from({ length: positions.length / 2 }, (_, at) => ({
    x: positions[2 * at],
    y: positions[2 * at + 1],
  }));
}

/** A tap's frame is its nozzle: a square behind its mouth, with +x along its stream. */
export function frameOfPart(part: Entry): Frame {
  const { kind, area, width } = part;
  if (kind === "tap") {
    const angle = bearing(ORIGIN, velocityOf(part));
    return { ...placeOf(part), angle, area: { x: -width / 2, y: 0, width, height: width } };
  }
  const bounds: Area =
    kind === "particles"
      ? areaAround(pointsOf(part.positions))
      : area.kind
        ? areaAround(extremesOf(area))
        : area;
  return { ...placeOf(bounds), angle: 0, area: { ...bounds, ...ORIGIN } };
}

export function frameOf(scene: Scene, item: Item): Frame | undefined {
  if (item.list === "liquidParts") return frameOfPart(entryOf(scene.plan, item));
  if (item.list === "bodies" && isObject(entryOf(scene.plan, item))) {
    const origin = placeOf(entryOf(scene.plan, item));
    const solid = scene.parts[item.index].filter(({ shapes }) => shapes.length > 0);
    const corners = solid.flatMap(({ bounds }) =>
      CORNERS.map((side) => minus(localCorner(bounds, side), origin)),
    );
    const area = areaAround(corners);
    return area && { ...origin, angle: 0, area };
  }
  if (item.list === "bodies") {
    const { x, y, angle, shapes } = scene.bodies[item.index];
    const area = areaAround(shapes.flatMap(({ geometry }) => extremesOf(geometry)));
    return area ? { x, y, angle, area } : undefined;
  }
  const area = areaOf(entryOf(scene.plan, item));
  return area && { ...placeOf(area), angle: 0, area: { ...area, ...ORIGIN } };
}

/** The pose of the body at one end of a joint. An object's parts lie where making it puts them. */
export function poseAt(plan: Plan, joint: Entry, end: string): Entry {
  const entry = plan.bodies[joint[end]];
  if (!isObject(entry) || ["terrain", "tileMap"].includes(entry.kind)) return entry;
  const { a: _a, b: _b, partA: _partA, partB: _partB, parts, ...alone } = entry;
  const { gravity, pixelsPerMeter, materials } = plan;
  const part = joint[PART_KEYS[end]] ?? 0;
  const { x, y, angle } =
    loadLevel({ version: 2, gravity, pixelsPerMeter, materials, bodies: [alone] }).bodies[part] ??
    alone;
  return { x, y, angle, ...parts?.[part] };
}

/** The points through which a joint runs. */
export function courseOf(scene: Scene, index: number): Point[] {
  const joint = scene.plan.joints[index];
  const { a, b } = scene.joints[index];
  if (joint.kind === "grab") return [joint.target, toWorld(b, joint.localAnchorB)];
  const over = joint.kind === "pulley" ? [joint.groundA, joint.groundB] : [];
  return [
    toWorld(a, joint.localAnchorA ?? ORIGIN),
    ...over,
    toWorld(b, joint.localAnchorB ?? ORIGIN),
  ];
}
