import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import { limits } from "../limits.ts";

export const ALL_LAYERS = 0xffffffff;
export const DEFAULT_LAYER = 1;

/** Gives each layer name a bit. Names are only ever added, so rewinds and clones share one table. */
export class Layers {
  private readonly names: string[] = ["default"];

  /** In the order of their bits. */
  get all(): string[] {
    return [...this.names];
  }

  bitOf(name: string, layer: unknown): number {
    const index = this.names.indexOf(check.text(name, layer));
    if (index >= 0) return (1 << index) >>> 0;
    if (this.names.length === limits.layers) {
      const message = `${name}: a world can have ${limits.layers} layers, and these are all in use`;
      throw new PrallError("limit", message);
    }
    return (1 << (this.names.push(layer as string) - 1)) >>> 0;
  }

  /** `null` stands for every layer. */
  maskOf(name: string, layers: unknown): number {
    if (layers === null) return ALL_LAYERS;
    return this.listed(name, layers).reduce((mask, each) => mask | this.bitOf(name, each), 0) >>> 0;
  }

  /** The same for a query, in which a name that no shape has matches nothing. */
  knownMaskOf(name: string, layers: unknown): number {
    if (layers === null) return ALL_LAYERS;
    return this.maskOf(
      name,
      this.listed(name, layers).filter((layer) => this.names.includes(layer)),
    );
  }

  namesOf(mask: number): string[] {
    return this.names.filter((_, index) => mask & (1 << index)).toSorted();
  }

  /** Runs the checks of a call, and forgets the names that it added if they refuse it. */
  attempt<T>(checks: () => T): T {
    const count = this.names.length;
    try {
      return checks();
    } catch (error) {
      this.names.length = count;
      throw error;
    }
  }

  private listed(name: string, layers: unknown): string[] {
    if (typeof layers === "string") return [layers];
    if (!Array.isArray(layers)) throw check.invalid(name, "a list of layer names", layers);
    return Array.from(layers, (layer, index) => check.text(`${name}[${index}]`, layer));
  }
}
