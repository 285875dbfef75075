import type { Area, Point } from "prall";
import type { Terrain } from "prall/kit";
import type { Brush, Graphics, Sketch } from "prall/sketch";
import { GRASS, VIEW } from "./levels.ts";
import { FLOAT, GATE, type Gate, WHEEL, isOpen } from "./machines.ts";
import { SPADE_RADIUS } from "./spade.ts";
import type { State } from "./state.ts";
import { DUCK_RADIUS, MARK, type Works } from "./works.ts";

const STRATA = ["#a9744a", "#9c6842", "#a36e45", "#8f5d3c", "#835538", "#774b33"];
const CAVE = "#2a1d1c";
const ROCK = { fill: "#59627a", stroke: "#39405a" };
const WOOD = { fill: "#e0a458", stroke: "#5b3a1a" };
const GOLD = "#ffd75e";
const INK = "#12151f";
const CRUMB_SECONDS = 0.4;

/** A number from 0 to 1 that looks random, but is the same in every frame. */
const scatter = (seed: number): number => Math.abs(Math.sin(12.9898 * seed) * 43758.5453) % 1;

/** The earth as it was before anything was hollowed out of it. */
function drawSoil(g: Brush): void {
  STRATA.forEach((color, layer) => {
    const top = Array.from({ length: VIEW.width + 1 }, (_, x) => ({
      x,
      y: GRASS + 1.5 * layer + (layer === 0 ? 0 : 0.2 * Math.sin(0.7 * x + 2 * layer)),
    }));
    const bottom = GRASS + 1.5 * layer + 2;
    g.polygon([...top, { x: VIEW.width, y: bottom }, { x: 0, y: bottom }], color);
  });
  for (let pebble = 1; pebble <= 70; pebble++) {
    const x = VIEW.width * scatter(pebble);
    const y = GRASS + 0.4 + VIEW.height * scatter(pebble + 100);
    g.circle(x, y, 0.04 + 0.06 * scatter(pebble + 200), pebble % 2 ? "#bd8b5e" : "#69422c");
  }
  g.box(VIEW.x, GRASS + 0.09, VIEW.width, 0.18, "#6cc04a");
}

/** One path round all of a terrain's outlines. Its holes wind the other way, so they stay unpainted. */
function pathOf({ outlines }: Terrain): Point[] {
  return outlines.flatMap(({ points }) => [...points, points[0], { x: -1, y: -1 }]);
}

/** Paints all that is not earth: a frame round the picture, less the earth's outlines. */
function drawHollows(g: Brush, earth: Terrain): void {
  const frame = [
    { x: -1, y: -1 },
    { x: -1, y: VIEW.height + 2 },
    { x: VIEW.width + 1, y: VIEW.height + 2 },
    { x: VIEW.width + 1, y: -1 },
    { x: -1, y: -1 },
  ];
  g.polygon([...frame, ...pathOf(earth)], CAVE);
}

function drawSky(g: Brush, time: number): void {
  g.box(VIEW.x, GRASS / 2, VIEW.width, GRASS, "#27406e");
  for (let cloud = 0; cloud < 4; cloud++) {
    const x = ((5 * cloud + 0.1 * time) % 20) - 2;
    const y = 0.5 + 0.4 * scatter(cloud + 1);
    for (const puff of [-0.3, 0, 0.3]) g.circle(x + puff, y, 0.28 - Math.abs(puff) / 3, "#35528a");
  }
}

function drawEdges(g: Brush, { outlines }: Terrain, stroke: string): void {
  for (const { points } of outlines) g.polygon(points, { stroke });
}

/** A grating, with arrows that sink into it. */
function drawDrain(g: Brush, { x, y, width }: Area, time: number): void {
  g.box(x, y + 0.1, width, 0.2, INK);
  for (let bar = -width / 2; bar <= width / 2; bar += 0.2)
    g.box(x + bar, y + 0.05, 0.08, 0.3, "#e0566b");
  const sunk = time % 1;
  const tip = y - 0.5 + 0.25 * sunk;
  const arrow = [
    { x: x - 0.2, y: tip - 0.15 },
    { x, y: tip },
    { x: x + 0.2, y: tip - 0.15 },
  ];
  g.line(arrow, { stroke: "#e0566b", opacity: 1 - sunk });
}

