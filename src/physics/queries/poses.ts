// Reads many bodies straight from the core's memory, for what draws them all in every frame. In short loops
// like these, the processor waits for many records at once.
import type { Body } from "../bodies/body.ts";
import * as offsets from "../bodies/offsets.ts";
import * as layout from "../generated/layout.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Geometry } from "../shapes/geometry.ts";

/** In numbers from a body's `originX`. A record is never split, so these hold wherever it lies. */
const Y = (offsets.originY - offsets.originX) / 8;
const ANGLE = (offsets.originAngle - offsets.originX) / 8;
const PREVIOUS_X = (offsets.previousX - offsets.originX) / 8;
const PREVIOUS_Y = (offsets.previousY - offsets.originX) / 8;
const PREVIOUS_ANGLE = (offsets.previousAngle - offsets.originX) / 8;

/** The bits of what `writeTraits` gives. */
export const Trait = { static: 1, kinematic: 2, disabled: 4, asleep: 8 } as const;

/** Writes x, y and rotation of each, as `copyPoseTo` gives them. The bodies must be living ones of this world. */
export function writePoses(
  { space }: Runtime,
  bodies: readonly Body[],
  blend: number,
  target: Float32Array | Float64Array,
): void {
  space.refuseIfRetired();
  const { f64 } = space;
  const behind = 1 - blend;
  for (let index = 0; index < bodies.length; index++) {
    const from = space.offsetOf(bodies[index].address, offsets.originX) >> 3;
    const x = f64[from];
    const y = f64[from + Y];
    const angle = f64[from + ANGLE];
    target[3 * index] = x + behind * (f64[from + PREVIOUS_X] - x);
    target[3 * index + 1] = y + behind * (f64[from + PREVIOUS_Y] - y);
    target[3 * index + 2] = angle + behind * (f64[from + PREVIOUS_ANGLE] - angle);
  }
}

/** Likewise, a byte for each. */
export function writeTraits({ space }: Runtime, bodies: readonly Body[], target: Uint8Array): void {
  const { u8 } = space;
  for (let index = 0; index < bodies.length; index++) {
    const from = space.offsetOf(bodies[index].address, 0);
    const type = u8[from + layout.Body_type];
    target[index] =
      (type === layout.BodyType_Static ? Trait.static : 0) |
      (type === layout.BodyType_Kinematic ? Trait.kinematic : 0) |
      (u8[from + layout.Body_disabled] * Trait.disabled) |
      (u8[from + layout.Body_asleep] * Trait.asleep);
  }
}

/** Writes 1 for each address of a sensor. An address that is not a living shape's gives any value. */
export function writeSensors({ space }: Runtime, addresses: Uint32Array, target: Uint8Array): void {
  const { u8 } = space;
  for (let index = 0; index < addresses.length; index++) {
    if (addresses[index] === 0) continue;
    const at = space.offsetOf(addresses[index], layout.Shape_sensor);
    if (at < u8.length) target[index] = u8[at];
  }
}

/** `shape.sensor` for the living shape at an address, without the view that it allocates. */
export function isSensorAt({ space }: Runtime, address: number): boolean {
  return space.flag(address, layout.Shape_sensor);
}

/** The geometry of the shape at an address, if that is no longer the one that it was made with. */
export function changedFormAt(
  { roster: { forms } }: Runtime,
  address: number,
): Geometry | undefined {
  return forms.size === 0 ? undefined : forms.get(address);
}
