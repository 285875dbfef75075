import type { Entry } from "../race/race.ts";
import { takeTurn } from "../race/racer.ts";

process.on("message", async (entry: Entry) => process.send!(await takeTurn(entry)));
