import * as check from "../physics/check.ts";
import { World, type Area, type Body, type Point, type Pose } from "../physics/index.ts";
import { ownPose } from "./body-frame.ts";
import type { Camera } from "./camera.ts";
import { defaultTheme, type Theme } from "./theme.ts";

/** A line through world points, such as the path that a body took. */
export interface Trail {
  /** In the order in which the line visits them. */
  points: readonly Point[];
  /** A CSS colour. Default: the theme's. */
  color?: string | undefined;
}

/** What to draw besides the bodies, and in which colours. */
export interface DrawOptions {
  /** Draws the liquids of `prall/fluid`, behind the bodies. Default: true. */
  liquids?: boolean | undefined;
  /** Draws joints. Default: true. */
  joints?: boolean | undefined;
  /** Draws attractors, and the areas of water and wind. Default: true. */
  fields?: boolean | undefined;
  /** Draws contact points and their normals. Default: false. */
  contacts?: boolean | undefined;
  /**
   * Draws each body's weight, and the forces of its contacts and joints, as arrows. A number is the
   * length of one unit of force. Default: false.
   */
  forces?: boolean | number | undefined;
  /** Draws each body's velocity as an arrow. A number is the seconds of travel that it shows. Default: false. */
  velocities?: boolean | number | undefined;
  /** Dims sleeping bodies. Default: false. */
  sleep?: boolean | undefined;
  /** Writes each body's tag at its origin. Default: false. */
  tags?: boolean | undefined;
  /** Lines to draw with the world. */
  trails?: readonly Trail[] | undefined;
  /** A body's CSS colour, or undefined for the theme's. */
  color?: (body: Body) => string | undefined;
  /** Writes where to draw a body, such as an online session's `copyPoseTo`. Default: the body's own. */
  pose?: (body: Body, pose: Pose) => void;
  /** Colours to use in place of those of `defaultTheme`. */
  theme?: Partial<Theme> | undefined;
}

export type Settings = Required<DrawOptions> & { theme: Theme };

export const DRAW_OPTIONS = [
  "liquids",
  "joints",
  "fields",
  "contacts",
  "forces",
  "velocities",
  "sleep",
  "tags",
  "trails",
  "color",
  "pose",
  "theme",
];

export function checkWorld(name: string, value: unknown): void {
  if (!(value instanceof World)) throw check.invalid(name, "a World", value);
}

export function checkArea(name: string, value: unknown): Area {
  const { width, height } = check.object(name, value);
  return {
    ...check.point(name, value),
    width: check.positive(`${name}.width`, width),
    height: check.positive(`${name}.height`, height),
  };
}

/** The result has only the parts that were given, so that it can be spread over a camera. */
export function checkCamera(name: string, value: unknown): Partial<Camera> {
  const { x, y, zoom, yUp } = check.options(`${name}.`, value, ["x", "y", "zoom", "yUp"]);
  return {
    ...(x !== undefined && { x: check.finite(`${name}.x`, x) }),
    ...(y !== undefined && { y: check.finite(`${name}.y`, y) }),
    ...(zoom !== undefined && { zoom: check.positive(`${name}.zoom`, zoom) }),
    ...(yUp !== undefined && { yUp: check.boolean(`${name}.yUp`, yUp) }),
  };
}

function checkColors(name: string, value: unknown): string[] {
  const colors = check.list(name, value);
  if (colors.length === 0) throw check.invalid(name, "a list of at least one colour", value);
  return Array.from(colors, (color, i) => check.text(`${name}[${i}]`, color));
}

export function checkTheme(name: string, value: unknown): Theme {
  const given = check.options(`${name}.`, value, Object.keys(defaultTheme));
  const entries = Object.entries(defaultTheme).map(([key, fallback]) => {
    const checkEntry = key === "dynamic" ? checkColors : check.text;
    return [key, checkEntry(`${name}.${key}`, check.or(given[key], fallback))];
  });
  return Object.fromEntries(entries) as Theme;
}

function checkTrail(name: string, value: unknown): Trail {
  const { points, color } = check.options(`${name}.`, value, ["points", "color"]);
  return {
    points: Array.from(check.list(`${name}.points`, points), (point, i) =>
      check.point(`${name}.points[${i}]`, point),
    ),
    color: color === undefined ? undefined : check.text(`${name}.color`, color),
  };
}

function checkColorOf(name: string, value: unknown): Settings["color"] {
  if (value === undefined) return () => undefined;
  const colorOf = check.callable(name, value as Settings["color"]);
  const resultName = `${name}'s result`;
  return (body) => {
    const color = colorOf(body);
    return color === undefined ? undefined : check.text(resultName, color);
  };
}

/** Checks the options that both kinds of picture share, and fills in their defaults. */
export function checkSettings(prefix: string, given: check.Unchecked): Settings {
  const flag = (key: string, fallback: boolean): boolean =>
    check.boolean(prefix + key, check.or(given[key], fallback));
  const flagOrScale = (key: string): boolean | number =>
    typeof given[key] === "number" ? check.positive(prefix + key, given[key]) : flag(key, false);
  const trails = check.list(`${prefix}trails`, check.or(given.trails, []));
  return {
    liquids: flag("liquids", true),
    joints: flag("joints", true),
    fields: flag("fields", true),
    contacts: flag("contacts", false),
    forces: flagOrScale("forces"),
    velocities: flagOrScale("velocities"),
    sleep: flag("sleep", false),
    tags: flag("tags", false),
    trails: Array.from(trails, (trail, i) => checkTrail(`${prefix}trails[${i}]`, trail)),
    color: checkColorOf(`${prefix}color`, given.color),
    pose: check.callable(`${prefix}pose`, check.or(given.pose, ownPose)) as Settings["pose"],
    theme: checkTheme(`${prefix}theme`, check.or(given.theme, {})),
  };
}
