// Turns the page's events into a session's input.
import type { Point } from "../../physics/index.ts";
import { keyName } from "../input/key-names.ts";
import type { PointerChange } from "../input/pointers.ts";
import type { Session } from "../session.ts";
import { type Layout, append } from "./layout.ts";

const TYPED_INTO = "input, textarea, select, [contenteditable], [role=textbox], .prall-panel";
const PRESSED_BY_KEY = "button, a, summary";

function secondsOf(event: Event): number {
  return event.timeStamp / 1000;
}

/** Whether the key is meant for the browser, or for another control of the page. */
function isForOthers(event: KeyboardEvent, key: string): boolean {
  const isModifier = ["control", "meta", "alt"].includes(key);
  if (!isModifier && (event.ctrlKey || event.metaKey || event.altKey)) return true;
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return false;
  const activates = key === "space" || key === "enter";
  return target.closest(activates ? `${TYPED_INTO}, ${PRESSED_BY_KEY}` : TYPED_INTO) !== null;
}

export class Controls {
  readonly #session: Session;
  readonly #layout: Layout;
  readonly #signal: AbortSignal;
  /** By source. A key is released under the name that it was pressed with, whatever Shift does. */
  readonly #keysDown = new Map<string, string>();
  readonly #pointersDown = new Map<number, Point>();

  constructor(session: Session, layout: Layout, signal: AbortSignal) {
    this.#session = session;
    this.#layout = layout;
    this.#signal = signal;
  }

  listen(): void {
    const options = { signal: this.#signal };
    addEventListener("keydown", (event) => this.#keyDown(event), options);
    addEventListener("keyup", (event) => this.#keyUp(event), { ...options, capture: true });
    addEventListener("blur", (event) => this.#releaseAll(event), options);
    document.addEventListener("visibilitychange", (event) => this.#releaseAll(event), options);
    const { stage } = this.#layout;
    stage.addEventListener("pointerdown", (event) => this.#pointerDown(event), options);
    stage.addEventListener("pointermove", (event) => this.#point("move", event), options);
    stage.addEventListener("pointerup", (event) => this.#point("up", event), options);
    // This follows a cancelled touch too, whose own event has no place.
    stage.addEventListener(
      "lostpointercapture",
      (event) => this.#lift(event.pointerId, event),
      options,
    );
    for (const [label, key] of Object.entries(this.#session.game.options.buttons ?? {})) {
      this.#addButton(label, keyName(key));
    }
  }

  #press(source: string, key: string, event: Event): void {
    if (this.#keysDown.has(source)) return;
    this.#keysDown.set(source, key);
    this.#session.input.push({ kind: "key", key, down: true, source }, secondsOf(event));
  }

  #release(source: string, event: Event): void {
    const key = this.#keysDown.get(source);
    if (key === undefined) return;
    this.#keysDown.delete(source);
    this.#session.input.push({ kind: "key", key, down: false, source }, secondsOf(event));
  }

  #keyDown(event: KeyboardEvent): void {
    // A browser that fills in a form sends key events without a key.
    const key = keyName(event.key ?? "");
    if (isForOthers(event, key)) return;
    const { input, round } = this.#session;
    const onCard = round.progress.screen !== "play" && /^(space|arrow)/.test(key);
    if (key !== "tab" && (onCard || input.keyboard.asked.has(key))) event.preventDefault();
    if (!event.repeat) this.#press(event.code || key, key, event);
  }

  #keyUp(event: KeyboardEvent): void {
    // macOS reports no release of a key that is let go while Command is down.
    if (event.key === "Meta") this.#releaseAll(event);
    else this.#release(event.code || keyName(event.key ?? ""), event);
  }

  #releaseAll(event: Event): void {
    for (const source of this.#keysDown.keys()) this.#release(source, event);
    for (const id of this.#pointersDown.keys()) this.#lift(id, event);
  }

  #pointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.#layout.stage.setPointerCapture(event.pointerId);
    this.#layout.canvas.focus({ preventScroll: true });
    this.#point("down", event);
  }

  #point(action: PointerChange["action"], event: PointerEvent): void {
    const { width, height } = this.#session.game.options;
    const box = this.#layout.canvas.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return;
    const id = event.pointerId;
    const pixel = {
      x: ((event.clientX - box.left) * width) / box.width,
      y: ((event.clientY - box.top) * height) / box.height,
    };
    if (action === "up") this.#pointersDown.delete(id);
    else if (action === "down" || this.#pointersDown.has(id)) this.#pointersDown.set(id, pixel);
    this.#session.input.push({ kind: "pointer", action, id, pixel }, secondsOf(event));
  }

  #lift(id: number, event: Event): void {
    const pixel = this.#pointersDown.get(id);
    if (!pixel) return;
    this.#pointersDown.delete(id);
    this.#session.input.push({ kind: "pointer", action: "up", id, pixel }, secondsOf(event));
  }

  #addButton(label: string, key: string): void {
    const button = append(this.#layout.buttons, "button");
    const source = `button ${label}`;
    button.type = "button";
    button.textContent = label;
    button.onpointerdown = (event): void => {
      button.setPointerCapture(event.pointerId);
      this.#press(source, key, event);
    };
    button.onpointerup = button.onlostpointercapture = (event): void =>
      this.#release(source, event);
    // With the focus, the button would take Space and Enter from the game.
    button.onmousedown = (event): void => {
      event.preventDefault();
      this.#layout.canvas.focus({ preventScroll: true });
    };
    button.oncontextmenu = (event): void => event.preventDefault();
    button.onclick = (event): void => {
      const byKeyboard = event.detail === 0;
      if (!byKeyboard) return;
      this.#press(source, key, event);
      this.#release(source, event);
    };
  }
}
