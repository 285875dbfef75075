import type { Theme } from "../../draw/index.ts";
import type { Area, Body, Point, QueryFilter, World, WorldOptions } from "../../physics/index.ts";
import type { Graphics, Look } from "./graphics.ts";
import type { GamepadStick, Keys, Player, Pointer } from "./input.ts";

/** The world's own options pass through. `pixelsPerMeter` is 100, or 1 if there is a `view`. */
export interface SketchOptions extends WorldOptions {
  /** Heads the title card, and is the name under which best scores are kept. */
  title?: string | undefined;
  /** One sentence on what it is. */
  about?: string | undefined;
  /** One sentence on how to play. */
  controls?: string | undefined;
  /** Of the picture, in pixels. It is scaled to fit its container. Default 640. */
  width?: number | undefined;
  /** Of the picture, in pixels. Default 400. */
  height?: number | undefined;
  /** Puts the world in metres. The camera shows this area, and `world.walls()` encloses it. */
  view?: Area | undefined;
  /** Whether y points up the picture, as in a textbook. Gravity then pulls towards −y. Default: false. */
  yUp?: boolean | undefined;
  /** Whether the picture takes its container's shape. Its shorter side stays as given. Default: false. */
  responsive?: boolean | undefined;
  /** The label of a button that opens a file for `s.onFile`. With it, files can be dropped on the page too. */
  files?: string | undefined;
  /** The first screen, such as "title". Default: "play". */
  start?: string | undefined;
  /** On-screen buttons that act as keys, from label to key: `{ "◀": "ArrowLeft" }`. */
  buttons?: Readonly<Record<string, string>> | undefined;
  /** Fixes the random numbers. Default: new ones on each page load, and 1 when headless. */
  seed?: number | undefined;
  /** Colours to use in place of the default ones. */
  theme?: Partial<Theme> | undefined;
}

/** What `sketch` returns, and what `mount` and `headless` play. */
export interface Game {
  /** The options that it was defined with, and its size. */
  readonly options: Readonly<SketchOptions & { width: number; height: number }>;
  /** The function that builds it, at the start and at each restart. */
  readonly setup: (s: Sketch) => void;
}

/** What a screen other than "play" shows over the stopped game. A tap or a key goes on. */
export interface Card {
  /** Its heading. */
  title?: string | undefined;
  /** The words under the heading. */
  text?: string | undefined;
  /** The words that say how to go on. Default: "Tap or press a key". */
  prompt?: string | undefined;
  /** Only these keys go on. A tap always does. */
  keys?: readonly string[] | undefined;
  /** What going on does. Default: "over" and "won" restart, and any other screen shows "play". */
  next?: (() => void) | undefined;
}

/** The options of `s.camera.follow`. */
export interface FollowOptions {
  /** The seconds in which the camera closes most of the gap. Default 0.2. */
  lag?: number | undefined;
  /** The picture stays inside this area. */
  within?: Area | undefined;
}

/** Which part of the world a sketch shows. */
export interface SketchCamera {
  /** The world's x in the middle of the picture. */
  x: number;
  /** The world's y in the middle of the picture. */
  y: number;
  /** Pixels to one unit of the world's length. */
  zoom: number;
  /** Whether the world's y points up the picture. At first, the sketch's option. */
  yUp: boolean;
  /** Keeps a body in the middle. `null` stops. */
  follow(body: Body | null, options?: FollowOptions): void;
  /** Shows all of an area. */
  fit(area: Area): void;
  /** The point of the world under a pixel. */
  toWorld(pixel: Point): Point;
  /** The pixel that shows a point of the world. */
  toScreen(point: Point): Point;
}

/** Counts simulated time on the "play" screen. As text, it has three decimals: "3.840". */
export interface Stopwatch {
  /** Inside `update`, this includes the step being taken. */
  readonly seconds: number;
  /** Whether it counts. */
  readonly running: boolean;
  /** Counts on from where it stands. */
  start(): void;
  /** Stands still. */
  stop(): void;
  /** Goes back to 0, running or not. */
  reset(): void;
  /** Its seconds, with three decimals. */
  toString(): string;
}

