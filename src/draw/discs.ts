import type { Surface } from "./surface.ts";

/** By colour: the x, y and radius of each disc in turn, in pixels. */
export type DiscsByColor = ReadonlyMap<string, readonly number[]>;

/** Collects small discs, so that a surface can paint a crowd of them at once. */
export class Discs {
  readonly #surface: Surface;
  readonly #waiting = new Map<string, number[]>();

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  add(x: number, y: number, radius: number, color: string): void {
    const discs = this.#waiting.get(color);
    if (discs) discs.push(x, y, radius);
    else this.#waiting.set(color, [x, y, radius]);
  }

  /** Call it before painting anything that must lie on top of the discs so far. */
  paint(): void {
    if (this.#waiting.size === 0) return;
    if (!this.#surface.stampDiscs?.(this.#waiting)) this.#fillEach();
    this.#waiting.clear();
  }

  #fillEach(): void {
    const { pen } = this.#surface;
    for (const [color, discs] of this.#waiting) {
      for (let i = 0; i < discs.length; i += 3) {
        pen.beginPath();
        pen.arc(discs[i], discs[i + 1], discs[i + 2], 0, 2 * Math.PI);
        this.#surface.fill(color, 1);
      }
    }
  }
}
