import { mount } from "../dom.ts";
import "./controls.css";
import markup from "./controls.html?raw";
import type { Command, Status } from "./session.ts";

/** A report that is already on its way must not pull the slider out of the user's hand. */
const SCRUB_MILLISECONDS = 250;

export interface Controlled {
  obey(command: Command): void;
  /** Gives the keyboard to the game. */
  focus(): void;
}

/** Pause, step, slow motion, the debug overlay and the timeline. */
export class PlaybackControls {
  readonly #find: ReturnType<typeof mount>;
  readonly #game: Controlled;
  #paused = false;
  #scrubbedAt = -Infinity;

  constructor(root: HTMLElement, game: Controlled) {
    const find = (this.#find = mount(root, markup));
    this.#game = game;
    find("[name=pause]").onclick = (): void => game.obey({ kind: "pause", paused: !this.#paused });
    find("[name=step]").onclick = (): void => game.obey({ kind: "step" });
    find("[name=restart]").onclick = (): void => game.obey({ kind: "restart" });
    for (const name of ["speed", "debug", "sound"]) {
      find(`[name=${name}]`).onchange = (): void => this.sendSettings();
    }
    find("[name=timeline]").oninput = (): void => {
      this.#scrubbedAt = performance.now();
      game.obey({ kind: "seek", position: this.#input("timeline").valueAsNumber });
    };
    // After a click, the next key is meant for the game. Who came by keyboard stays.
    let byPointer = false;
    root.onpointerdown = (): void => void (byPointer = true);
    root.onclick = root.onchange = ({ type, target }: Event): void => {
      const isDone = type === "change" ? "select, input" : "button, [type=range]";
      if (byPointer && (target as Element).matches(isDone)) game.focus();
    };
    // A list that is closed on the same choice reports nothing, and keeps the focus.
    root.onkeydown = (event): void => {
      byPointer &&= event.key !== "Tab";
      if (!byPointer || !/^( |Arrow)/.test(event.key)) return;
      event.preventDefault();
      game.focus();
    };
    root.addEventListener("focusout", ({ relatedTarget }) => {
      byPointer &&= root.contains(relatedTarget as Node | null);
    });
  }

  /** Settings outlast a game, so each new one must be told. */
  sendSettings(): void {
    this.#game.obey({
      kind: "settings",
      speed: Number(this.#input("speed").value),
      debug: this.#input("debug").checked,
      muted: !this.#input("sound").checked,
    });
  }

  show({ paused, live, moments, position, secondsBack }: Status): void {
    this.#paused = paused;
    this.#find("[name=pause]").textContent = paused ? "Play" : "Pause";
    // A live game that an error has stopped can still be set going.
    this.#input("pause").disabled = live && !paused;
    for (const name of ["step", "speed", "timeline"]) this.#input(name).disabled = live;
    const present = live ? "live" : "now";
    const time = secondsBack > 0 ? `−${Number(secondsBack).toFixed(2)} s` : present;
    this.#find("[data-readout=time]").textContent = time;
    const slider = this.#input("timeline");
    slider.ariaValueText = time;
    slider.max = String(Math.max(0, moments - 1));
    if (!paused || performance.now() - this.#scrubbedAt > SCRUB_MILLISECONDS) {
      slider.value = String(position);
    }
  }

  #input(name: string): HTMLInputElement {
    return this.#find(`[name=${name}]`);
  }
}
