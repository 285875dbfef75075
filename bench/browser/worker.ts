import type { Entry } from "../race/race.ts";
import { takeTurn } from "../race/racer.ts";

addEventListener("message", async ({ data }: MessageEvent<Entry>) =>
  postMessage(await takeTurn(data)),
);
