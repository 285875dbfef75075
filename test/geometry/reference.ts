// Plain, slow geometry that shares no code with the engine. A figure is a list of corners and a radius.
import { distance, sum } from "../support/measure.ts";
import { points, turned } from "../support/stage.ts";
import { range } from "../support/trials.ts";

const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const edgesOf = (corners) =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);

export function placed(point, { x = 0, y = 0, angle = 0 }) {
  const arm = turned(point, angle);
  return { x: x + arm.x, y: y + arm.y };
}

function cornersOf(shape) {
  if (shape.points) return shape.points;
  if (shape.from) return [shape.from, shape.to];
  if (shape.kind === "circle") return [placed({ x: 0, y: 0 }, shape)];
  const [x, y] = [shape.width / 2, shape.height / 2];
  return points([-x, -y], [x, -y], [x, y], [-x, y]).map((corner) => placed(corner, shape));
}

/** The figure of a shape on a body at `pose`. */
export function figureOf(shape, pose = {}) {
  return {
    corners: cornersOf(shape).map((corner) => placed(corner, pose)),
    radius: shape.radius ?? 0,
  };
}

function distanceToEdge(point, [from, to]) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1);
  const within = Math.min(1, Math.max(0, share));
  return distance(point, { x: from.x + within * x, y: from.y + within * y });
}

/** Negative inside. It holds for concave outlines too. */
export function distanceTo({ corners, radius }, point) {
  const edges = edgesOf(corners);
  const crossings = edges.filter(
    ([a, b]) => a.y > point.y !== b.y > point.y && cross(a, b, point) > 0 === b.y > a.y,
  );
  const nearest = Math.min(...edges.map((edge) => distanceToEdge(point, edge)));
  return (corners.length > 2 && crossings.length % 2 ? -nearest : nearest) - radius;
}

/** The gap between two figures along a unit direction that points from `a` to `b`. */
export function gapAlong(a, b, { x, y }) {
  const heights = ({ corners }) => corners.map((corner) => corner.x * x + corner.y * y);
  return Math.min(...heights(b)) - Math.max(...heights(a)) - a.radius - b.radius;
}

/** Of two convex figures: the widest gap along any face's normal, or from any corner to any other. */
export function gapBetween(a, b) {
  const normals = [a, b].flatMap(({ corners }) =>
    edgesOf(corners).map(([from, to]) => ({ x: from.y - to.y, y: to.x - from.x })),
  );
  const links = a.corners.flatMap((from) =>
    b.corners.map((to) => ({ x: to.x - from.x, y: to.y - from.y })),
  );
  const gaps = [...normals, ...links].flatMap(({ x, y }) => {
    const length = Math.hypot(x, y);
    return length > 0
      ? [1, -1].map((sign) => gapAlong(a, b, { x: (sign * x) / length, y: (sign * y) / length }))
      : [];
  });
  return Math.max(...gaps);
}

/** A rounded figure's outline as a polygon of very many corners. */
function outlineOf({ corners, radius }) {
  if (radius === 0) return corners;
  const [from, to = from] = corners;
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const cap = (centre, start) =>
    range(1001, (index) =>
      placed({ x: radius, y: 0 }, { ...centre, angle: start + (Math.PI * index) / 1000 }),
    );
  return [...cap(to, heading - Math.PI / 2), ...cap(from, heading + Math.PI / 2)];
}

/** Mass, centre and inertia about that centre, of shapes together, by Green's theorem. */
export function massOf(shapes) {
  const origin = { x: 0, y: 0 };
  const wedges = shapes.flatMap((shape) => {
    const edges = edgesOf(outlineOf(figureOf(shape)));
    const winding = Math.sign(sum(edges, ([a, b]) => cross(origin, a, b)));
    return edges.map(([a, b]) => ({
      a,
      b,
      mass: (winding * shape.density * cross(origin, a, b)) / 2,
    }));
  });
  const total = (read) => sum(wedges, ({ a, b, mass }) => mass * read(a, b));
  const mass = total(() => 1);
  const center = {
    x: total((a, b) => a.x + b.x) / (3 * mass),
    y: total((a, b) => a.y + b.y) / (3 * mass),
  };
  const aboutOrigin =
    total((a, b) => a.x * a.x + a.x * b.x + b.x * b.x + a.y * a.y + a.y * b.y + b.y * b.y) / 6;
  return { mass, center, inertia: aboutOrigin - mass * (center.x ** 2 + center.y ** 2) };
}
