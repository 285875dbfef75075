import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { PrallError } from "../error.ts";
import * as layout from "../generated/layout.ts";
import { limits } from "../limits.ts";
import { AREA_NAMES, checkArea } from "../settings.ts";
import { type Blueprint, SURFACE_NAMES, type SurfaceOptions } from "../shapes/blueprint.ts";
import { bytesFor, planShape, planShapeOfKind } from "../shapes/blueprint.ts";
import { DIMENSION_NAMES, type ShapeKind, checkLength } from "../shapes/geometry.ts";
import { buildShape } from "../shapes/shape.ts";
import { Body } from "./body.ts";
import * as offsets from "./offsets.ts";
import { MOTION_NAMES, type Motion, checkMotion } from "./options.ts";
import { writeTraits } from "./traits.ts";

/** The options of `world.walls`. */
export interface WallOptions extends SurfaceOptions {
  /** The x of the room's middle. By default its corner is at the origin, as a canvas's is. */
  x?: number | undefined;
  /** The y of the room's middle. */
  y?: number | undefined;
  /** The room's width inside. Default: that of the world's `bounds`. */
  width?: number | undefined;
  /** The room's height inside, likewise. */
  height?: number | undefined;
  /** Of each wall. Default: a tenth of the shorter side. */
  thickness?: number | undefined;
  /** The tag of the walls' body. */
  tag?: string | undefined;
  /** Anything of yours. */
  data?: unknown;
}

function build(
  engine: Engine,
  call: string,
  given: check.Unchecked,
  planShapes: () => Blueprint[],
): Body {
  const motion = checkMotion(engine, `${call}: `, given);
  const blueprints = engine.family.layers.attempt(() => {
    const planned = planShapes();
    if (engine.roster.bodies.size >= limits.bodies) {
      throw new PrallError("limit", `${call}: a world can have ${limits.bodies} bodies`);
    }
    engine.beginEdit(call, bytesFor(planned));
    return planned;
  });
  const body = engine.edit((core) => assemble(core, engine, motion, blueprints));
  engine.events.announceChange(body);
  engine.events.deliverChanges();
  return body;
}

function assemble(
  core: layout.CoreExports,
  engine: Engine,
  motion: Motion,
  blueprints: readonly Blueprint[],
): Body {
  const { space } = engine;
  const type = layout.BodyType_names.indexOf(motion.type);
  const address = core.createBody(type, motion.x, motion.y, motion.angle);
  space.setFlag(address, layout.Body_fixedRotation, motion.fixedRotation);
  space.setNumber(address, offsets.gravityScale, motion.gravityScale);
  space.setNumber(address, offsets.drag, motion.drag);
  space.setNumber(address, offsets.angularDrag, motion.angularDrag);
  space.setNumber(address, offsets.maxSpeed, motion.maxSpeed);
  space.setFlag(address, layout.Body_disabled, !motion.enabled);
  writeTraits(space, address, motion.traits);
  const body = new Body(engine, address, space.number(address, layout.Body_id));
  body.data = motion.data;
  engine.ownRoster().bodies.set(body.id, body);
  engine.setLabel(address, motion.tag);
  for (const blueprint of blueprints) buildShape(core, body, blueprint);
  core.reshapeBody(address);
  core.setVelocity(address, motion.vx, motion.vy, motion.angularVelocity);
  return body;
}

export function createBody(engine: Engine, options: unknown): Body {
  const given = check.options("body: ", options, [...MOTION_NAMES, "shapes"]);
  const shapes = check.list("body: shapes", check.or(given.shapes, []));
  return build(engine, "body", given, () =>
    Array.from(shapes, (shape, index) => planShape(engine, `body: shapes[${index}].`, shape)),
  );
}

export function createShorthand(engine: Engine, kind: ShapeKind, options: unknown): Body {
  const known = [...DIMENSION_NAMES[kind], ...MOTION_NAMES, ...SURFACE_NAMES];
  const given = check.options(`${kind}: `, options, known);
  return build(engine, kind, given, () => [planShapeOfKind(engine, `${kind}: `, kind, given, {})]);
}

export function createWalls(engine: Engine, options: unknown): Body {
  const known = [...AREA_NAMES, "thickness", "tag", "data", ...SURFACE_NAMES];
  const given = check.options("walls: ", options, known);
  const sized = given.width !== undefined || given.height !== undefined;
  const bounds = sized ? undefined : engine.family.settings.bounds;
  const width = checkLength("walls: width", check.or(given.width, bounds?.width), engine.metre);
  const height = checkLength("walls: height", check.or(given.height, bounds?.height), engine.metre);
  const middle = {
    x: check.or(given.x, bounds?.x ?? width / 2),
    y: check.or(given.y, bounds?.y ?? height / 2),
  };
  const { x, y } = checkArea("walls: ", { ...middle, width, height }, engine.metre);
  const wanted = check.or(given.thickness, Math.min(width, height) / 10);
  const thickness = checkLength("walls: thickness", wanted, engine.metre);
  const sides = [-1, 1].flatMap((side) => [
    { y: (side * (height + thickness)) / 2, width: width + 2 * thickness, height: thickness },
    { x: (side * (width + thickness)) / 2, width: thickness, height },
  ]);
  return build(engine, "walls", { type: "static", x, y, tag: given.tag, data: given.data }, () =>
    sides.map((side) => planShapeOfKind(engine, "walls: ", "box", { ...given, ...side }, side)),
  );
}
