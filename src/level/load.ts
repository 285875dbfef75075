// The engine checks every option, so a level accepts exactly what the same calls would.
import { MOST_GOALS, createGoal } from "../kit/goal.ts";
import { MOTION_NAMES } from "../physics/bodies/options.ts";
import * as check from "../physics/check.ts";
import { type Body, PrallError, type ShapeKind, World, limits } from "../physics/index.ts";
import { FIELD_KINDS, JOINT_KINDS } from "../physics/kinds.ts";
import { isPlainObject } from "../physics/rollback/state.ts";
import { DIMENSION_NAMES } from "../physics/shapes/geometry.ts";
import { copyData } from "./data.ts";
import type { Options } from "./defaults.ts";
import { atPath, wrongValue } from "./errors.ts";
import { addFluid, needFluids } from "./fluids.ts";
import { type Level, VERSION } from "./format.ts";
import { OBJECT_KINDS, ObjectMaker, isObjectKind } from "./objects.ts";
import { parseLevel } from "./parse.ts";
import { References } from "./references.ts";

const NAMES: readonly (keyof Level)[] = [
  "$schema",
  "version",
  "gravity",
  "pixelsPerMeter",
  "timeStep",
  "substeps",
  "sleep",
  "materials",
  "bounds",
  "bodies",
  "joints",
  "fields",
  "fluids",
  "goals",
  "state",
  "data",
];

function objectAt(path: string, value: unknown): check.Unchecked {
  if (isPlainObject(value)) return value;
  throw wrongValue(path, "a plain object { … }", value);
}

function checkVersion(version: unknown): void {
  if (version === 1 || version === 2 || version === VERSION) return;
  if (Number.isInteger(version) && (version as number) > VERSION) {
    const message = `version: the level is of version ${version}, and this release of prall reads up to version ${VERSION}; update prall`;
    throw new PrallError("newer-version", message);
  }
  throw wrongValue("version", `the number 1, 2 or ${VERSION}`, version);
}

type Entry = readonly [path: string, options: check.Unchecked];

function entriesOf(level: check.Unchecked, name: keyof Level, most = Infinity): Entry[] {
  const list = check.or(level[name], []);
  if (!Array.isArray(list)) throw wrongValue(name, "a list [ … ]", list);
  if (list.length > most) {
    throw new PrallError("limit", `${name}: a world can have ${most}, got ${list.length}`);
  }
  return Array.from(list, (entry, index) => {
    const path = `${name}[${index}]`;
    return [path, objectAt(path, entry)];
  });
}

function addBody(world: World, [path, entry]: Entry): Body {
  const { kind, data, ignore: _ignore, ...options } = entry;
  const body = atPath(path, () => {
    if (kind === undefined) return world.body(options);
    const kinds = [...(Object.keys(DIMENSION_NAMES) as ShapeKind[]), "walls" as const];
    check.oneOf("kind", kind, [...kinds, ...Object.keys(OBJECT_KINDS)]);
    return world[kind as ShapeKind](options as never);
  });
  body.data = copyData(`${path}.data`, data, "invalid-file");
  for (const [index, shape] of body.sharedShapes.entries()) {
    shape.data = copyData(`${path}.shapes[${index}].data`, shape.data, "invalid-file");
  }
  return body;
}

function addObject(maker: ObjectMaker, references: References, [path, entry]: Entry): Body[] {
  const { kind, parts = [], ...options } = copyData(path, entry, "invalid-file") as Options;
  for (const end of ["a", "b"]) {
    const isReference = ![undefined, "fixed", "free"].includes(options[end] as string);
    if (isReference) options[end] = references.resolve(`${path}.${end}`, options[end]);
  }
  const bodies = atPath(path, () => maker.make(kind as string, options));
  if (!Array.isArray(parts) || parts.length > bodies.length) {
    throw wrongValue(`${path}.parts`, `a list of at most ${bodies.length}`, parts);
  }
  for (const [index, part] of parts.entries()) {
    atPath(`${path}.parts[${index}]`, () =>
      Object.assign(bodies[index], check.options("part: ", part, MOTION_NAMES)),
    );
  }
  return bodies;
}

function addIgnored(body: Body, references: References, [path, { ignore = [] }]: Entry): void {
  if (!Array.isArray(ignore)) throw wrongValue(`${path}.ignore`, "a list [ … ]", ignore);
  for (const [index, reference] of ignore.entries()) {
    const other = references.resolve(`${path}.ignore[${index}]`, reference);
    if (other === body) throw wrongValue(`${path}.ignore[${index}]`, "another body", reference);
    body.ignore(other);
  }
}

function addJoint(world: World, references: References, [path, entry]: Entry): void {
  const { kind: givenKind, data, ...given } = entry;
  const kind = atPath(path, () => check.oneOf("kind", givenKind, JOINT_KINDS));
  const ends = kind === "grab" ? ["body"] : ["a", "b"];
  const [a, b] = ends.map((end) => references.resolve(`${path}.${end}`, given[end]));
  const options = Object.fromEntries(Object.entries(given).filter(([key]) => !ends.includes(key)));
  const joint = atPath(path, () =>
    kind === "grab" ? world.grab(a, options) : world[kind](a, b, options as never),
  );
  joint.data = copyData(`${path}.data`, data, "invalid-file");
}

function addField(world: World, [path, { kind, ...options }]: Entry): void {
  atPath(path, () => world[check.oneOf("kind", kind, FIELD_KINDS)](options as never));
}

/** Makes a new world from a level, given as JSON text or as data. The two share no objects. */
export function loadLevel(textOrObject: string | object): World {
  const parsed = typeof textOrObject === "string" ? parseLevel(textOrObject) : textOrObject;
  const level = objectAt("level", parsed);
  // This comes first, since a newer level may have names that this release does not know.
  checkVersion(level.version);
  atPath("", () => check.options("level: ", level, NAMES));
  const bodies = entriesOf(level, "bodies", limits.bodies);
  const joints = entriesOf(level, "joints", limits.joints);
  const fields = entriesOf(level, "fields", limits.fields);
  const goals = entriesOf(level, "goals", MOST_GOALS);
  const fluids = entriesOf(level, "fluids");
  // A program that lacks the import hears so before the world is built.
  if (fluids.length > 0) needFluids();

  const { gravity, pixelsPerMeter, timeStep, substeps, sleep, materials, bounds } = level;
  const settings = { gravity, pixelsPerMeter, timeStep, substeps, sleep, materials, bounds };
  const world = atPath("", () => new World(settings as never));
  const state = objectAt("state", check.or(level.state, {}));
  world.state(copyData("state", state, "invalid-file") as object);
  world.data = copyData("data", level.data, "invalid-file");
  const references = new References();
  const maker = new ObjectMaker(world);
  const made = bodies.map((entry) => {
    const parts = isObjectKind(entry[1].kind)
      ? addObject(maker, references, entry)
      : [addBody(world, entry)];
    references.add(parts);
    return parts[0];
  });
  for (const [index, entry] of bodies.entries()) addIgnored(made[index] as Body, references, entry);
  for (const entry of joints) addJoint(world, references, entry);
  for (const entry of fields) addField(world, entry);
  for (const [path, fluid] of fluids) addFluid(world, path, fluid);
  for (const [path, goal] of goals) atPath(path, () => createGoal(world, goal as never));
  return world;
}
