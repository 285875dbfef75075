import type { FluidOptions } from "../fluid/index.ts";
import type * as kit from "../kit/index.ts";
import type * as prall from "../physics/index.ts";
import type { CarOptions } from "../racing/car/create.ts";
import type { TrackOptions } from "../racing/track/types.ts";

/** The newest version. Each holds all that the one before it does. */
export const VERSION = 3;

/** What a level may hold, besides the `limits` of a world. */
export const levelLimits = {
  /** The length of its text. */
  characters: 250_000_000,
  /** The nesting of its text, which leaves room round the deepest `data` that a world allows. */
  depth: 128,
} as const;

/**
 * A tag that exactly one body has, or a position in `bodies`, counted from 0. That of an object such as a
 * ragdoll stands for its first body, and `part` names another.
 */
export type BodyReference = string | number | { object: number; part: number };

/** An object of the kit in a level: its kind, the options of its `create` function, and its controls. */
export type LevelObject = (
  | ({ kind: "character"; move?: number; moveY?: number } & kit.CharacterOptions)
  | ({ kind: "vehicle"; throttle?: number; brake?: number; lean?: number } & kit.VehicleOptions)
  | ({ kind: "ragdoll" } & kit.RagdollOptions)
  | ({ kind: "links" | "bridge"; a?: BodyReference; b?: BodyReference } & Omit<
      kit.ChainOptions,
      "a" | "b"
    >)
  | ({ kind: "softBody" } & kit.SoftBodyOptions)
  | ({ kind: "terrain" } & kit.TerrainOptions)
  | ({ kind: "tileMap" } & kit.TileMapOptions)
  | ({
      kind: "car";
      track?: TrackOptions;
      throttle?: number;
      brake?: number;
      steer?: number;
    } & Omit<CarOptions, "track">)
) & {
  /** What to change on each of its bodies once it is made, oldest first. */
  parts?: prall.MotionOptions[] | undefined;
};

/** A body in a level: the options of `world.body`, or with a `kind` those of that shorthand. */
export type LevelBody = (
  | ({ kind?: undefined } & prall.BodyOptions)
  | ({ kind: "walls" } & prall.WallOptions)
  | { [K in prall.ShapeKind]: { kind: K } & prall.ShorthandOptions<K> }[prall.ShapeKind]
) & {
  /** The bodies that it passes through. */
  ignore?: BodyReference[] | undefined;
};

/** A joint in a level: its kind, its bodies and its options. */
export type LevelJoint =
  | ({ kind: "grab"; body: BodyReference } & prall.GrabOptions)
  | {
      [K in PairKind]: { kind: K; a: BodyReference; b: BodyReference } & NonNullable<
        Parameters<prall.World[K]>[2]
      >;
    }[PairKind];

/** The kinds of joint that take two bodies. @inline */
type PairKind = Exclude<prall.JointKind, "grab">;

/** A field in a level: its kind and its options. */
export type LevelField = {
  [K in prall.FieldKind]: { kind: K } & NonNullable<Parameters<prall.World[K]>[0]>;
}[prall.FieldKind];

/** A scene as plain JSON data: the options of `new World`, and what is in that world. */
export interface Level extends prall.WorldOptions {
  /** Where an editor finds the JSON Schema. prall ignores it. */
  $schema?: string | undefined;
  /** The version of the format. */
  version: 1 | 2 | 3;
  /** Made in this order. */
  bodies?: (LevelBody | LevelObject)[] | undefined;
  /** Made after the bodies. */
  joints?: LevelJoint[] | undefined;
  /** Forces such as wind and water. */
  fields?: LevelField[] | undefined;
  /** Liquids, as for `createFluid`. Their pools fill round the bodies. The program must import `prall/fluid`. */
  fluids?: FluidOptions[] | undefined;
  /** What the player must achieve or avoid, as for `createGoal`. */
  goals?: kit.GoalOptions[] | undefined;
  /** What `world.state()` starts with. */
  state?: Record<string, unknown> | undefined;
  /** `world.data`: anything of your game's. */
  data?: unknown;
}
