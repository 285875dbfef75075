#!/usr/bin/env node
import { stripVTControlCharacters } from "node:util";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { PrallError } from "../physics/index.ts";
import { addImportCommand } from "./import.ts";
import { addLineCommand } from "./line.ts";
import { addRunCommand } from "./run.ts";

const FAILED = 1;
const WRONG_USAGE = 2;

const program = new Command("prall")
  .description("2D game physics without a browser")
  .version(version)
  .showHelpAfterError("Add --help to see the options.")
  .exitOverride();
addRunCommand(program);
addLineCommand(program);
addImportCommand(program);

// Leaving by `exit` runs the handlers that remove unfinished files. The codes are the shell's.
for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
  process.on(signal, () => process.exit(code));
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof PrallError) {
    // A message may quote a file, which must not be able to steer the terminal.
    console.error(`error: ${stripVTControlCharacters(error.message)}`);
    process.exitCode = FAILED;
  } else {
    throw error;
  }
}
