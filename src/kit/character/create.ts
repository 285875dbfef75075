import * as check from "../../physics/check.ts";
import { math } from "../../physics/math.ts";
import { checkLength } from "../../physics/shapes/geometry.ts";
import { World } from "../../physics/world.ts";
import { Character } from "./character.ts";
import { GAIT_NAMES, type GaitOptions, checkGait, defaultGait } from "./gait.ts";
import { Senses, outlineOf } from "./senses.ts";

/** The options of `createCharacter`. */
export interface CharacterOptions extends GaitOptions {
  /** The x of its middle. Default 0. */
  x?: number | undefined;
  /** The y of its middle. Default 0. */
  y?: number | undefined;
  /** Of its body. Default 0.6 m. */
  width?: number | undefined;
  /** Of its body. Default 1.6 m. */
  height?: number | undefined;
  /** The density of its body. */
  density?: number | undefined;
  /** A factor on the world's gravity. */
  gravityScale?: number | undefined;
  /** The tag of its body. */
  tag?: string | undefined;
  /** Anything of yours, for its body. */
  data?: unknown;
  /** The layer that it is in. */
  layer?: string | undefined;
  /** The layers that it meets. Default `null`, for all. */
  collidesWith?: readonly string[] | null | undefined;
}

const BODY_NAMES = ["x", "y", "density", "gravityScale", "tag", "data", "layer", "collidesWith"];

/** Puts a character into a world that is seen from the side. It stands against gravity. */
export function createCharacter(world: World, options: CharacterOptions = {}): Character {
  const prefix = "createCharacter: ";
  if (!(world instanceof World)) throw check.invalid(`${prefix}world`, "a World", world);
  const given = check.options(prefix, options, [...BODY_NAMES, "width", "height", ...GAIT_NAMES]);
  const metre = world.pixelsPerMeter;
  // Its probes are a little smaller than it is, and must be valid shapes too.
  const length = (name: string, usual: number): number =>
    checkLength(prefix + name, check.or(given[name], usual * metre), 2 * metre);
  const size = { width: length("width", 0.6), height: length("height", 1.6) };
  const gait = checkGait(prefix, given, defaultGait(metre, size.height), metre);
  const body = world.polygon({
    ...Object.fromEntries(BODY_NAMES.map((name) => [name, given[name]])),
    points: outlineOf(size),
    fixedRotation: true,
    friction: 0,
  });
  const { right } = new Senses(body, size, world.gravity, gait.maxSlope);
  body.angle = math.atan2(right.y, right.x);
  return new Character(body, size, gait).enlist();
}
