// Reports the solid pieces near something that is not a body, such as a liquid. That asks twice in every step, so
// this walks the trees and copies the records itself, and allocates nothing.
import * as offsets from "../bodies/offsets.ts";
import type { Engine } from "../engine.ts";
import * as layout from "../generated/layout.ts";

const SIM = layout.Shelf_Sim * layout.SHELF;
export const INVERSE_MASS = SIM + layout.BodySim_inverseMass;

const BODY_NUMBERS = {
  id: layout.Body_id,
  x: offsets.originX,
  y: offsets.originY,
  angle: offsets.originAngle,
  previousX: offsets.previousX,
  previousY: offsets.previousY,
  previousAngle: offsets.previousAngle,
  centerX: SIM + layout.BodySim_x,
  centerY: SIM + layout.BodySim_y,
  gravityScale: offsets.gravityScale,
};

const BODY_SINGLES = {
  vx: offsets.velocity,
  vy: offsets.velocity + 4,
  spin: offsets.velocity + 8,
  inverseMassX: INVERSE_MASS,
  inverseMassY: INVERSE_MASS + 4,
  inverseInertia: INVERSE_MASS + 8,
};

type PieceFact = "address" | "isAsleep" | "middleX" | "middleY" | "radius" | "count";

/** Where in a surveyor's `numbers` each fact goes. A box is its least x and y and then its greatest, and corners are x, y, x, y, … */
export type SurveyForm = Readonly<
  Record<
    keyof typeof BODY_NUMBERS | keyof typeof BODY_SINGLES | PieceFact | "box" | "corners",
    number
  >
>;

export interface Surveyor {
  /** It may be another array after either call. */
  readonly numbers: Float64Array;
  /** Whether the box that has been written is of interest. */
  isNear(): boolean;
  /** Takes the piece that has been written. */
  take(): void;
}

/** As the core lays them out: a piece's corners follow it in groups of four. */
const FIRST_CORNERS = (layout.Piece_previous + 4 + 63) & ~63;
const CORNER_GROUP = 64;
const START = layout.WORLD_ADDRESS;

function pairsOf(fields: Readonly<Record<string, number>>, form: SurveyForm): Int32Array {
  return Int32Array.from(
    Object.entries(fields).flatMap(([name, field]) => [field, Reflect.get(form, name)]),
  );
}

export class Survey {
  readonly #surveyor: Surveyor;
  readonly #form: SurveyForm;
  readonly #numbers: Int32Array;
  readonly #singles: Int32Array;
  #layer = 0;
  #collidesWith = 0;

  constructor(surveyor: Surveyor, form: SurveyForm) {
    this.#surveyor = surveyor;
    this.#form = form;
    this.#numbers = pairsOf(BODY_NUMBERS, form);
    this.#singles = pairsOf(BODY_SINGLES, form);
  }

  /** Reports the pieces that a shape with these bits for its layers would meet. */
  run(engine: Engine, layer: number, collidesWith: number): void {
    const { space, root } = engine;
    // Any call through the gate puts the world in an instance, where its memory is whole.
    engine.hasRoom(0);
    this.#layer = layer;
    this.#collidesWith = collidesWith;
    this.#visit(space, space.word(space.word(root, layout.World_staticTree), layout.Tree_root));
    this.#visit(space, space.word(space.word(root, layout.World_movingTree), layout.Tree_root));
  }

  #visit(space: Engine["space"], node: number): void {
    const { f32, u32, u8 } = space;
    const { box } = this.#form;
    const at = node - START;
    for (let slot = 0; slot < 4; slot++) {
      if (!(u8[at + layout.Node_used] & (1 << slot))) continue;
      const { numbers } = this.#surveyor;
      const lane = (at >> 2) + slot;
      numbers[box] = f32[lane + layout.Node_minX / 4];
      numbers[box + 1] = f32[lane + layout.Node_minY / 4];
      numbers[box + 2] = -f32[lane + layout.Node_negatedMaxX / 4];
      numbers[box + 3] = -f32[lane + layout.Node_negatedMaxY / 4];
      if (!this.#surveyor.isNear()) continue;
      const child = u32[lane + layout.Node_children / 4];
      if (u8[at + layout.Node_leaves] & (1 << slot)) this.#report(space, child - START);
      else this.#visit(space, child);
    }
  }

  #report({ f64, f32, u32, u8 }: Engine["space"], piece: number): void {
    const shape = u32[(piece + layout.Piece_shape) >> 2] - START;
    const body = u32[(piece + layout.Piece_body) >> 2] - START;
    if (u8[shape + layout.Shape_sensor] || u8[body + layout.Body_disabled]) return;
    if (!(u32[(shape + layout.Shape_layer) >> 2] & this.#collidesWith)) return;
    if (!(u32[(shape + layout.Shape_collidesWith) >> 2] & this.#layer)) return;

    const { numbers } = this.#surveyor;
    const form = this.#form;
    const count = u8[piece + layout.Piece_cornerCount];
    for (let pair = 0; pair < this.#numbers.length; pair += 2) {
      numbers[this.#numbers[pair + 1]] = f64[(body + this.#numbers[pair]) >> 3];
    }
    for (let pair = 0; pair < this.#singles.length; pair += 2) {
      numbers[this.#singles[pair + 1]] = f32[(body + this.#singles[pair]) >> 2];
    }
    numbers[form.address] = body + START;
    numbers[form.isAsleep] = u8[body + layout.Body_asleep];
    numbers[form.middleX] = f64[(piece + layout.Piece_localX) >> 3];
    numbers[form.middleY] = f64[(piece + layout.Piece_localY) >> 3];
    numbers[form.radius] = f32[(piece + layout.Piece_radius) >> 2];
    numbers[form.count] = count;
    for (let corner = 0; corner < count; corner++) {
      const lane = ((piece + FIRST_CORNERS + CORNER_GROUP * (corner >> 2)) >> 2) + (corner & 3);
      numbers[form.corners + 2 * corner] = f32[lane + layout.CornerGroup_x / 4];
      numbers[form.corners + 2 * corner + 1] = f32[lane + layout.CornerGroup_y / 4];
    }
    this.#surveyor.take();
  }
}

/** Writes the world's gravity as x and y. */
export function copyGravity({ space, root }: Engine, numbers: Float64Array, at: number): void {
  numbers[at] = space.f64[space.offsetOf(root, layout.World_gravityX) >> 3];
  numbers[at + 1] = space.f64[space.offsetOf(root, layout.World_gravityY) >> 3];
}
