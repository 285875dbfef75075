import type { World } from "prall";

/** Long enough to read a figure, and to average out the browser's coarse clock. */
const INTERVAL_MS = 400;

/** Averages the time of an action between readings. */
class Meter {
  #ms = 0;
  #count = 0;

  add(ms: number, count: number): void {
    this.#ms += ms;
    this.#count += count;
  }

  /** The mean since the last reading, or undefined if nothing happened since. */
  read(): string | undefined {
    if (this.#count === 0) return undefined;
    const mean = this.#ms / this.#count;
    this.#ms = this.#count = 0;
    return mean.toFixed(mean < 10 ? 2 : 1);
  }
}

export function clearReadouts(root: HTMLElement): void {
  for (const readout of root.querySelectorAll("[data-readout]")) readout.textContent = "–";
}

/** Shows one world's figures in the elements that have a `data-readout`. */
export class Readouts {
  readonly step = new Meter();
  readonly draw = new Meter();
  readonly #root: HTMLElement;
  readonly #world: World;
  #due = 0;

  constructor(root: HTMLElement, world: World) {
    this.#root = root;
    this.#world = world;
  }

  update(now: number): void {
    if (now < this.#due) return;
    this.#due = now + INTERVAL_MS;
    const { bodies, awake } = this.#world.stats();
    this.#show("step", this.step.read());
    this.#show("draw", this.draw.read());
    this.#show("bodies", bodies.toLocaleString("en"));
    this.#show("awake", awake.toLocaleString("en"));
  }

  #show(name: string, text: string | undefined): void {
    if (text) this.#root.querySelector(`[data-readout="${name}"]`)!.textContent = text;
  }
}
