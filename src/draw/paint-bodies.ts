import { isSensorAt } from "../physics/helpers.ts";
import type { Body } from "../physics/index.ts";
import { BodyFrame } from "./body-frame.ts";
import { LEAST_OUTLINED_GIRTH, LINE_WIDTH, paletteIndex } from "./body-style.ts";
import { SENSOR_OPACITY, SLEEPING_OPACITY } from "./body-style.ts";
import { Discs } from "./discs.ts";
import type { Painting } from "./painting.ts";
import { outlineOf, type Outline } from "./outline.ts";
import type { PlacedSprite } from "./sprites.ts";
import type { Pen, Surface } from "./surface.ts";
import type { Theme } from "./theme.ts";

/** From this many bodies on, small balls are filled by colour, and not strictly oldest first. */
const CROWD = 500;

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
  return type === "dynamic"
    ? theme.dynamic[paletteIndex(body.id, theme.dynamic.length)]
    : theme[type];
}

function paintSprite(
  { surface, projection }: Painting<Surface>,
  sprite: PlacedSprite,
  frame: BodyFrame,
  opacity: number,
): void {
  const { zoom, yUp } = projection.camera;
  const area = {
    x: frame.x(sprite.area),
    y: frame.y(sprite.area),
    width: zoom * sprite.area.width,
    height: zoom * sprite.area.height,
  };
  if (!projection.shows(area.x, area.y, (area.width + area.height) / 2)) return;
  const shown = { ...sprite, area, opacity: opacity * sprite.opacity };
  surface.sprite?.(shown, yUp ? -frame.rotation : frame.rotation);
}

function paintBody(
  painting: Painting<Surface>,
  body: Body,
  frame: BodyFrame,
  discs: Discs | null,
): void {
  const { surface, projection, settings } = painting;
  const { theme } = settings;
  const { zoom } = projection.camera;
  const isStatic = body.type === "static";
  const opacity = settings.sleep && !isStatic && body.sleeping ? SLEEPING_OPACITY : 1;
  const sprite = painting.spriteOf?.(body);
  if (sprite) {
    discs?.paint();
    paintSprite(painting, sprite, frame, opacity);
    return;
  }
  const color = settings.color?.(body) ?? themeColor(body, theme);
  for (const shape of body.sharedShapes) {
    const outline = outlineOf(shape);
    if (!projection.shows(frame.originX, frame.originY, outline.reach * zoom + LINE_WIDTH))
      continue;
    const isSensor = isSensorAt(body.engine, shape.address);
    const isSmallBall = outline.form === "circle" && outline.girth * zoom < LEAST_OUTLINED_GIRTH;
    if (discs && isSmallBall && !isStatic && opacity === 1 && !isSensor) {
      const [center] = outline.points;
      discs.add(frame.x(center), frame.y(center), outline.radius * zoom, color);
      continue;
    }
    discs?.paint();
    trace(surface.pen, outline, frame, zoom);
    if (isSensor) {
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

export function paintBodies(painting: Painting<Surface>): void {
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
