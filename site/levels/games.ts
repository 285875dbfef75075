// The site's games whose levels can be edited: how to know one, and what it needs.
import type { Entry } from "./scene.ts";

export interface LevelGame {
  name: string;
  title: string;
  /** The name in `data` that only its levels have. */
  mark: string;
  /** Paths in `data`, with their labels. */
  counts: [path: string, label: string][];
  lengths: [path: string, label: string][];
  /** The tags that it cannot be played without. */
  tags: string[];
}

const PARTS = ["wheel", "rod", "ramp", "conveyor", "catapult"];

const GAMES: LevelGame[] = [
  {
    name: "goo",
    title: "Goo",
    mark: "goo",
    counts: [
      ["goo", "Goo"],
      ["balloons", "Balloons"],
    ],
    lengths: [],
    tags: ["pipe", "goo"],
  },
  {
    name: "contraption",
    title: "Contraption",
    mark: "workshop",
    counts: PARTS.map((part) => [`parts.${part}`, `${part[0].toUpperCase()}${part.slice(1)}s`]),
    lengths: ["x", "y", "width", "height"].map((side) => [`workshop.${side}`, `Workshop ${side}`]),
    tags: ["load"],
  },
];

export function gameOf(level: Entry): LevelGame | undefined {
  return GAMES.find(({ mark }) => level.data?.[mark] !== undefined);
}

/** Throws a message for the user, unless the game of this name can play the level. */
export function checkPlayable(name: string, level: Entry): void {
  const game = gameOf(level);
  if (game?.name !== name) throw new Error("This level was not made for this game.");
  const missing = game.tags.find((tag) => !level.bodies?.some((body: Entry) => body.tag === tag));
  if (missing) throw new Error(`${game.title} needs a body with the tag “${missing}”.`);
  if (!level.goals?.length) throw new Error(`${game.title} needs a goal.`);
}