/** A built-in sound effect. */
export type SoundName =
  "click" | "hit" | "bounce" | "score" | "jump" | "shoot" | "explode" | "win" | "lose";

/** The options of `s.sound`. */
export interface SoundOptions {
  /** From 0 to 1, the default. More counts as 1, so an impact's speed can be passed with a scale. */
  volume?: number | undefined;
  /** A factor on the frequency, from 0.1 to 10. Default 1. */
  pitch?: number | undefined;
}

/** What any tweak can be told. @inline */
interface TweakExtras {
  /** The words beside it. Default: its name. */
  label?: string | undefined;
  /** Restarts the sketch when the value changes. */
  restart?: boolean | undefined;
}

/** A slider, a checkbox or a menu. A bare number's slider runs from 0 to three times that number. */
export type Tweak =
  | number
  | boolean
  | (TweakExtras & { value: number; min?: number; max?: number; step?: number })
  | (TweakExtras & { value: boolean })
  | (TweakExtras & { value: string | number; options: readonly (string | number)[] });

/** The type of all values that a slider or a checkbox can take. */
type Widened<T> = T extends boolean ? boolean : number;

/** The live values of a set of tweaks, by name: a number, a boolean, or one of the `options`. */
export type TweakValues<T> = {
  -readonly [K in keyof T]: T[K] extends { options: readonly (infer Choice)[] }
    ? Choice
    : Widened<T[K] extends { value: infer Value } ? Value : T[K]>;
};

/** The options of `s.record`. */
export interface RecordOptions {
  /** For a game with several scores, such as one for each level. Default: "score". */
  name?: string | undefined;
  /** Whether less is better, as for a time. */
  lowest?: boolean | undefined;
}

/** The options of `s.trail`. */
export interface TrailOptions {
  /** How far back it reaches. Default 2. */
  seconds?: number | undefined;
  /** A CSS colour. */
  color?: string | undefined;
}

/** The options of `s.plot`. */
export interface PlotOptions {
  /** How far back it reaches. Default 10. */
  seconds?: number | undefined;
  /** This step's value along the bottom. Default: the time. */
  x?: number | undefined;
  /** What `x` is. */
  xLabel?: string | undefined;
}

/** A file that the player has dropped or picked. */
export interface SketchFile {
  /** Without its folder. */
  name: string;
  /** At most 100 MB. */
  bytes: Uint8Array;
}

/** Where on the picture `s.hud` writes. */
export type HudPlace = "top" | "topLeft" | "topRight" | "bottom" | "bottomLeft" | "bottomRight";

/** The `s` that a set-up receives. A restart runs the set-up again, with a new world. */
export interface Sketch {
  /** Of the picture, in pixels. */
  readonly width: number;
  /** Of the picture, in pixels. */
  readonly height: number;
  /** The world that it plays in. */
  readonly world: World;
  /**
   * Plays in a world of your own, such as a loaded level. Call it before `world` or `state` is used.
   * The camera shows `view`, or else the world's `bounds`, or else all its shapes.
   */
  useWorld(world: World): World;
  /** Plain data that rewinds with the world. Variables of the set-up do not. */
  state<T extends object>(initial: T): T;
  /** The living bodies with this tag, oldest first. */
  group(tag: string): Body[];

  /** Runs before each step of the world, with its length in seconds. */
  update(handler: (dt: number) => void): void;
  /** Runs at the same rate on the named screen. Only "play" steps the world. */
  update(screen: string, handler: (dt: number) => void): void;
  /** Runs at the display's rate, on every screen, and must change nothing. Default: `g.world()`. */
  draw(handler: (g: Graphics) => void): void;
  /** Keeps a text over the picture. Default place: "top". */
  hud(text: () => string | number, place?: HudPlace): void;
  /** Gives a colour or a look to a body, or to all with a tag, and returns its first argument. */
  look<T extends Body | string>(target: T, look: string | Look): T;
  /** Draws the path that a body took, and returns the body. */
  trail(body: Body, options?: TrailOptions): Body;
  /** Which part of the world is shown. */
  readonly camera: SketchCamera;

