import { check } from "../physics/helpers.ts";
import { World } from "../physics/index.ts";
import type { LoadOptions } from "../save/index.ts";
import { netLimits } from "./limits.ts";
import { InputForm } from "./play/input-form.ts";

/** A game, and how to play it online. Every peer can pass the same options. */
export interface SessionOptions<Input> {
  /** The session steps it. A guest's is overwritten in place with the host's. */
  world: World;
  /**
   * The input of a player who presses nothing: a number, boolean or string, or lists and objects of
   * them. Every input must have the same form.
   */
  idle: Input;
  /** Reads this peer's controls, once a frame. Leave it out for a spectator or a server. */
  input?: (() => Input) | undefined;
  /**
   * Applies one frame's inputs, before the session steps the world. An empty seat has `undefined`. It runs
   * again in each replay, so it must keep all that it remembers in the world.
   */
  update: (inputs: readonly (Input | undefined)[]) => void;
  /** Runs before `update` in a player's first frame, and is replayed like it. */
  addPlayer?: ((player: number) => void) | undefined;
  /** Runs before `update` in the first frame without a player, and is replayed like it. */
  removePlayer?: ((player: number) => void) | undefined;
  /** Your own classes of actors and values, as for `loadWorld`. */
  kinds?: LoadOptions["kinds"];
  /** Names the version of your game. A host refuses a guest with another. Default "". */
  version?: string | undefined;
  /** Frames between reading an input and applying it. More means fewer corrections. Default 2. */
  inputDelay?: number | undefined;
  /** Seconds in which `copyPoseTo` fades a correction to a third. 0 shows it at once. Default 0.1. */
  smoothing?: number | undefined;
  /** Seconds of silence after which a peer counts as gone. Default 5. */
  timeout?: number | undefined;
  /** The number of seats, from 2 to 8. The host's value counts. Default 8. */
  players?: number | undefined;
  /** The most spectators. The host's value counts. Default 8. */
  spectators?: number | undefined;
  /** The game starts when this many players are there. The host's value counts. Default 0. */
  waitFor?: number | undefined;
  /** The most frames that a peer plays on guesses before it waits. The host's value counts. Default 40. */
  maxPrediction?: number | undefined;
  /**
   * Seconds for which one late player may hold up the game, before it goes on without waiting. The
   * host's value counts. Default 0.25.
   */
  patience?: number | undefined;
}

/** @internal */
export interface Settings {
  world: World;
  form: InputForm;
  input: (() => unknown) | undefined;
  update: (inputs: readonly unknown[]) => void;
  addPlayer: ((player: number) => void) | undefined;
  removePlayer: ((player: number) => void) | undefined;
  kinds: LoadOptions["kinds"];
  version: string;
  inputDelay: number;
  smoothing: number;
  timeout: number;
  players: number;
  spectators: number;
  waitFor: number;
  maxPrediction: number;
  patience: number;
}

const NAMES = [
  "world",
  "idle",
  "input",
  "update",
  "addPlayer",
  "removePlayer",
  "kinds",
  "version",
  "inputDelay",
  "smoothing",
  "timeout",
  "players",
  "spectators",
  "waitFor",
  "maxPrediction",
  "patience",
];
const LONGEST_VERSION = 100;
const HOUR = 3600;

/** @internal `further` names the options that the caller checks itself. */
export function checkSettings<Input>(
  call: string,
  options: SessionOptions<Input>,
  further: readonly string[] = [],
): Settings {
  const given = check.options(`${call}: `, options, [...NAMES, ...further]);
  const whole = (name: string, fallback: number, least: number, most: number): number =>
    check.integer(`${call}: ${name}`, check.or(given[name], fallback), least, most);
  const seconds = (name: string, fallback: number, least: number): number =>
    check.between(`${call}: ${name}`, check.or(given[name], fallback), least, HOUR);
  const optional = <T>(name: string, value: T): T =>
    value === undefined ? value : check.callable(`${call}: ${name}`, value);

  const { world, kinds } = options;
  if (!(world instanceof World)) throw check.invalid(`${call}: world`, "a World", world);
  if (kinds !== undefined) check.list(`${call}: kinds`, kinds);
  const version = check.text(`${call}: version`, check.or(given.version, ""));
  if (version.length > LONGEST_VERSION) {
    throw check.invalid(`${call}: version`, `at most ${LONGEST_VERSION} characters`, version);
  }
  const players = whole("players", netLimits.players, 2, netLimits.players);
  return {
    world,
    form: new InputForm(`${call}: idle`, given.idle),
    input: optional("input", options.input),
    update: check.callable(`${call}: update`, options.update) as Settings["update"],
    addPlayer: optional("addPlayer", options.addPlayer),
    removePlayer: optional("removePlayer", options.removePlayer),
    kinds,
    version,
    inputDelay: whole("inputDelay", 2, 0, netLimits.inputDelay),
    smoothing: seconds("smoothing", 0.1, 0),
    timeout: seconds("timeout", 5, 1),
    players,
    spectators: whole("spectators", 8, 0, netLimits.spectators),
    waitFor: whole("waitFor", 0, 0, players),
    maxPrediction: whole("maxPrediction", 40, 2, netLimits.prediction),
    patience: seconds("patience", 0.25, 0),
  };
}
