import { CanvasView } from "prall/draw";
import { PITCH } from "./game.ts";
import type { Peer } from "./peer.ts";

const PLAYER_COLORS = ["#ff7a59", "#6aa9ff"];
const BALL_COLOR = "#f2e9dc";
const SPINNER_COLOR = "#ffc15e";

/** What one peer sees, and its figures. */
export class Panel {
  readonly #view: CanvasView;

  constructor(readonly element: HTMLElement) {
    this.#view = new CanvasView(element.querySelector("canvas")!);
  }

  show(peer: Peer, byPerson: boolean): void {
    const { world, players, ball, state } = peer.game;
    const colors = new Map(players.map((player, side) => [player, PLAYER_COLORS[side]]));
    colors.set(ball, BALL_COLOR);
    this.#view.fit({ x: PITCH.width / 2, y: PITCH.height / 2, ...PITCH });
    this.#view.draw(world, {
      color: (body) => colors.get(body),
      theme: { dynamic: [SPINNER_COLOR] },
    });
    const readouts = {
      player: byPerson ? "you" : "the computer",
      score: state.score.join(" : "),
      guessed: Math.max(0, peer.frame - peer.confirmed),
      rollbacks: peer.rollbacks,
      replayed: peer.replayedFrames,
      hash: world.hash(),
    };
    for (const [name, value] of Object.entries(readouts)) {
      this.element.querySelector(`[data-readout=${name}]`)!.textContent = String(value);
    }
  }
}
