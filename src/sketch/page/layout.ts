import type { Game } from "../types/sketch.ts";
import { STYLE, adoptStyle } from "./style.ts";

export interface Layout {
  root: HTMLElement;
  /** The canvas and the margins that fitting it leaves. */
  stage: HTMLElement;
  canvas: HTMLCanvasElement;
  /** The first half of the buttons and the second, which a phone on its side shows left and right. */
  buttons: HTMLElement[];
  /** Holds the link that invites another player. */
  invite: HTMLElement;
  paused: HTMLElement;
  panel: HTMLElement;
  error: HTMLElement;
  /** Tells a screen reader what the card says. */
  status: HTMLElement;
}

export function append<K extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement,
  tag: K,
  name?: string,
): HTMLElementTagNameMap[K] {
  const element = parent.appendChild(document.createElement(tag));
  if (name) element.className = `prall-${name}`;
  return element;
}

export function buildLayout(container: HTMLElement, options: Game["options"]): Layout {
  const root = append(container, "div");
  root.className = "prall";
  root.style.setProperty("--prall-aspect", String(options.width / options.height));
  root.classList.toggle("prall-responsive", options.responsive === true);
  adoptStyle(root, STYLE);
  const parts = append(root, "div", "parts");
  const game = append(parts, "div", "game");
  const stage = append(game, "div", "stage");
  const canvas = append(stage, "canvas");
  canvas.tabIndex = 0;
  canvas.role = "application";
  canvas.ariaLabel = [options.title ?? "Game", options.controls].filter(Boolean).join(". ");
  const invite = append(game, "div", "invite");
  const bar = append(game, "div", "buttons");
  const buttons = [append(bar, "div"), append(bar, "div")];
  const paused = append(stage, "p", "paused");
  Object.assign(paused, { textContent: "Paused", hidden: true });
  const error = append(game, "p", "error");
  error.role = "alert";
  const status = append(game, "p", "status");
  status.role = "status";
  return {
    root,
    stage,
    canvas,
    buttons,
    invite,
    paused,
    error,
    status,
    panel: append(parts, "div", "panel"),
  };
}

/** The whole window of a page that shows nothing else, or else a place at its end. */
export function containerOnPage(): HTMLElement {
  const { body } = document;
  const isEmpty = !body.querySelector(":not(script, style, link)") && body.innerText.trim() === "";
  const container = append(body, "div");
  // Not fixed, so that a second sketch can follow the first.
  if (isEmpty) body.style.margin = "0";
  container.style.height = isEmpty ? "100dvh" : "80dvh";
  return container;
}
