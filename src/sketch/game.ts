import { checkArea, checkTheme } from "../draw/options.ts";
import * as check from "../physics/check.ts";
import type { WorldOptions } from "../physics/index.ts";
import { EARTH_GRAVITY, checkSettings } from "../physics/settings.ts";
import { checkKey } from "./input/key-names.ts";
import type { Game, SketchOptions } from "./types/sketch.ts";

const TEXTS = ["title", "about", "controls", "start", "files"];
const FLAGS = ["yUp", "responsive"];
const OWN = [...TEXTS, ...FLAGS, "width", "height", "view", "buttons", "seed", "theme"];
const WORLD = [
  "gravity",
  "pixelsPerMeter",
  "timeStep",
  "substeps",
  "sleep",
  "materials",
  "bounds",
] as const;
/** Pixels. No browser makes a canvas with a much longer side. */
const LONGEST_SIDE = 16384;
const PIXELS_PER_METER = 100;

const played = /* @__PURE__ */ new WeakSet<Game>();

export function checkSeed(name: string, value: unknown): number {
  return check.integer(name, value, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

export function worldOptionsOf(options: Game["options"]): WorldOptions {
  const { view, width, height } = options;
  const pixelsPerMeter = check.or(options.pixelsPerMeter, view ? 1 : PIXELS_PER_METER) as number;
  const downwards = options.yUp ? { x: 0, y: -EARTH_GRAVITY * pixelsPerMeter } : undefined;
  return {
    ...Object.fromEntries(WORLD.map((name) => [name, options[name]])),
    pixelsPerMeter,
    gravity: check.or(options.gravity, downwards) as WorldOptions["gravity"],
    bounds: options.bounds ?? view ?? { x: width / 2, y: height / 2, width, height },
  };
}

export function makeGame(given: SketchOptions, setup: Game["setup"]): Game {
  const raw = check.options("sketch: ", given, [...OWN, ...WORLD]);
  for (const name of TEXTS) check.text(`sketch: ${name}`, check.or(raw[name], ""));
  for (const name of FLAGS) check.boolean(`sketch: ${name}`, check.or(raw[name], false));
  if (raw.view !== undefined) checkArea("sketch: view", raw.view);
  checkSeed("sketch: seed", check.or(raw.seed, 0));
  checkTheme("sketch: theme", check.or(raw.theme, {}));
  const buttons = check.object("sketch: buttons", check.or(raw.buttons, {}));
  for (const [label, key] of Object.entries(buttons)) checkKey(`sketch: buttons.${label}`, key);
  const options = Object.freeze({
    ...given,
    width: check.between("sketch: width", check.or(raw.width, 640), 1, LONGEST_SIDE),
    height: check.between("sketch: height", check.or(raw.height, 400), 1, LONGEST_SIDE),
  });
  checkSettings(worldOptionsOf(options));
  return Object.freeze({ options, setup: check.callable("sketch: setup", setup) });
}

/** Checks a game that a host is about to play, which keeps it from also starting by itself. */
export function claimGame(name: string, game: Game): Game {
  if (typeof game?.setup !== "function" || typeof game.options?.width !== "number") {
    throw check.invalid(name, "what sketch() returns", game);
  }
  played.add(game);
  return game;
}

export function wasPlayed(game: Game): boolean {
  return played.has(game);
}
