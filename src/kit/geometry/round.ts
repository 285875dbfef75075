// Turns a round shape into a polygon whose parts, on each side of a line, have the true areas.
import { pairs, range } from "d3-array";
import { rotate } from "../../physics/helpers.ts";
import { type Point, math } from "../../physics/index.ts";
import { type Line, offsetOf } from "./line.ts";

const TURN = 2 * Math.PI;
/** The greatest angle of one side, so a whole circle has at least 60. */
const STEP = TURN / 60;
/** An arc of a smaller angle is as good as a point. */
const NO_ANGLE = 1e-9;

/** Its ends lie on the circle, and the corners between them just so far outside that no area is lost. */
function arcOf(center: Point, radius: number, from: number, to: number): Point[] {
  if (to - from < NO_ANGLE) return [];
  const count = Math.max(2, Math.ceil((to - from) / STEP));
  const step = (to - from) / count;
  // The triangles from the centre add up to the sector: (count − 2) · swell² + 2 · swell = wanted.
  const wanted = (to - from) / math.sin(step);
  const swell = wanted / (1 + Math.sqrt(1 + (count - 2) * wanted));
  return range(count + 1).map((index) => {
    const reach = index === 0 || index === count ? radius : swell * radius;
    const { x, y } = rotate({ x: reach, y: 0 }, from + index * step);
    return { x: center.x + x, y: center.y + y };
  });
}

/** The angles at which the line meets a circle. */
function crossingsOf(line: Line, center: Point, radius: number): number[] {
  const sine = -offsetOf(line, center) / radius;
  if (Math.abs(sine) >= 1) return [];
  const [heading, lift] = [math.atan2(line.direction.y, line.direction.x), math.asin(sine)];
  return [heading + lift, heading + Math.PI - lift];
}

function withinTurn(angle: number): number {
  return angle - TURN * Math.floor(angle / TURN);
}

/** The outline of all within `radius` of a point, a segment or a convex polygon. */
export function roundOutline(line: Line, core: readonly Point[], radius: number): Point[] {
  const outwards = (from: Point, to: Point): number => math.atan2(from.x - to.x, to.y - from.y);
  return core.flatMap((corner, index) => {
    const crossings = crossingsOf(line, corner, radius);
    const [previous, next] = [
      core.at(index - 1) as Point,
      core[(index + 1) % core.length] as Point,
    ];
    const start = core.length === 1 ? (crossings[0] ?? 0) : outwards(previous, corner);
    const sweep = core.length === 1 ? TURN : withinTurn(outwards(corner, next) - start);
    const stops = crossings
      .map((angle) => withinTurn(angle - start))
      .filter((angle) => angle < sweep)
      .toSorted((a, b) => a - b);
    return pairs([0, ...stops, sweep]).flatMap(([from, to]) =>
      arcOf(corner, radius, start + from, start + to),
    );
  });
}
