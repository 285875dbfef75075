import { type Body, type Point, math } from "prall";
import type { Structure } from "prall/kit";
import type { Brush, Graphics, Sketch } from "prall/sketch";
import { distance } from "../parts/numbers.ts";

export const RADIUS = 0.2; // m: a ball of goo
export const GOO = "#9be564";
export const BALLOON = "#ff7aa8";
const GOLD = "#ffc15e";

/** Its eyes follow the pointer. */
function drawGoo(g: Brush, ball: Body, pointer: Point): void {
  const farness = 25 * Math.max(distance(ball, pointer), 0.1);
  const glance = { x: (pointer.x - ball.x) / farness, y: (pointer.y - ball.y) / farness };
  const fill = ball.type === "static" ? "#5fa83c" : GOO;
  g.circle(0, 0, 1.25 * RADIUS, { fill, stroke: "#1d3a1a" });
  for (const x of [-0.1, 0.1]) {
    g.circle(x, -0.05, 0.09, "#ffffff");
    g.circle(x + glance.x, glance.y - 0.05, 0.045, "#12151f");
  }
}

function drawBalloon(g: Brush): void {
  g.circle(0, -0.1, 0.38, { fill: BALLOON, stroke: "#5c2038" });
  g.circle(-0.13, -0.24, 0.08, { fill: "#ffffff", opacity: 0.7 });
}

export function dressBodies(s: Sketch): void {
  s.look("goo", { hidden: true, draw: (g, ball) => drawGoo(g, ball, s.pointer) });
  s.look("balloon", { hidden: true, draw: drawBalloon });
  s.look("rock", "#39466b");
  s.look("spikes", "#e0566b");
  s.look("pipe", "#8fa3c8");
}

/** The moon, the hills, and the pipe's glow, which fills as the goal nears. */
export function drawScenery(g: Brush, pipe: Point, progress: number, time: number): void {
  g.circle(2.6, 2.4, 0.7, { fill: "#f2e9dc", opacity: 0.15 });
  for (const x of [1, 6, 11, 15.5]) g.circle(x, 11 + (x % 3), 5, "#192034");
  const glow = 0.6 + 0.05 * math.sin(4 * time);
  g.circle(pipe.x, pipe.y, glow, { stroke: GOLD, dash: [5, 5] });
  g.circle(pipe.x, pipe.y, glow * progress, { fill: GOLD, opacity: 0.6 });
}

/** A strut turns from green to red as it nears its breaking strain, and thins as it stretches. */
export function drawStruts(g: Graphics, structure: Structure, breakStrain: number): void {
  for (const strut of structure.joints) {
    const strain = structure.strain(strut) / breakStrain;
    const hue = 95 * Math.max(1 - Math.abs(strain), 0);
    const style = { stroke: `hsl(${hue}, 65%, 52%)`, lineWidth: 7 - 3 * strain };
    g.line([g.pose(strut.a), g.pose(strut.b)], style);
  }
}

/** The ball that a tap would add, and the struts that it would get. */
export function drawOffer(g: Graphics, at: Point, supports: Body[], color: string): void {
  for (const ball of supports) g.line([g.pose(ball), at], { stroke: color, dash: [4, 6] });
  if (supports.length > 0) g.circle(at.x, at.y, 0.25, { fill: color, opacity: 0.6 });
}
