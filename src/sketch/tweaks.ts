import * as check from "../physics/check.ts";

export type TweakValue = number | boolean | string;

export interface Control {
  label: string;
  restart: boolean;
  min?: number;
  max?: number;
  step?: number;
  options?: readonly TweakValue[];
}

const NAMES = ["value", "min", "max", "step", "options", "label", "restart"];
/** A slider without a range ends at this many times its first value. */
const DEFAULT_REACH = 3;

function checkRange(prefix: string, given: check.Unchecked): Partial<Control> {
  const value = check.finite(`${prefix}value`, given.value);
  const reach = value === 0 ? 1 : DEFAULT_REACH * value;
  const min = check.finite(`${prefix}min`, check.or(given.min, Math.min(0, reach)));
  const max = check.finite(`${prefix}max`, check.or(given.max, Math.max(0, reach)));
  check.between(`${prefix}value`, value, min, max);
  const step = given.step === undefined ? undefined : check.positive(`${prefix}step`, given.step);
  return { min, max, step };
}

function checkTweak(name: string, tweak: unknown): { control: Control; value: TweakValue } {
  const prefix = `tweak: ${name}.`;
  const given = check.options(prefix, typeof tweak === "object" ? tweak : { value: tweak }, NAMES);
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const control: Control = {
    label: check.text(`${prefix}label`, check.or(given.label, words)),
    restart: check.boolean(`${prefix}restart`, check.or(given.restart, false)),
  };
  if (given.options !== undefined) {
    control.options = [...check.list(`${prefix}options`, given.options)] as TweakValue[];
    check.oneOf(`${prefix}value`, given.value, control.options as string[]);
  } else if (typeof given.value !== "boolean") {
    Object.assign(control, checkRange(prefix, given));
  }
  return { control, value: given.value as TweakValue };
}

function checkValue(name: string, value: unknown, { options, min }: Control): TweakValue {
  if (options) return check.oneOf(name, value, options as string[]);
  return min === undefined ? check.boolean(name, value) : check.finite(name, value);
}

/** The live controls of a session. They outlast restarts, and only those that restart it rewind. */
export class Tweaks {
  readonly controls = new Map<string, Control>();
  /** Each property checks what it is set to. */
  readonly values: Record<string, TweakValue> = {};
  /** Counts changes, so that a panel knows when to refresh. */
  version = 0;
  readonly #current = new Map<string, TweakValue>();
  readonly #presets: Map<string, unknown>;
  readonly #restart: () => void;

  constructor(presets: check.Unchecked, restart: () => void) {
    this.#presets = new Map(Object.entries(presets));
    this.#restart = restart;
  }

  declare(tweaks: unknown): Record<string, TweakValue> {
    const added = Object.entries(check.object("tweak: tweaks", tweaks)).map(([name, tweak]) => {
      const { control, value } = checkTweak(name, tweak);
      const first = checkValue(`tweaks.${name}`, check.or(this.#presets.get(name), value), control);
      return { name, control, first };
    });
    for (const { name, control, first } of added) {
      if (!this.controls.has(name)) this.#add(name, control, first);
    }
    return this.values;
  }

  /** The values of those that restart the sketch, which belong to one run of the set-up. */
  get fixed(): ReadonlyMap<string, TweakValue> {
    return new Map([...this.#current].filter(([name]) => this.controls.get(name)?.restart));
  }

  /** Puts such values back, without a restart. */
  putBack(fixed: ReadonlyMap<string, TweakValue>): void {
    for (const [name, value] of fixed) this.#current.set(name, value);
    this.version++;
  }

  #add(name: string, control: Control, first: TweakValue): void {
    this.#current.set(name, first);
    this.controls.set(name, control);
    Object.defineProperty(this.values, name, {
      enumerable: true,
      get: () => this.#current.get(name),
      set: (given: unknown) => {
        if (given === this.#current.get(name)) return;
        this.#current.set(name, checkValue(`tweaks.${name}`, given, control));
        this.version++;
        if (control.restart) this.#restart();
      },
    });
  }
}
