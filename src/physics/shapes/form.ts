// Gives a shape in the core its form, or another.
import * as check from "../check.ts";
import * as layout from "../generated/layout.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Space } from "../runtime/space.ts";
import { type Blueprint, checkMass } from "./blueprint.ts";
import { type Figure, figureOf, sendOutline } from "./figure.ts";
import { type Geometry, checkGeometry, checkKind, geometryNames } from "./geometry.ts";

export type Form = Pick<Blueprint, "geometry" | "figure">;

export function writeFigure(
  core: layout.CoreExports,
  space: Space,
  address: number,
  figure: Figure,
): void {
  space.setNumber(address, layout.Shape_area, figure.area);
  space.setNumber(address, layout.Shape_centroidX, figure.centroid.x);
  space.setNumber(address, layout.Shape_centroidY, figure.centroid.y);
  space.setNumber(address, layout.Shape_moment, figure.moment);
  space.setNumber(address, layout.Shape_size, figure.size);
  for (const corners of figure.pieces) {
    core.addPiece(address, sendOutline(core, space, corners), figure.radius);
  }
}

/** Checks a change of form. What is left out stays as it is, unless the kind changes. */
export function planForm(
  prefix: string,
  { engine, geometry: old, density }: { engine: Runtime; geometry: Geometry; density: number },
  changes: unknown,
): Form {
  const kind = checkKind(prefix, {
    kind: check.or(check.object(`${prefix}geometry`, changes).kind, old.kind),
  });
  const stated = Object.entries(check.options(prefix, changes, geometryNames(kind)));
  const given = {
    ...(kind === old.kind && old),
    ...Object.fromEntries(stated.filter(([, value]) => value !== undefined)),
  };
  const geometry = Object.freeze(checkGeometry(prefix, kind, given, given, engine.metre));
  const figure = figureOf(prefix, geometry, engine.metre);
  checkMass(`${prefix}this size`, density, figure.area, engine.metre);
  return { geometry, figure };
}

export function changeForm(engine: Runtime, address: number, { geometry, figure }: Form): void {
  engine.edit((core) => {
    const old = engine.space.word(address, layout.Shape_firstPiece);
    writeFigure(core, engine.space, address, figure);
    core.replacePieces(old);
    engine.ownRoster().forms.set(address, geometry);
  });
}
