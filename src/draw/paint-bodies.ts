import type { Body } from "../physics/index.ts";
import { BodyFrame } from "./body-frame.ts";
import { Discs } from "./discs.ts";
import type { Painting } from "./painting.ts";
import { outlineOf, type Outline } from "./outline.ts";
import type { Pen } from "./surface.ts";
import type { Theme } from "./theme.ts";

/** Pixels. On smaller shapes an outline would hide the colour, and it doubles the cost. */
const LEAST_OUTLINED_GIRTH = 6;
/** From this many bodies on, small balls are filled by colour, and not strictly oldest first. */
const CROWD = 500;
const LINE_WIDTH = 2;
const SLEEPING_OPACITY = 0.35;
const SENSOR_OPACITY = 0.15;

function trace(pen: Pen, { form, points, radius }: Outline, frame: BodyFrame, zoom: number): void {
  const x = frame.x(points[0]);
  const y = frame.y(points[0]);
  pen.beginPath();
  if (form === "circle") {
    pen.arc(x, y, radius * zoom, 0, 2 * Math.PI);
    return;
  }
  if (form === "capsule") {
    const endX = frame.x(points[1]);
    const endY = frame.y(points[1]);
    const side = Math.atan2(endY - y, endX - x) + Math.PI / 2;
    pen.arc(x, y, radius * zoom, side, side + Math.PI);
    pen.arc(endX, endY, radius * zoom, side - Math.PI, side);
  } else {
    pen.moveTo(x, y);
    for (let i = 1; i < points.length; i++) pen.lineTo(frame.x(points[i]), frame.y(points[i]));
  }
  if (form !== "line") pen.closePath();
}

/** A spoke shows how a circle turns. */
function traceSpoke(pen: Pen, { points: [center], radius }: Outline, frame: BodyFrame): void {
  const rim = { x: center.x + radius, y: center.y };
  pen.moveTo(frame.x(center), frame.y(center));
  pen.lineTo(frame.x(rim), frame.y(rim));
}

function themeColor(body: Body, theme: Theme): string {
  const { type } = body;
  if (type !== "dynamic") return theme[type];
  // Scrambled, or bodies made row by row would form stripes.
  const mixed = Math.imul(body.id, 0x9e3779b1);
  const scrambled = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16;
  return theme.dynamic[scrambled % theme.dynamic.length];
}

function paintBody(
  { surface, projection, settings }: Painting,
  body: Body,
  frame: BodyFrame,
  discs: Discs | null,
): void {
  const { theme } = settings;
  const { zoom } = projection.camera;
  const isStatic = body.type === "static";
  const color = settings.color?.(body) ?? themeColor(body, theme);
  const opacity = settings.sleep && !isStatic && body.sleeping ? SLEEPING_OPACITY : 1;
  for (const shape of body.sharedShapes) {
    const outline = outlineOf(shape);
    if (!projection.shows(frame.originX, frame.originY, outline.reach * zoom + LINE_WIDTH))
      continue;
    const isSmallBall = outline.form === "circle" && outline.girth * zoom < LEAST_OUTLINED_GIRTH;
    if (discs && isSmallBall && !isStatic && opacity === 1 && !shape.sensor) {
      const [center] = outline.points;
      discs.add(frame.x(center), frame.y(center), outline.radius * zoom, color);
      continue;
    }
    discs?.paint();
    trace(surface.pen, outline, frame, zoom);
    if (shape.sensor) {
      if (outline.form !== "line") surface.fill(theme.sensor, SENSOR_OPACITY);
      surface.stroke(theme.sensor, opacity, 1);
    } else if (outline.form === "line") {
      surface.stroke(color, opacity, LINE_WIDTH);
    } else {
      surface.fill(color, opacity);
      if (isStatic) {
        // Covers the hairline that anti-aliasing leaves between neighbouring tiles.
        surface.stroke(color, 1, 1);
      } else if (outline.girth * zoom >= LEAST_OUTLINED_GIRTH) {
        if (outline.form === "circle") traceSpoke(surface.pen, outline, frame);
        surface.stroke(theme.outline, 1, 1);
      }
    }
  }
}

export function paintBodies(painting: Painting): void {
  const frame = new BodyFrame(painting.projection, painting.settings.pose);
  const { bodies } = painting.world;
  const discs = bodies.length >= CROWD ? new Discs(painting.surface) : null;
  for (const body of bodies) {
    if (!body.enabled || painting.hides?.(body)) continue;
    frame.moveTo(body);
    paintBody(painting, body, frame, discs);
  }
  discs?.paint();
}

export function paintTags({
  world,
  surface,
  projection,
  settings: { theme, pose },
}: Painting): void {
  const frame = new BodyFrame(projection, pose);
  for (const body of world.bodies) {
    if (!body.tag) continue;
    frame.moveTo(body);
    if (!projection.shows(frame.originX, frame.originY, 0)) continue;
    surface.label(body.tag, frame.originX, frame.originY, theme.text, theme.outline);
  }
}
