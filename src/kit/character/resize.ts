// Changing a character's size, where there is room.
import { asOneChange } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { type Size, geometryOf, reshape, skinOf } from "./outline.ts";
import type { Rig } from "./rig.ts";
import { obstacleWithin } from "./top-down.ts";
import { plus } from "./vectors.ts";

/** In skins: how much room may be lacking, so that a gap of exactly its size will do. */
const SQUEEZE = 0.1;

/** Where its middle goes so that its feet stay put, or null if it does not fit there. */
function placeFromSide({ body, senses, memory }: Rig, size: Size): Point | null {
  const old = memory.size;
  const { up, right, steepest } = senses.refresh().frame;
  const middle = plus(body, up, (size.height - old.height) / 2);
  const width = Math.min(size.width, old.width);
  const slack = SQUEEZE * senses.skin;
  const taller = size.height - old.height;
  if (taller > 0 && senses.refresh({ width, height: old.height }).above(body, taller - slack)) {
    return null;
  }

  senses.refresh({ width, height: size.height });
  const wider = size.width - old.width;
  if (wider === 0) return middle;
  const room = (way: number): number =>
    wider < 0 ? 0 : Math.max(0, senses.ahead(middle, right, way, wider)?.gap ?? wider);
  const [toLeft, toRight] = [room(-1), room(1)];
  if (toLeft + toRight < wider - slack) return null;
  const shift = Math.max(0, wider / 2 - toLeft) - Math.max(0, wider / 2 - toRight);
  const shifted = plus(middle, right, shift);
  if (memory.ground === null) return shifted;

  // On a slope it stood on a corner of its sole, which has moved.
  const ground = senses.refresh(size).ground(shifted, senses.skin + steepest * Math.abs(wider));
  return plus(shifted, up, -Math.max(0, ground?.gap ?? 0));
}

function placeFromAbove(rig: Rig, size: Size): Point | null {
  const grows = size.width > rig.memory.size.width;
  const blocked = grows && obstacleWithin(rig, size.width / 2 - SQUEEZE * skinOf(size));
  return blocked ? null : rig.body;
}

/** Tells whether it has the size now. */
export function resize(rig: Rig, size: Size): boolean {
  const { memory } = rig;
  if (size.width === memory.size.width && size.height === memory.size.height) return true;
  const { own } = rig.senses.refresh();
  const place = memory.topDown ? placeFromAbove(rig, size) : placeFromSide(rig, size);
  if (!own || !place) return false;
  asOneChange(rig.world, () => {
    reshape(own, geometryOf(size, memory.topDown));
    rig.place(place);
    memory.size = size;
    memory.foothold.index = -1;
  });
  return true;
}
