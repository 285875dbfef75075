import { check } from "../../physics/helpers.ts";
import { World, createActor } from "../../physics/index.ts";
import { Character } from "./character.ts";
import { Frame } from "./frame.ts";
import { GAIT_NAMES, type GaitOptions, checkGait, defaultGait } from "./gait.ts";
import { checkSize, cornersOf } from "./outline.ts";

/** The options of `createCharacter`. */
export interface CharacterOptions extends GaitOptions {
  /** The x of its middle. Default 0. */
  x?: number | undefined;
  /** The y of its middle. Default 0. */
  y?: number | undefined;
  /** Of its body. Default 0.6 m. */
  width?: number | undefined;
  /** Of its body. Default 1.6 m. Leave it out with `topDown`. */
  height?: number | undefined;
  /** Whether it is seen from above, as a disc that `move` and `moveY` steer. Default false. */
  topDown?: boolean | undefined;
  /** The tag of the bodies that it can climb. Default `"ladder"`. */
  ladderTag?: string | undefined;
  /** The density of its body. */
  density?: number | undefined;
  /** A factor on the world's gravity. Default 1, or 0 with `topDown`. */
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
const BUILD_NAMES = ["width", "height", "topDown", "ladderTag"];

/** Puts a character into a world. It stands against gravity, unless it is `topDown`. */
export function createCharacter(world: World, options: CharacterOptions = {}): Character {
  const prefix = "createCharacter: ";
  if (!(world instanceof World)) throw check.invalid(`${prefix}world`, "a World", world);
  const given = check.options(prefix, options, [...BODY_NAMES, ...BUILD_NAMES, ...GAIT_NAMES]);
  const metre = world.pixelsPerMeter;
  const topDown = check.boolean(`${prefix}topDown`, check.or(given.topDown, false));
  const ladderTag = check.text(`${prefix}ladderTag`, check.or(given.ladderTag, "ladder"));
  const size = checkSize(
    prefix,
    given,
    { width: 0.6 * metre, height: 1.6 * metre },
    topDown,
    metre,
  );
  const gait = checkGait(prefix, given, defaultGait(metre, size.height), metre);
  const common = {
    ...Object.fromEntries(BODY_NAMES.map((name) => [name, given[name]])),
    gravityScale: check.or(given.gravityScale, topDown ? 0 : 1) as number,
    fixedRotation: true,
    friction: 0,
  };
  const body = topDown
    ? world.circle({ ...common, radius: size.width / 2 })
    : world.polygon({ ...common, points: cornersOf(size) });
  if (!topDown) body.angle = new Frame(body, gait.maxSlope).angle;
  return createActor(world, Character, { body, build: { topDown, ladderTag, size, gait } });
}

/** The options that would make a character again where it is, without those that have their default. */
export function characterOptions({ body, memory, world }: Character): CharacterOptions {
  const { topDown, ladderTag, size, gait } = memory;
  const { density, layer, collidesWith } = body.shapes[0] ?? {};
  const { x, y, gravityScale, tag, data } = body;
  const usual = {
    ...defaultGait(world.pixelsPerMeter, size.height),
    topDown: false,
    ladderTag: "ladder",
    density: 1,
    layer: "default",
    collidesWith: null,
    gravityScale: topDown ? 0 : 1,
  };
  const height = topDown ? undefined : size.height;
  const all = {
    x,
    y,
    width: size.width,
    height,
    topDown,
    ladderTag,
    ...gait,
    density,
    gravityScale,
    layer,
    collidesWith,
    tag,
    data,
  };
  return Object.fromEntries(
    Object.entries(all).filter(([key, value]) => value !== Reflect.get(usual, key)),
  );
}
