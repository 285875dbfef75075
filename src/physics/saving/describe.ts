import type { Body } from "../bodies/body.ts";
import * as offsets from "../bodies/offsets.ts";
import * as layout from "../generated/layout.ts";
import { RELEASE } from "../generated/release.ts";
import type { Space } from "../runtime/space.ts";
import { SURFACE_NAMES } from "../shapes/blueprint.ts";
import type { Shape } from "../shapes/shape.ts";
import type { World } from "../world.ts";
import { MOTION, type Scene, type SceneBody } from "./scene.ts";

/** The words of a record from one field up to another. */
function wordsOf(from: number, to: number): number[] {
  return Array.from({ length: (to - from) / 4 }, (_, index) => from + 4 * index);
}

/** The fields that decide a set of options. */
interface Fields {
  bytes: readonly number[];
  words: readonly number[];
}

/** For all of a body's options but its motion, tag, data and shapes. */
const BUILD: Fields = {
  bytes: [layout.Body_type, layout.Body_fixedRotation, layout.Body_disabled],
  words: [
    ...[offsets.gravityScale, offsets.drag, offsets.angularDrag, offsets.maxSpeed].flatMap(
      (field) => wordsOf(field, field + 8),
    ),
    ...wordsOf(0, layout.CELL)
      .filter((field) => field !== layout.BodyOptions_ignored)
      .map((field) => offsets.options + field),
  ],
};
const SURFACE: Fields = { bytes: [], words: wordsOf(layout.Shape_friction, layout.Shape_area) };

interface Known {
  values: Int32Array;
  label: unknown;
  index: number;
}

/** Lists each set of options once. Reading options is slow, so it compares the bytes behind them. */
class Catalogue<T> {
  readonly entries: T[] = [];
  private readonly space: Space;
  /** The bytes, and then the words. */
  private readonly fields: Int32Array;
  private readonly byteCount: number;
  /** Those of the record at hand. */
  private readonly values: Int32Array;
  private readonly known = new Map<number, Known>();
  private last: Known | undefined;

  constructor(space: Space, fields: Fields) {
    this.space = space;
    this.fields = Int32Array.from([...fields.bytes, ...fields.words]);
    this.byteCount = fields.bytes.length;
    this.values = new Int32Array(this.fields.length);
  }

  indexOf(record: number, label: unknown, read: () => T): number {
    const { space, fields, byteCount, values } = this;
    const { u8, u32 } = space;
    for (let at = 0; at < byteCount; at++) values[at] = u8[space.offsetOf(record, fields[at])];
    for (let at = byteCount; at < fields.length; at++)
      values[at] = u32[space.offsetOf(record, fields[at]) >> 2];
    if (this.matches(this.last, label)) return this.last.index;
    let digest = 0;
    for (let at = 0; at < values.length; at++)
      digest = Math.imul(digest ^ values[at], 31) ^ (digest >> 16);
    this.last = this.known.get(digest);
    if (this.matches(this.last, label)) return this.last.index;
    const index = this.entries.push(read()) - 1;
    this.known.set(digest, { values: values.slice(), label, index });
    return index;
  }

  private matches(known: Known | undefined, label: unknown): known is Known {
    return known !== undefined && known.label === label && areEqual(known.values, this.values);
  }
}

function areEqual(some: Int32Array, others: Int32Array): boolean {
  for (let at = 0; at < some.length; at++) if (some[at] !== others[at]) return false;
  return true;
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
  const at = space.offsetOf(address, offsets.force) >> 2;
  const { f32 } = space;
  if (f32[at] !== 0 || f32[at + 1] !== 0 || f32[at + 2] !== 0)
    entry.force = [...f32.subarray(at, at + 3)];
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
  let at = 0;
  for (const body of bodies) {
    motion[at++] = body.x;
    motion[at++] = body.y;
    motion[at++] = body.angle;
    motion[at++] = body.vx;
    motion[at++] = body.vy;
    motion[at++] = body.angularVelocity;
  }
  return motion;
}
