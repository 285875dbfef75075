import type { Point, World } from "../../physics/index.ts";
import type { Sketch } from "./sketch.ts";

/** Where best scores and remembered texts are kept. It is the part of `localStorage` that they need. */
export interface ScoreStorage {
  /** The text under a key, or `null`. */
  getItem(key: string): string | null;
  /** Keeps a text under a key. */
  setItem(key: string, value: string): void;
}

/** What `mount` and `headless` can both be told. */
export interface RunOptions {
  /** Where best scores are kept. Default: `localStorage` on a page, and memory when headless. */
  storage?: ScoreStorage | undefined;
  /** Overrides the sketch's own. */
  seed?: number | undefined;
  /** The first value of `s.level`. Default 0. */
  level?: number | undefined;
  /** The text of a level for the game to play in place of its own, which it finds as `s.levelFile`. */
  levelFile?: string | undefined;
  /** Values for the sketch's tweaks to start from, by name. */
  tweaks?: Readonly<Record<string, number | boolean | string>> | undefined;
  /** Records moments to go back to. Default: false. */
  timeline?: boolean | undefined;
  /** The first value of `s.invitation`. Default: the one in the page's address, if there is one. */
  invitation?: string | null | undefined;
}

/** The options of `mount`. */
export interface MountOptions extends RunOptions {
  /** Starts it paused. */
  paused?: boolean | undefined;
  /** Starts it without sound. */
  muted?: boolean | undefined;
  /** Hears keys only while it has the focus, for a sketch among other things on a page. Default: false. */
  needsFocus?: boolean | undefined;
  /** Hears what the sketch's code throws, which pauses it. Default: shown, and logged. */
  onError?: ((error: unknown) => void) | undefined;
  /** Runs after each frame, paused or not. */
  onFrame?: (() => void) | undefined;
}

/** Up to the last minute, in at most 64 MB. A large world's moments lie several steps apart. */
export interface Timeline {
  /** How many moments there are. It is 0 unless the option `timeline` is set. */
  readonly length: number;
  /** The moment that is shown, from 0 to `length − 1`. */
  readonly position: number;
  /** How many seconds that lies before the latest moment. */
  readonly secondsBack: number;
  /** Goes to a moment, and pauses. The next step drops the moments after it. */
  seek(position: number): void;
}

/** The values of a plot, as its CSV has them. */
export interface PlotData {
  /** As `s.plot` was given it. */
  name: string;
  /** What is along the bottom, and then the name of each series. */
  columns: string[];
  /** Oldest first. */
  rows: number[][];
}

/** What any host can see of a running sketch. */
export interface Running {
  /** The `s` of the latest set-up. */
  readonly sketch: Sketch;
  /** The world of the latest set-up. */
  readonly world: World;
  /** The world's plain data, as `s.state` gives it. */
  // oxlint-disable-next-line typescript/no-explicit-any -- the sketch's own, to use without a cast
  readonly state: any;
  /** The name of the screen that is shown. */
  readonly screen: string;
  /** The values of the tweaks, to read or set. */
  readonly tweaks: Record<string, number | boolean | string>;
  /** The texts in the last frame, with those of the HUD and the card. */
  readonly texts: readonly string[];
  /** The moments that it can go back to. */
  readonly timeline: Timeline;
  /** Whether the sketch has called `s.drive`. It then cannot be paused, slowed down or wound back. */
  readonly live: boolean;
  /** The code that the sketch offers with `s.invite`, or `null`. */
  readonly invite: string | null;
  /** Whether this run of the set-up was slowed down or wound back. It then sets no records. A host can set it. */
  assisted: boolean;
  /** What `s.plot` has been given. */
  readonly plots: PlotData[];
  /** Begins again on the first screen. */
  restart(): void;
}

/** A sketch on a page. If the first set-up throws, `mount` reports that and returns null. */
export interface Mounted extends Running {
  /** The canvas that it draws on. */
  readonly canvas: HTMLCanvasElement;
  /** While this is true, it draws and does not step, and presses count only for `step`. Only an error pauses a live sketch. */
  paused: boolean;
  /** Simulated seconds to a real one, from 0.01 to 10. A live sketch ignores it. */
  speed: number;
  /** Shows contacts, tags, sleep and times. */
  debug: boolean;
  /** While this is true, it plays no sound. */
  muted: boolean;
  /** Milliseconds for one step and for one drawing, averaged over recent frames. */
  readonly times: { readonly step: number; readonly draw: number };
  /** Pauses, and takes one step. A live sketch ignores it. */
  step(): void;
  /** Stops for good, and removes its elements and listeners. */
  destroy(): void;
}

/** The options of `headless`. */
export interface HeadlessOptions extends RunOptions {
  /** The display's frames a second. Default 60. */
  rate?: number | undefined;
}

/**
 * A sketch without a page. Input takes effect in the next step, and only `run`, `step`, `until` and
 * `drag` let time pass. Points are the world's. `finger` numbers a touch; without it, it is the mouse.
 */
export interface Headless extends Running {
  /** The name of each sound played so far. A list of parameters is "custom". */
  readonly sounds: readonly string[];
  /** Lets so many seconds of frames pass. */
  run(seconds: number): void;
  /** Takes `count` steps, by default one. */
  step(count?: number): void;
  /** Steps until `done` holds, for at most `seconds` (60), and tells whether it did. */
  until(done: () => boolean, seconds?: number): boolean;
  /** Presses a key and lets it go. */
  press(key: string): void;
  /** Presses a key and holds it. */
  keyDown(key: string): void;
  /** Lets a key go. */
  keyUp(key: string): void;
  /** Presses and lets go. Default: in the middle of the picture. */
  tap(at?: Point, finger?: number): void;
  /** Presses at a point and holds. */
  pointerDown(at: Point, finger?: number): void;
  /** Moves to a point at once. */
  pointerMove(to: Point, finger?: number): void;
  /** Lets go. */
  pointerUp(finger?: number): void;
  /** Presses, moves evenly for `seconds` (0.25), and lets go. */
  drag(from: Point, to: Point, seconds?: number, finger?: number): void;
  /** Tilts the stick of the first gamepad, or with `player` 1 of the second. Down is +y. */
  stick(tilt: Point, player?: number): void;
  /** Gives the sketch a file, as if it were dropped on the page. */
  drop(name: string, content: string | Uint8Array): void;
}
