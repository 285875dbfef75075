// Rollback netcode: never wait for the other player's input. Guess it, and rewind if the guess was wrong.
import type { Snapshot } from "prall";
import { Game, type Input, type Side } from "./game.ts";

/** All that peers ever send each other. */
export interface Message {
  frame: number;
  input: Input;
}

/** The most frames that a peer runs on guesses before it waits. It keeps a snapshot for each. */
export const MOST_GUESSES = 40;

export class Peer {
  readonly game = new Game();
  /** The next frame to simulate. */
  frame = 0;
  /** The other player's input is known for every frame before this one. */
  confirmed = 0;
  rollbacks = 0;
  replayedFrames = 0;
  readonly #own: Input[] = [];
  /** Has holes where a message is late. */
  readonly #received: (Input | undefined)[] = [];
  /** The other player's input that each frame was last simulated with. */
  readonly #assumed: Input[] = [];
  /** The world before each of the latest frames, in a ring. */
  readonly #snapshots: Snapshot[] = [];

  constructor(readonly side: Side) {}

  get canAdvance(): boolean {
    return this.frame - this.confirmed < MOST_GUESSES;
  }

  /** Takes messages in any order, and replays from the first frame that they prove wrong. */
  receive(messages: readonly Message[]): void {
    let firstWrong = this.frame;
    for (const { frame, input } of messages) {
      this.#received[frame] = input;
      if (frame < firstWrong && input !== this.#assumed[frame]) firstWrong = frame;
    }
    while (this.#received[this.confirmed] !== undefined) this.confirmed++;
    if (firstWrong === this.frame) return;

    this.game.world.restore(this.#snapshots[firstWrong % MOST_GUESSES]);
    for (let frame = firstWrong; frame < this.frame; frame++) this.#simulate(frame);
    this.rollbacks++;
    this.replayedFrames += this.frame - firstWrong;
  }

  /** Plays one frame at once, and gives the message for the other peer. */
  advance(input: Input): Message {
    const frame = this.frame++;
    this.#own[frame] = input;
    this.#simulate(frame);
    return { frame, input };
  }

  #simulate(frame: number): void {
    const slot = frame % MOST_GUESSES;
    this.#snapshots[slot] = this.game.world.snapshot(this.#snapshots[slot]);
    // The guess is that the other player still holds the same buttons.
    const other = this.#received[frame] ?? this.#assumed[frame - 1] ?? 0;
    this.#assumed[frame] = other;
    const own = this.#own[frame];
    this.game.step(this.side === 0 ? [own, other] : [other, own]);
  }
}
