import * as check from "../physics/check.ts";
import { checkBody, worldOf, writePoses } from "../physics/helpers.ts";
import { type Body, World } from "../physics/index.ts";

/**
 * Writes x, y and rotation of each body in turn, as `copyPoseTo` would, and returns the number of bodies.
 * For a world, they come in the order of `world.bodies`.
 */
export function copyPoses(
  bodies: World | readonly Body[],
  target: Float32Array | Float64Array,
  blend?: number,
): number {
  if (!(bodies instanceof World || Array.isArray(bodies)))
    throw check.invalid("copyPoses: bodies", "a World or a list of bodies", bodies);
  if (!(target instanceof Float32Array || target instanceof Float64Array))
    throw check.invalid("copyPoses: target", "a Float32Array or a Float64Array", target);
  if (blend !== undefined) check.between("copyPoses: blend", blend, 0, 1);
  const list: readonly Body[] = bodies instanceof World ? bodies.bodies : bodies;
  if (list.length === 0) return 0;
  const { engine } = bodies instanceof World ? bodies : worldOf("copyPoses: each body", list[0]);
  if (list === bodies) for (const body of list) checkBody("copyPoses: each body", body, engine);
  if (target.length < 3 * list.length) {
    const expected = `at least ${3 * list.length}, three for each body`;
    throw check.invalid("copyPoses: the length of target", expected, target.length);
  }
  writePoses(engine, list, blend ?? engine.blend, target);
  return list.length;
}
