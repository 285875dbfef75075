import * as check from "../../physics/check.ts";
import { checkKey } from "../input/key-names.ts";
import type { Card, Game } from "../types/sketch.ts";
import type { Progress } from "./progress.ts";

/** Seconds. A player who is still tapping as the game ends should get to see the score. */
const ENDING_LOCK = 0.5;
const NO_RECORD = "A game that was slowed down or wound back sets no record.";

export function isEnding(screen: string): boolean {
  return screen === "over" || screen === "won";
}

export function checkCard(call: string, value: unknown): Card | null {
  if (value === null) return null;
  if (value === undefined || typeof value === "string") return { text: value };
  const card = check.options(`${call}: card.`, value, ["title", "text", "prompt", "keys", "next"]);
  for (const name of ["title", "text", "prompt"]) {
    check.text(`${call}: card.${name}`, check.or(card[name], ""));
  }
  for (const key of check.list(`${call}: card.keys`, check.or(card.keys, []))) {
    checkKey(`${call}: card.keys`, key);
  }
  if (card.next !== undefined) check.callable(`${call}: card.next`, card.next);
  return { ...card };
}

export function showScreen(progress: Progress, screen: string, card: Card | null): void {
  if (screen !== progress.screen) progress.cardLock = isEnding(screen) ? ENDING_LOCK : 0;
  progress.screen = screen;
  progress.card = card;
}

export interface CardTexts {
  title: string;
  text: string;
  prompt: string;
}

interface Shown {
  progress: Progress;
  options: Game["options"];
  missedRecord: boolean;
}

/** What the card says, with defaults for what it leaves out, or null if there is none. */
export function cardTexts(round: Shown, paused: boolean): CardTexts | null {
  const { options, missedRecord } = round;
  const { screen, card } = round.progress;
  if (screen === "play" || !card) return null;
  const titles = new Map([
    ["title", options.title ?? "Ready?"],
    ["over", "GAME OVER"],
    ["won", "YOU WIN"],
  ]);
  const introduction = [options.about, options.controls].filter(Boolean).join("\n");
  const keys = card.keys?.map((key) => key[0].toUpperCase() + key.slice(1)) ?? ["a key"];
  const text = card.text ?? (screen === "title" ? introduction : "");
  const prompt =
    card.prompt ?? (keys.length > 0 ? `Tap or press ${keys.join(" or ")}` : "Tap to go on");
  return {
    title: card.title ?? titles.get(screen) ?? screen.toUpperCase(),
    text: missedRecord ? `${text}\n${NO_RECORD}`.trim() : text,
    prompt: paused ? "Paused" : prompt,
  };
}
