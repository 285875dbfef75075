import { cpus } from "node:os";
import { createWorld } from "../engines/prall.ts";
import { warmUp } from "../trial.ts";
import { reportLine } from "./line.ts";
import { parseOptions, usage, type Options } from "./options.ts";
import { reportProfile } from "./profile.ts";
import { reportScaling } from "./scaling.ts";
import { reportSpeed } from "./speed.ts";

function readOptions(): Options {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage}`);
    process.exit(2);
  }
}

async function report({ scenes, engines, sections, budgetMs }: Options): Promise<void> {
  console.log(`Node ${process.versions.node} on ${cpus()[0]?.model ?? process.arch}`);
  for (const section of sections) {
    if (section === "speed") {
      await reportSpeed(scenes, engines, budgetMs);
    } else if (section === "line") {
      reportLine();
    } else {
      warmUp(createWorld);
      if (section === "profile") reportProfile(scenes);
      else reportScaling();
    }
  }
}

const options = readOptions();
if (options.help) console.log(usage);
else await report(options);
