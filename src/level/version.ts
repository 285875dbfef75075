// A level is written in the oldest version that can hold it, so that older releases read it if they can.
import { TRAIT_NAMES } from "../physics/bodies/traits.ts";
import type { Level } from "./format.ts";

type Entry = Record<string, unknown>;

const SURFACE_NAMES_OF_2 = ["cornerRadius", "seesSensors", "frictionMix", "restitutionMix", "data"];
const BODY_NAMES_OF_2 = [...TRAIT_NAMES, "enabled", "ignore"];

const hasAny = (entry: Entry, names: readonly string[]): boolean =>
  names.some((name) => name in entry);

function isNewSurface(surface: Entry): boolean {
  return (
    hasAny(surface, SURFACE_NAMES_OF_2) ||
    surface.density === 0 ||
    (surface.restitution as number) > 1
  );
}

function isNewBody(body: Entry): boolean {
  return (
    "kind" in body ||
    hasAny(body, BODY_NAMES_OF_2) ||
    ((body.shapes ?? []) as Entry[]).some(isNewSurface)
  );
}

function isNewJoint(joint: Entry): boolean {
  const names =
    joint.kind === "rod" ? ["motor", "limits"] : joint.kind === "weld" ? ["spring"] : [];
  return joint.kind === "drive" || hasAny(joint, [...names, "breakTorque"]);
}

/** For a level as `saveLevel` writes it, with no option that has its default. */
export function leastVersionOf(level: Entry): Level["version"] {
  const list = (name: string): Entry[] => Object.values(level[name] ?? []);
  if (list("fluids").length > 0 || list("goals").some(({ kind }) => kind === "fill")) return 3;
  const needs2 =
    list("bodies").some(isNewBody) ||
    list("materials").some(isNewSurface) ||
    list("joints").some(isNewJoint) ||
    list("fields").some((field) => "area" in field);
  return needs2 ? 2 : 1;
}
