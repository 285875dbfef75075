// The first screen, on which the player picks a mode.
import type { Point } from "prall";
import type { Sketch } from "prall/sketch";
import { INK } from "./drawing.ts";

/** A mode's place in this list is its `s.level`. */
export const MODES = [
  {
    name: "computer",
    label: "Against the computer",
    hint: "Arrows or WASD run. Hold Space to shoot.",
  },
  {
    name: "shared",
    label: "Two players here",
    hint: "WASD and Space against the arrows and Enter",
  },
  {
    name: "relay",
    label: "Online, through the relay",
    hint: "You get a link for the other player",
  },
  {
    name: "direct",
    label: "Online, peer to peer",
    hint: "The relay only introduces the two browsers",
  },
] as const;

const ROW = { top: -4.2, spacing: 2.25, width: 14, height: 1.9 }; // m
const HIGHLIGHT = "#ffc15e";

function rowY(row: number): number {
  return ROW.top + row * ROW.spacing;
}

/** The row under a point, or −1. */
function rowAt({ x, y }: Point): number {
  if (Math.abs(x) > ROW.width / 2) return -1;
  return MODES.findIndex((_, row) => Math.abs(y - rowY(row)) <= ROW.spacing / 2);
}

export function showMenu(s: Sketch): void {
  const { keys, pointer } = s;
  let chosen = 0;
  s.show("title", null);

  s.update("title", () => {
    const move =
      Number(keys.pressed("ArrowDown", "KeyS")) - Number(keys.pressed("ArrowUp", "KeyW"));
    chosen = (chosen + move + MODES.length) % MODES.length;
    const isPointing = pointer.held || pointer.released || pointer.vy !== 0;
    const pointedAt = isPointing ? rowAt(pointer) : -1;
    if (pointedAt >= 0) chosen = pointedAt;
    if (keys.pressed("Space", "Enter") || (pointer.released && pointedAt >= 0)) s.restart(chosen);
  });

  s.draw((g) => {
    if (s.screen !== "title") return;
    g.screen.box(s.width / 2, s.height / 2, s.width, s.height, { fill: INK, opacity: 0.75 });
    g.text("Football", 0, -7, { size: 48 });
    for (const [row, { label }] of MODES.entries()) {
      const isChosen = row === chosen;
      g.box(0, rowY(row), ROW.width, ROW.height, isChosen ? HIGHLIGHT : "#2a3045");
      g.text(label, 0, rowY(row), { size: 24, color: isChosen ? INK : "#ffffff" });
    }
    g.text(MODES[chosen].hint, 0, rowY(MODES.length) - 0.4, { size: 20 });
  });
}
