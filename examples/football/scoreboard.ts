// The score, the clock, and the words between spells of play.
import type { Brush } from "prall/sketch";
import { INK, TEAMS } from "./drawing.ts";
import { GOALS_TO_WIN, type Match } from "./match.ts";
import { PITCH, SIDES, forwardOf } from "./pitch.ts";

const BOARD_Y = -PITCH.halfWidth - 1.35;
const BANNER_Y = -4.2;
const LETTERS_ACROSS = 48; // A longer line is written smaller.

function clockText(secondsLeft: number): string {
  const seconds = Math.ceil(secondsLeft);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A heading, and lines of text under it. */
export function drawBanner(g: Brush, heading: string, text: string, color = "#ffffff"): void {
  const lines = text === "" ? [] : text.split("\n");
  const longest = Math.max(LETTERS_ACROSS, ...lines.map(({ length }) => length));
  const height = 2.5 + lines.length;
  g.box(0, BANNER_Y - 1.3 + height / 2, 24, height, { fill: INK, opacity: 0.8 });
  g.text(heading, 0, BANNER_Y, { size: 38, color });
  g.text(text, 0, BANNER_Y + 1.4, { size: (20 * LETTERS_ACROSS) / longest });
}

export function drawScoreboard(g: Brush, match: Match, names: readonly string[]): void {
  const { score, secondsLeft } = match.memory;
  g.text(score.join(" : "), 0, BOARD_Y, { size: 36 });
  for (const side of SIDES) {
    const style = { size: 22, color: TEAMS[side].shirt, align: side ? "left" : "right" } as const;
    g.text(names[side], -2.2 * forwardOf(side), BOARD_Y, style);
  }
  const isExtraTime = secondsLeft === 0 && match.winner === null;
  const clock = isExtraTime ? "Golden goal" : clockText(secondsLeft);
  g.text(clock, -PITCH.halfLength - 1.3, BOARD_Y, { size: 20, align: "left" });
}

export function drawAnnouncement(g: Brush, match: Match): void {
  const { phase, breakLeft, lastScorer, score } = match.memory;
  const { winner } = match;
  if (phase === "kickOff" && score[0] + score[1] === 0) {
    drawBanner(g, "Kick-off", `The first to ${GOALS_TO_WIN} goals wins`);
  } else if (phase === "goal") {
    drawBanner(g, "GOAL!", `${TEAMS[lastScorer].name} scores`, TEAMS[lastScorer].shirt);
  } else if (phase === "fullTime" && winner !== null) {
    const prompt = breakLeft === 0 ? "Kick for a rematch" : "Full time";
    drawBanner(g, `${TEAMS[winner].name} wins`, prompt, TEAMS[winner].shirt);
  }
}
