// The level, and the editor's marks over it.
import type { Area, Point } from "prall";
import { defaultTheme } from "prall/draw";
import { goalsOf } from "prall/kit";
import { CORNERS, areaBetween, areaOf, cornerOf, courseOf, frameOf } from "./geometry.ts";
import { frameOfPart, localCorner, placeOf, plus, turned } from "./geometry.ts";
import { FRAME_MARGIN, handlesOf } from "./handles.ts";
import { arrowTipOf } from "./liquid-parts.ts";
import { type Entry, type Item, type Plan, type Scene, entryOf } from "./scene.ts";
import { describeGoal, partName, spelled } from "./words.ts";
import type { Workbench } from "./workbench.ts";

const COLORS = {
  chosen: "#ffc15e",
  goal: "#4fd1b5",
  hazard: "#ff3d81",
  grid: "#1c2131",
  liquid: "#bfe0ff",
  drain: "#b79cff",
  shut: "#7d869c",
};
/** Closer lines of the grid are left out. */
const LEAST_GRID_PIXELS = 10;

interface Look {
  closed?: boolean;
  dashed?: boolean;
  /** The opacity of its inside. */
  fill?: number;
}

const cornersOf = (area: Area): Point[] => CORNERS.map((side) => localCorner(area, side));

function finishPath(
  { view: { context } }: Workbench,
  color: string,
  { dashed, fill = 0 }: Look,
): void {
  context.strokeStyle = context.fillStyle = color;
  context.setLineDash(dashed ? [6, 5] : []);
  context.stroke();
  context.globalAlpha = fill;
  context.fill();
  context.globalAlpha = 1;
}

function line(bench: Workbench, points: Point[], color: string, look: Look = {}): void {
  const { context } = bench.view;
  context.beginPath();
  for (const { x, y } of points.map((point) => bench.view.toScreen(point))) context.lineTo(x, y);
  if (look.closed) context.closePath();
  finishPath(bench, color, look);
}

function ring(bench: Workbench, at: Point, radius: number, color: string, fill = 0): void {
  const { x, y } = bench.view.toScreen(at);
  bench.view.context.beginPath();
  bench.view.context.arc(x, y, radius, 0, 2 * Math.PI);
  finishPath(bench, color, { fill });
}

function caption({ view }: Workbench, words: string, at: Point, color: string): void {
  const { x, y } = view.toScreen(at);
  const half = view.context.measureText(words).width / 2 + 4;
  const seen = x >= 0 && x <= view.width;
  view.context.fillStyle = color;
  view.context.fillText(words, seen ? Math.max(half, Math.min(x, view.width - half)) : x, y - 14);
}

function across({ view, pixel }: Workbench, y: number): Point[] {
  return [-1, 1].map((side) => ({ x: view.camera.x + (side * view.width * pixel) / 2, y }));
}

function paintGrid(bench: Workbench): void {
  const { view, editor, pixel } = bench;
  let step = editor.grid;
  while (step < LEAST_GRID_PIXELS * pixel) step *= 2;
  const first = view.toWorld({ x: 0, y: 0 });
  const start = view.toScreen({
    x: Math.floor(first.x / step) * step,
    y: Math.floor(first.y / step) * step,
  });
  const { context, width, height } = view;
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = COLORS.grid;
  for (let { x } = start; x < width; x += step / pixel)
    context.fillRect(Math.round(x), 0, 1, height);
  for (let { y } = start; y < height; y += step / pixel)
    context.fillRect(0, Math.round(y), width, 1);
  context.globalCompositeOperation = "source-over";
}

function paintGoal(bench: Workbench, goal: Entry, progress: number): void {
  const color = goal.avoid ? COLORS.hazard : COLORS.goal;
  const words = describeGoal(goal);
  if (goal.area) {
    line(bench, cornersOf(goal.area), color, {
      closed: true,
      dashed: true,
      // Liquid shows its own progress, and a stronger tint would hide its colour.
      fill: goal.kind === "fill" ? 0.1 : 0.1 + 0.25 * progress,
    });
    caption(bench, words, localCorner(goal.area, { x: 0, y: -1 }), color);
  } else if (goal.kind === "above") {
    line(bench, across(bench, goal.y), color, { dashed: true });
    caption(bench, words, { x: bench.view.camera.x, y: goal.y }, color);
  } else {
    const { bodies } = bench.playing ?? bench.editor.preview ?? bench.editor.scene;
    for (const { center } of bodies.filter(({ tag }) => tag === goal.tag)) {
      for (const radius of [7, 14]) ring(bench, center, radius, color, 0.2);
    }
  }
}

