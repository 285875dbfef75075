import type { GoalOptions } from "../kit/goal-options.ts";
import type * as prall from "../physics/index.ts";

/** The version that is written, and the newest that is read. */
export const VERSION = 1;

/** What a level may hold, besides the `limits` of a world. */
export const levelLimits = {
  /** The length of its text. */
  characters: 250_000_000,
  /** The nesting of its text, which leaves room round the deepest `data` that a world allows. */
  depth: 128,
} as const;

/** A tag that exactly one body has, or a position in `bodies`, counted from 0. */
export type BodyReference = string | number;

export type LevelBody =
  | ({ kind?: undefined } & prall.BodyOptions)
  | ({ kind: "walls" } & prall.WallOptions)
  | { [K in prall.ShapeKind]: { kind: K } & prall.ShorthandOptions<K> }[prall.ShapeKind];

export type LevelJoint =
  | ({ kind: "grab"; body: BodyReference } & prall.GrabOptions)
  | {
      [K in PairKind]: { kind: K; a: BodyReference; b: BodyReference } & NonNullable<
        Parameters<prall.World[K]>[2]
      >;
    }[PairKind];

type PairKind = Exclude<prall.JointKind, "grab">;

export type LevelField = {
  [K in prall.FieldKind]: { kind: K } & NonNullable<Parameters<prall.World[K]>[0]>;
}[prall.FieldKind];

/** A scene as plain JSON data: the options of `new World`, and what is in that world. */
export interface Level extends prall.WorldOptions {
  /** Where an editor finds the JSON Schema. prall ignores it. */
  $schema?: string | undefined;
  version: typeof VERSION;
  bodies?: LevelBody[] | undefined;
  joints?: LevelJoint[] | undefined;
  fields?: LevelField[] | undefined;
  goals?: GoalOptions[] | undefined;
  /** What `world.state()` starts with. */
  state?: Record<string, unknown> | undefined;
  /** `world.data`: anything of your game's. */
  data?: unknown;
}
