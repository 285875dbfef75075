import { distance, roundedOf, toWorld, type Rounded } from "../scenes/geometry.ts";
import type { Bounds, Geometry, Point, Pose, Scene } from "../scenes/types.ts";

type Placed = Rounded & Bounds & { body: number };

function distanceToEdge(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance(point, { x: from.x + share * dx, y: from.y + share * dy });
}

/** How far the points lie outside an edge at least; negative when one is behind it. */
function clearance(points: Point[], from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const heights = points.map(({ x, y }) => (x - from.x) * dy - (y - from.y) * dx);
  return Math.min(...heights) / distance(from, to);
}

/** How deep two shapes overlap; negative when they are apart. */
export function penetration(a: Rounded, b: Rounded): number {
  let separation = -Infinity;
  let gap = Infinity;
  for (const [own, other] of [
    [a.points, b.points],
    [b.points, a.points],
  ]) {
    own.forEach((from, i) => {
      const to = own[(i + 1) % own.length];
      for (const point of other) gap = Math.min(gap, distanceToEdge(point, from, to));
      if (own.length > 1) separation = Math.max(separation, clearance(other, from, to));
    });
  }
  const coresOverlap = separation < 0 && separation > -Infinity;
  return a.radius + b.radius - (coresOverlap ? separation : gap);
}

function place(shape: Geometry, pose: Pose, body: number): Placed {
  const { points: local, radius } = roundedOf(shape);
  const points = local.map((point) => toWorld(pose, point));
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [minX, minY] = [Math.min(...xs) - radius, Math.min(...ys) - radius];
  const [maxX, maxY] = [Math.max(...xs) + radius, Math.max(...ys) + radius];
  return { body, points, radius, minX, minY, maxX, maxY };
}

/** The depth of every overlap between shapes that should collide. */
export function overlapDepths(scene: Scene, poses: Pose[]): number[] {
  const hinged = new Set(scene.hinges.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
  const isDynamic = (body: number): boolean => scene.bodies[body].type === "dynamic";
  const collide = (a: number, b: number): boolean =>
    a !== b && (isDynamic(a) || isDynamic(b)) && !hinged.has(`${a} ${b}`);
  const shapes = scene.bodies
    .flatMap((body, index) => body.shapes.map((shape) => place(shape, poses[index], index)))
    .filter(({ minX, minY }) => Number.isFinite(minX + minY))
    .sort((a, b) => a.minX - b.minX);

  const depths: number[] = [];
  shapes.forEach((a, i) => {
    for (let j = i + 1; j < shapes.length && shapes[j].minX <= a.maxX; j++) {
      const b = shapes[j];
      if (b.minY > a.maxY || a.minY > b.maxY || !collide(a.body, b.body)) continue;
      const depth = penetration(a, b);
      if (depth > 0) depths.push(depth);
    }
  });
  return depths;
}
