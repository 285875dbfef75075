import { createView } from "prall/draw";
import type { LiveScene } from "./catalog.ts";
import { Player } from "./player.ts";
import { clearReadouts } from "./readouts.ts";

/** Plays one scene at a time. An exception ends only that run, and is shown to the visitor. */
export class Stage {
  readonly #canvas: HTMLCanvasElement;
  readonly #readouts: HTMLElement;
  readonly #problem: HTMLElement;
  #player: Player | undefined;

  constructor(canvas: HTMLCanvasElement, readouts: HTMLElement, problem: HTMLElement) {
    this.#canvas = canvas;
    this.#readouts = readouts;
    this.#problem = problem;
  }

  play(scene: LiveScene): void {
    this.#stop();
    this.#clear();
    try {
      this.#player = new Player(scene, this.#canvas, this.#readouts, (error) => this.#fail(error));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Does nothing once the run has failed: its world may be broken. */
  withPlayer(action: (player: Player) => void): void {
    try {
      if (this.#player) action(this.#player);
    } catch (error) {
      this.#fail(error);
    }
  }

  #stop(): void {
    this.#player?.stop();
    this.#player = undefined;
  }

  /** A scene that fails before it is drawn must not show the picture and figures of the last. */
  #clear(): void {
    createView(this.#canvas).clear();
    clearReadouts(this.#readouts);
    this.#problem.hidden = true;
  }

  #fail(error: unknown): void {
    this.#stop();
    this.#problem.querySelector("p")!.textContent = String(error);
    this.#problem.hidden = false;
    // The console keeps the stack.
    console.error(error);
  }
}
