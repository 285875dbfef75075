import type { Size } from "../draw/camera.ts";
import type { Theme } from "../draw/index.ts";
import { checkTheme } from "../draw/options.ts";
import * as check from "../physics/check.ts";
import { PrallError, type Random, seededRandom } from "../physics/index.ts";
import { checkSeed } from "./game.ts";
import { History } from "./history.ts";
import { Input } from "./input/input.ts";
import { checkCode } from "./invitations.ts";
import { Memos } from "./memos.ts";
import { Round } from "./round/round.ts";
import { checkLevel } from "./round/sketch-object.ts";
import { ROUNDING } from "./round/time.ts";
import { Scores } from "./scores.ts";
import type { Sound } from "./sounds.ts";
import { Tweaks } from "./tweaks.ts";
import type { ScoreStorage } from "./types/host.ts";
import type { Game, SketchFile } from "./types/sketch.ts";

export const RUN_OPTIONS = [
  "storage",
  "seed",
  "level",
  "tweaks",
  "timeline",
  "invitation",
  "levelFile",
];

/** Bytes of a file that a player gives to a sketch. */
export const LARGEST_FILE = 100e6;

/** Seconds of waiting on a card that the timeline keeps. More would push the play out of it. */
const LONGEST_WAIT = 3;

/** What differs between a page and a headless run. */
export interface Platform {
  /** The name of the call, for messages. */
  call: string;
  seed: number;
  invitation: string | null;
  storage(): ScoreStorage | undefined;
  play(sound: Sound): void;
}

function checkStorage(name: string, value: unknown): ScoreStorage {
  const { getItem, setItem } = check.object(name, value);
  check.callable(`${name}.getItem`, getItem);
  check.callable(`${name}.setItem`, setItem);
  return value as ScoreStorage;
}

/** A game being played, through all its restarts. It knows nothing of pages or of real time. */
export class Session {
  readonly game: Game;
  readonly theme: Theme;
  readonly firstScreen: string;
  readonly levelFile: string | null;
  readonly input: Input;
  readonly scores: Scores;
  readonly memos: Memos;
  /** Of the picture. That of a responsive sketch changes. */
  readonly size: Size;
  /** The screen's pixels to one of the picture's. */
  scale = 1;
  readonly tweaks: Tweaks;
  readonly history: History | null;
  readonly play: (sound: Sound) => void;
  round: Round;
  /** Simulated seconds that are due, but are less than a step. */
  owed = 0;
  drawing = false;
  /** The texts of the last frame. */
  texts: readonly string[] = [];
  #clock = 0;
  /** Seconds for which nothing has been pressed on a card. */
  #waited = 0;
  readonly #firstLevel: number;
  readonly #place: { seed: number };
  readonly #random: Random;
  #restart: { level: number; screen: string } | null = null;

