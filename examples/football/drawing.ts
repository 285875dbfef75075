// How the pitch and the players look. Nothing here changes the game.
import { type Body, type Point, type Pose, math } from "prall";
import type { Brush, Pointer } from "prall/sketch";
import { STICK_RADIUS, tiltOf } from "./controls.ts";
import { type Footballer, PLAYER_RADIUS } from "./footballer.ts";
import { KEEPER_RADIUS } from "./keeper.ts";
import type { Match } from "./match.ts";
import { BALL_RADIUS, GOAL, PITCH, type Side, boardLine, forwardOf, netLine } from "./pitch.ts";

export const TEAMS = [
  { name: "Red", shirt: "#ff6b57", keeper: "#ffc15e", hair: "#3b2417" },
  { name: "Blue", shirt: "#5fb0ff", keeper: "#d3a6ff", hair: "#e8c15a" },
];
export const INK = "#12151f";
const CHALK = { stroke: "#e9ffe9", lineWidth: 1.5, opacity: 0.7 };
const SHADOW = { fill: "#000000", opacity: 0.25 };
const SKIN = "#f2c9a0";
const STRIPES = 12;
const NET_MESH = 0.325; // m
const STRIDE = { length: 0.3, rate: 16 }; // m and rad/s

function ahead({ x, y }: Point, angle: number, forwards: number, sideways = 0): Point {
  const cos = math.cos(angle);
  const sin = math.sin(angle);
  return { x: x + forwards * cos - sideways * sin, y: y + forwards * sin + sideways * cos };
}

function arc(middle: Point, radius: number, from: number, to: number): Point[] {
  const PARTS = 24;
  const angleAt = (part: number): number => from + ((to - from) * part) / PARTS;
  return Array.from({ length: PARTS + 1 }, (_, part) => ahead(middle, angleAt(part), radius));
}

function spot(g: Brush, { x, y }: Point, radius: number, fill: string): void {
  g.circle(x, y, radius, fill);
}

function drawGoal(g: Brush, end: number): void {
  const net = netLine(end);
  const thread = { stroke: "#ffffff", lineWidth: 0.6, opacity: 0.35 };
  const [{ x: front }, { x: back }] = net;
  g.polygon(net, "#1f5a36");
  for (let y = NET_MESH - GOAL.halfWidth; y < GOAL.halfWidth; y += NET_MESH) {
    g.box((front + back) / 2, y, GOAL.depth, 0, thread);
  }
  for (let depth = NET_MESH; depth < GOAL.depth; depth += NET_MESH) {
    g.box(front + end * depth, 0, 0, 2 * GOAL.halfWidth, thread);
  }
  g.line(net, { stroke: TEAMS[end < 0 ? 0 : 1].shirt, lineWidth: 3 });
  g.box(front, 0, 0, 2 * GOAL.halfWidth, CHALK);
  const inwards = end < 0 ? 0 : Math.PI;
  g.line(arc({ x: front, y: 0 }, 3.4, inwards - Math.PI / 2, inwards + Math.PI / 2), CHALK);
}

export function drawPitch(g: Brush): void {
  const { halfLength, halfWidth, corner } = PITCH;
  g.polygon([...boardLine(-1), ...boardLine(1).reverse()], "#2f8a4c");
  // The stripes keep clear of the cut corners.
  const stripe = (2 * (halfLength - corner)) / (STRIPES - 1);
  for (let index = 0; index < STRIPES; index += 2) {
    g.box(corner - halfLength + (index + 0.5) * stripe, 0, stripe, 2 * halfWidth, "#379656");
  }
  g.box(0, 0, 0, 2 * halfWidth, CHALK);
  g.circle(0, 0, 2, CHALK);
  for (const sign of [-1, 1]) {
    drawGoal(g, sign);
    g.line(boardLine(sign, 0.1), { stroke: "#cfd6ea", lineWidth: 5 });
  }
  for (const x of [-halfLength, halfLength]) {
    for (const y of [-GOAL.halfWidth, GOAL.halfWidth]) g.circle(x, y, 0.17, "#ffffff");
  }
}

