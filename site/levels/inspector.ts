import { sectionsOf } from "./properties.ts";
import { type Property, type Section, readTyped } from "./property.ts";
import { isAnchor, entryOf, itemsOf } from "./scene.ts";
import { nameOf } from "./words.ts";
import type { Workbench } from "./workbench.ts";

type Control = HTMLInputElement | HTMLSelectElement;

function element<K extends keyof HTMLElementTagNameMap>(
  name: K,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function controlFor({ type, empty }: Property): Control {
  if (typeof type !== "string") {
    const none = empty === undefined ? [] : [new Option(empty, "")];
    return element("select", ...none, ...type.map((choice) => new Option(choice)));
  }
  const input = Object.assign(element("input"), {
    placeholder: empty ?? "",
    autocomplete: "off",
    spellcheck: false,
  });
  if (type === "flag") input.type = "checkbox";
  if (type === "color") input.type = "color";
  if (type === "action") Object.assign(input, { type: "button", value: "⇄" });
  if (type === "tag") input.setAttribute("list", "level-tags");
  return input;
}

function showValue(control: Control, { type, value }: Property): void {
  if (type === "action") return;
  if (type === "flag") (control as HTMLInputElement).checked = Boolean(value);
  else control.value = shown(value);
}

function shown(value: Property["value"]): string {
  return String(typeof value === "number" ? Number(value.toPrecision(6)) : (value ?? ""));
}

/** The list of all that is in the level, and the properties of what is selected. */
export class Inspector {
  readonly #bench: Workbench;
  readonly #form: HTMLElement;
  readonly #list: HTMLSelectElement;
  readonly #tags: HTMLElement;
  #properties: Property[] = [];
  #controls: Control[] = [];
  #layout = "";

  constructor(root: HTMLElement, bench: Workbench) {
    this.#bench = bench;
    this.#form = root.querySelector(".properties")!;
    this.#list = root.querySelector("select")!;
    this.#tags = root.querySelector("datalist")!;
    this.#list.onchange = (): void => {
      const { value } = this.#list;
      bench.act(() => (bench.editor.selection = JSON.parse(value)));
    };
  }

  update(): void {
    const { scene, selection } = this.#bench.editor;
    const { plan } = scene;
    const items = itemsOf(plan).filter((item) => !isAnchor(entryOf(plan, item)));
    const options = items.map((item) => new Option(nameOf(plan, item), JSON.stringify([item])));
    if (selection.length > 1)
      options.unshift(new Option(`${selection.length} selected`, JSON.stringify(selection)));
    this.#list.replaceChildren(new Option("Whole level", "[]"), ...options);
    this.#list.value = JSON.stringify(selection);
    const isFill = selection.some((item) => entryOf(plan, item).kind === "fill");
    const tags = new Set(plan[isFill ? "fluids" : "bodies"].flatMap(({ tag }) => tag ?? []));
    this.#tags.replaceChildren(...[...tags].map((tag) => new Option(tag)));

    const sections = sectionsOf(scene, selection);
    this.#properties = sections.flatMap(([, properties]) => properties);
    // The fields stay while only their values change, so that Tab goes on from where it was.
    const layout = JSON.stringify(
      this.#properties.map(({ label, type, empty }) => [label, type, empty]),
    );
    if (layout !== this.#layout) this.#build(sections);
    this.#layout = layout;
    this.#controls.forEach((control, at) => showValue(control, this.#properties[at]));
  }

  /** Takes what is being typed, for a page that is about to be left. */
  flush(): void {
    const at = this.#controls.indexOf(document.activeElement as Control);
    const property = this.#properties[at];
    if (!property || !["number", "text", "tag"].includes(property.type as string)) return;
    if (this.#controls[at].value !== shown(property.value))
      this.#commit(this.#controls[at], property);
  }

  #build(sections: Section[]): void {
    const focused = this.#controls.find((control) => control === document.activeElement)?.name;
    for (const control of this.#controls) control.onchange = null;
    this.#controls = [];
    const field = (property: Property): HTMLElement => {
      const control = controlFor(property);
      const at = this.#controls.push(control) - 1;
      control.name = control.ariaLabel = property.label;
      control.onchange = (): void => this.#commit(control, this.#properties[at]);
      if (property.type === "action") control.onclick = control.onchange as () => void;
      return element("label", element("span", property.label), control);
    };
    this.#form.replaceChildren(
      ...sections.map(([title, properties]) =>
        element("fieldset", element("legend", title), ...properties.map(field)),
      ),
    );
    this.#controls.find(({ name }) => name === focused)?.focus();
  }

  #commit(control: Control, property: Property): void {
    this.#bench.edit((plan) => {
      const { checked, value } = control as HTMLInputElement;
      property.write(plan, property.type === "flag" ? checked : readTyped(property, value));
    });
  }
}
