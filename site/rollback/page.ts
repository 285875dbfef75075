import { mount } from "../dom.ts";
import { everyFrame } from "../frames.ts";
import type { Page } from "../router.ts";
import { Controls } from "./controls.ts";
import { type Input, botInput } from "./game.ts";
import { FRAME_MILLISECONDS, Match, type Peer } from "./match.ts";
import "./page.css";
import markup from "./page.html?raw";
import { Panel } from "./panel.ts";

const MATCH_FRAMES = 30 * 60;
/** After the tab was hidden, the match goes on instead of catching up. */
const LONGEST_GAP_MILLISECONDS = 100;

function statusOf(match: Match): string {
  const played = Math.min(...match.peers.map((peer) => peer.session.frame));
  const left = Math.ceil((match.lastFrame - played) / 60);
  if (!match.settled) return left > 0 ? `${left} s to play` : "Waiting for the last inputs…";
  const [one, other] = match.peers.map((peer) => peer.game.world.hash());
  return one === other ? "Full time: the hashes are equal" : "Full time: the hashes differ";
}

/** The page at #/rollback: one match, as each of its two peers sees it. */
export function showRollback(root: HTMLElement, closed: AbortSignal): Page {
  const find = mount(root, markup);
  const panels = [...root.querySelectorAll<HTMLElement>(".peer")].map((each) => {
    each.append(find<HTMLTemplateElement>("template").content.cloneNode(true));
    return new Panel(each);
  });
  const controls = new Controls(root, closed);
  const inputOf = ({ game, side }: Peer): Input =>
    controls.taken.has(side) ? controls.read(side) : botInput(game, side);
  let seed = 1;
  let match = new Match(MATCH_FRAMES, seed, inputOf);
  let owed = 0;

  function setting(name: string): number {
    const { valueAsNumber } = find<HTMLInputElement>(`input[name=${name}]`);
    find(`[data-readout=${name}]`).textContent = `${valueAsNumber} ms`;
    return valueAsNumber;
  }

  find("button[name=end]").onclick = (): void => match.blowWhistle();
  find("button[name=restart]").onclick = (): void => {
    controls.taken.clear();
    match = new Match(MATCH_FRAMES, ++seed, inputOf);
  };

  everyFrame((seconds) => {
    const conditions = { delay: setting("delay"), jitter: setting("jitter") };
    owed += Math.min(1000 * seconds, LONGEST_GAP_MILLISECONDS);
    for (; owed >= FRAME_MILLISECONDS; owed -= FRAME_MILLISECONDS) match.tick(conditions);
    for (const peer of match.peers) panels[peer.side].show(peer, controls.taken.has(peer.side));
    find(".status").textContent = statusOf(match);
    find(".rollback").classList.toggle("settled", match.settled);
  }, closed);

  return { open: () => void (document.title = "Rollback · prall") };
}
