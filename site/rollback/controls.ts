import { BUTTONS, type Input, type Side } from "./game.ts";

const KEYS: Record<string, readonly [Side, Input] | undefined> = {
  KeyA: [0, BUTTONS.left],
  KeyD: [0, BUTTONS.right],
  KeyW: [0, BUTTONS.jump],
  ArrowLeft: [1, BUTTONS.left],
  ArrowRight: [1, BUTTONS.right],
  ArrowUp: [1, BUTTONS.jump],
};

/** The keys, and the buttons on the page that stand for them. */
export class Controls {
  /** The sides that a person has taken over from the computer. */
  readonly taken = new Set<Side>();
  readonly #held = new Set<string>();
  /** Pressed since the last frame, so that the shortest tap counts. */
  readonly #tapped = new Set<string>();

  constructor(root: HTMLElement, signal: AbortSignal) {
    const keyDown = (event: KeyboardEvent): void => {
      if (!KEYS[event.code] || event.ctrlKey || event.metaKey || event.altKey) return;
      // A slider that was reached by keyboard keeps its arrow keys.
      if ((event.target as Element).matches("input")) return;
      event.preventDefault();
      this.#press(event.code);
    };
    addEventListener("keydown", keyDown, { signal });
    addEventListener("keyup", (event) => this.#held.delete(event.code), { signal });
    addEventListener("blur", () => this.#held.clear(), { signal });
    for (const slider of root.querySelectorAll("input")) {
      slider.onpointerup = (): void => slider.blur();
    }
    for (const button of root.querySelectorAll<HTMLButtonElement>(".pad button")) {
      button.onpointerdown = (): void => this.#press(button.value);
      button.onpointerup = button.onpointerleave = (): void => void this.#held.delete(button.value);
    }
  }

  #press(code: string): void {
    this.taken.add(KEYS[code]![0]);
    this.#held.add(code);
    this.#tapped.add(code);
  }

  /** One frame's input. */
  read(side: Side): Input {
    let input = 0;
    for (const code of [...this.#held, ...this.#tapped]) {
      const [owner, button] = KEYS[code]!;
      if (owner !== side) continue;
      input |= button;
      this.#tapped.delete(code);
    }
    return input;
  }
}
