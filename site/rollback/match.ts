import type { HostSession, Session, SessionOptions } from "prall/net";
import { hostSession, joinSession } from "prall/net";
import { Game, type Input, type Side } from "./game.ts";
import { type Conditions, Link } from "./link.ts";

export const FRAME_MILLISECONDS = 1000 / 60;
/** The most frames that a peer runs on guesses. It covers a round trip at the sliders' ends. */
export const MOST_GUESSES = 80;

export interface Peer {
  side: Side;
  game: Game;
  session: Session;
}

/** Two peers, and the network between them. Orange is the host. */
export class Match {
  readonly peers: Peer[];
  /** The frame at which both stop. */
  lastFrame: number;
  readonly #host: HostSession;
  readonly #link: Link;

  constructor(frames: number, seed: number, inputOf: (peer: Peer) => Input) {
    const games = [new Game(), new Game()];
    const optionsOf = (side: Side): SessionOptions<Input> => ({
      world: games[side].world,
      idle: 0,
      input: () => inputOf(this.peers[side]),
      update: (inputs) => games[side].update(inputs),
      players: 2,
      waitFor: 2,
      // The page is there to show corrections, so no delay hides them, and no late input is dropped.
      inputDelay: 0,
      patience: 3600,
      maxPrediction: MOST_GUESSES,
    });
    this.#link = new Link(seed);
    this.#host = hostSession(optionsOf(0));
    this.#host.accept(this.#link.ends[0]);
    this.#host.pause(frames);
    this.lastFrame = frames;
    this.peers = [
      { side: 0, game: games[0], session: this.#host },
      { side: 1, game: games[1], session: joinSession(this.#link.ends[1], optionsOf(1)) },
    ];
    // The two shake hands before the network is slowed down, so that the match starts at once.
    while (this.#host.status === "waiting") this.tick({ delay: 0, jitter: 0 }, 1);
  }

  /** Both have played every frame with the true inputs, so their worlds must be the same. */
  get settled(): boolean {
    return this.peers.every(({ session }) => session.confirmedFrame >= this.lastFrame);
  }

  /** Ends at the furthest frame that a peer has played. */
  blowWhistle(): void {
    const furthest = Math.max(...this.peers.map(({ session }) => session.frame));
    this.lastFrame = Math.min(this.lastFrame, furthest);
    this.#host.pause(this.lastFrame);
  }

  /** Lets time pass, by default that of one frame. */
  tick(conditions: Conditions, milliseconds: number = FRAME_MILLISECONDS): void {
    this.#link.pass(milliseconds, conditions);
    for (const { session } of this.peers) session.advance(milliseconds / 1000);
  }
}
