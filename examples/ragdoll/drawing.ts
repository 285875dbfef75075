import { type Body, type Point, math } from "prall";
import type { Ragdoll } from "prall/kit";
import type { Brush, Sketch } from "prall/sketch";
import { FLOOR, SLING, TARGET_RADIUS } from "./levels.ts";

const SHIRTS = ["#ff7a59", "#4fd1b5", "#c792ea", "#ffc15e"];
const SKIN = "#f2d3b3";
const RED = "#e8445a";
const CONFETTI = 14;

/** Its mouth opens in flight. */
function drawFace(g: Brush, head: Body): void {
  g.circle(0, 0, 0.25, SKIN);
  for (const x of [-0.08, 0.08]) g.circle(x, -0.04, 0.035, "#12151f");
  g.circle(0, 0.1, math.hypot(head.vx, head.vy) > 6 ? 0.07 : 0.03, "#7a2a2a");
}

function drawTarget(g: Brush): void {
  g.circle(0, 0, TARGET_RADIUS, RED);
  g.circle(0, 0, 0.38, "#fff");
  g.circle(0, 0, 0.2, RED);
}

export function dressSet(s: Sketch): void {
  const colors = { wall: "#39466b", crate: "#c08a52", rope: "#a9b2cf", van: "#6aa9ff" };
  for (const [tag, color] of Object.entries(colors)) s.look(tag, color);
  s.look("target", { hidden: true, draw: drawTarget });
  s.look("jelly", { hidden: true });
}

export function dressDoll(s: Sketch, { parts }: Ragdoll, number: number): void {
  for (const [name, body] of Object.entries(parts)) {
    if (/hips|Thigh|Shin/.test(name)) s.look(body, "#6aa9ff");
    else s.look(body, name.endsWith("Forearm") ? SKIN : SHIRTS[number]);
  }
  s.look(parts.head, { hidden: true, draw: drawFace });
}

export function drawSling(g: Brush, pouch: Point): void {
  const [left, right] = [-1, 1].map((side) => ({ x: SLING.x + side * 0.7, y: SLING.y - 0.4 }));
  const fork = { x: SLING.x, y: SLING.y + 1.4 };
  const foot = { x: SLING.x, y: FLOOR };
  for (const tip of [left, right]) g.line([tip, fork, foot], { stroke: "#8a5a34", lineWidth: 9 });
  g.line([left, pouch, right], { stroke: RED, lineWidth: 3 });
}

/** The start of a parabola, in dots that fade. */
export function drawFlight(g: Brush, from: Point, velocity: Point, gravity: number): void {
  for (let time = 0.1; time < 0.8; time += 0.06) {
    const drop = (gravity * time * time) / 2;
    g.circle(from.x + velocity.x * time, from.y + velocity.y * time + drop, 0.08, {
      opacity: 1 - time,
    });
  }
}

/** Confetti needs no bodies: each bit's place follows from its age, which is up to a second. */
export function drawBurst(g: Brush, { x, y }: Point, age: number): void {
  for (let bit = 0; bit < CONFETTI && age < 1; bit++) {
    const outwards = 3 * age;
    const drop = 2 * age * age;
    const style = { fill: SHIRTS[bit % SHIRTS.length], opacity: 1 - age, angle: bit + 6 * age };
    g.box(
      x + outwards * math.cos(2.4 * bit),
      y + outwards * math.sin(2.4 * bit) + drop,
      0.3,
      0.16,
      style,
    );
  }
}
