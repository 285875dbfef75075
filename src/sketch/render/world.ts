import { BodyFrame } from "../../draw/body-frame.ts";
import type { Projection } from "../../draw/camera.ts";
import { CanvasSurface } from "../../draw/canvas-surface.ts";
import { areaAround } from "../../draw/extent.ts";
import type { Trail } from "../../draw/index.ts";
import { checkSettings } from "../../draw/options.ts";
import { outlineOf } from "../../draw/outline.ts";
import { paint } from "../../draw/paint.ts";
import * as check from "../../physics/check.ts";
import type { Body, Pose } from "../../physics/index.ts";
import type { Round } from "../round/round.ts";
import type { Look } from "../types/graphics.ts";
import { makeBrush } from "./brush.ts";
import type { Sheet } from "./target.ts";

const FLAGS = ["liquids", "joints", "fields", "contacts", "forces", "velocities", "sleep", "tags"];

export function poseOf(body: Body): Pose {
  return body.copyPoseTo({ x: 0, y: 0, rotation: 0 });
}

function decorate(sheet: Sheet, projection: Projection, body: Body, { image, draw }: Look): void {
  const frame = new BodyFrame(projection);
  frame.moveTo(body);
  const brush = makeBrush(sheet, {
    toScreen: (point) => ({ x: frame.x(point), y: frame.y(point) }),
    zoom: projection.camera.zoom,
    angle: poseOf(body).rotation,
    yUp: projection.camera.yUp,
  });
  const area = image === undefined ? null : areaAround(body.sharedShapes.map(outlineOf));
  if (image !== undefined && area) brush.image(image, area.x, area.y, area.width, area.height);
  draw?.(brush, body);
}

function trailsOf({ progress }: Round): Trail[] {
  return progress.trails
    .filter(({ body }) => body.alive)
    .map(({ body, points, color }) => ({
      points: [...points.toArray(), poseOf(body)],
      color: color ?? progress.looks.of(body)?.color,
    }));
}

export function renderWorld(
  sheet: Sheet,
  round: Round,
  projection: Projection,
  options: unknown,
): void {
  const { target, theme } = sheet;
  const { world } = round;
  const { looks } = round.progress;
  const flags = checkSettings("world: ", check.options("world: ", options, FLAGS));
  if (target) {
    const color = (body: Body): string | undefined => looks.of(body)?.color;
    const settings = { ...flags, theme, color, trails: trailsOf(round) };
    const hides = (body: Body): boolean => {
      const { hidden, image } = looks.of(body) ?? {};
      // Until its image has loaded, a body shows its shapes.
      return hidden === true || (image !== undefined && target.load(image) !== null);
    };
    target.context.save();
    paint({ world, surface: new CanvasSurface(target.context), projection, settings, hides });
    target.context.restore();
  }
  if (!looks.decorated) return;
  for (const body of world.bodies) {
    if (!body.enabled) continue;
    const look = looks.of(body);
    if (look?.image !== undefined || look?.draw) decorate(sheet, projection, body, look);
  }
}
