import { setImmediate } from "node:timers/promises";
import cliProgress from "cli-progress";

/** Milliseconds of work between two chances for the bar to redraw and for Ctrl+C to be heard. */
const SLICE = 50;

/** Calls `work` with 1 to `total`. It shows a bar if standard error is a terminal. */
export async function withProgress(total: number, work: (turn: number) => void): Promise<void> {
  const format = "{bar} {percentage}%, {eta_formatted} left";
  const bar = new cliProgress.SingleBar(
    // With `linewrap`, the bar leaves the terminal's wrapping alone.
    { format, clearOnComplete: true, linewrap: true },
    cliProgress.Presets.shades_classic,
  );
  bar.start(total, 0);
  try {
    let pauseAt = performance.now() + SLICE;
    for (let turn = 1; turn <= total; turn++) {
      work(turn);
      if (performance.now() < pauseAt) continue;
      bar.update(turn);
      await setImmediate();
      pauseAt = performance.now() + SLICE;
    }
  } finally {
    bar.stop();
  }
}
