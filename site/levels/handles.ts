// The grips on a selected item.
import type { Point } from "prall";
import type { Change, LevelEditor } from "./editor.ts";
import { keepsProportions, resize, turn } from "./edits.ts";
import { CORNERS, type Frame, areaOf, bearing, cornerOf, courseOf, frameOf } from "./geometry.ts";
import { localCorner, minus, tidy, tidyPoint, toLocal, toWorld } from "./geometry.ts";
import { isPinned, setAnchor, withJointsRefitted } from "./joints.ts";
import { aimAt, arrowTipOf } from "./liquid-parts.ts";
import { OBJECT_KINDS, canScale } from "./objects.ts";
import { type Entry, type Item, entryOf, isObject } from "./scene.ts";

export interface Handle {
  kind: "resize" | "turn" | "point";
  /** Where it is drawn and gripped. */
  shown: Point;
  /** The point that it moves. */
  at: Point;
  dragTo(point: Point): Change;
}

/** Pixels between an item and its frame, which keep the frame's grips off a polygon's own. */
export const FRAME_MARGIN = 9;
const TURN_MARGIN = 34;
export const TURN_STEP = Math.PI / 12;
/** The least that a drag leaves of a side, in metres. */
const THINNEST = 0.02;

function resizeHandle(
  editor: LevelEditor,
  item: Item,
  frame: Frame,
  side: Point,
  pixel: number,
): Handle {
  const { area } = frame;
  const fixed = localCorner(area, { x: -side.x, y: -side.y });
  const dragTo: Handle["dragTo"] = (point) => (plan) => {
    // A slanted side cannot end on the grid, so it is its length that snaps.
    const size = editor.snap(minus(toLocal(frame, point), fixed));
    const share = (length: number, old: number): number =>
      old > 0 ? Math.max(length, Math.min(old, THINNEST * editor.metre)) / old : 1;
    const [x, y] = [share(side.x * size.x, area.width), share(side.y * size.y, area.height)];
    const both = Math.max(x, y);
    resize(
      plan,
      item,
      keepsProportions(entryOf(plan, item)) ? { x: both, y: both } : { x, y },
      fixed,
    );
  };
  return {
    kind: "resize",
    at: cornerOf(frame, side),
    shown: cornerOf(frame, side, FRAME_MARGIN * pixel),
    dragTo,
  };
}

function turnHandle(editor: LevelEditor, item: Item, frame: Frame, pixel: number): Handle {
  const at = cornerOf(frame, { x: 0, y: -1 }, TURN_MARGIN * pixel);
  const pivot = toWorld(frame, frame.area);
  const dragTo: Handle["dragTo"] = (point) => (plan) => {
    const swept = bearing(pivot, point) - bearing(pivot, at);
    const angle = frame.angle + swept - 2 * Math.PI * Math.round(swept / (2 * Math.PI));
    const snapped = editor.grid ? Math.round(angle / TURN_STEP) * TURN_STEP : angle;
    turn(plan, [item], snapped - frame.angle, pivot);
  };
  return { kind: "turn", at, shown: at, dragTo };
}

function pointHandle(
  editor: LevelEditor,
  at: Point,
  put: (...args: [...Parameters<Change>, Point]) => void,
): Handle {
  const dragTo: Handle["dragTo"] = (point) => (plan) =>
    withJointsRefitted(plan, () => put(plan, tidyPoint(editor.snap(point))));
  return { kind: "point", at, shown: at, dragTo };
}

function cornerHandles(editor: LevelEditor, item: Item, body: Entry): Handle[] {
  if (body.shapes?.length > 1) return [];
  const holderIn = (entry: Entry): Entry => {
    const form = entry.shapes?.[0] ?? entry;
    return form.points ?? form;
  };
  const holder = holderIn(body);
  const names = Array.isArray(holder)
    ? Object.keys(holder)
    : ["from", "to"].filter((name) => holder[name]);
  return names.map((name) =>
    pointHandle(editor, toWorld(body, holderIn(body)[name]), (plan, point) => {
      holderIn(entryOf(plan, item))[name] = tidyPoint(toLocal(body, point));
    }),
  );
}

function jointHandles(editor: LevelEditor, index: number): Handle[] {
  const scene = editor.preview ?? editor.scene;
  const joint = scene.plan.joints[index];
  if (isPinned(joint) || ["gear", "grab", "drive"].includes(joint.kind)) return [];
  const course = courseOf(scene, index);
  const names = joint.kind === "pulley" ? ["a", "groundA", "groundB", "b"] : ["a", "b"];
  return names.map((name, at) =>
    pointHandle(editor, course[at], (plan, point) => {
      if (name === "a" || name === "b") setAnchor(plan, plan.joints[index], name, point);
      else plan.joints[index][name] = point;
    }),
  );
}

/** The tip of its arrow aims it, and a corner of its nozzle sets its width. */
function tapHandles(
  editor: LevelEditor,
  item: Item,
  tap: Entry,
  frame: Frame,
  pixel: number,
): Handle[] {
  const side = { x: -1, y: -1 };
  const widen: Handle["dragTo"] = (point) => (plan) => {
    const { x: width } = editor.snap({ x: -2 * toLocal(frame, point).y, y: 0 });
    entryOf(plan, item).width = tidy(Math.max(width, THINNEST * editor.metre));
  };
  return [
    pointHandle(editor, arrowTipOf(tap), (plan, point) => aimAt(entryOf(plan, item), point)),
    {
      kind: "resize",
      at: cornerOf(frame, side),
      shown: cornerOf(frame, side, FRAME_MARGIN * pixel),
      dragTo: widen,
    },
  ];
}

/** `pixel` is the size of one in the world. Several items together have no handles. */
export function handlesOf(editor: LevelEditor, pixel: number): Handle[] {
  if (editor.selection.length !== 1) return [];
  const [item] = editor.selection;
  if (item.list === "joints") return jointHandles(editor, item.index);
  const scene = editor.preview ?? editor.scene;
  const frame = frameOf(scene, item);
  if (!frame) return [];
  const corners = CORNERS.map((side) => resizeHandle(editor, item, frame, side, pixel));
  const entry = entryOf(scene.plan, item);
  if (entry.kind === "tap") return tapHandles(editor, item, entry, frame, pixel);
  if (item.list !== "bodies") return areaOf(entry) ? corners : [];
  const points = cornerHandles(editor, item, entry);
  if (isObject(entry)) {
    const turns = OBJECT_KINDS[entry.kind].turns ? [turnHandle(editor, item, frame, pixel)] : [];
    return [...points, ...(canScale(entry) && !entry.from ? corners : []), ...turns];
  }
  return [...points, ...corners, turnHandle(editor, item, frame, pixel)];
}
