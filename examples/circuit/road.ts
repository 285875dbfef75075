// The road, and the braking guide on it. Only what is near the camera is drawn.
import type { Point } from "prall";
import type { Car, Line, LinePoint, Track } from "prall/racing";
import type { Graphics, Sketch } from "prall/sketch";

interface Stretch {
  middle: Point;
  left: Point[];
  right: Point[];
  isBend: boolean;
}

const STRETCH_LENGTH = 6; // m: one stripe of a kerb
const KERB_RADIUS = 150; // m: tighter bends get kerbs
const GUIDE_SECONDS = 4;
/** Nobody drives quite as fast as the ideal line, so the guide asks for this share of its speed. */
const HUMAN_PACE = 0.9;

export function cutIntoStretches(track: Track): Stretch[] {
  const count = Math.ceil(track.length / STRETCH_LENGTH);
  return Array.from({ length: count }, (_, index) => {
    const places = [0, 0.5, 1].map((share) => track.at(((index + share) * track.length) / count));
    return {
      middle: places[1],
      left: places.map(({ distance, left }) => track.pointAt(distance, left)),
      right: places.map(({ distance, right }) => track.pointAt(distance, -right)),
      isBend: Math.abs(places[1].curvature) > 1 / KERB_RADIUS,
    };
  });
}

function drawStartLine(g: Graphics, track: Track): void {
  const { left, right, direction } = track.at(0);
  const angle = Math.atan2(direction.y, direction.x);
  for (let square = 0; square < left + right - 0.5; square++) {
    const { x, y } = track.pointAt(0.5 + (square % 2), square + 0.5 - right);
    g.box(x, y, 1, 1, { fill: "#f2e9dc", angle });
  }
}

export function drawRoad(g: Graphics, s: Sketch, track: Track, stretches: Stretch[]): void {
  const { camera } = s;
  const sight = Math.hypot(s.width, s.height) / 2 / camera.zoom + 3 * STRETCH_LENGTH;
  const seen = [...stretches.entries()].filter(
    ([, { middle }]) => Math.hypot(middle.x - camera.x, middle.y - camera.y) < sight,
  );
  for (const [, { left, right }] of seen) {
    g.polygon([...left, ...right.toReversed()], {
      fill: "#2f354c",
      stroke: "#2f354c",
      lineWidth: 1,
    });
  }
  for (const [index, { left, right, isBend }] of seen) {
    const stroke = isBend && index % 2 ? "#ff7a59" : "#f2e9dc";
    const lineWidth = (isBend ? 0.7 : 0.25) * camera.zoom;
    g.line(left, { stroke, lineWidth });
    g.line(right, { stroke, lineWidth });
    // Something to see the speed by, on a straight.
    if (index % 3 === 0)
      g.circle(2 * left[1].x - right[1].x, 2 * left[1].y - right[1].y, 1.6, "#24503a");
  }
  drawStartLine(g, track);
}

/** Red where the car is too fast for the line, amber where it nearly is, and green elsewhere. */
function guideColor(point: LinePoint, speed: number): string {
  const excess = speed / (HUMAN_PACE * point.speed);
  if (excess > 1.08) return "#ff3d5e";
  return excess > 1 ? "#ffc15e" : "#3ddc68";
}

/** Draws the ideal line ahead of a car that is so far along the track. */
export function drawGuide(g: Graphics, car: Car, line: Line, along: number): void {
  const { length } = car.track as Track;
  const reach = 30 + GUIDE_SECONDS * Math.abs(car.speed);
  for (let index = 0; index + 1 < line.points.length; index += 2) {
    const point = line.points[index];
    const ahead = (((point.trackDistance - along) % length) + length) % length;
    if (ahead > reach) continue;
    const style = { stroke: guideColor(point, car.speed), lineWidth: 4, opacity: 0.8 };
    g.line([point, line.points[index + 1]], style);
  }
}
