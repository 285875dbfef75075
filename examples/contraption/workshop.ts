// The rules of building: what is in stock, where it may go, and what it snaps to.
import type { Area, Point } from "prall";
import type { Pointer } from "prall/sketch";
import { distance } from "../parts/numbers.ts";
import { type Kind, LONGEST, type Part, pinsOf } from "./parts.ts";

/** What a level's `data` says. */
export interface Brief {
  title: string;
  hint: string;
  workshop: Area;
  parts: Record<Kind, number>;
}

export interface Design {
  parts: Part[];
  tool: Kind;
  running: boolean;
  /** The parts as they were before each edit, for Undo. */
  earlier: Part[][];
}

export interface Draft {
  part: Part;
  /** Why it cannot be placed, if it cannot. */
  fault?: string | undefined;
}

/** The row of tools along the top of the picture, in metres. */
export const TAB = { width: 4, height: 1.4 };
const SNAP_DISTANCE = 0.5; // m to a pin
const GRID = 0.25; // m

export function stockLeft(brief: Brief, { parts }: Design, kind: Kind): number {
  return brief.parts[kind] - parts.filter((part) => part.kind === kind).length;
}

function isInside({ x, y }: Point, area: Area): boolean {
  return Math.abs(x - area.x) <= area.width / 2 && Math.abs(y - area.y) <= area.height / 2;
}

function snap(point: Point, pins: Point[]): Point {
  const pin = pins.find((each) => distance(each, point) < SNAP_DISTANCE);
  if (pin) return { x: pin.x, y: pin.y };
  return { x: Math.round(point.x / GRID) * GRID, y: Math.round(point.y / GRID) * GRID };
}

function faultOf(brief: Brief, design: Design, { kind, from, to }: Part): string | undefined {
  if (stockLeft(brief, design, kind) === 0) return `No ${kind} left`;
  if (!isInside(from, brief.workshop) || !isInside(to, brief.workshop))
    return "Build in the blue area";
  if (distance(from, to) > LONGEST[kind]) return "Too long";
  return distance(from, to) < LONGEST[kind] / 6 ? "Drag further" : undefined;
}

/** The part that the pointer is drawing. */
export function draftAt(pointer: Pointer, brief: Brief, design: Design, load: Point): Draft {
  const pins = [load, ...design.parts.flatMap(pinsOf)];
  const to = snap(pointer, pins);
  const from = design.tool === "wheel" ? to : snap(pointer.start, pins);
  const part = { kind: design.tool, from, to };
  return { part, fault: faultOf(brief, design, part) };
}
