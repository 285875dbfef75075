import { cpus } from "node:os";
import { createWorld } from "../engines/prall.ts";
import { warmUp } from "../race/trial.ts";
import { reportCharacters } from "./characters.ts";
import { reportDrawing } from "./drawing.ts";
import { reportMaps } from "./maps.ts";
import { reportLine } from "./line.ts";
import { reportLiquids } from "./liquids.ts";
import { parseOptions, usage, type Options, type Section } from "./options.ts";
import { reportOverheads } from "./overheads.ts";
import { reportProfile } from "./profile.ts";
import { reportScaling } from "./scaling.ts";
import { reportSpeed } from "./speed.ts";
import { nodeVenue, openBrowserVenue } from "./venues.ts";

function readOptions(): Options {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage}`);
    process.exit(2);
  }
}

async function report({ scenes, engines, sections, budgetMs, browser }: Options): Promise<void> {
  const venue = browser ? await openBrowserVenue(browser) : nodeVenue;
  const reports: Record<Section, () => void | Promise<void>> = {
    speed: () => reportSpeed(venue, scenes, engines, budgetMs),
    overheads: () => reportOverheads(engines, budgetMs),
    profile(): void {
      warmUp(createWorld);
      reportProfile(scenes);
    },
    scaling(): void {
      warmUp(createWorld);
      reportScaling();
    },
    line: reportLine,
    characters: reportCharacters,
    maps: reportMaps,
    liquids: () => reportLiquids(venue, budgetMs),
    drawing: reportDrawing,
  };
  try {
    console.log(`${venue.name} on ${cpus()[0]?.model ?? process.arch}`);
    for (const section of sections) await reports[section]();
  } finally {
    await venue.close();
  }
}

const options = readOptions();
if (options.help) console.log(usage);
else {
  await report(options).catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
