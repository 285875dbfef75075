// What buttons and keys do.
import type { Point } from "prall";
import { type Copied, copy, paste, remove } from "./clipboard.ts";
import { move, resize, scaleTogether, turn } from "./edits.ts";
import { ORIGIN, contains, frameOf, plus } from "./geometry.ts";
import { TURN_STEP } from "./handles.ts";
import { selectAt } from "./pointer.ts";
import { entryOf, isAnchor, itemsOf } from "./scene.ts";
import { TOOLS } from "./tools.ts";
import type { Workbench } from "./workbench.ts";

export type Commands = Record<string, () => void>;

const GROWTH = 1.25;
/** Outlasts the page, so that things can be carried from one level to another. */
let clipboard: { copied: Copied; pastes: number } | undefined;

export function commandsOf(bench: Workbench): Commands {
  const { editor } = bench;
  const aside = (times: number): Point => {
    const offset = times * Math.max(editor.grid, editor.metre / 2);
    return { x: offset, y: -offset };
  };
  const turnBy = (angle: number): void => bench.edit((plan) => turn(plan, editor.selection, angle));
  const scaleBy = (factor: number): void =>
    bench.edit((plan) => {
      const [item, second] = editor.selection;
      if (second) scaleTogether(plan, editor.selection, factor);
      else if (item)
        resize(plan, item, { x: factor, y: factor }, frameOf(editor.scene, item)?.area ?? ORIGIN);
    });
  const commands: Commands = {
    play: () => bench.togglePlay(),
    undo: () => bench.act(() => editor.undo()),
    redo: () => bench.act(() => editor.redo()),
    delete: () => bench.edit((plan) => remove(plan, editor.selection)),
    duplicate: () => bench.edit((plan) => paste(plan, copy(plan, editor.selection), aside(1))),
    copy(): void {
      if (editor.selection.length > 0)
        clipboard = { copied: copy(editor.scene.plan, editor.selection), pastes: 0 };
    },
    cut(): void {
      commands.copy();
      commands.delete();
    },
    paste: () =>
      bench.edit((plan) => clipboard && paste(plan, clipboard.copied, aside(++clipboard.pastes))),
    selectAll: () =>
      bench.edit((plan) => itemsOf(plan).filter((item) => !isAnchor(entryOf(plan, item)))),
    turnLeft: () => turnBy(-TURN_STEP),
    turnRight: () => turnBy(TURN_STEP),
    shrink: () => scaleBy(1 / GROWTH),
    grow: () => scaleBy(GROWTH),
    zoomIn: () => bench.zoom(GROWTH),
    zoomOut: () => bench.zoom(1 / GROWTH),
    fit: () => bench.fit(),
  };
  return commands;
}

const WITH_CONTROL: Record<string, string> = {
  z: "undo",
  y: "redo",
  d: "duplicate",
  c: "copy",
  x: "cut",
  v: "paste",
  a: "selectAll",
};
const EDITING: Record<string, string> = {
  delete: "delete",
  backspace: "delete",
  q: "turnLeft",
  e: "turnRight",
  ",": "shrink",
  ".": "grow",
};
const LOOKING: Record<string, string> = { "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", f: "fit" };
const ARROWS: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

/** Moves the selection, or else the crosshair, which the picture follows. */
function nudge(bench: Workbench, way: Point, far: boolean): void {
  const { editor, view, pixel } = bench;
  const step = (editor.grid || 2 * pixel) * (far ? 4 : 1);
  const by = { x: way.x * step, y: way.y * step };
  if (bench.playing) return bench.pan(by);
  if (!bench.tool.make && editor.selection.length > 0)
    return bench.edit((plan) => move(plan, editor.selection, by));
  bench.cursor = editor.snap(plus(bench.cursor ?? view.camera, by));
  const seen = {
    ...view.camera,
    width: 0.9 * view.width * pixel,
    height: 0.9 * view.height * pixel,
  };
  bench.pan(contains(seen, bench.cursor) ? ORIGIN : by);
}

function canvasAction(
  bench: Workbench,
  commands: Commands,
  key: string,
  shift: boolean,
): (() => void) | undefined {
  if (key === " ") return commands.play;
  if (ARROWS[key]) return () => nudge(bench, ARROWS[key], shift);
  if (key !== "enter" || bench.playing) return undefined;
  return () => {
    const point = (bench.cursor ??= bench.editor.snap(bench.view.camera));
    if (bench.tool.make) bench.place(point);
    else selectAt(bench, point, shift);
  };
}

/** What a key press stands for, if anything. */
export function actionOf(
  bench: Workbench,
  commands: Commands,
  event: KeyboardEvent,
): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const target = event.target as HTMLElement;
  const control = event.ctrlKey || event.metaKey;
  if (event.altKey || target.closest("dialog, input:not([type=checkbox])")) return undefined;
  if (control && key === "enter") return commands.play;
  if (control)
    return bench.playing
      ? undefined
      : commands[key === "z" && event.shiftKey ? "redo" : WITH_CONTROL[key]];
  if (target.matches("select")) return undefined;
  if (key === "escape") {
    return () => {
      if (!bench.tool.make && !bench.playing) bench.editor.selection = [];
      bench.choose(TOOLS[0]);
    };
  }
  if (key === "backspace" && bench.spots.length > 0)
    return () => bench.act(() => bench.spots.pop());
  const tool = TOOLS.find((each) => each.key === key);
  if (tool) return () => bench.choose(tool);
  const name = LOOKING[key] ?? (bench.playing ? undefined : EDITING[key]);
  if (name) return commands[name];
  return target.matches("canvas") ? canvasAction(bench, commands, key, event.shiftKey) : undefined;
}
