import type { Racer, Report } from "../race/race.ts";

export function startWorkerRacer(): Racer {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let answer: (report: Report) => void;
  worker.onmessage = ({ data }): void => answer(data);
  // A script that cannot be fetched gives an event with no message.
  worker.onerror = ({ message }): void => answer({ failure: message ?? "Its worker did not load" });
  return {
    takeTurn: (entry) =>
      new Promise((resolve) => {
        answer = resolve;
        worker.postMessage(entry);
      }),
    stop: () => worker.terminate(),
  };
}
