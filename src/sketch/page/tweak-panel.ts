import type { Pane, TpPluginBundle } from "tweakpane";
import type { Tweaks } from "../tweaks.ts";
import { adoptStyle } from "./style.ts";

/** Shows a session's tweaks. Tweakpane loads only for a sketch that has some. */
export class TweakPanel {
  readonly #tweaks: Tweaks;
  readonly #parent: HTMLElement;
  readonly #shown = new Map<string, HTMLElement>();
  #pane: Pane | undefined;
  #loading = false;
  #disposed = false;
  #refreshing = false;
  #version = 0;

  constructor(tweaks: Tweaks, parent: HTMLElement) {
    this.#tweaks = tweaks;
    this.#parent = parent;
  }

  /** Those that are not `wanted` belong to another level. */
  refresh(wanted: ReadonlySet<string>): void {
    const { controls, version } = this.#tweaks;
    if (controls.size > 0 && !this.#loading) void this.#load();
    if (!this.#pane) return;
    this.#refreshing = true;
    for (const name of controls.keys()) if (!this.#shown.has(name)) this.#show(this.#pane, name);
    for (const [name, element] of this.#shown)
      element.classList.toggle("tp-v-hidden", !wanted.has(name));
    if (version !== this.#version) this.#pane.refresh();
    this.#version = version;
    this.#refreshing = false;
  }

  dispose(): void {
    this.#disposed = true;
    this.#pane?.dispose();
  }

  async #load(): Promise<void> {
    this.#loading = true;
    // At once, so that the canvas does not change its size when the library arrives.
    const container = document.createElement("div");
    this.#parent.prepend(container);
    const { Pane } = await import("tweakpane");
    /** Tweakpane would add a style element, which a strict Content Security Policy blocks. */
    class StrictPane extends Pane {
      override registerPlugin({ css, ...bundle }: TpPluginBundle): void {
        if (css) adoptStyle(container, css);
        super.registerPlugin(bundle);
      }
    }
    if (!this.#disposed) this.#pane = new StrictPane({ container });
  }

  #show(pane: Pane, name: string): void {
    const { values, controls } = this.#tweaks;
    const { label, min, max, step, options } = controls.get(name) ?? {};
    // A slider writes back its rounded value when it is refreshed, which must not reach the game.
    const bound = Object.defineProperty({ value: values[name] }, "value", {
      get: () => values[name],
      set: (value) => {
        if (!this.#refreshing) values[name] = value;
      },
    });
    const choices = options?.map((value) => ({ text: String(value), value }));
    const { element } = pane.addBinding(bound, "value", {
      label,
      min,
      max,
      step,
      options: choices,
    });
    for (const input of element.querySelectorAll("input, select, [tabindex]")) {
      input.ariaLabel = label ?? name;
    }
    this.#shown.set(name, element);
  }
}
