import { TOOLS, type Tool } from "./tools.ts";
import type { Workbench } from "./workbench.ts";

function buttonFor({ label, icon, key }: Tool): string {
  const shortcut = key ? ` title="${label} (${key.toUpperCase()})" aria-keyshortcuts="${key}"` : "";
  return `<button${shortcut}><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>${label}</button>`;
}

/** Fills `root` with the tools, and gives a function that marks the one in hand. */
export function mountToolbox(root: HTMLElement, bench: Workbench, canvas: HTMLElement): () => void {
  const groups = [...new Set(TOOLS.map(({ group }) => group))].map((name) => {
    const buttons = TOOLS.filter(({ group }) => group === name).map(buttonFor);
    return `<div role="group" aria-label="${name}"><h2>${name}</h2>${buttons.join("")}</div>`;
  });
  root.innerHTML = groups.join("");
  const buttons = [...root.querySelectorAll("button")];
  for (const [at, button] of buttons.entries()) {
    button.onclick = (): void => {
      bench.choose(TOOLS[at]);
      canvas.focus({ preventScroll: true });
    };
  }
  // The toolbar is one stop for Tab, and the arrows go through it.
  root.onkeydown = (event): void => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons
      .at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)!
      .focus();
  };
  return () => {
    for (const [at, button] of buttons.entries()) {
      const inHand = TOOLS[at] === bench.tool;
      button.ariaPressed = String(inHand);
      button.tabIndex = inHand ? 0 : -1;
    }
  };
}
