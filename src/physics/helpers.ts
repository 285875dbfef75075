// All that prall/kit, prall/racing and prall/fluid may import besides the public entry. Nothing here is needed to
// make an actor rewind or save: it words their errors as the engine's, and spares them allocations.
import { Body } from "./bodies/body.ts";
import * as check from "./check.ts";
import { cos, sin } from "./trigonometry.ts";
import type { World } from "./world.ts";

export { findPlugin, needPlugin, providePlugin } from "./actors/plugins.ts";
export { checkBody } from "./bodies/body.ts";
export { checkMotion } from "./bodies/options.ts";
export * as check from "./check.ts";
export type { Engine } from "./engine.ts";
export { type Region, checkRegion } from "./forces/region.ts";
export { rotate } from "./trigonometry.ts";
export { distance, lengthOf, turn } from "./point.ts";
export { overlapsOf } from "./queries/overlap.ts";
export { Trait, changedFormAt, isSensorAt } from "./queries/poses.ts";
export { writePoses, writeSensors, writeTraits } from "./queries/poses.ts";
export { Probe, Touch } from "./queries/probe.ts";
export { type PushKind, Pushes } from "./queries/pushes.ts";
export { Survey, type SurveyForm, type Surveyor, copyGravity } from "./queries/survey.ts";
export * as surfaces from "./queries/surfaces.ts";
export { compileModule } from "./runtime/compile.ts";
export { EARTH_GRAVITY } from "./settings.ts";
export { type Blueprint, DEFAULT_MATERIAL, SURFACE_NAMES } from "./shapes/blueprint.ts";
export { bytesFor, checkMass, planShape } from "./shapes/blueprint.ts";
export { decompose } from "./shapes/decompose.ts";
export { figureOf, polygonOf } from "./shapes/figure.ts";
export { checkAngle, checkGeometry, checkLength, geometryNames } from "./shapes/geometry.ts";
export { checkOutline, signedArea, withoutNeedlessPoints } from "./shapes/outline.ts";
export { attachShape } from "./shapes/shape.ts";

/** A control from `least` to 1. It has stops, so the sum of a key and a stick needs no clamping. */
export function checkControl(name: string, value: unknown, least: number): number {
  return Math.min(Math.max(check.finite(name, value), least), 1) + 0;
}

/** Along the body's own +x. */
export function forwardSpeed({ vx, vy, angle }: Body): number {
  return vx * cos(angle) + vy * sin(angle);
}

export function worldOf(name: string, body: unknown, expected = "a body"): World {
  if (body instanceof Body) return body.engine.host as World;
  throw check.invalid(name, expected, body);
}

/** Makes a change of several parts, so that no handler sees it half done. */
export function asOneChange({ engine: { events } }: World, change: () => void): void {
  events.withheld(change);
  events.deliver();
}
