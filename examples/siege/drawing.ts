// How the game looks. Nothing here changes it.
import { type Body, type Point, math } from "prall";
import type { Brush, Sketch } from "prall/sketch";
import { BOULDER_RADIUS, GOBLIN_RADIUS } from "./levels.ts";
import { SHOT_RADIUS, SLING, flightPoint } from "./sling.ts";
import type { Puff, SiegeState } from "./state.ts";

const INK = "#231d33";
const WOOD = "#d9a066";
const GLASS = "#a8e6ffb0";
const SHOT = "#f2e9dc";
const STONE = "#9aa1b8";
const ORIGIN: Point = { x: 0, y: 0 };
const PREVIEW = { dots: 14, secondsApart: 0.06 };
const PUFF_SECONDS = 0.5;
const BAND_STRETCH = 1.7; // m at full power

function drawHills(g: Brush, height: number, wavelength: number, color: string): void {
  const ridge = Array.from({ length: 49 }, (_, index) => {
    const x = index / 2;
    const wave = math.sin(x / wavelength + height) + 0.3 * math.sin((2.7 * x) / wavelength);
    return { x, y: -height * (1 + 0.3 * wave) };
  });
  g.polygon([...ridge, { x: 24, y: 0 }, { x: 0, y: 0 }], color);
}

function drawLandscape(g: Brush): void {
  for (let band = 0; band < 42; band++) {
    const color = `hsl(${226 + 2.4 * band} 40% ${17 + 0.9 * band}%)`;
    g.box(12, band / 3 - 13, 24, 1, color);
  }
  g.circle(8, -5.2, 2.6, { fill: "#ffd9a0", opacity: 0.15 });
  g.circle(8, -5.2, 1.7, "#ffd9a0");
  drawHills(g, 4, 2.4, "#55406b");
  drawHills(g, 2, 1.9, "#3a3058");
  g.box(12, 1, 24, 2, "#2b2335");
  g.box(12, 0.15, 24, 0.3, "#5d9463");
}

function drawGoblin(g: Brush, damage: number): void {
  const skin = `hsl(${105 - 85 * Math.min(damage, 1)} 58% 56%)`;
  for (const side of [-1, 1]) {
    const ear = [
      { x: side * 0.35, y: -0.3 },
      { x: side * 0.78, y: -0.38 },
      { x: side * 0.45, y: 0.1 },
    ];
    g.polygon(ear, { fill: skin, stroke: INK, lineWidth: 1 });
  }
  g.circle(0, 0, GOBLIN_RADIUS, { fill: skin, stroke: INK, lineWidth: 1 });
  for (const side of [-1, 1]) {
    g.circle(side * 0.19, -0.1, 0.14, "#ffffff");
    g.circle(side * 0.19 - 0.05, -0.1, 0.07, INK);
  }
  if (damage > 0) g.circle(0, 0.24, 0.11, INK);
  else g.box(0, 0.22, 0.34, 0.07, INK);
}

/** A zigzag along a beam, which grows with the damage. */
function drawCrack(g: Brush, beam: Body, damage: number): void {
  if (damage === 0) return;
  const [{ width = 0, height = 0 }] = beam.shapes;
  const reach = 0.45 * damage * Math.max(width, height);
  const zigzag = [-1, -0.5, 0, 0.5, 1].map((share, index) => {
    const along = share * reach;
    const across = index % 2 === 0 ? -0.07 : 0.07;
    return height > width ? { x: across, y: along } : { x: along, y: across };
  });
  g.line(zigzag, { stroke: INK, lineWidth: 1 });
}

function drawStone(g: Brush, { x, y }: Point, radius: number, color: string): void {
  g.circle(x, y, radius, { fill: color, stroke: INK, lineWidth: 1 });
  g.circle(x + 0.35 * radius, y + 0.2 * radius, 0.25 * radius, { fill: INK, opacity: 0.2 });
  g.circle(x - 0.35 * radius, y - 0.35 * radius, 0.15 * radius, { fill: INK, opacity: 0.2 });
}

