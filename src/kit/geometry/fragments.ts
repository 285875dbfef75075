// Cuts one shape into shapes that the world accepts.
import { group } from "d3-array";
import {
  type Blueprint,
  type Engine,
  checkOutline,
  decompose,
  planShape,
  polygonOf,
  withoutNeedlessPoints,
} from "../../physics/helpers.ts";
import {
  type GeometryOptions,
  type Point,
  type Shape,
  type ShapeOptions,
  limits,
} from "../../physics/index.ts";
import { accepted } from "./accepted.ts";
import { type Line, SIDES, type Side, cutOutline, cutWire, offsetOf } from "./line.ts";
import { boundsOf, longerSideOf } from "./points.ts";
import { roundOutline } from "./round.ts";
import { Sets } from "./sets.ts";
import { surfaceOf } from "./settings.ts";

/** A shape that is yet to be made. */
export interface Draft {
  options: ShapeOptions;
  blueprint: Blueprint;
}

/** A connected part of a shape, on one side of the line. */
export interface Fragment {
  source: Shape;
  side: Side;
  drafts: Draft[];
}

/** Those that are not sensors. A body of nothing but sensors is made of those. */
export function solidsOf(fragments: readonly Fragment[]): readonly Fragment[] {
  const solids = fragments.filter(({ source }) => !source.sensor);
  return solids.length > 0 ? solids : fragments;
}

/** Within this share of a shape's size, the core's 32 bits can hardly tell two corners apart. */
const HAIR = 1e-5;

type Drafter = (form: GeometryOptions) => Draft[];

/** An outline that is refused whole, as one with too many corners, may pass in convex pieces. */
function draftOutline(outline: readonly Point[], draft: Drafter): Draft[] {
  const points = withoutNeedlessPoints(outline);
  if (points.length < 3) return [];
  const whole = draft({ kind: "polygon", points });
  if (whole.length > 0) return whole;
  return decompose(points).flatMap((piece) => draft({ kind: "polygon", points: piece }));
}

function draftWire(wire: readonly Point[], draft: Drafter): Draft[] {
  const most = limits.points;
  if (wire.length <= most) return draft({ kind: "chain", points: wire });
  return [wire.slice(0, most), wire.slice(most - 1)].flatMap((part) => draftWire(part, draft));
}

/** An outline with a hole runs to it and back along a seam. Parts that share a seam are one. */
function joinSeams(line: Line, parts: readonly Point[][]): Point[][][] {
  const sets = new Sets<Point[]>();
  const owners = new Map<string, Point[]>();
  for (const part of parts.length > 1 ? parts : []) {
    for (const { x, y } of part.filter((corner) => offsetOf(line, corner) !== 0)) {
      const key = `${x},${y}`;
      sets.join(owners.get(key) ?? part, part);
      owners.set(key, part);
    }
  }
  return [...group(parts, (part) => sets.find(part)).values()];
}

/** Gives the drafts of each connected part on a side. */
function cutterOf(whole: Blueprint, line: Line, draft: Drafter): (side: Side) => Draft[][] {
  const { geometry, figure } = whole;
  if (geometry.kind === "segment") {
    return (side) =>
      cutWire(line, [geometry.from, geometry.to], false, side).map((wire) =>
        draft({ kind: "segment", from: wire[0] as Point, to: wire.at(-1) as Point }),
      );
  }
  if (geometry.kind === "chain") {
    const { points, loop } = geometry;
    return (side) =>
      cutWire(line, points, loop && points.length > 2, side).map((wire) => draftWire(wire, draft));
  }
  const core =
    geometry.kind === "polygon"
      ? checkOutline("slice: points", polygonOf(geometry))
      : (figure.pieces[0] as readonly Point[]);
  const isRound = figure.radius > 0 && geometry.kind !== "polygon";
  const outline = isRound ? roundOutline(line, core, figure.radius) : core;
  return (side) =>
    joinSeams(line, cutOutline(line, outline, side)).map((parts) =>
      parts.flatMap((part) => draftOutline(part, draft)),
    );
}

/** A shape stays whole, and of its kind, unless both sides have a part that the world accepts. */
export function fragmentsOf(engine: Engine, source: Shape, blade: Line): Fragment[] {
  const surface = surfaceOf(source);
  const options = { ...surface, ...source.geometry };
  const blueprint = planShape(engine, "slice: ", options);
  const whole = (side: Side): Fragment[] => [{ source, side, drafts: [{ options, blueprint }] }];
  const { pieces, radius, centroid } = blueprint.figure;
  const corners = pieces.flat();
  const hair = HAIR * longerSideOf(boundsOf(corners, radius));
  const line = { ...blade, tolerance: Math.min(blade.tolerance, hair) };
  const mainSide = offsetOf(line, centroid) < 0 ? -1 : 1;
  if (corners.every((corner) => mainSide * offsetOf(line, corner) >= radius))
    return whole(mainSide);

  const cut = cutterOf(blueprint, line, (form) => {
    const part = { ...surface, ...form };
    const planned = accepted(engine, part);
    return planned ? [{ options: part, blueprint: planned }] : [];
  });
  const fragments = SIDES.flatMap((side) =>
    cut(side)
      .filter((drafts) => drafts.length > 0)
      .map((drafts) => ({ source, side, drafts })),
  );
  const side = fragments[0]?.side ?? mainSide;
  return fragments.some((each) => each.side !== side) ? fragments : whole(side);
}
