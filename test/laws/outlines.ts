// An account of overlaps that is independent of the engine, whose contacts leave out what it ignores.
import { range } from "../support/trials.ts";
import { at, polar } from "./parts.ts";

/** A convex shape as its corners, in the order that turns +x towards +y, and a radius around them. */
function outlineOf(shape) {
  const middle = at(shape.x ?? 0, shape.y ?? 0);
  if (shape.kind === "circle") return { corners: [middle], radius: shape.radius };
  if (shape.kind === "polygon") return { corners: shape.points, radius: 0 };
  if (shape.kind !== "box") return { corners: [shape.from, shape.to], radius: shape.radius ?? 0 };
  const { width, height, angle = 0, cornerRadius: radius = 0 } = shape;
  const corners = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map(([across, up]) =>
    polar(
      up * (height / 2 - radius),
      angle + Math.PI / 2,
      polar(across * (width / 2 - radius), angle, middle),
    ),
  );
  return { corners, radius };
}

/** From a point to the polygon of some corners. It is negative inside. */
function distanceTo(corners, { x, y }) {
  const sides = range(corners.length, (index) => {
    const from = corners[index];
    const to = corners[(index + 1) % corners.length];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const run = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.min(1, Math.max(0, run));
    const length = Math.hypot(from.x + share * dx - x, from.y + share * dy - y);
    return { length, isInside: dx * (y - from.y) - dy * (x - from.x) > 0 };
  });
  const least = Math.min(...sides.map(({ length }) => length));
  return corners.length > 2 && sides.every(({ isInside }) => isInside) ? -least : least;
}

function placed(body, { corners, radius }) {
  const inWorld = corners.map((corner) => body.toWorld(corner));
  const xs = inWorld.map(({ x }) => x);
  return {
    corners: inWorld,
    radius,
    left: Math.min(...xs) - radius,
    right: Math.max(...xs) + radius,
  };
}

/** The outlines of a body that was made of these shapes, where it is now. */
export const outlinesOf = (body, shapes) => shapes.map((shape) => placed(body, outlineOf(shape)));

const reachInto = (one, other) =>
  one.radius +
  other.radius -
  Math.min(...one.corners.map((corner) => distanceTo(other.corners, corner)));

/** How deep a corner of any outline lies in one of the other list. */
export function depthBetween(ones, others) {
  const depths = ones.flatMap((one) =>
    others
      .filter(({ left, right }) => left < one.right && right > one.left)
      .flatMap((other) => [reachInto(one, other), reachInto(other, one)]),
  );
  return Math.max(0, ...depths);
}