function drawSling(g: Brush, state: SiegeState): void {
  const { elevation, power } = state.aim;
  const stretch = state.isLoaded && !state.isSlack ? BAND_STRETCH * power : 0;
  const pouch = {
    x: SLING.x - stretch * math.cos(elevation),
    y: SLING.y + stretch * math.sin(elevation),
  };
  const fork = { x: SLING.x, y: SLING.y + 1.1 };
  const left = { x: SLING.x - 0.45, y: SLING.y - 0.1 };
  const right = { x: SLING.x + 0.45, y: SLING.y - 0.1 };
  const timber = { stroke: "#b07a4a", lineWidth: 7 };
  g.line([{ x: SLING.x, y: 0 }, fork], timber);
  g.line([left, fork, right], timber);
  g.line([left, pouch, right], { stroke: "#ff7a59", lineWidth: 3 });
  if (state.isLoaded) drawStone(g, pouch, SHOT_RADIUS, SHOT);

  const spares = state.shotsLeft - (state.isLoaded ? 1 : 0);
  for (let index = 0; index < spares; index++) {
    drawStone(g, { x: SLING.x - 0.8 - 0.7 * index, y: -SHOT_RADIUS }, SHOT_RADIUS, SHOT);
  }
}

/** Only the start of the flight is shown, so that aiming still takes some skill. */
function drawPreview(g: Brush, s: Sketch, state: SiegeState): void {
  let previous: Point = SLING;
  for (let dot = 1; dot <= PREVIEW.dots; dot++) {
    const point = flightPoint(s.world, state.aim, dot * PREVIEW.secondsApart);
    if (s.world.raycast(previous, point, (body) => body.tag !== "shot")) return;
    g.circle(point.x, point.y, 0.1, { fill: "#ffffff", opacity: 1 - (0.7 * dot) / PREVIEW.dots });
    previous = point;
  }
}

function drawPuff(g: Brush, puff: Puff, now: number): void {
  const age = (now - puff.time) / PUFF_SECONDS;
  if (age >= 1) return;
  g.circle(puff.x, puff.y, 0.5, { fill: "#e4ffd1", opacity: 1 - age });
  for (let cloud = 0; cloud < 7; cloud++) {
    const angle = (cloud * 2 * Math.PI) / 7;
    const x = puff.x + (0.3 + 0.7 * age) * math.cos(angle);
    const y = puff.y + (0.3 + 0.7 * age) * math.sin(angle);
    g.circle(x, y, 0.35 - 0.15 * age, { fill: "#e4ffd1", opacity: 1 - age });
  }
}

export function drawSiege(s: Sketch, state: SiegeState): void {
  const damageOf = (body: Body): number => state.damage[body.id] ?? 0;
  const crack = (g: Brush, beam: Body): void => drawCrack(g, beam, damageOf(beam));
  s.look("goblin", { hidden: true, draw: (g, goblin) => drawGoblin(g, damageOf(goblin)) });
  s.look("wood", { color: WOOD, draw: crack });
  s.look("glass", { color: GLASS, draw: crack });
  s.look("splinter", WOOD);
  s.look("shard", GLASS);
  s.look("stone", STONE);
  s.look("cliff", "#5f5a7d");
  s.look("shot", { hidden: true, draw: (g) => drawStone(g, ORIGIN, SHOT_RADIUS, SHOT) });
  s.look("boulder", { hidden: true, draw: (g) => drawStone(g, ORIGIN, BOULDER_RADIUS, STONE) });
  s.look("ground", { hidden: true });

  s.draw((g) => {
    drawLandscape(g);
    drawSling(g, state);
    g.world();
    if (state.isLoaded && !state.isSlack) drawPreview(g, s, state);
    for (const puff of state.puffs) drawPuff(g, puff, s.time);
  });
}
