import { CanvasView } from "prall/draw";
import { PITCH } from "./game.ts";
import type { Peer } from "./match.ts";

const PLAYER_COLORS = ["#ff7a59", "#6aa9ff"];
const BALL_COLOR = "#f2e9dc";
const SPINNER_COLOR = "#ffc15e";

/** What one peer sees, and its figures. */
export class Panel {
  readonly #view: CanvasView;

  constructor(readonly element: HTMLElement) {
    this.#view = new CanvasView(element.querySelector("canvas")!);
  }

  show({ game, session }: Peer, byPerson: boolean): void {
    const { world, players, ball, state } = game;
    const { rollbacks, replayedFrames } = session.stats();
    const colors = new Map(players.map((player, side) => [player, PLAYER_COLORS[side]]));
    colors.set(ball, BALL_COLOR);
    this.#view.fit({ x: PITCH.width / 2, y: PITCH.height / 2, ...PITCH });
    this.#view.draw(world, {
      color: (body) => colors.get(body),
      pose: (body, pose) => session.copyPoseTo(body, pose),
      theme: { dynamic: [SPINNER_COLOR] },
    });
    const readouts = {
      player: byPerson ? "you" : "the computer",
      score: state.score.join(" : "),
      guessed: session.frame - session.confirmedFrame,
      rollbacks,
      replayed: replayedFrames,
      hash: world.hash(),
    };
    for (const [name, value] of Object.entries(readouts)) {
      this.element.querySelector(`[data-readout=${name}]`)!.textContent = String(value);
    }
  }
}
