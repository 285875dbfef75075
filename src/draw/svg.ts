import * as check from "../physics/check.ts";
import type { Area, World } from "../physics/index.ts";
import { defaultCamera, fitArea, Projection, type Camera } from "./camera.ts";
import { extentOf } from "./extent.ts";
import {
  checkArea,
  checkCamera,
  checkSettings,
  checkWorld,
  DRAW_OPTIONS,
  type DrawOptions,
} from "./options.ts";
import { paint } from "./paint.ts";
import { SvgSurface } from "./svg-surface.ts";

/** The options of `drawSvg`. */
export interface SvgOptions extends DrawOptions {
  /** In pixels. Default: 800. */
  width?: number | undefined;
  /** In pixels. Default: 600. */
  height?: number | undefined;
  /** The part of the world to fit. Default: all shapes, liquids and trails. */
  area?: Area | undefined;
  /** Parts of the camera that override the fit. */
  camera?: Partial<Camera> | undefined;
}

/** A picture of the world as an SVG document. It needs no DOM. */
export function drawSvg(world: World, options: SvgOptions = {}): string {
  checkWorld("drawSvg: world", world);
  const given = check.options("drawSvg: ", options, [
    "width",
    "height",
    "area",
    "camera",
    ...DRAW_OPTIONS,
  ]);
  const settings = checkSettings("drawSvg: ", given);
  const size = {
    width: check.positive("drawSvg: width", check.or(given.width, 800)),
    height: check.positive("drawSvg: height", check.or(given.height, 600)),
  };
  const chosen = checkCamera("drawSvg: camera", check.or(given.camera, {}));
  const area =
    given.area === undefined
      ? extentOf(world, settings.trails)
      : checkArea("drawSvg: area", given.area);
  const camera = { ...defaultCamera, ...(area && fitArea(area, size)), ...chosen };

  const surface = new SvgSurface();
  paint({ world, surface, projection: new Projection(camera, size), settings });
  return surface.toSvg(size, settings.theme.background);
}
