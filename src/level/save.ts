import { liquidsOf } from "../kit/goal-conditions.ts";
import { goalsOf } from "../kit/goal.ts";
import * as check from "../physics/check.ts";
import { type Body, type Joint, type Shape, World } from "../physics/index.ts";
import { SURFACE_NAMES } from "../physics/shapes/blueprint.ts";
import { copyData } from "./data.ts";
import { Defaults, type Options, pick, withoutDefaults } from "./defaults.ts";
import { needFluids, saveFluid } from "./fluids.ts";
import type { Level } from "./format.ts";
import { References } from "./references.ts";
import { type SavedObject, savedObjects } from "./save-objects.ts";
import { shortest } from "./shortest.ts";
import { leastVersionOf } from "./version.ts";

function saveShape(path: string, shape: Shape, defaults: Defaults): Options {
  return {
    ...withoutDefaults(shape.geometry, { x: 0, y: 0, angle: 0, loop: false }),
    ...withoutDefaults(pick(shape, SURFACE_NAMES), defaults.surface(shape.material)),
    data: copyData(`${path}data`, shape.data, "invalid-argument"),
  };
}

function saveBody(path: string, body: Body, defaults: Defaults, references: References): Options {
  const options = {
    tag: body.tag,
    ...body.toOptions(),
    vx: shortest(body.vx),
    vy: shortest(body.vy),
    angularVelocity: shortest(body.angularVelocity),
    data: undefined,
    shapes: undefined,
  };
  const shapes = body.shapes.map((shape, at) =>
    saveShape(`${path}shapes[${at}].`, shape, defaults),
  );
  // The later of two bodies names the earlier.
  const ignore = body.ignored.filter(({ id }) => id < body.id).map((other) => references.to(other));
  return {
    ...withoutDefaults(options, defaults.body),
    ...(ignore.length > 0 && { ignore }),
    ...(shapes.length > 0 && { shapes }),
  };
}

function saveObject(
  path: string,
  { kind, options, parts }: SavedObject,
  references: References,
): Options {
  const named = (end: unknown): unknown => {
    if (typeof end !== "object") return end;
    const reference = references.to(end as Body);
    // As a chain's end, these two words are no tags.
    return reference === "fixed" || reference === "free"
      ? references.positionOf(end as Body)
      : reference;
  };
  const entry = { kind, ...options, a: named(options.a), b: named(options.b), parts };
  return copyData(path, entry, "invalid-argument") as Options;
}

/** Anchors, axes and lengths are always written, since their defaults would change the last digits. */
function saveJoint(joint: Joint, references: References): Options {
  const { kind, a, b } = joint;
  const options = joint.toOptions();
  const usual = {
    breakForce: null,
    breakTorque: null,
    vx: 0,
    vy: 0,
    angularVelocity: 0,
    collide: false,
    limits: null,
    motor: null,
    spring: kind === "wheel" ? undefined : null,
    ratio: 1,
    restAngle: joint.kind === "gear" ? a.angle + joint.ratio * b.angle : b.angle - a.angle,
    // One of each pair stays, or a spring without any would get the default one.
    ...(options.stiffness ? { frequency: 0 } : { stiffness: 0 }),
    ...(options.damping ? { dampingRatio: 0 } : { damping: 0 }),
  };
  const ends =
    kind === "grab" ? { body: references.to(b) } : { a: references.to(a), b: references.to(b) };
  return { kind, ...ends, ...withoutDefaults(options, usual) };
}

/** A copy for the file, with the owner's `data` last. */
function withData(prefix: string, options: Options, owner: { data: unknown }): Options {
  const data = copyData(`${prefix}data`, owner.data, "invalid-argument");
  const copy = copyData("level", options, "invalid-argument") as Options;
  return data === undefined ? copy : { ...copy, data };
}

/** The world as it stands, as plain JSON data without the options that have their default. */
export function saveLevel(world: World): Level {
  if (!(world instanceof World)) throw check.invalid("saveLevel: world", "a World", world);
  const { bodies, joints, fields } = world;
  const settings = world.toOptions();
  const defaults = new Defaults(settings);
  const objects = savedObjects(world);
  const entries = [...new Set(bodies.map((body) => objects.get(body) ?? body))];
  const references = new References();
  for (const entry of entries) references.add("parts" in entry ? entry.bodies : [entry]);
  const ofObjects = new Set(entries.flatMap((entry) => ("parts" in entry ? entry.joints : [])));
  const contents = {
    bodies: entries.map((entry, at) =>
      "parts" in entry
        ? saveObject(`bodies[${at}]`, entry, references)
        : withData(
            `bodies[${at}].`,
            saveBody(`bodies[${at}].`, entry, defaults, references),
            entry,
          ),
    ),
    joints: joints
      .filter((joint) => !ofObjects.has(joint))
      .map((joint, at) => withData(`joints[${at}].`, saveJoint(joint, references), joint)),
    fields: fields.map((field) => {
      const options = withoutDefaults(field.toOptions(), defaults.field(field.kind));
      return copyData("level", { kind: field.kind, ...options }, "invalid-argument");
    }),
    fluids: liquidsOf(world).map((fluid, at) =>
      saveFluid(`fluids[${at}]`, fluid, defaults.fluid(needFluids())),
    ),
    goals: goalsOf(world).map((goal) => copyData("level", goal.toOptions(), "invalid-argument")),
    state: copyData("state", world.state(), "invalid-argument") as Options,
  };
  const filled = Object.entries(contents).filter(([, part]) => Object.keys(part).length > 0);
  const level = {
    ...withData("", withoutDefaults(settings, defaults.settings), world),
    ...Object.fromEntries(filled),
  };
  return { version: leastVersionOf(level), ...level };
}
