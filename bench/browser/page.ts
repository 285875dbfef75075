// The page that `--browser` opens. Each request hands in an answer, and waits for the next heat.
import { race, type Outcome } from "../race/race.ts";
import { startWorkerRacer } from "./worker-racer.ts";

let answer: string | Outcome[] = navigator.userAgent;
for (;;) {
  const response: Response = await fetch("/heat", { method: "POST", body: JSON.stringify(answer) });
  answer = await race(await response.json(), startWorkerRacer);
}
