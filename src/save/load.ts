import * as check from "../physics/check.ts";
import { type ActorKind, type ValueKind, World } from "../physics/index.ts";
import { LONGEST_IMAGE, RELEASE, Resolver, type Scene, graft } from "../physics/saving/index.ts";
import { rebuildScene, resumeScene, unpackImage } from "../physics/saving/index.ts";
import { readData } from "./data.ts";
import { type Sections, damaged, readFile, viewOf } from "./file.ts";
import { Kinds, UnknownKind } from "./kinds.ts";
import { readLogic } from "./logic.ts";
import { readScene } from "./scene.ts";

/** The options of `loadWorld`. */
export interface LoadOptions {
  /** Your own classes of actors and values. Those of prall/kit and prall/racing are known. */
  kinds?: readonly (ActorKind | ValueKind)[] | undefined;
  /**
   * A world to overwrite, in place of a new one. It keeps its handlers, and each body, shape, joint and
   * actor that the save has too stays the same object. Its older snapshots and clones no longer fit it.
   */
  into?: World | undefined;
  /** Makes the world from its description, as a later release would. Default false. */
  rebuild?: boolean | undefined;
}

function checkBytes(value: unknown): Uint8Array {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  throw check.invalid("loadWorld: bytes", "a Uint8Array from saveWorld", value);
}

function resume(scene: Scene, { extent, memory }: Sections): World {
  const length = check.integer(
    "its memory's length",
    viewOf(extent).getUint32(0, true),
    1,
    LONGEST_IMAGE,
  );
  const digest = viewOf(extent).getInt32(4, true);
  return resumeScene(scene, unpackImage({ bytes: memory, length, digest }));
}

function build(sections: Sections, kinds: Kinds, into: World | undefined, rebuild: boolean): World {
  const scene = readScene(sections);
  const exact = scene.release === RELEASE && !rebuild;
  const world = exact
    ? resume(scene, sections)
    : rebuildScene(scene, new Float64Array(sections.motion.slice().buffer));
  const resolver = new Resolver(world.engine);
  readLogic(sections.logic, world, resolver, {
    kinds,
    into,
    fillsMemory: !exact,
    nextId: scene.next.actor,
  });
  readData(sections.data, world, resolver);
  return world;
}

/**
 * Makes a world from the bytes of `saveWorld`. In the release that wrote them, it goes on bit for bit as
 * the original does. In a later one it has the same contents, and finds its contacts anew.
 */
export function loadWorld(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): World {
  const given = check.options("loadWorld: ", options, ["kinds", "into", "rebuild"]);
  const { into } = options;
  if (into !== undefined && !(into instanceof World)) {
    throw check.invalid("loadWorld: into", "a World", into);
  }
  const rebuild = check.boolean("loadWorld: rebuild", check.or(given.rebuild, false));
  const kinds = new Kinds();
  for (const [index, kind] of check.list("loadWorld: kinds", check.or(given.kinds, [])).entries()) {
    kinds.add(`loadWorld: kinds[${index}]`, kind);
  }
  const sections = readFile(checkBytes(bytes));
  let world: World;
  try {
    world = build(sections, kinds, into, rebuild);
  } catch (cause) {
    if (cause instanceof UnknownKind) throw cause;
    throw damaged(`the save holds no sound world: ${(cause as Error).message}`, { cause });
  }
  if (into) graft(into, world);
  return into ?? world;
}