function drawFigure(g: Brush, at: Point, facing: number, radius: number, colors: string[]): void {
  const [shirt, hair] = colors;
  g.circle(at.x + 0.08, at.y + 0.12, radius, SHADOW);
  g.circle(at.x, at.y, radius, { fill: shirt, stroke: INK, lineWidth: 1.5 });
  spot(g, ahead(at, facing, 0.2 * radius), 0.5 * radius, SKIN);
  spot(g, ahead(at, facing, -0.05 * radius), 0.5 * radius, hair);
}

function drawFootballer(g: Brush, footballer: Footballer, at: Point): void {
  const { body, memory, setup, world } = footballer;
  const { facing, power, followThrough, stumbling } = memory;
  const { shirt, hair } = TEAMS[setup.side];
  const effort = math.hypot(body.vx, body.vy) / setup.runner.gait.speed;
  const swing = STRIDE.length * effort * math.sin(STRIDE.rate * world.time);
  spot(g, ahead(at, facing, 0.42 + swing, -0.22), 0.15, INK);
  spot(g, ahead(at, facing, 0.42 - swing + followThrough, 0.22), 0.15, INK);
  drawFigure(g, at, facing, PLAYER_RADIUS, [shirt, hair]);
  if (stumbling > 0) {
    for (const star of [0, 2, 4]) spot(g, ahead(at, star + 9 * stumbling, 0.5), 0.1, "#ffe66d");
  }
  if (power === 0) return;
  const gauge = arc(at, PLAYER_RADIUS + 0.2, facing - Math.PI * power, facing + Math.PI * power);
  g.line(gauge, { stroke: "#ffe66d", lineWidth: 2.5 });
  const aim = [ahead(at, facing, 1.4), ahead(at, facing, 2 + 3 * power)];
  g.line(aim, { stroke: "#ffe66d", dash: [2, 7], lineWidth: 2.5 });
}

function drawKeeper(g: Brush, side: Side, at: Point): void {
  const facing = math.atan2(0, forwardOf(side));
  for (const hand of [-1, 1]) spot(g, ahead(at, facing, 0.25, hand * 0.4), 0.14, "#ffffff");
  drawFigure(g, at, facing, KEEPER_RADIUS, [TEAMS[side].keeper, TEAMS[side].hair]);
}

function drawBall(g: Brush, ball: Body, at: Point): void {
  g.circle(at.x + 0.06, at.y + 0.09, BALL_RADIUS, SHADOW);
  g.circle(at.x, at.y, BALL_RADIUS, { fill: "#ffffff", stroke: INK, lineWidth: 1 });
  // The patches turn with its place, so that it seems to roll.
  const roll = ball.rotation + 2 * (at.x + at.y);
  spot(g, at, 0.08, INK);
  for (let patch = 0; patch < 5; patch++) {
    spot(g, ahead(at, roll + (patch * 2 * Math.PI) / 5, 0.21), 0.055, INK);
  }
}

/** `poseOf` tells where to draw a body. Online, it smooths the corrections. */
export function drawPlayers(g: Brush, match: Match, poseOf: (body: Body) => Pose): void {
  const { ball, footballers, keepers } = match.setup;
  for (const { setup } of keepers) drawKeeper(g, setup.side, poseOf(setup.body));
  for (const footballer of footballers) drawFootballer(g, footballer, poseOf(footballer.body));
  drawBall(g, ball, poseOf(ball));
}

export function drawStick(g: Brush, finger: Pointer): void {
  const { x, y } = finger.start;
  const tilt = tiltOf(finger);
  const ghost = { fill: "#ffffff", opacity: 0.2 };
  g.circle(x, y, STICK_RADIUS, ghost);
  g.circle(x + STICK_RADIUS * tilt.x, y + STICK_RADIUS * tilt.y, STICK_RADIUS / 2, ghost);
}
