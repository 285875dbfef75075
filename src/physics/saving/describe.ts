import type { Body } from "../bodies/body.ts";
import * as offsets from "../bodies/offsets.ts";
import * as layout from "../generated/layout.ts";
import { RELEASE } from "../generated/release.ts";
import type { Space } from "../runtime/space.ts";
import { SURFACE_NAMES } from "../shapes/blueprint.ts";
import type { Shape } from "../shapes/shape.ts";
import type { World } from "../world.ts";
import { MOTION, type Scene, type SceneBody } from "./scene.ts";

/** A stretch of a record: its first byte, and the one after its last. */
type Stretch = readonly [from: number, to: number];

const numberAt = (field: number): Stretch => [field, field + 8];
const byteAt = (field: number): Stretch => [field, field + 1];

/** All that decides a body's options, apart from its motion, tag, data and shapes. */
const BUILD: readonly Stretch[] = [
  ...[layout.Body_type, layout.Body_fixedRotation, layout.Body_disabled].map(byteAt),
  ...[offsets.gravityScale, offsets.drag, offsets.angularDrag, offsets.maxSpeed].map(numberAt),
  [offsets.options, offsets.options + layout.BodyOptions_ignored],
  [offsets.options + layout.BodyOptions_hasCenter, offsets.options + layout.CELL],
];
const SURFACE: readonly Stretch[] = [[layout.Shape_friction, layout.Shape_area]];

/** Lists each set of options once. Reading options is slow, so it compares the bytes behind them. */
class Catalogue<T> {
  readonly entries: T[] = [];
  private readonly space: Space;
  private readonly stretches: readonly Stretch[];
  private readonly known = new Map<number, { record: number; label: unknown; index: number }>();

  constructor(space: Space, stretches: readonly Stretch[]) {
    this.space = space;
    this.stretches = stretches;
  }

  indexOf(record: number, label: unknown, read: () => T): number {
    const digest = this.digestOf(record);
    const known = this.known.get(digest);
    if (known && known.label === label && this.areAlike(known.record, record)) return known.index;
    const index = this.entries.push(read()) - 1;
    this.known.set(digest, { record, label, index });
    return index;
  }

  private digestOf(record: number): number {
    const { space } = this;
    let digest = 0;
    for (const [from, to] of this.stretches) {
      const start = space.offsetOf(record, from);
      for (let at = start; at < start + to - from; at++) digest = (digest * 31 + space.u8[at]) | 0;
    }
    return digest >> 1;
  }

  private areAlike(record: number, other: number): boolean {
    const { space } = this;
    for (const [from, to] of this.stretches) {
      const [start, otherStart] = [space.offsetOf(record, from), space.offsetOf(other, from)];
      for (let at = 0; at < to - from; at++) {
        if (space.u8[start + at] !== space.u8[otherStart + at]) return false;
      }
    }
    return true;
  }
}

const NOT_OF_BUILD: readonly string[] = [...MOTION, "tag", "data", "shapes"];

function buildOf(body: Body): object {
  const options = Object.entries(body.toOptions());
  return Object.fromEntries(options.filter(([key]) => !NOT_OF_BUILD.includes(key)));
}

function surfaceOf(shape: Shape): object {
  return Object.fromEntries(SURFACE_NAMES.map((key) => [key, Reflect.get(shape, key)]));
}

function describeBody(
  body: Body,
  builds: Catalogue<object>,
  surfaces: Catalogue<object>,
): SceneBody {
  const { id, address, tag, engine } = body;
  const { space } = engine;
  const entry: SceneBody = {
    id,
    build: builds.indexOf(address, undefined, () => buildOf(body)),
    shapes: body.sharedShapes.map((shape) => ({
      id: shape.id,
      surface: surfaces.indexOf(shape.address, shape.material, () => surfaceOf(shape)),
      geometry: shape.geometry,
    })),
  };
  if (tag !== undefined) entry.tag = tag;
  if (body.sleeping) entry.sleeping = true;
  if (space.word(address, offsets.options + layout.BodyOptions_ignored) !== 0) {
    entry.ignores = body.ignored.map((other) => other.id).filter((other) => other < id);
  }
  const force = [0, 4, 8].map((lane) => space.single(address, offsets.force + lane));
  if (force.some((part) => part !== 0)) entry.force = force;
  const moveSteps = space.word(address, offsets.moveSteps);
  if (moveSteps > 0) entry.moveSteps = moveSteps - 1;
  return entry;
}

export function describeScene(world: World): Scene {
  const { space, root, roster, family, owedTime } = world.engine;
  const builds = new Catalogue<object>(space, BUILD);
  const surfaces = new Catalogue<object>(space, SURFACE);
  return {
    release: RELEASE,
    settings: world.toOptions(),
    layers: family.layers.all,
    clock: { stepCount: world.stepCount, owedTime, timeScale: world.timeScale },
    next: {
      body: space.number(root, layout.World_nextId),
      shape: roster.nextShapeId,
      actor: roster.nextActorId,
    },
    builds: builds.entries,
    surfaces: surfaces.entries,
    bodies: world.bodies.map((body) => describeBody(body, builds, surfaces)),
    joints: world.joints.map((joint) => {
      const { id, kind, a, b } = joint;
      return { id, kind, a: a.id, b: b.id, options: joint.toOptions() };
    }),
    fields: world.fields.map((field) => ({ kind: field.kind, options: field.toOptions() })),
  };
}

export function motionOf({ bodies }: World): Float64Array {
  const motion = new Float64Array(MOTION.length * bodies.length);
  for (const [index, { x, y, angle, vx, vy, angularVelocity }] of bodies.entries()) {
    motion.set([x, y, angle, vx, vy, angularVelocity], MOTION.length * index);
  }
  return motion;
}
