import { SOLIDS, segment, solid, turned } from "../support/stage.ts";
import { pick, range, whole } from "../support/trials.ts";
import { placed } from "./reference.ts";

/** A convex shape of about that reach, set off its body's origin and turned. */
export function convexShape(random, reach, kind = pick(random, SOLIDS)) {
  const pose = { x: reach * random(-0.5, 0.5), y: reach * random(-0.5, 0.5), angle: random(0, 7) };
  const shape = kind === "segment" ? segment(-reach, 0, reach, 0) : solid(random, reach, kind);
  if (kind === "circle") return { ...shape, x: pose.x, y: pose.y };
  if (kind === "box") return { ...shape, ...pose };
  if (shape.from) return { ...shape, from: placed(shape.from, pose), to: placed(shape.to, pose) };
  const squash = random(0.2, 1);
  return { ...shape, points: shape.points.map(({ x, y }) => placed({ x, y: y * squash }, pose)) };
}

/** A jagged star, in either winding. */
export function concaveShape(random, reach, count = whole(random, 5, 60)) {
  const winding = pick(random, [-1, 1]);
  const corner = (index) =>
    turned(
      { x: reach * random(0.2, 1), y: 0 },
      (winding * 2 * Math.PI * (index + random(0, 0.5))) / count,
    );
  return { kind: "polygon", points: range(count, corner) };
}
