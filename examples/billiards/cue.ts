// Aiming, striking, and the preview of a shot.
import { type Body, type Point, type World, math } from "prall";
import { type Prediction, predict } from "prall/kit";
import type { Graphics, Sketch } from "prall/sketch";
import { clamp } from "../parts/numbers.ts";
import { RADIUS, swallowBalls } from "./table.ts";

export interface Aim {
  angle: number;
  /** From 0 to 1. */
  power: number;
  /** Seconds for which an arrow has been held. */
  turning: number;
}

const TOP_SPEED = 9; // m/s
const FULL_PULL = 0.7; // m
const LEAST_POWER = 0.04;

export function strike(white: Body, { angle, power }: Aim): void {
  white.vx = TOP_SPEED * power * math.cos(angle);
  white.vy = TOP_SPEED * power * math.sin(angle);
}

/** Follows the keys and the pointer, and tells whether the player has shot. */
export function takeAim({ keys, pointer }: Sketch, aim: Aim, dt: number): boolean {
  // An arrow turns the cue finely at first, and then fast.
  aim.turning = keys.x === 0 ? 0 : Math.min(aim.turning + dt, 1.2);
  aim.angle += keys.x * (0.03 + aim.turning * aim.turning) * dt;
  aim.power = clamp(aim.power - 0.6 * keys.y * dt, LEAST_POWER, 1);

  // Going back to where the drag began calls the shot off.
  const pull = { x: pointer.start.x - pointer.x, y: pointer.start.y - pointer.y };
  const power = math.hypot(pull.x, pull.y) / FULL_PULL;
  const isPulled = power > LEAST_POWER;
  if (pointer.held && isPulled) {
    aim.angle = math.atan2(pull.y, pull.x);
    aim.power = Math.min(power, 1);
  }
  return keys.pressed("Space") || (pointer.released && isPulled);
}

/** Plays the start of the shot in a copy of the world. */
export function foresee(s: Sketch, white: Body, aim: Aim): Prediction {
  const start = (copy: Body, future: World): void => {
    swallowBalls(future);
    strike(copy, aim);
  };
  const seconds = Math.min(0.25 / aim.power, 2);
  return predict(s.world, white, { seconds, start, follow: s.group("ball") });
}

export function drawPreview(g: Graphics, { path, hits, pathOf }: Prediction): void {
  // A bounce falls between two steps, so its corner is put into the line.
  const line = [...path];
  for (const { step, point, normal } of hits.toReversed()) {
    line.splice(step, 0, { x: point.x - RADIUS * normal.x, y: point.y - RADIUS * normal.y });
  }
  g.line(line, { stroke: "#fff", lineWidth: 1.5, dash: [5, 5], opacity: 0.7 });

  // Where the white meets its first ball, and which way that ball sets off.
  const first = hits.findIndex(({ other }) => other.tag === "ball");
  if (first < 0) return;
  const { other, step } = hits[first];
  const { x, y } = line[step + first];
  g.circle(x, y, RADIUS, { stroke: "#fff", lineWidth: 1 });
  g.line(pathOf(other).slice(0, step + 14), { stroke: "#ffe08a", opacity: 0.9 });
}

export function drawCue(g: Graphics, white: Point, { angle, power }: Aim): void {
  const behindTip = (length: number): Point => {
    const back = length + 0.05 + 0.2 * power;
    return { x: white.x - back * math.cos(angle), y: white.y - back * math.sin(angle) };
  };
  g.line([behindTip(0), behindTip(0.9)], { stroke: "#e8c98f", lineWidth: 4 });
  g.line([behindTip(0.9), behindTip(1.45)], { stroke: "#3a1f14", lineWidth: 6 });
}
