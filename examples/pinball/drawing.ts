import type { Body } from "prall";
import type { Brush, Sketch } from "prall/sketch";
import { GOAL, type State } from "./state.ts";
import { CABINET, LANE, MIDDLE, type Table, WORD, isInLane } from "./table.ts";

const DARK = "#1d1747";
const DIM = "#2b2366";
const LIT = "#ffe066";
const STEEL = "#9fb0ff";
const GLOW_SECONDS = 0.2;

function drawLamp(g: Brush, { x, y }: Body, letter: string, isLit: boolean): void {
  g.circle(x, y, 14, { fill: isLit ? LIT : DIM, stroke: LIT, lineWidth: 1 });
  g.text(letter, x, y, { size: 16, color: isLit ? DARK : LIT });
}

function drawBumper(g: Brush, { x, y }: Body, sinceKick: number): void {
  const glow = Math.max(0, 1 - sinceKick / GLOW_SECONDS);
  g.circle(x, y, 29 + 10 * glow, { fill: "#ff6b8b", opacity: 0.15 + 0.5 * glow });
  g.circle(x, y, 22, { fill: "#ff6b8b", stroke: "#ffd6df" });
  g.circle(x, y, 11, glow > 0 ? "#fff" : "#a32d55");
}

/** A zigzag from the plunger's head to the bottom of the picture. */
function drawSpring(g: Brush, top: number): void {
  const coil = Array.from({ length: 13 }, (_, turn) => ({
    x: LANE + (turn % 2 ? 7 : -7),
    y: top + ((700 - top) * turn) / 12,
  }));
  g.line(coil, STEEL);
}

/** The score, the balls that are left, and a bar that fills towards the goal. */
function drawScore(g: Brush, { score, balls }: State): void {
  g.text(score, 12, 24, { align: "left", size: 26 });
  for (let ball = 0; ball < balls; ball++) g.circle(380 - 20 * ball, 24, 7, "#f2f5ff");
  const filled = (400 * score) / GOAL;
  g.box(200, 3, 400, 6, DIM);
  g.box(filled / 2, 3, filled, 6, LIT);
}

export function drawPinball(
  s: Sketch,
  { ball, plunger, lamps, targets }: Table,
  state: State,
): void {
  s.look("frame", "#7f8cff");
  s.look("flipper", "#ffc15e");
  s.look("sling", "#4fd1b5");
  s.look("plunger", "#ff6b8b");
  for (const tag of ["bumper", "lamp", "target"]) s.look(tag, { hidden: true });
  s.trail(ball, { seconds: 0.12, color: STEEL });
  s.look(ball, "#f2f5ff");
  const isLit = ({ id }: Body): boolean => state.lit.includes(id);

  s.draw((g) => {
    g.polygon(CABINET, DARK);
    for (const radius of [60, 110, 160])
      g.circle(MIDDLE, 260, radius, { stroke: DIM, lineWidth: 8 });
    lamps.forEach((lamp, index) => drawLamp(g, lamp, WORD[index], isLit(lamp)));
    for (const bumper of s.group("bumper"))
      drawBumper(g, bumper, s.time - (state.struckAt[bumper.id] ?? -1));

    const usual = isInLane(ball) ? "Hold, and let go" : `× ${state.multiplier}`;
    g.text(s.time < state.newsUntil ? state.news : usual, MIDDLE, 430, { size: 22, color: STEEL });
    drawSpring(g, g.pose(plunger.b).y);
    g.world({ joints: false });
    for (const target of targets)
      g.box(target.x, target.y, 10, 26, isLit(target) ? LIT : "#b0457a");
    drawScore(g, state);
  });
}
