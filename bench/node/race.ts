import { fork, type ChildProcess } from "node:child_process";
import type { EngineName } from "../engines/index.ts";
import type { TrialResult } from "../trial.ts";

/** Resolves with null when the racer awaits its next turn, and with its result when it is done. */
function endOfTurn(racer: ChildProcess): Promise<TrialResult | null> {
  return new Promise((resolve, reject) => {
    const fail = (): void =>
      reject(new Error(`A racer failed: ${racer.spawnargs.slice(2).join(" ")}`));
    racer.once("close", fail);
    racer.once("message", (result: TrialResult | null) => {
      racer.off("close", fail);
      resolve(result);
    });
  });
}

function startRacer(engine: EngineName, scene: string, budgetMs: number): ChildProcess {
  const racer = fork(new URL("racer.js", import.meta.url), [engine, scene, String(budgetMs)], {
    // JSON would turn the NaN of a run that blew up into null.
    serialization: "advanced",
    silent: true,
  });
  // Rapier warns at every start, so a racer's messages are shown only if it fails.
  let messages = "";
  racer.stderr!.on("data", (text) => (messages += text));
  racer.once("close", (status) => status && console.error(messages));
  return racer;
}

/** Runs the engines on a scene by turns, one at a time, and gives their results in order. */
export async function race(
  scene: string,
  engines: EngineName[],
  budgetMs: number,
): Promise<TrialResult[]> {
  const racers: ChildProcess[] = [];
  const results: (TrialResult | null)[] = [];
  try {
    for (const engine of engines) {
      const racer = startRacer(engine, scene, budgetMs);
      racers.push(racer);
      results.push(await endOfTurn(racer));
    }
    while (results.includes(null)) {
      for (const [i, racer] of racers.entries()) {
        if (results[i]) continue;
        racer.send("go");
        results[i] = await endOfTurn(racer);
      }
    }
    return results as TrialResult[];
  } finally {
    for (const racer of racers) racer.kill();
  }
}
