import type { Command } from "commander";
import { levelLimits, loadLevel } from "../level/index.ts";
import { type Body, PrallError, type World } from "../physics/index.ts";
import { collect, count, nonNegativeNumber } from "./arguments.ts";
import { OutputFile, about, checkDifferentFiles, readText } from "./files.ts";
import { hintFor, watchGoals } from "./goals.ts";
import { withProgress } from "./progress.ts";
import { pictureRecorder, tableRecorder } from "./recorders.ts";

interface RunOptions {
  seconds: number;
  every: number;
  tag?: string[];
  out?: string;
  plot?: string;
}

/** Over six months at 60 steps a second. */
const MOST_STEPS = 1e9;

const MORE_HELP = `
It prints the world's final hash, and then how the level's goals stand, if it has any.
Exit codes: 0 done, 1 a file or the simulation failed, 2 wrong usage.

Example:
  prall run level.json --seconds 5 --out paths.csv --plot scene.svg`;

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("simulate a level, and write its trajectories and a picture")
    .argument("<level>", "a level file (JSON)")
    .option("--seconds <number>", "how long to simulate", nonNegativeNumber, 10)
    .option("--out <file>", "write the trajectories as CSV")
    .option("--plot <file>", "write the final scene with its trails as SVG")
    .option("--every <steps>", "steps from one CSV sample to the next", count, 1)
    .option("--tag <tag>", "follow only bodies with this tag (repeatable)", collect)
    .addHelpText("after", MORE_HELP)
    .action(run);
}

function bodiesToFollow(world: World, tags: string[] | undefined, command: Command): Body[] {
  if (!tags) return world.bodies.filter((body) => body.type !== "static");
  const bodies = world.bodies.filter(({ tag }) => tag !== undefined && tags.includes(tag));
  const missing = tags.find((tag) => !bodies.some((body) => body.tag === tag));
  if (missing !== undefined) command.error(`error: no body has the tag ${JSON.stringify(missing)}`);
  return bodies;
}

function reportBlowUps(world: World): void {
  world.on("blowUp", ({ body }) => {
    const path = `bodies[${world.bodies.indexOf(body)}]`;
    throw new PrallError("blow-up", `${path} passed the limit of speed or position`);
  });
}

/** Only a level that holds a liquid pays for loading prall/fluid. */
async function load(path: string, text: string): Promise<World> {
  try {
    return about(path, () => loadLevel(text));
  } catch (error) {
    if (!(error instanceof PrallError) || error.code !== "unsupported") throw error;
    await import("../fluid/index.ts");
    return about(path, () => loadLevel(text));
  }
}

async function run(path: string, options: RunOptions, command: Command): Promise<void> {
  checkDifferentFiles(command, "the level", [path, options.out, options.plot]);
  const text = readText(path, levelLimits.characters);
  const world = await load(path, text);
  const steps = Math.round(options.seconds / world.timeStep);
  if (steps > MOST_STEPS) {
    command.error(`error: --seconds comes to ${steps} steps, and the limit is ${MOST_STEPS}`);
  }

  const recording = { world, steps, bodies: bodiesToFollow(world, options.tag, command) };
  const table = options.out === undefined ? undefined : new OutputFile(options.out);
  const picture = options.plot === undefined ? undefined : new OutputFile(options.plot);
  const recorders = [
    table && tableRecorder(recording, table, options.every),
    picture && pictureRecorder(recording, picture),
  ];
  const record = (step: number): void => recorders.forEach((recorder) => recorder?.(step));

  reportBlowUps(world);
  const goalLines = watchGoals(world);
  record(0);
  await withProgress(steps, (step) => {
    about(`${path}: in step ${step}`, () => world.step());
    record(step);
  });
  table?.finish();
  picture?.finish();
  console.log([world.hash(), ...goalLines()].join("\n"));
  const hint = hintFor(world);
  if (hint) console.error(hint);
}
