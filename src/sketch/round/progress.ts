import type { Camera } from "../../draw/index.ts";
import type { Area, Body, Grab, Point, QueryFilter } from "../../physics/index.ts";
import type { Graphics } from "../types/graphics.ts";
import type { Card, HudPlace, SketchFile } from "../types/sketch.ts";
import type { Looks } from "./looks.ts";
import type { Series } from "./series.ts";

interface Timer {
  /** Stays the same when the timer repeats. */
  readonly handler: () => void;
  /** In seconds of the world's time. */
  readonly due: number;
  readonly interval: number | null;
}

interface BodyTrail {
  readonly body: Body;
  readonly color: string | undefined;
  readonly seconds: number;
  readonly points: Series<Point>;
}

export interface Plot {
  readonly name: string;
  /** What is along the bottom, and then the name of each series. */
  readonly columns: readonly string[];
  /** Whether it is time that is along the bottom. */
  readonly isTimed: boolean;
  readonly rows: Series<readonly number[]>;
}

/**
 * All that the kit itself changes as a round goes on. Its values are replaced and never changed,
 * so a shallow copy saves it.
 */
export interface Progress {
  screen: string;
  card: Card | null;
  /** Seconds for which the card still ignores input. */
  cardLock: number;
  updates: readonly { screen: string; handler: (dt: number) => void }[];
  commands: readonly { key: string; handler: () => void }[];
  fileHandlers: readonly ((file: SketchFile) => void)[];
  draws: readonly ((g: Graphics) => void)[];
  huds: readonly { text: () => string | number; place: HudPlace }[];
  timers: readonly Timer[];
  stopwatch: { readonly steps: number; readonly running: boolean };
  /** Null until something needs it, because by default it depends on what the set-up builds. */
  camera: Readonly<Camera> | null;
  /** At the start of the last step. */
  previousCamera: Readonly<Camera> | null;
  following: { readonly body: Body; readonly lag: number; readonly within?: Area } | null;
  looks: Looks;
  trails: readonly BodyTrail[];
  plots: readonly Plot[];
  draggable: readonly QueryFilter[];
  grabs: readonly { pointer: number; joint: Grab; body: Body }[];
  /** Whether the last step moved the world, and so whether drawing should interpolate. */
  moving: boolean;
}

export function freshProgress(screen: string, looks: Looks): Progress {
  return {
    screen,
    card: {},
    cardLock: 0,
    updates: [],
    commands: [],
    fileHandlers: [],
    draws: [],
    huds: [],
    timers: [],
    stopwatch: { steps: 0, running: false },
    camera: null,
    previousCamera: null,
    following: null,
    looks,
    trails: [],
    plots: [],
    draggable: [],
    grabs: [],
    moving: false,
  };
}
