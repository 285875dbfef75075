import type { Body, Point } from "prall";
import type { LoadedMap } from "prall/import";
import type { Character } from "prall/kit";
import type { Brush, Sketch } from "prall/sketch";

const WOOD = "#c98f5a";
const EARTH = "#4a3b52";
const COLUMNS_SEEN = 11;
/** The numbers of tiles in tiles.json. */
const [ICE, LADDER] = [2, 6];
/** For each tile of earth, how far below its cell's top its left and right corners are. */
const TOPS: Record<number, [number, number]> = { 1: [0, 0], [ICE]: [0, 0], 3: [1, 0], 4: [0, 1] };

const path = (...xy: number[]): Point[] =>
  xy.flatMap((x, i) => (i % 2 ? [] : { x, y: xy[i + 1]! }));
const spikes = path(-0.5, 0.15, -0.25, -0.4, 0, 0.1, 0.25, -0.4, 0.5, 0.15);
const coil = path(-0.3, 0.15, 0.3, 0.02, -0.3, -0.1, 0.4, -0.25, -0.4, -0.25);

function figure(g: Brush, { body, grounded, ladder, move, facing, height }: Character): void {
  const dangle = ladder ? 0.06 * Math.sin(8 * body.y) : 0.08;
  const stride = grounded ? 0.13 * Math.sin(4 * body.x) * move : dangle;
  const color = body.tag === "hero" ? "#ffc15e" : "#ff5d73";
  const head = Math.min(0.33, height / 2 - 0.04);
  g.circle(0, head - height / 2, head, color);
  g.box(0, head / 2 - 0.065, 0.66, height - head - 0.13, color);
  for (const side of [-1, 1]) {
    g.box(side * (0.15 + stride), height / 2 - 0.07, 0.22, 0.14, "#f2e9dc");
    g.circle(0.1 * facing + 0.11 * side, -0.1, 0.06, "#12151f");
  }
}

function rungs(g: Brush, x: number, y: number): void {
  for (const side of [-1, 1]) {
    g.box(x + 0.3 * side, y, 0.08, 1, WOOD);
    g.box(x, y + 0.25 * side, 0.6, 0.08, WOOD);
  }
}

/** The tiles in the columns round `middle`. Ledges are drawn as the bodies that they are. */
export function tilesNear(g: Brush, map: LoadedMap, middle: number): void {
  const first = Math.floor(middle) - COLUMNS_SEEN;
  const ground = map.layer("earth");
  const isEarth = (x: number, y: number): boolean => ground.get(x, y) in TOPS;
  for (let x = first; x <= first + 2 * COLUMNS_SEEN; x++) {
    for (let y = map.bounds.height - 1; y >= 0; y--) {
      if (map.layers.some((layer) => layer.get(x, y) === LADDER)) rungs(g, x + 0.5, y + 0.5);
      if (!isEarth(x, y)) continue;
      const [left, right] = TOPS[ground.get(x, y)];
      const top = path(x, y + left, x + 1, y + right);
      g.polygon([...top, ...path(x + 1, y + 1, x, y + 1)], {
        fill: EARTH,
        stroke: EARTH,
        lineWidth: 1,
      });
      const stroke = ground.get(x, y) === ICE ? "#c8ecff" : "#5fd68b";
      if (!isEarth(x, y - 1)) g.line(top, { stroke, lineWidth: 5 });
    }
  }
}

function flag(g: Brush, top: number, color: string): void {
  g.box(0, (top + 2) / 2, 0.08, 2 - top, "#f2e9dc");
  g.polygon(path(0, top, 0.8, top + 0.3, 0, top + 0.6), color);
}

/** The moon, and two ridges that slide past more slowly the further off they are. */
export function backdrop(screen: Brush, cameraX: number): void {
  screen.box(320, 200, 640, 400, "#1d2747");
  screen.circle(500, 90, 30, "#f2e9dc");
  for (const [nearness, color] of ["#253259", "#2c3c6b"].entries()) {
    const shift = cameraX * (0.06 + 0.14 * nearness);
    const ridge = Array.from({ length: 41 }, (_, index) => ({
      x: 16 * index,
      y: 190 + 60 * nearness + 35 * Math.sin(index / (6 - nearness) + shift),
    }));
    screen.polygon([...ridge, ...path(640, 400, 0, 400)], color);
  }
}

/** `isHome` tells whether a checkpoint is the one that the hero would come back to. */
export function dressBodies(
  s: Sketch,
  characters: Character[],
  isHome: (body: Body) => boolean,
): void {
  const drawAs = (what: Body | string, draw: (g: Brush, body: Body) => void): void => {
    s.look(what, { hidden: true, draw });
  };
  for (const character of characters) drawAs(character.body, (g) => figure(g, character));
  drawAs("finish", (g) => flag(g, -1, "#ffc15e"));
  drawAs("checkpoint", (g, body) => flag(g, 0.6, isHome(body) ? "#4fd1b5" : "#7f8ab8"));
  drawAs("spikes", (g) => g.polygon(spikes, "#ff5d73"));
  drawAs("spring", (g) => g.line(coil, { stroke: "#6aa9ff", lineWidth: 4 }));
  drawAs("coin", (g, { x }) => g.circle(0, 0.07 * Math.sin(4 * s.time + x), 0.18, "#ffd84a"));
  for (const tag of ["earth", "ladder", "ladders"]) s.look(tag, { hidden: true });
  for (const tag of ["ledge", "crate"]) s.look(tag, WOOD);
  s.look("pillar", "#6b5878");
}
