import * as check from "../physics/check.ts";
import { World } from "../physics/index.ts";
import { RELEASE, describeScene, motionOf, packImage } from "../physics/saving/index.ts";
import { writeData } from "./data.ts";
import { writeFile } from "./file.ts";
import { writeLogic } from "./logic.ts";
import { writeScene } from "./scene.ts";

/** Names this release of prall. Where two programs have the same, worlds go on bit for bit alike. */
export const release: string = RELEASE;

const bytesOf = (numbers: Float64Array | Uint32Array): Uint8Array => new Uint8Array(numbers.buffer);

/**
 * All of a world as bytes: its bodies, joints and fields with their ids, its clock, state and actors,
 * and what is plain data in any `data`. Handlers are left out. The world is not changed.
 */
export function saveWorld(world: World): Uint8Array<ArrayBuffer> {
  if (!(world instanceof World)) throw check.invalid("saveWorld: world", "a World", world);
  world.engine.refuseInSubstep("saveWorld");
  const scene = writeScene(describeScene(world));
  const [motion, logic, data] = [bytesOf(motionOf(world)), writeLogic(world), writeData(world)];
  const { bytes: memory, length, digest } = packImage(world.engine.space.image);
  return writeFile({
    ...scene,
    motion,
    logic,
    data,
    extent: bytesOf(Uint32Array.of(length, digest)),
    memory,
  });
}
