// A running sketch as plain messages, so that one set of controls serves a page and a frame.
import type { Mounted } from "prall/sketch";

const REPORT_MILLISECONDS = 100;

export type Command =
  | { kind: "step" | "restart" }
  | { kind: "pause"; paused: boolean }
  | { kind: "seek"; position: number }
  | { kind: "settings"; speed: number; debug: boolean; muted: boolean };

export interface Status {
  paused: boolean;
  /** An online match, which cannot be paused, slowed down or wound back. */
  live: boolean;
  moments: number;
  position: number;
  secondsBack: number;
}

export class Session {
  readonly #game: Mounted;
  readonly #report: () => void;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(game: Mounted, report: (status: Status) => void) {
    this.#game = game;
    this.#report = (): void => {
      const { length, position, secondsBack } = game.timeline;
      report({ paused: game.paused, live: game.live, moments: length, position, secondsBack });
    };
    this.#timer = setInterval(this.#report, REPORT_MILLISECONDS);
  }

  obey(command: Command): void {
    const game = this.#game;
    switch (command.kind) {
      case "step":
        // Step by step is the slowest motion of all.
        game.assisted = true;
        game.step();
        break;
      case "restart":
        game.restart();
        break;
      case "pause":
        game.paused = command.paused;
        break;
      case "seek":
        if (game.live) break;
        // The controls may not have heard yet that the timeline got shorter.
        game.timeline.seek(Math.max(0, Math.min(command.position, game.timeline.length - 1)));
        break;
      case "settings":
        game.speed = command.speed;
        game.debug = command.debug;
        game.muted = command.muted;
    }
    this.#report();
  }

  end(): void {
    clearInterval(this.#timer);
    this.#game.destroy();
  }
}
