// Turns the page's key events, and presses of the buttons on the screen, into a session's input.
import { keyName, namesOf } from "../input/key-names.ts";
import type { Session } from "../session.ts";
import { type Layout, append } from "./layout.ts";

const TYPED_INTO = "input, textarea, select, [contenteditable], [role=textbox], .prall-panel";
const PRESSED_BY_KEY = "button, a, summary";
/** Keys that would scroll the page. */
const SCROLLS = /^(space|arrow)/;

/** Whether the key is meant for the browser, or for another control of the page. */
function isForOthers(event: KeyboardEvent, key: string): boolean {
  const isModifier = ["control", "meta", "alt"].includes(key);
  // Games use Control as a button, while the other hand steers.
  const isShortcut = event.metaKey || event.altKey || (event.ctrlKey && !SCROLLS.test(key));
  if (isShortcut && !isModifier) return true;
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range]")) return /^(arrow|home|end|page)/.test(key);
  if (target.matches("[type=checkbox]")) return key === "space";
  const activates = key === "space" || key === "enter";
  return target.closest(activates ? `${TYPED_INTO}, ${PRESSED_BY_KEY}` : TYPED_INTO) !== null;
}

export class KeyControls {
  readonly #session: Session;
  readonly #layout: Layout;
  /** By source. A key is released under the names that it was pressed with, whatever Shift does. */
  readonly #down = new Map<string, string[]>();
  readonly #buttons = new Map<Element | null, string[]>();
  /** The button that each pointer is on, while it is down. */
  readonly #thumbs = new Map<number, Element | null>();
  /** Whether the panel's control has had its turn: it was pointed at, or changed without a key. */
  #panelIsDone = false;
  /** Whether a key has gone to the panel's control since it got the focus. */
  #panelIsKeyed = false;

  constructor(session: Session, layout: Layout, signal: AbortSignal, needsFocus: boolean) {
    this.#session = session;
    this.#layout = layout;
    const early = { signal, capture: true };
    const heard: GlobalEventHandlers = needsFocus ? layout.root : window;
    heard.addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    addEventListener("keyup", (event) => this.#keyUp(event), early);
    addEventListener("blur", (event) => this.#releaseAll(event), { signal });
    document.addEventListener("visibilitychange", (event) => this.#releaseAll(event), { signal });
    const { panel } = layout;
    panel.addEventListener("pointerdown", () => (this.#panelIsDone = true), early);
    panel.addEventListener("focusin", () => (this.#panelIsKeyed = false), early);
    panel.addEventListener("change", () => (this.#panelIsDone ||= !this.#panelIsKeyed), early);
    panel.addEventListener("keydown", (event) => this.#takeBackFromPanel(event), early);
    // Tab may also come from outside the panel.
    addEventListener("keyup", ({ key }) => (this.#panelIsDone &&= key !== "Tab"), early);
    const buttons = Object.entries(session.game.options.buttons ?? {});
    for (const [index, [label, key]] of buttons.entries()) {
      this.#addButton(
        layout.buttons[index < buttons.length / 2 ? 0 : 1],
        label,
        namesOf(keyName(key)),
      );
    }
  }

  #press(source: string, names: string[], event: Event, byButton = false): void {
    if (this.#down.has(source)) return;
    this.#down.set(source, names);
    this.#session.input.pushKey(names, { down: true, source, byButton }, event.timeStamp / 1000);
  }

  #release(source: string, event: Event): void {
    const names = this.#down.get(source) ?? [];
    this.#down.delete(source);
    this.#session.input.pushKey(names, { down: false, source }, event.timeStamp / 1000);
  }

  #releaseAll(event: Event): void {
    for (const source of this.#down.keys()) this.#release(source, event);
    for (const id of this.#thumbs.keys()) this.#lift(id, event);
  }

  #keyDown(event: KeyboardEvent): void {
    // A browser that fills in a form sends key events without a key.
    const key = keyName(event.key ?? "");
    if (!isForOthers(event, key)) this.#play(event, key);
  }

  #play(event: KeyboardEvent, key: string): void {
    const { input, round } = this.#session;
    const names = namesOf(key, event.code);
    const [target] = event.composedPath();
    const hasFocus =
      target instanceof Node &&
      (this.#layout.root.contains(target) || target === this.#layout.root.parentNode);
    const mustNotScroll = SCROLLS.test(key) && (hasFocus || round.progress.screen !== "play");
    const isUsed = names.some((name) => input.keyboard.asked.has(name));
    if (key !== "tab" && (mustNotScroll || isUsed)) event.preventDefault();
    if (!event.repeat) this.#press(event.code || key, names, event);
  }

  #keyUp(event: KeyboardEvent): void {
    // macOS reports no release of a key that is let go while Command is down.
    if (event.key === "Meta") this.#releaseAll(event);
    else this.#release(event.code || keyName(event.key ?? ""), event);
  }

  /** After a choice, the next key is meant for the game. Who works a control by keyboard keeps it. */
  #takeBackFromPanel(event: KeyboardEvent): void {
    const key = keyName(event.key ?? "");
    const isField = (event.target as Element).matches("[type=text]");
    const leaves = isField
      ? key === "enter" || (this.#panelIsDone && /^arrow(up|down)$/.test(key))
      : this.#panelIsDone && SCROLLS.test(key);
    this.#panelIsKeyed = !leaves;
    if (!leaves) return;
    // Leaving a field commits what was typed.
    this.#layout.canvas.focus({ preventScroll: true });
    event.stopPropagation();
    event.preventDefault();
    if (key !== "enter") this.#play(event, key);
  }

  /** A thumb presses the button that it is on, so it can slide from one to the next. */
  #slide(id: number, button: Element | null, event: Event): void {
    const before = this.#thumbs.get(id);
    if (button === before) return;
    this.#release(`thumb ${id}`, event);
    before?.classList.remove("prall-down");
    this.#thumbs.set(id, button);
    button?.classList.add("prall-down");
    this.#press(`thumb ${id}`, this.#buttons.get(button) ?? [], event, true);
  }

  #lift(id: number, event: Event): void {
    this.#slide(id, null, event);
    this.#release(`thumb ${id}`, event);
    this.#thumbs.delete(id);
  }

  #addButton(group: HTMLElement, label: string, names: string[]): void {
    const button = append(group, "button");
    this.#buttons.set(button, names);
    button.type = "button";
    button.textContent = label;
    button.onpointerdown = (event): void => {
      button.setPointerCapture(event.pointerId);
      this.#slide(event.pointerId, button, event);
    };
    button.onpointermove = (event): void => {
      if (!this.#thumbs.has(event.pointerId)) return;
      const under = (button.getRootNode() as Document).elementFromPoint(
        event.clientX,
        event.clientY,
      );
      // A thumb that slips off all buttons goes on holding its own, and one that steers sets off no Retry.
      const [first = ""] = this.#buttons.get(under) ?? [];
      const { commands } = this.#session.round.progress;
      if (first && !commands.some(({ key }) => key === first))
        this.#slide(event.pointerId, under, event);
    };
    button.onpointerup = button.onlostpointercapture = (event): void =>
      this.#lift(event.pointerId, event);
    // With the focus, the button would take Space and Enter from the game.
    button.onmousedown = (event): void => {
      event.preventDefault();
      this.#layout.canvas.focus({ preventScroll: true });
    };
    button.oncontextmenu = (event): void => event.preventDefault();
    button.onclick = (event): void => {
      const byKeyboard = event.detail === 0;
      if (!byKeyboard) return;
      this.#press(label, names, event, true);
      this.#release(label, event);
    };
  }
}
