// The mouse, pens and fingers on the canvas.
import type { Point } from "prall";
import type { Change } from "./editor.ts";
import { keepsProportions, move } from "./edits.ts";
import { CORNERS, areaBetween, cornerOf, courseOf, distance, frameOf } from "./geometry.ts";
import { middle, minus, placeOf, plus } from "./geometry.ts";
import { type Handle, handlesOf } from "./handles.ts";
import { itemUnder, itemsIn } from "./picking.ts";
import { type Item, entryOf, includes } from "./scene.ts";
import type { Workbench } from "./workbench.ts";

/** One press, until its release. Its points are the world's. */
interface Gesture {
  drag?(to: Point): void;
  drop?(to: Point): void;
  click?(): void;
}

/** A press that moves fewer pixels is a click. */
const DRAG_PIXELS = 4;
const GRIP_PIXELS = { mouse: 8, finger: 14 };

function editing(bench: Workbench, changeTo: (to: Point) => Change): Gesture {
  return {
    drag: (to) => bench.editor.attempt(changeTo(to)),
    drop: (to) => bench.edit(changeTo(to)),
  };
}

/** The point of an item that lands on the grid: an upright box's corner, a wheel's centre. */
function snapPointOf({ editor: { scene } }: Workbench, item: Item): Point {
  if (item.list === "joints") return courseOf(scene, item.index)[0];
  const entry = entryOf(scene.plan, item);
  const frame = frameOf(scene, item);
  return frame?.angle === 0 && entry.kind !== "tap" && !keepsProportions(entry)
    ? cornerOf(frame, CORNERS[0])
    : placeOf(entry);
}

function handleAt(bench: Workbench, point: Point, pixels: number): Handle | undefined {
  const away = ({ shown }: Handle): number => distance(shown, point);
  const near = handlesOf(bench.editor, bench.pixel).filter(
    (each) => away(each) <= pixels * bench.pixel,
  );
  return near.toSorted((a, b) => away(a) - away(b))[0];
}

const panning = (bench: Workbench, from: Point): Gesture => ({
  drag: (to) => bench.pan(minus(from, to)),
});

/** A click or Enter with the Select tool. */
export function selectAt(bench: Workbench, point: Point, adds: boolean): void {
  const { editor } = bench;
  const item = itemUnder(editor.scene, point, bench.reach);
  const others = adds ? editor.selection.filter((each) => !item || !includes([item], each)) : [];
  const drops = !item || (adds && includes(editor.selection, item));
  bench.act(() => (editor.selection = drops ? others : [...others, item]));
}

function selecting(bench: Workbench, from: Point, event: PointerEvent): Gesture {
  const { editor } = bench;
  const click = (): void => selectAt(bench, from, event.shiftKey);
  if (event.shiftKey) {
    const drop = (to: Point): void => {
      const found = itemsIn(editor.scene, areaBetween(from, to));
      bench.act(
        () =>
          (editor.selection = [
            ...editor.selection.filter((each) => !includes(found, each)),
            ...found,
          ]),
      );
    };
    return { click, drag: (to) => (bench.marquee = [from, to]), drop };
  }
  const handle = handleAt(
    bench,
    from,
    GRIP_PIXELS[event.pointerType === "touch" ? "finger" : "mouse"],
  );
  if (handle) return editing(bench, (to) => handle.dragTo(plus(handle.at, minus(to, from))));
  const item = itemUnder(editor.scene, from, bench.reach);
  if (!item) return { click, ...panning(bench, from) };
  if (!includes(editor.selection, item)) click();
  const start = snapPointOf(bench, item);
  const shift = (to: Point): Point => minus(editor.snap(plus(start, minus(to, from))), start);
  return { click, ...editing(bench, (to) => (plan) => move(plan, editor.selection, shift(to))) };
}

function begin(bench: Workbench, from: Point, event: PointerEvent): Gesture {
  const { input } = bench.tool;
  if (bench.playing || event.button !== 0) return panning(bench, from);
  if (input === "select") return selecting(bench, from, event);
  const click = (): void => bench.place(from);
  if (input === "click" || input === "path" || bench.spots.length > 0)
    return { click, drop: (to) => bench.place(to) };
  const start = bench.spotAt(from);
  return {
    click,
    drag(to): void {
      if (input === "pair") bench.spots = [start];
      else bench.editor.attempt(bench.making([start, bench.spotAt(to)]));
    },
    drop: (to) => bench.finish([start, bench.spotAt(to)]),
  };
}

/** Gives a function that abandons the drag under way, and tells whether there was one. */
export function followPointers(canvas: HTMLCanvasElement, bench: Workbench): () => boolean {
  const { view, editor } = bench;
  const down = new Map<number, Point>();
  let press: { gesture: Gesture; start: Point; dragged: boolean } | undefined;
  const pixelOf = ({ offsetX: x, offsetY: y }: MouseEvent): Point => ({ x, y });

  function abandon(): boolean {
    const had = press !== undefined;
    press = bench.marquee = editor.preview = undefined;
    bench.needsPaint = true;
    return had;
  }

  function pinch(from: Point, to: Point, other: Point): void {
    const about = view.toWorld(middle(from, other));
    bench.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), about);
    bench.pan(minus(about, view.toWorld(middle(to, other))));
  }

  function hover(point: Point): string {
    if (bench.playing) return "grab";
    if (bench.tool.make) return "crosshair";
    if (handleAt(bench, point, GRIP_PIXELS.mouse)) return "pointer";
    return itemUnder(editor.scene, point, bench.reach) ? "move" : "default";
  }

  canvas.onpointerdown = (event): void => {
    const start = pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
    // This commits a property that is being typed, before the selection changes under it.
    canvas.focus({ preventScroll: true });
    down.set(event.pointerId, start);
    abandon();
    if (down.size === 1)
      press = { gesture: begin(bench, view.toWorld(start), event), start, dragged: false };
  };
  canvas.onpointermove = (event): void => {
    const [last, now] = [down.get(event.pointerId), pixelOf(event)];
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (last) down.set(event.pointerId, now);
    if (last && other) return pinch(last, now, other);
    const point = view.toWorld(now);
    bench.cursor = bench.tool.make ? point : undefined;
    bench.needsPaint = true;
    if (!press) canvas.style.cursor = hover(point);
    else if ((press.dragged ||= distance(press.start, now) >= DRAG_PIXELS))
      press.gesture.drag?.(point);
  };
  canvas.onpointerup = (event): void => {
    const ended = press;
    down.delete(event.pointerId);
    abandon();
    if (ended?.dragged) ended.gesture.drop?.(view.toWorld(pixelOf(event)));
    else ended?.gesture.click?.();
    bench.cursor = undefined;
  };
  canvas.onpointercancel = ({ pointerId }): void => {
    down.delete(pointerId);
    abandon();
  };
  canvas.oncontextmenu = (event): void => event.preventDefault();
  canvas.onwheel = (event): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    bench.zoom(Math.exp(-pixels / 600), view.toWorld(pixelOf(event)));
  };
  return abandon;
}
