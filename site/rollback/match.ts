import type { Input } from "./game.ts";
import { type Conditions, Link } from "./link.ts";
import { type Message, Peer } from "./peer.ts";

export const FRAME_MILLISECONDS = 1000 / 60;

/** Two peers, and the network between them. */
export class Match {
  readonly peers = [new Peer(0), new Peer(1)];
  /** The frame at which both stop. */
  lastFrame: number;
  /** Each peer's incoming messages. */
  readonly #links: Link<Message>[];
  #now = 0;

  constructor(frames: number, seed: number) {
    this.lastFrame = frames;
    this.#links = [new Link(2 * seed), new Link(2 * seed + 1)];
  }

  /** Both have played every frame with the true inputs, so their worlds must be the same. */
  get settled(): boolean {
    return this.peers.every(({ frame, confirmed }) => Math.min(frame, confirmed) >= this.lastFrame);
  }

  /** Ends at the furthest frame that a peer has played. */
  blowWhistle(): void {
    this.lastFrame = Math.max(...this.peers.map((peer) => peer.frame));
  }

  /** Lets one frame's time pass. */
  tick(conditions: Conditions, inputOf: (peer: Peer) => Input): void {
    this.#now += FRAME_MILLISECONDS;
    for (const peer of this.peers) {
      peer.receive(this.#links[peer.side].arrivals(this.#now));
      if (peer.frame >= this.lastFrame || !peer.canAdvance) continue;
      this.#links[1 - peer.side].send(peer.advance(inputOf(peer)), this.#now, conditions);
    }
  }
}
