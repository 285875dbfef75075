// The figures of a world's shapes, in flat arrays. Reaching them through each body's shapes would cost
// several cache misses a body, which is most of the time for a crowd.
import { changedFormAt, isSensorAt, writeSensors } from "../../physics/helpers.ts";
import type { Body, Geometry, Shape, World } from "../../physics/index.ts";
import { type Figure, figureOf } from "./figures.ts";

export const Kind = { circle: 0, box: 1, smallPolygon: 2, polygon: 3, line: 4 } as const;
/** Where in a slot's `numbers` each part of its figure is. */
export const Field = {
  x: 0,
  y: 1,
  angle: 2,
  halfWidth: 3,
  halfHeight: 4,
  radius: 5,
  girth: 6,
  cornerCount: 7,
} as const;
export const SLOT_NUMBERS = 8;
/** A polygon with no more is a small one, and has them in its slot. */
export const SLOT_CORNERS = 8;
/** Between the slots of one body's shapes. It is odd, so they are all different. */
const STRIDE = 7919;

/**
 * A slot follows from a body's id, so it stays put while others come and go. It is checked at each use,
 * so two shapes that share one only cost time.
 */
export class FigureTable {
  numbers = new Float64Array();
  corners = new Float64Array();
  kinds = new Uint8Array();
  sensors = new Uint8Array();
  #addresses = new Uint32Array();
  figures: Figure[] = [];
  /** What each slot was filled from. A body gets a new list whenever a shape comes, goes or is restored. */
  #lists: (readonly Shape[])[] = [];
  #indices = new Uint32Array();
  #counts = new Uint32Array();
  #forms: (Geometry | undefined)[] = [];
  #mask = -1;

  beginPicture({ engine }: World): void {
    const { bodies, shapes } = engine.roster;
    this.#makeRoom(1.5 * Math.max(bodies.size, shapes.size, 1));
    writeSensors(engine, this.#addresses, this.sensors);
  }

  #makeRoom(wanted: number): void {
    if (wanted <= this.#mask + 1) return;
    const slots = 2 ** Math.ceil(Math.log2(wanted));
    this.#mask = slots - 1;
    this.numbers = new Float64Array(SLOT_NUMBERS * slots);
    this.corners = new Float64Array(2 * SLOT_CORNERS * slots);
    this.kinds = new Uint8Array(slots);
    this.sensors = new Uint8Array(slots);
    this.#addresses = new Uint32Array(slots);
    this.#indices = new Uint32Array(slots);
    this.#counts = new Uint32Array(slots);
    this.figures = Array.from({ length: slots });
    this.#lists = Array.from({ length: slots });
    this.#forms = Array.from({ length: slots });
  }

  /** `shapes.length`, without a look into the list where that can be avoided. */
  countOf({ id }: Body, shapes: readonly Shape[]): number {
    const slot = id & this.#mask;
    return this.#lists[slot] === shapes ? this.#counts[slot] : shapes.length;
  }

  slotOf({ id, engine }: Body, shapes: readonly Shape[], index: number): number {
    const slot = (id + STRIDE * index) & this.#mask;
    const isCurrent =
      this.#lists[slot] === shapes &&
      this.#indices[slot] === index &&
      this.#forms[slot] === changedFormAt(engine, this.#addresses[slot]);
    if (!isCurrent) this.#fill(slot, shapes, index);
    return slot;
  }

  #fill(slot: number, shapes: readonly Shape[], index: number): void {
    const shape = shapes[index];
    const figure = (this.figures[slot] = figureOf(shape));
    const { numbers } = this;
    const at = SLOT_NUMBERS * slot;
    this.#lists[slot] = shapes;
    this.#indices[slot] = index;
    this.#counts[slot] = shapes.length;
    this.#forms[slot] = changedFormAt(shape.engine, shape.address);
    this.#addresses[slot] = shape.address;
    this.sensors[slot] = Number(isSensorAt(shape.engine, shape.address));
    numbers[at + Field.x] = figure.x;
    numbers[at + Field.y] = figure.y;
    numbers[at + Field.angle] = figure.angle;
    numbers[at + Field.halfWidth] = figure.halfWidth;
    numbers[at + Field.halfHeight] = figure.halfHeight;
    numbers[at + Field.radius] = figure.radius;
    numbers[at + Field.girth] = figure.girth;
    numbers[at + Field.cornerCount] = figure.corners.length / 2;
    const isSmall = figure.form === "polygon" && figure.corners.length <= 2 * SLOT_CORNERS;
    this.kinds[slot] = isSmall ? Kind.smallPolygon : Kind[figure.form];
    if (isSmall) this.corners.set(figure.corners, 2 * SLOT_CORNERS * slot);
  }
}
