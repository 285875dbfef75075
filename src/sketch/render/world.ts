import { BodyFrame } from "../../draw/body-frame.ts";
import type { Projection } from "../../draw/camera.ts";
import { CanvasSurface } from "../../draw/canvas-surface.ts";
import type { SpriteImage, Trail } from "../../draw/index.ts";
import { checkSettings } from "../../draw/options.ts";
import { paint } from "../../draw/paint.ts";
import type { Scene } from "../../draw/painting.ts";
import { areaOfShapes, checkSpriteOf, isSpriteImage } from "../../draw/sprites.ts";
import * as check from "../../physics/check.ts";
import type { Body, Pose } from "../../physics/index.ts";
import type { Looks } from "../round/looks.ts";
import type { Round } from "../round/round.ts";
import type { Look } from "../types/graphics.ts";
import { makeBrush } from "./brush.ts";
import { paintCrowd } from "./crowds.ts";
import type { Sheet, Target } from "./target.ts";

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
  const area = image === undefined ? null : areaOfShapes(body);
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

/** The image of a look that has no drawing of its own, once it has loaded. WebGL can draw those. */
function spriteIn(look: Look | undefined, target: Target): SpriteImage | undefined {
  const image = look?.image === undefined || look.draw ? null : target.load(look.image);
  return isSpriteImage(image) ? image : undefined;
}

/** Tells whether it has painted the sprites too. */
function paintScene(target: Target, scene: Scene, looks: Looks): boolean {
  const spriteOf = (body: Body): SpriteImage | undefined => spriteIn(looks.of(body), target);
  const sprites = {
    ...scene,
    settings: { ...scene.settings, sleep: false },
    hides: (body: Body): boolean => !spriteOf(body),
    spriteOf: checkSpriteOf(spriteOf),
  };
  if (paintCrowd(target.context, scene, looks.decorated ? sprites : undefined)) return true;
  target.context.save();
  paint({ ...scene, surface: new CanvasSurface(target.context) });
  target.context.restore();
  return false;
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
  let hasSprites = false;
  if (target) {
    const color = (body: Body): string | undefined => looks.of(body)?.color;
    const settings = { ...flags, theme, color, trails: trailsOf(round) };
    const hides = (body: Body): boolean => {
      const { hidden, image } = looks.of(body) ?? {};
      // Until its image has loaded, a body shows its shapes.
      return hidden === true || (image !== undefined && target.load(image) !== null);
    };
    hasSprites = paintScene(target, { world, projection, settings, hides }, looks);
  }
  if (!looks.decorated) return;
  for (const body of world.bodies) {
    if (!body.enabled) continue;
    const look = looks.of(body);
    if (target && hasSprites && spriteIn(look, target)) continue;
    if (look?.image !== undefined || look?.draw) decorate(sheet, projection, body, look);
  }
}