  constructor(game: Game, given: check.Unchecked, platform: Platform) {
    const { call } = platform;
    const { options } = game;
    const seed = checkSeed(`${call}: seed`, check.or(given.seed, options.seed ?? platform.seed));
    const storage =
      given.storage === undefined ? undefined : checkStorage(`${call}: storage`, given.storage);
    const presets = check.object(`${call}: tweaks`, check.or(given.tweaks, {}));
    const recording = check.boolean(`${call}: timeline`, check.or(given.timeline, false));
    this.#firstLevel = checkLevel(`${call}: level`, check.or(given.level, 0));
    const code = given.invitation === undefined ? platform.invitation : given.invitation;
    const invitation = checkCode(`${call}: invitation`, code);
    this.levelFile =
      given.levelFile === undefined ? null : check.text(`${call}: levelFile`, given.levelFile);
    this.game = game;
    this.theme = checkTheme("sketch: theme", options.theme ?? {});
    this.firstScreen = options.start ?? "play";
    this.input = new Input(options, options.yUp ?? false);
    this.size = { width: options.width, height: options.height };
    const store = (): ScoreStorage | undefined => storage ?? platform.storage();
    this.scores = new Scores(options.title ?? "", store);
    this.memos = new Memos(options.title ?? "", store);
    this.tweaks = new Tweaks(presets, () => this.#restartForTweak());
    this.history = recording ? new History() : null;
    this.play = platform.play;
    this.#place = { seed };
    this.#random = seededRandom(this.#place);
    this.round = new Round(this, this.#firstLevel, this.firstScreen, invitation);
  }

  /** Runs the first set-up. */
  start(): void {
    this.#setUp(this.round);
    this.#record();
  }

  random(min?: number, max?: number): number {
    if (!this.drawing) return this.#random(min, max);
    const message = "random: in draw, it would make the game depend on the display's rate";
    throw new PrallError("not-now", `${message}; call it in the set-up or in update`);
  }

  get restartIsDue(): boolean {
    return this.#restart !== null;
  }

  restartSoon(level: number, screen: string): void {
    this.#restart = { level, screen };
  }

  restart(): void {
    this.restartSoon(this.#firstLevel, this.firstScreen);
    this.restartIfDue();
  }

  restartIfDue(): void {
    if (!this.#restart) return;
    const round = new Round(this, this.#restart.level, this.#restart.screen);
    try {
      this.#setUp(round);
    } finally {
      // Also a request from the set-up itself, which would never end.
      this.#restart = null;
    }
    this.#enter(round);
    this.history?.dropFuture();
    this.#record();
  }

  /** One step, with the input up to a time of the host's. */
  step(inputUntil = Infinity): void {
    this.restartIfDue();
    this.history?.dropFuture();
    this.input.take(inputUntil);
    const { progress, world } = this.round;
    const waits = progress.screen !== "play" && this.input.isIdle;
    this.#waited = waits ? this.#waited + world.timeStep : 0;
    try {
      this.round.step();
    } finally {
      this.input.endStep();
    }
    const passes = this.#waited < LONGEST_WAIT;
    if (passes) this.#clock += world.timeStep;
    if (this.#restart) this.restartIfDue();
    else if (passes && this.history?.isDue(this.#clock)) this.#record();
  }

  /** Gives a responsive sketch the shape of its canvas. The picture's shorter side stays as it was given. */
  reshape(width: number, height: number): void {
    const { options } = this.game;
    if (!options.responsive || !(width > 0 && height > 0)) return;
    const factor = Math.min(options.width, options.height) / Math.min(width, height);
    Object.assign(this.size, { width: factor * width, height: factor * height });
  }

  takeFile(file: SketchFile): void {
    for (const handler of this.round.progress.fileHandlers) handler(file);
    this.restartIfDue();
  }

  /** Takes a step off what is owed, if there is one. */
  claimStep(): boolean {
    const { timeStep } = this.round.world;
    if (this.owed / timeStep + ROUNDING < 1) return false;
    this.owed = Math.max(0, this.owed - timeStep);
    return true;
  }

  seek(position: number): void {
    const { history } = this;
    if (!history) {
      throw new PrallError(
        "not-now",
        "timeline.seek: nothing is recorded without the option timeline",
      );
    }
    if (this.round.driver) {
      throw new PrallError("not-now", "timeline.seek: a live sketch cannot be wound back");
    }
    const moment =
      history.moments[
        check.integer("timeline.seek: position", position, 0, history.moments.length - 1)
      ];
    moment.round.assisted ||= position < history.moments.length - 1;
    history.position = position;
    this.#enter(moment.round);
    this.tweaks.putBack(moment.tweaks);
    this.round.restore(moment);
    this.#place.seed = moment.seed;
    this.#clock = moment.clock;
    this.#waited = 0;
    this.#restart = null;
  }

  /** For a host that stops for good. */
  end(): void {
    this.round.life.abort();
  }

  #setUp(round: Round): void {
    try {
      this.game.setup(round.sketch);
    } catch (error) {
      round.life.abort();
      throw error;
    }
  }

  #enter(round: Round): void {
    if (round !== this.round) this.round.life.abort();
    this.round = round;
  }

  #record(): void {
    if (this.round.driver) return;
    const { seed } = this.#place;
    const clock = this.#clock;
    this.history?.add((reuse) => ({
      ...this.round.save(reuse),
      seed,
      clock,
      tweaks: this.tweaks.fixed,
    }));
  }

  #restartForTweak(): void {
    const { level, progress } = this.round;
    this.restartSoon(level, progress.screen === this.firstScreen ? this.firstScreen : "play");
  }
}
