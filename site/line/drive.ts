// The Circuit game, on the page's own track and in its car.
import type { CarOptions, LapTimer, RecordedLap, TrackOptions } from "prall/racing";
import { mount } from "prall/sketch";
import { loadGame } from "../games.ts";

const SAMPLE_SECONDS = 0.1;

/** Plays until `left` is aborted, and then gives the player's best lap, if there is one. */
export async function drive(
  place: HTMLElement,
  course: { name: string; track: TrackOptions; car: CarOptions },
  left: AbortSignal,
): Promise<RecordedLap | undefined> {
  const game = await loadGame("circuit");
  if (left.aborted) return undefined;
  const levelFile = JSON.stringify({ version: 1, ...course });
  const mounted = mount({ ...game, options: { ...game.options, files: undefined } }, place, {
    levelFile,
  });
  mounted?.canvas.focus();
  await new Promise((resolve) => left.addEventListener("abort", resolve));
  // The player's timer is the last to be made.
  const timer = mounted?.world.actors.findLast((actor) => "best" in actor) as LapTimer | undefined;
  const ghost = timer?.best;
  mounted?.destroy();
  if (!ghost) return undefined;
  const count = Math.ceil(ghost.time / SAMPLE_SECONDS);
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const time = (index * ghost.time) / count;
    const { x, y } = ghost.poseAt(time);
    return { x, y, time };
  });
  return { points, time: ghost.time, length: ghost.track.length };
}