/** The rope, and a lamp over the gate. */
function drawRigging(g: Graphics, gate: Gate): void {
  const { driver, pulleys, slider } = gate;
  const door = g.pose(slider.b);
  const top = { x: door.x, y: door.y - GATE.height / 2 };
  g.line([g.pose(driver), ...pulleys, top], { stroke: "#f2e0b8", lineWidth: 1.5, opacity: 0.7 });
  for (const { x, y } of pulleys) g.circle(x, y, 0.08, WOOD);
  const lamp = pulleys[pulleys.length - 1];
  g.circle(lamp.x, lamp.y, 0.15, { fill: isOpen(gate) ? "#7ee06a" : "#e0566b", stroke: INK });
}

function drawMark(g: Brush, { x, y, width, height }: Area): void {
  const level = y + height / 2 - MARK;
  const ends = [x - width / 2, x + width / 2].map((end) => ({ x: end, y: level }));
  g.line(ends, { stroke: GOLD, dash: [6, 6] });
  g.text("TANK", x, y - height / 2 - 0.85, { color: GOLD, size: 16 });
}

function drawSpade(g: Brush, { spade, cutTo, cuts }: State, time: number): void {
  for (const cut of cuts) {
    const age = time - cut.time;
    for (let crumb = 1; crumb <= 3 && age < CRUMB_SECONDS; crumb++) {
      const x = cut.x + age * (5 * scatter(crumb + cut.time) - 2.5);
      const y = cut.y + age * (9 * age - 3 * scatter(crumb - cut.time));
      g.circle(x, y, 0.07, { fill: "#c99a68", opacity: 1 - age / CRUMB_SECONDS });
    }
  }
  const ring = { stroke: "#ffffff", opacity: cutTo ? 0.9 : 0.4, dash: cutTo ? [] : [4, 5] };
  g.circle(spade.x, spade.y, SPADE_RADIUS, ring);
}

// These four draw in the frame of their body.

function drawWheel(g: Brush): void {
  g.circle(0, 0, 0.8 * WHEEL.radius, { stroke: WOOD.fill });
  for (let paddle = 0; paddle < WHEEL.paddles / 2; paddle++) {
    const angle = (2 * Math.PI * paddle) / WHEEL.paddles;
    g.box(0, 0, 2 * WHEEL.radius, WHEEL.paddleWidth, { ...WOOD, lineWidth: 1, angle });
  }
  g.circle(0, 0, WHEEL.hub, WOOD);
  g.circle(0, 0, 0.12, WOOD.stroke);
}

function drawFloat(g: Brush): void {
  for (const x of [-0.3, 0.3]) g.box(x, 0, 0.08, FLOAT.height, WOOD.stroke);
}

function drawDoor(g: Brush): void {
  g.box(0, 0, GATE.width, GATE.height, { fill: "#d5dcea", stroke: INK, lineWidth: 1 });
  for (const y of [-0.35, 0, 0.35]) g.circle(0, y, 0.04, ROCK.fill);
}

function drawDuck(g: Brush): void {
  g.circle(0, 0, DUCK_RADIUS, GOLD);
  g.box(0.24, -0.1, 0.2, 0.12, { fill: GOLD, angle: -0.7 });
  g.box(-0.31, -0.24, 0.16, 0.07, "#ff7a3d");
  g.circle(-0.13, -0.27, 0.15, GOLD);
  g.circle(-0.17, -0.31, 0.03, INK);
}

export function drawWaterworks(s: Sketch, works: Works, state: State): void {
  const { level, earth, rock, gates } = works;
  s.look("ground", { hidden: true });
  s.look("wheel", { hidden: true, draw: drawWheel });
  s.look("float", { color: WOOD.fill, draw: drawFloat });
  s.look("gate", { hidden: true, draw: drawDoor });
  s.look("duck", { hidden: true, draw: drawDuck });

  s.draw((g) => {
    drawSoil(g);
    drawHollows(g, earth);
    drawSky(g, s.time);
    drawEdges(g, earth, "#5a3826");
    g.polygon(pathOf(rock), ROCK.fill);
    drawEdges(g, rock, ROCK.stroke);
    for (const gate of gates) drawRigging(g, gate);
    g.world({ joints: false });
    for (const drain of level.drains) drawDrain(g, drain, s.time);
    drawMark(g, level.tank);
    drawSpade(g, state, s.time);
  });
}
