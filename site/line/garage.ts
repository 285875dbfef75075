// The sliders for the car.
import { World } from "prall";
import {
  type CarOptions,
  type CarPreset,
  type LineOptions,
  carPresets,
  createCar,
} from "prall/racing";
import { mount } from "../dom.ts";

const SLIDERS = {
  grip: { label: "Grip", unit: "m/s²", min: 3, max: 30, step: 0.1 },
  downforce: { label: "Downforce", unit: "/m", min: 0, max: 0.01, step: 0.0001 },
  engine: { label: "Engine", unit: "m/s²", min: 1, max: 20, step: 0.1 },
  power: { label: "Power", unit: "W/kg", min: 20, max: 1200, step: 5 },
  brakes: { label: "Brakes", unit: "m/s²", min: 2, max: 50, step: 0.5 },
  topSpeed: { label: "Top speed", unit: "m/s", min: 10, max: 110, step: 1 },
  airDrag: { label: "Air drag", unit: "/m", min: 0, max: 0.003, step: 0.0001 },
};
const SLIDER = `<span></span><input type="range" /><span class="value"></span>`;

type Name = keyof typeof SLIDERS;

export class Garage {
  readonly #menu: HTMLSelectElement;
  readonly #inputs = new Map<Name, HTMLInputElement>();

  constructor(menu: HTMLSelectElement, place: HTMLElement, changed: () => void) {
    this.#menu = menu;
    menu.append(...Object.keys(carPresets).map((name) => new Option(name)));
    const showValues: (() => void)[] = [];
    for (const [name, { label, unit, ...range }] of Object.entries(SLIDERS)) {
      const find = mount(place.appendChild(document.createElement("label")), SLIDER);
      const input = Object.assign(find<HTMLInputElement>("input"), range, {
        name,
        ariaLabel: label,
      });
      find("span").textContent = label;
      showValues.push(() => (find(".value").textContent = `${input.value} ${unit}`));
      this.#inputs.set(name as Name, input);
    }
    const fill = (): void => {
      for (const [name, input] of this.#inputs)
        input.valueAsNumber = carPresets[this.#preset][name];
      for (const show of showValues) show();
    };
    fill();
    menu.onchange = (): void => {
      fill();
      changed();
    };
    place.oninput = (): void => {
      for (const show of showValues) show();
      changed();
    };
  }

  get #preset(): CarPreset {
    return this.#menu.value as CarPreset;
  }

  get #values(): Record<string, number> {
    return Object.fromEntries(
      [...this.#inputs].map(([name, input]) => [name, input.valueAsNumber]),
    );
  }

  get car(): CarOptions {
    return { preset: this.#preset, ...this.#values };
  }

  /** Those that the game drives by, so that both give the same ideal lap. */
  get limits(): LineOptions {
    return createCar(new World(), this.car).limits;
  }
}