  /** The keyboard, with on-screen buttons and the gamepad's. */
  readonly keys: Keys;
  /** The mouse, or the first finger down. */
  readonly pointer: Pointer;
  /** Every finger or mouse that is down, or was released in this step. */
  readonly touches: readonly Pointer[];
  /** The gamepad's stick. */
  readonly gamepad: GamepadStick;
  /** For two at one computer: WASD and the first gamepad, and the arrows and the second. */
  readonly players: readonly [Player, Player];
  /** Runs at a press of this key or of its button, on every screen. A card does not take that press to go on. */
  onKey(key: string, handler: () => void): void;
  /** Runs when the player drops or picks a file. It needs the option `files`. */
  onFile(handler: (file: SketchFile) => void): void;
  /** Lets the player drag and throw dynamic bodies: all, those with a tag, or those of a filter. */
  draggable(which?: string | QueryFilter): void;
  /** The bodies that the player is dragging. It is up to date before `update` runs. */
  readonly dragged: readonly Body[];

  /** "play", "title", "over", "won", or a name of your own. */
  readonly screen: string;
  /** Goes to a screen, with a text for its card or changes to it. `null` shows no card. */
  show(screen: string, card?: string | Card | null): void;
  /** Shows "over", with a sound. It does nothing once the game is over or won. */
  gameOver(card?: string | Card): void;
  /** Shows "won", likewise. */
  win(card?: string | Card): void;
  /** After this step, runs the set-up again and plays. Tweaks stay, and so does `level` by default. */
  restart(level?: number): void;
  /** Restarts at level 0, on the first screen. */
  quit(): void;
  /** What `restart` was last given. At first, 0. */
  readonly level: number;
  /** The text of a level that the host wants played, such as one from the level editor, or `null`. */
  readonly levelFile: string | null;

  /**
   * Runs in place of `world.step()`, for a network session that takes the steps itself. Until the
   * next restart the sketch is live: it cannot be paused, slowed down or wound back.
   */
  drive(step: (dt: number) => void): void;
  /** Aborted when this run of the set-up is left or destroyed. Close your connections then. */
  readonly signal: AbortSignal;
  /** Shows a link to this page, to copy, that gives another player this code. `null` hides it. */
  invite(code: string | null): void;
  /** The code of the link that opened the page, or `null`. Only the first set-up gets it. */
  readonly invitation: string | null;

  /** Simulated seconds since the set-up. */
  readonly time: number;
  /** Runs once, after simulated seconds. Returns a function that cancels it. */
  after(seconds: number, handler: () => void): () => void;
  /** Runs again and again, so many simulated seconds apart. Returns a function that stops it. */
  every(seconds: number, handler: () => void): () => void;
  /** It stands at 0 until it is started. */
  readonly stopwatch: Stopwatch;
  /** A seeded number from `min` (0) up to but not including `max` (1). */
  random(min?: number, max?: number): number;
  /** A random item. */
  pick<T>(items: readonly T[]): T;

  /** Plays a built-in effect, or one given as a list of ZzFX parameters. */
  sound(sound: SoundName | readonly (number | undefined)[], options?: SoundOptions): void;
  /** Keeps a score if it is the best so far, also over a reload, and returns the best. An `assisted` one is not kept. */
  record(score: number, options?: RecordOptions): number;
  /** The best score that `record` was given under this name. */
  best(name?: string): number | undefined;
  /** Whether this run of the set-up was slowed down or wound back, and so sets no records. */
  readonly assisted: boolean;
  /** Keeps a text over a reload, and tells whether there was room. If not, it lasts as long as the page. */
  remember(name: string, text: string): boolean;
  /** What `remember` was last given under this name, or `null`. */
  recall(name: string): string | null;
  /** Live controls. Read or set the result's values at any time. Only those with `restart` rewind. */
  tweak<const T extends Record<string, Tweak>>(tweaks: T): TweakValues<T>;
  /** Adds this step's value, or several by name, to a live plot. A number in place of the options is `seconds`. */
  plot(
    name: string,
    value: number | Readonly<Record<string, number>>,
    options?: number | PlotOptions,
  ): void;
}
