// What the engine assumes for an option that is left out. It is asked, so that nothing is stated twice.
import type { FluidPlugin } from "../fluid/plugin.ts";
import type { FieldKind, Shape, WorldOptions } from "../physics/index.ts";
import { World, materials } from "../physics/index.ts";
import { SURFACE_NAMES } from "../physics/shapes/blueprint.ts";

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

export function pick(source: object, names: readonly string[]): Options {
  const options: Options = {};
  for (const name of names) options[name] = Reflect.get(source, name);
  return options;
}

export class Defaults {
  readonly settings: WorldOptions;
  readonly body: Options;
  readonly #world: World;
  /** By the name of a material, or `undefined` for none. */
  readonly #surfaces = new Map<string | undefined, Options>();

  constructor({ pixelsPerMeter = 1, materials: own }: WorldOptions) {
    this.#world = new World({ pixelsPerMeter });
    this.settings = { ...this.#world.toOptions(), pixelsPerMeter: 1 };
    const body = this.#world.circle({ radius: pixelsPerMeter });
    this.body = { ...body.toOptions() };
    const plain = pick(body.shapes[0] as Shape, SURFACE_NAMES);
    this.#surfaces.set(undefined, plain);
    for (const [name, values] of Object.entries({ ...materials, ...own })) {
      this.#surfaces.set(name, { ...plain, ...values });
    }
  }

  surface(material: string | undefined): Options {
    return this.#surfaces.get(material) as Options;
  }

  fluid({ createFluid }: FluidPlugin): object {
    const fluid = createFluid(this.#world);
    const options = fluid.toOptions();
    fluid.destroy();
    return options;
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
}
