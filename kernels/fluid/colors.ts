// Particles that share a square of the grid tend to their mean colour. So liquid mixes where it is stirred.
import { add, mul, splat, sub } from "../../core/math/wide";
import { Cell, cells } from "./records";
import { setup, tints } from "./state";
import { isWalled } from "./stencil";
import { Table } from "./table";
import { spots } from "./tiles";
import { STEPS_BETWEEN_MIXES } from "./tuning";

@unmanaged
class Blend {
  sum: v128;
  count: f32;
}

const blends = new Table<Blend>();

function isOneColor(): bool {
  for (let index = 1; index < tints.length; index++) {
    if (v128.any_true(v128.xor(tints.at(index).channels, tints.first.channels))) return false;
  }
  return true;
}

export function mixColors(): void {
  if (setup.mixing == 0 || isOneColor()) return;
  const rate = setup.mixing * setup.timeStep * STEPS_BETWEEN_MIXES;
  const share = splat((rate / (1 + rate)) as f32);
  blends.blank(cells.length);
  for (let index = 0; index < tints.length; index++) {
    const blend = blends.at(cells.indexOf(changetype<Cell>(spots.at(index).cell)));
    blend.sum = add(blend.sum, tints.at(index).channels);
    blend.count++;
  }
  for (let index = 0; index < tints.length; index++) {
    const cell = changetype<Cell>(spots.at(index).cell);
    // No colour may seep through a wall.
    if (isWalled(cell, cell.high.right)) continue;
    const blend = blends.at(cells.indexOf(cell));
    const tint = tints.at(index);
    tint.channels = add(
      tint.channels,
      mul(sub(mul(blend.sum, splat(1 / blend.count)), tint.channels), share),
    );
  }
}
