// What the engine assumes for an option that is left out. It is asked, so that nothing is stated twice.
import type { Body, FieldKind, Material, Shape, WorldOptions } from "../physics/index.ts";
import { World, materials } from "../physics/index.ts";
import { DEFAULT_MATERIAL } from "../physics/shapes/blueprint.ts";

export type Options = Record<string, unknown>;

/** An option's value is a number, a flag, a name, or a small list or object of those. */
export function withoutDefaults(options: object, defaults: object): Options {
  const differs = ([key, value]: [string, unknown]): boolean => {
    const usual: unknown = Reflect.get(defaults, key);
    if (value === undefined || value === usual) return false;
    return typeof value !== "object" || JSON.stringify(value) !== JSON.stringify(usual);
  };
  return Object.fromEntries(Object.entries(options).filter(differs));
}

export class Defaults {
  readonly settings: WorldOptions;
  readonly body: Body;
  readonly shape: Shape;
  readonly #world: World;
  readonly #materials: WorldOptions["materials"];

  constructor({ pixelsPerMeter = 1, materials: own }: WorldOptions) {
    this.#world = new World({ pixelsPerMeter });
    this.#materials = own;
    this.settings = { ...this.#world.toOptions(), pixelsPerMeter: 1 };
    this.body = this.#world.body();
    this.shape = this.body.addShape({ kind: "circle", radius: pixelsPerMeter });
  }

  field(kind: FieldKind): Options {
    const area = { x: 0, y: 0, width: 1, height: 1 };
    const pulls = kind === "attractor" || kind === "mutualGravity";
    const required = kind === "water" ? area : pulls ? { strength: 1 } : {};
    const field = this.#world[kind](required as never);
    const options = field.toOptions();
    field.destroy();
    return withoutDefaults(options, required);
  }

  /** The values that a shape has when it is given only this material. */
  material(name: string | undefined): Material {
    const known: Readonly<Record<string, Material>> = { ...materials, ...this.#materials };
    return { ...DEFAULT_MATERIAL, ...(name !== undefined && known[name]) };
  }
}
