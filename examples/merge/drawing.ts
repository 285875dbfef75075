// How the game looks. Nothing here changes it.
import { type Point, math } from "prall";
import type { Brush, Graphics, Sketch } from "prall/sketch";
import { FRUITS, LARGEST, radiusOf } from "./fruits.ts";
import { DROP_Y, JAR } from "./jar.ts";
import { GULP_SECONDS, type Gulp, type MergeState, OVERFULL_SECONDS } from "./state.ts";

const INK = "#2a1c30";
const GLASS = "#bfe6ff";
const ALARM = "#ff5470";
const ORIGIN: Point = { x: 0, y: 0 };
const GRACE_SECONDS = 0.4; // A fruit that only brushes the heap should raise no alarm.

function drawFruit(g: Brush, kind: number, centre: Point, radius: number): void {
  // The parts are placed in radii from the centre, so that one picture serves every size.
  const at = (x: number, y: number): Point => ({
    x: centre.x + x * radius,
    y: centre.y + y * radius,
  });
  const spot = ({ x, y }: Point, size: number, fill: string): void =>
    g.circle(x, y, size * radius, fill);
  const lineWidth = 1 + 1.5 * radius;

  spot(centre, 1, "#00000060");
  spot(centre, 0.97, FRUITS[kind].color);
  if (kind === LARGEST) drawStripes(g, at, radius);
  spot(at(-0.1, -0.1), 0.78, "#ffffff1c");
  spot(at(-0.48, -0.5), 0.13, "#ffffffa0");
  g.polygon([at(0, -0.78), at(0.14, -1.04), at(0.48, -1.06), at(0.32, -0.8)], "#2f8f55");
  for (const side of [-1, 1]) {
    spot(at(side * 0.3, -0.02), 0.09, INK);
    spot(at(side * 0.53, 0.22), 0.13, "#ff3d6040");
  }
  const smile = [at(-0.16, 0.2), at(-0.07, 0.29), at(0.07, 0.29), at(0.16, 0.2)];
  g.line(smile, { stroke: INK, lineWidth });
}

function drawStripes(g: Brush, at: (x: number, y: number) => Point, radius: number): void {
  for (const bulge of [-0.8, -0.3, 0.3, 0.8]) {
    const stripe = Array.from({ length: 13 }, (_, index) => {
      const angle = (index * Math.PI) / 12;
      return at(bulge * math.sin(angle), 0.9 * math.cos(angle));
    });
    g.line(stripe, { stroke: "#2f9455", lineWidth: 6 * radius });
  }
}

function drawRoom(g: Brush): void {
  for (let band = 0; band < 36; band++) {
    g.box(0, band / 3 - 10.5, 8, 1, `hsl(${240 + 1.5 * band} 32% ${14 + 0.35 * band}%)`);
  }
  g.box(0, 0.6, 8, 0.8, "#4a3140");
  g.box(0, JAR.wall + 0.04, 8, 0.08, "#7d5558");
}

function drawJar(g: Brush): void {
  const side = (JAR.width + JAR.wall) / 2;
  const top = -JAR.height - 0.7;
  const outline = [
    { x: -side - 0.15, y: top - 0.15 },
    { x: -side, y: top },
    { x: -side, y: JAR.wall / 2 },
    { x: side, y: JAR.wall / 2 },
    { x: side, y: top },
    { x: side + 0.15, y: top - 0.15 },
  ];
  g.polygon(outline, { fill: GLASS, opacity: 0.08 });
  g.line(outline, { stroke: GLASS, lineWidth: 10, opacity: 0.55 });
  g.box(0.4 - JAR.width / 2, top / 2, 0.18, 0.8 * JAR.height, { fill: GLASS, opacity: 0.1 });
}

/** The line that the heap must stay below. It fills with red as the time runs out. */
function drawLimit(g: Brush, overfullFor: number): void {
  const across = (share: number): Point[] => [
    { x: (-share * JAR.width) / 2, y: -JAR.height },
    { x: (share * JAR.width) / 2, y: -JAR.height },
  ];
  g.line(across(1), { stroke: GLASS, dash: [6, 8], opacity: 0.5 });
  if (overfullFor < GRACE_SECONDS) return;
  g.line(across(Math.min(overfullFor / OVERFULL_SECONDS, 1)), { stroke: ALARM, lineWidth: 6 });
  g.text("Too full!", 0, -10.3, { color: ALARM, size: 22 });
}

/** The fruit in hand, and a line down to where it will land. */
function drawHand(g: Brush, s: Sketch, state: MergeState): void {
  const { radius } = FRUITS[state.held];
  const hand = { x: state.aim, y: DROP_Y };
  const below = s.world.raycast(hand, { x: hand.x, y: 1 });
  if (below) g.line([hand, below.point], { stroke: "#ffffff", dash: [2, 8], opacity: 0.4 });
  drawFruit(g, state.held, hand, radius);
}

function drawGulp(g: Graphics, s: Sketch, gulp: Gulp): void {
  const twin = s.world.bodyById(gulp.into);
  if (!twin) return;
  const progress = Math.min((s.time - gulp.time) / GULP_SECONDS, 1);
  const goal = g.pose(twin);
  const centre = {
    x: gulp.x + (goal.x - gulp.x) * progress,
    y: gulp.y + (goal.y - gulp.y) * progress,
  };
  const { radius } = FRUITS[gulp.kind];
  drawFruit(g, gulp.kind, centre, radius * (1 - 0.4 * progress));
  g.circle(goal.x, goal.y, radius * (1.2 + progress), { stroke: "#ffffff", opacity: 1 - progress });
}

/** The fruit that comes next, and the order in which fruits grow. */
function drawGuides(g: Brush, state: MergeState): void {
  g.text("Next", 2.2, -10.3, { size: 16 });
  drawFruit(g, state.next, { x: 3.2, y: -10.3 }, 0.8 * FRUITS[state.next].radius);
  for (let kind = 0; kind <= LARGEST; kind++) {
    drawFruit(g, kind, { x: 0.72 * (kind - LARGEST / 2), y: 0.64 }, 0.16 + 0.016 * kind);
  }
}

export function drawMerge(s: Sketch, state: MergeState): void {
  s.look("jar", { hidden: true });
  for (const [kind, { name }] of FRUITS.entries()) {
    s.look(name, {
      hidden: true,
      draw: (g, fruit) => drawFruit(g, kind, ORIGIN, radiusOf(fruit)),
    });
  }

  s.draw((g) => {
    drawRoom(g);
    drawJar(g);
    for (const gulp of state.gulps) drawGulp(g, s, gulp);
    g.world();
    if (state.isReady) drawHand(g, s, state);
    drawLimit(g, state.overfullFor);
    drawGuides(g, state);
  });
}