function paintField(bench: Workbench, field: Entry): void {
  const area = areaOf(field);
  const color = defaultTheme.field;
  if (field.kind === "attractor") ring(bench, placeOf(field), 13, color);
  if (!area) return;
  line(bench, cornersOf(area), color, { closed: true, dashed: true });
  caption(bench, spelled(field.kind), localCorner(area, { x: 0, y: -1 }), color);
}

function paintArrow(bench: Workbench, tap: Entry, angle: number, color: string): void {
  const tip = arrowTipOf(tap);
  const barb = (side: number): Point =>
    plus(tip, turned({ x: -8 * bench.pixel, y: 5 * side * bench.pixel }, angle));
  line(bench, [placeOf(tap), tip], color);
  line(bench, [barb(-1), tip, barb(1)], color);
}

/** The view draws the liquid itself. In play only taps and drains stay, without their words. */
function paintLiquidPart(bench: Workbench, plan: Plan, part: Entry): void {
  const { kind, open = true } = part;
  if (kind === "particles" || (kind === "pool" && bench.playing)) return;
  const frame = frameOfPart(part);
  const corners = CORNERS.map((side) => cornerOf(frame, side));
  const color = !open ? COLORS.shut : kind === "drain" ? COLORS.drain : COLORS.liquid;
  const fill = kind === "pool" ? 0 : 0.3;
  line(bench, corners, color, { closed: true, dashed: kind !== "tap", fill });
  if (bench.playing) return;
  if (kind === "tap") paintArrow(bench, part, frame.angle, color);
  const top = Math.min(...corners.map(({ y }) => y));
  caption(bench, partName(plan, part), { x: frame.x, y: top }, color);
}

function paintChosen(bench: Workbench, scene: Scene, item: Item): void {
  const entry = entryOf(scene.plan, item);
  const frame = frameOf(scene, item);
  if (frame) {
    const corners = CORNERS.map((side) => cornerOf(frame, side, FRAME_MARGIN * bench.pixel));
    line(bench, corners, COLORS.chosen, { closed: true });
  } else if (item.list === "joints") {
    const course = courseOf(scene, item.index);
    line(bench, course, COLORS.chosen);
    for (const point of course) ring(bench, point, 9, COLORS.chosen);
  } else if (entry.kind === "above") line(bench, across(bench, entry.y), COLORS.chosen);
  else if (entry.kind === "attractor" || item.list === "bodies")
    ring(bench, placeOf(entry), 17, COLORS.chosen);
}

function paintMarks(bench: Workbench, scene: Scene): void {
  const { editor, pixel, spots, cursor, marquee } = bench;
  for (const field of scene.plan.fields) paintField(bench, field);
  for (const { anchorB } of scene.world.joints) {
    ring(bench, anchorB, 4, defaultTheme.outline, 1);
    ring(bench, anchorB, 5, defaultTheme.joint);
  }
  if (!bench.tool.make) {
    for (const item of editor.selection) paintChosen(bench, scene, item);
    for (const { kind, shown } of handlesOf(editor, pixel)) {
      const square = cornersOf({ ...shown, width: 7 * pixel, height: 7 * pixel });
      if (kind === "resize") line(bench, square, COLORS.chosen, { closed: true, fill: 1 });
      else ring(bench, shown, kind === "turn" ? 6 : 4, COLORS.chosen, kind === "turn" ? 0.25 : 1);
    }
  }
  if (marquee)
    line(bench, cornersOf(areaBetween(...marquee)), COLORS.chosen, { closed: true, fill: 0.1 });
  const aim =
    cursor && (bench.tool.make || editor.selection.length === 0) ? [bench.spotAt(cursor)] : [];
  line(bench, [...spots, ...aim], COLORS.chosen, { fill: 0.15 });
  for (const spot of spots) ring(bench, spot, 4, COLORS.chosen, 1);
  for (const spot of aim) for (const radius of [1, 8]) ring(bench, spot, radius, defaultTheme.text);
}

export function paint(bench: Workbench): void {
  const { view, editor, playing } = bench;
  const scene = editor.preview ?? editor.scene;
  const world = playing ?? scene.world;
  view.draw(world, { theme: { background: "transparent" } });
  const { context } = view;
  context.save();
  context.lineWidth = 1.5;
  context.font = '500 13px "Outfit Variable", sans-serif';
  context.textAlign = "center";
  if (!playing && editor.grid) paintGrid(bench);
  for (const part of scene.plan.liquidParts) paintLiquidPart(bench, scene.plan, part);
  for (const goal of goalsOf(world))
    paintGoal(bench, goal.toOptions(), playing ? goal.progress : 0);
  if (!playing) paintMarks(bench, scene);
  context.restore();
}
